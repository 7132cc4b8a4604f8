import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { type ActorRefFrom, assign, enqueueActions, setup } from "xstate";
import type { Deck } from "../../../../machines/bingo/deck.ts";
import { type Goal, MAX_STAGES, waysOf } from "../../../../machines/bingo/goal.ts";
import { clamp } from "../../../../machines/core/lists.ts";
import type { Hint } from "../../../dialogue/commands.ts";
import { Frame, useBody } from "../../../ui/components/frame.tsx";
import { PromptRow } from "../../../ui/components/play-frame.tsx";
import { Menu, Rows } from "../../../ui/components/rows.tsx";
import { useSnapshot } from "../../../ui/frames.ts";
import type { KeyEvent, Navigation, Screen } from "../../../ui/screen.ts";
import { makeScreen, theApp } from "../../../ui/screen.ts";
import { scrollStep } from "../../../ui/terminal/keys.ts";
import { makeDrawing } from "../goals/drawing.ts";
import { goalNames, goalsTitle, parseGoals } from "../goals/names.ts";

const KEYS: Hint[] = [
  ["↑↓", "choose"],
  ["enter", "play it"],
  ["space", "add as a stage"],
];
const STAGED = "line,2-lines,blackout";
const LIST_WIDTH = 30;

interface Choice {
  readonly title: string;
  readonly goals: readonly Goal[];
}

interface Input {
  readonly deck: Deck;
  readonly choices: readonly Choice[];
  /** Is given the names as `--goal` takes them. */
  picked(goals?: string): Navigation;
}

/** The choices that hold what has been typed. */
function matching({ choices, filter }: { choices: readonly Choice[]; filter: string }): Choice[] {
  const bare = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, "");
  const namesOf = ({ title, goals }: Choice): string[] =>
    [title, goals.map(({ name }) => name).join()].map(bare);
  const found = choices.filter((choice) => namesOf(choice).some((name) => name.includes(filter)));
  const rank = (choice: Choice): number =>
    Number(!namesOf(choice).some((name) => name.startsWith(filter)));
  return found.sort((a, b) => rank(a) - rank(b));
}

const pickerMachine = setup({
  types: {} as {
    context: Input & { row: number; stages: Goal[]; filter: string };
    events: KeyEvent;
    input: Input;
  },
  guards: {
    scrolls: ({ event }) => scrollStep(event, 1) !== 0,
    // No goal starts with a q, so that still quits.
    filters: ({ context, event }) =>
      /^[a-z\d]$/.test(event.name) && (context.filter !== "" || event.name !== "q"),
    isFiltered: ({ context }) => context.filter !== "",
    hasMatch: ({ context }) => matching(context).length > 0,
  },
  actions: {
    scroll: assign(({ context, event }) => ({
      row: clamp(context.row + scrollStep(event, 10), 0, matching(context).length - 1),
    })),
    filter: assign((_, filter: string) => ({ filter: filter.slice(0, LIST_WIDTH), row: 0 })),
    addStage: assign(({ context }) => ({
      stages: [...context.stages, ...matching(context)[context.row].goals].slice(0, MAX_STAGES),
      row: context.filter ? 0 : context.row,
      filter: "",
    })),
    dropStage: assign({ stages: ({ context }) => context.stages.slice(0, -1) }),
    pick: enqueueActions(({ context, enqueue }) => {
      const { stages, row, filter, picked } = context;
      const goals =
        stages.length > 0 && !filter
          ? stages
          : [...stages, ...matching(context)[row].goals].slice(0, MAX_STAGES);
      enqueue.sendTo(theApp, picked(goals.map(({ name }) => name).join() || undefined));
    }),
  },
}).createMachine({
  id: "goalPicker",
  context: ({ input }) => ({ ...input, row: 0, stages: [], filter: "" }),
  on: {
    "key.*": [
      { guard: "scrolls", actions: "scroll" },
      {
        guard: "filters",
        actions: { type: "filter", params: ({ context, event }) => context.filter + event.name },
      },
    ],
    "key.space": { guard: "hasMatch", actions: "addStage" },
    "key.backspace": [
      {
        guard: "isFiltered",
        actions: { type: "filter", params: ({ context }) => context.filter.slice(0, -1) },
      },
      { actions: "dropStage" },
    ],
    "key.escape": { guard: "isFiltered", actions: { type: "filter", params: "" } },
    "key.enter": { guard: "hasMatch", actions: "pick" },
  },
});

function GoalPicker({ actor }: { actor: ActorRefFrom<typeof pickerMachine> }): ReactNode {
  const { context } = useSnapshot(actor);
  const { deck, row, stages, filter } = context;
  const choices = matching(context);
  const { rows } = useBody();
  const staged = stages.length > 0;
  const goals = choices.at(row)?.goals ?? [];
  return (
    <Frame
      title="BINGO"
      subtitle="choose the goal"
      message={{ text: staged ? `In stages: ${goalsTitle(stages, deck)}.` : "" }}
      foot={<PromptRow label={choices.length > 0 ? "Find" : "No such goal"} text={filter} />}
      keys={KEYS.with(1, ["enter", staged ? "play the stages" : "play it"])}
    >
      <Box>
        <Menu
          texts={choices.map(({ title }) => title)}
          selected={row}
          height={rows}
          width={LIST_WIDTH}
        />
        {goals.length > 0 && <Preview goals={goals} deck={deck} />}
      </Box>
    </Frame>
  );
}

/** A few of the ways to win, or one for each stage, side by side. */
function Preview({ goals, deck }: { goals: readonly Goal[]; deck: Deck }): ReactNode {
  const columns = useBody().columns - LIST_WIDTH;
  const all = goals.map((goal) => waysOf(goal, deck));
  const [ways] = all;
  const some = [...new Set([ways[0], ways[(ways.length - 1) >> 1], ways[ways.length - 1]])];
  const shapes = all.length > 1 ? all.map(([way]) => way) : some;
  const drawings = shapes.map((shape) => makeDrawing(shape, deck, "■", "·"));
  const anyOf = ways.length > 1 ? `Any of ${ways.length} ways wins.` : "";
  return (
    <Box flexDirection="column" rowGap={1}>
      <Box columnGap={4}>
        {drawings.slice(0, Math.floor((columns + 4) / (drawings[0][0].length + 4))).map((rows) => (
          <Rows key={rows.join()} rows={rows} />
        ))}
      </Box>
      <Text>{all.length > 1 ? "In stages, on the same calls." : anyOf}</Text>
    </Box>
  );
}

/** Picks goals with a preview. `none` is the title of a first row that picks nothing. */
export function goalScreen(deck: Deck, none: string | undefined, picked: Input["picked"]): Screen {
  const choices = goalNames(deck)
    .map((name) => parseGoals(name, deck))
    .map((goals) => ({ title: goalsTitle(goals, deck), goals }))
    .toSpliced(deck.saved === 90 ? 0 : 5, 0, {
      title: "line, two lines, full card",
      goals: parseGoals(STAGED, deck),
    });
  const input = {
    deck,
    picked,
    choices: none ? [{ title: none, goals: [] }, ...choices] : choices,
  };
  return makeScreen(pickerMachine, input, GoalPicker, {
    help: [...KEYS, ["a to z", "find a goal by its name"], ["backspace", "drop the last stage"]],
  });
}
