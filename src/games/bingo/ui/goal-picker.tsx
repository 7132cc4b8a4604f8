import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { type ActorRefFrom, assign, enqueueActions, setup } from "xstate";
import { type Balls, MAX_NUMBER } from "../../../../machines/bingo/card.ts";
import { type Goal, MAX_STAGES, waysOf } from "../../../../machines/bingo/goal.ts";
import { clamp } from "../../../../machines/core/lists.ts";
import type { Hint } from "../../../match/definition.ts";
import { Frame, useBody } from "../../../ui/components/frame.tsx";
import { Menu, Rows } from "../../../ui/components/rows.tsx";
import type { KeyEvent, Navigation, Screen } from "../../../ui/screen.ts";
import { makeScreen, theApp, useSnapshot } from "../../../ui/screen.ts";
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
  readonly balls: Balls;
  readonly choices: readonly Choice[];
  /** Is given the names as `--goal` takes them. */
  picked(goals?: string): Navigation;
}

const pickerMachine = setup({
  types: {} as {
    context: Input & { row: number; stages: Goal[] };
    events: KeyEvent;
    input: Input;
  },
  guards: { scrolls: ({ event }) => scrollStep(event, 1) !== 0 },
  actions: {
    scroll: assign(({ context: { row, choices }, event }) => ({
      row: clamp(row + scrollStep(event, 10), 0, choices.length - 1),
    })),
    addStage: assign(({ context: { stages, choices, row } }) => ({
      stages: [...stages, ...choices[row].goals].slice(0, MAX_STAGES),
    })),
    dropStage: assign({ stages: ({ context }) => context.stages.slice(0, -1) }),
    pick: enqueueActions(({ context: { stages, choices, row, picked }, enqueue }) => {
      const goals = stages.length > 0 ? stages : choices[row].goals;
      enqueue.sendTo(theApp, picked(goals.map(({ name }) => name).join() || undefined));
    }),
  },
}).createMachine({
  id: "goalPicker",
  context: ({ input }) => ({ ...input, row: 0, stages: [] }),
  on: {
    "key.*": { guard: "scrolls", actions: "scroll" },
    "key.space": { actions: "addStage" },
    "key.backspace": { actions: "dropStage" },
    "key.enter": { actions: "pick" },
  },
});

function GoalPicker({ actor }: { actor: ActorRefFrom<typeof pickerMachine> }): ReactNode {
  const { balls, choices, row, stages } = useSnapshot(actor).context;
  const { columns, rows } = useBody();
  const staged = stages.length > 0;
  const { goals } = choices[row];
  return (
    <Frame
      title="BINGO"
      subtitle="choose the goal"
      message={{ text: staged ? `In stages: ${goalsTitle(stages, balls)}.` : "" }}
      keys={KEYS.with(1, ["enter", staged ? "play the stages" : "play it"])}
    >
      <Box>
        <Menu
          texts={choices.map(({ title }) => title)}
          selected={row}
          height={rows}
          width={LIST_WIDTH}
        />
        {goals.length > 0 && <Preview goals={goals} balls={balls} columns={columns - LIST_WIDTH} />}
      </Box>
    </Frame>
  );
}

interface PreviewProps {
  readonly goals: readonly Goal[];
  readonly balls: Balls;
  readonly columns: number;
}

/** A few of the ways to win, or one for each stage, side by side. */
function Preview({ goals, balls, columns }: PreviewProps): ReactNode {
  const all = goals.map((goal) => waysOf(goal, balls));
  const [ways] = all;
  const some = [...new Set([ways[0], ways[(ways.length - 1) >> 1], ways[ways.length - 1]])];
  const shapes = all.length > 1 ? all.map(([way]) => way) : some;
  const drawings = shapes.map((shape) => makeDrawing(shape, balls, "■", "·"));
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
export function goalScreen(
  balls: Balls,
  none: string | undefined,
  picked: Input["picked"],
): Screen {
  const choices = goalNames(balls)
    .map((name) => parseGoals(name, balls))
    .map((goals) => ({ title: goalsTitle(goals, balls), goals }))
    .toSpliced(balls === MAX_NUMBER ? 5 : 0, 0, {
      title: "line, two lines, full card",
      goals: parseGoals(STAGED, balls),
    });
  const input = {
    balls,
    picked,
    choices: none ? [{ title: none, goals: [] }, ...choices] : choices,
  };
  return makeScreen(pickerMachine, input, GoalPicker, {
    help: [...KEYS, ["backspace", "drop the last stage"]],
  });
}
