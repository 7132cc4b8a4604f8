import { Box } from "ink";
import type { ReactNode } from "react";
import { type ActorRefFrom, assign, forwardTo, sendTo, setup } from "xstate";
import type { Advising } from "../../../../machines/battleship/advice.ts";
import { wasShot } from "../../../../machines/battleship/fleet.ts";
import { type Cell, makeCell } from "../../../../machines/battleship/grid.ts";
import { clamp, cycled } from "../../../../machines/core/lists.ts";
import type { Hint } from "../../../dialogue/commands.ts";
import { fold, plural } from "../../../lib/text.ts";
import type { GameScreens, Match, MatchReply } from "../../../match/definition.ts";
import { useBody } from "../../../ui/components/frame.tsx";
import { PlayFrame } from "../../../ui/components/play-frame.tsx";
import { Rows } from "../../../ui/components/rows.tsx";
import { useSnapshot } from "../../../ui/frames.ts";
import { gameScreen, promptFor } from "../../../ui/game-screen.ts";
import { type PlayEvent, type PromptRef, promptMachine } from "../../../ui/prompt.ts";
import type { Size } from "../../../ui/size.ts";
import { ARROWS } from "../../../ui/terminal/keys.ts";
import type { Advice } from "../coach/advice.ts";
import { HOW_TO_REPORT, likeliest, tellAdvice, tellChance, tellLayouts } from "../coach/advice.ts";
import { cellIn } from "../commands/cells.ts";
import { ruleSetTitle, tellShips } from "../text/events.ts";
import { squaresSeen } from "../text/squares.ts";
import {
  Board,
  boardSize,
  boardTraits,
  cellClicked,
  cellSteeredTo,
  countChances,
  fitBoards,
  heatScale,
  type Overlay,
  overlaid,
  ShipList,
  spansOf,
} from "./board.tsx";

const LISTED = 3;
/** The rows beside the board that are no ship and no cell: two headings, the scale, three gaps. */
const TRIMMINGS = 6;
const ADVICE_ROWS = 2;
const RESULTS = ["miss", "hit", "sunk"];

const KEY_HELP: Hint[] = [
  ["←↑↓→, click", "point at a cell, to start its report"],
  ["click again, tab", "change the result, from miss to hit to sunk"],
];

interface Context {
  readonly match: Match<Advising>;
  readonly prompt: PromptRef;
  /** There is none while the latest reports are being counted. */
  readonly advice?: Advice;
}

/** The cell and the result that the line so far is about. The line is the only cursor there is. */
function reportTyped({ rules }: Advising["view"], text: string): { cell?: Cell; result: string } {
  const [, cell = "", result = ""] =
    /^-?([a-z]\d+)?[ =]*(\w*)/i.exec(text.replace(/.*[,;] */, "")) ?? [];
  return { cell: cellIn(rules, cell), result };
}

const adviceMachine = setup({
  types: {} as {
    context: Context;
    events: PlayEvent<MatchReply<Advising>>;
    input: Match<Advising>;
  },
  actors: { prompt: promptMachine, advise: countChances },
  guards: {
    points: ({ context, event }) =>
      ("name" in event && (event.name in ARROWS || event.name === "tab")) ||
      cellClicked(context.match.view.rules, event) !== undefined,
    changedReports: ({ event }) => "reply" in event && event.reply.steps.length > 0,
  },
  actions: {
    point: sendTo("prompt", ({ context: { match, prompt, advice }, event }) => {
      const { rules, reports } = match.view;
      const typed = reportTyped(match.view, prompt.getSnapshot().context.text);
      const cell = cellSteeredTo(rules, typed.cell ?? advice?.best.at(0) ?? 0, event);
      const again = cell === typed.cell && "name" in event && !(event.name in ARROWS);
      const result = again ? RESULTS[cycled(RESULTS.indexOf(typed.result), 1, RESULTS.length)] : "";
      return {
        type: "prompt.set",
        text: `${makeCell(rules, cell)}${wasShot(reports, cell) ? "=" : " "}${result}`,
      };
    }),
  },
}).createMachine({
  id: "advising",
  context: ({ input: match, spawn }) => ({
    match,
    prompt: spawn("prompt", {
      id: "prompt",
      input: promptFor(match, HOW_TO_REPORT, KEY_HELP),
    }),
  }),
  on: {
    "key.*": [{ guard: "points", actions: "point" }, { actions: forwardTo("prompt") }],
    replied: { guard: "changedReports", target: ".counting" },
  },
  initial: "counting",
  states: {
    counting: {
      entry: assign({ advice: undefined }),
      invoke: {
        src: "advise",
        input: ({ context }) => context.match.view,
        onDone: { actions: assign({ advice: ({ event }) => event.output }), target: "counted" },
      },
    },
    counted: {},
  },
});

function Coaching({ actor }: { actor: ActorRefFrom<typeof adviceMachine> }): ReactNode {
  const { match, prompt, advice } = useSnapshot(actor).context;
  const { text } = useSnapshot(prompt).context;
  const { view } = match;
  const { rules, reports } = view;
  const room = useBody();
  const spare = room.rows - boardSize(rules, fitBoards(rules, room)[0]).rows;
  const shot = advice ? tellAdvice(advice) : "Counting…";
  const whole = fold(advice ? `${shot} ${tellLayouts(advice)}` : shot, room.columns);
  const rows = whole.length <= spare ? whole : fold(shot, room.columns);
  return (
    <PlayFrame
      title="BATTLESHIP"
      subtitle={["advice", ...ruleSetTitle(rules)].join(", ")}
      status={plural(reports.length, "shot")}
      prompt={prompt}
      label="Report"
      keys={[
        ["miss, hit, sunk", "best shot"],
        ["←↑↓→", "another"],
        ["u", "undo"],
      ]}
    >
      <Chances view={view} advice={advice} aim={reportTyped(view, text).cell} room={room} />
      <Rows rows={rows} />
    </PlayFrame>
  );
}

interface ChancesProps extends Overlay {
  readonly view: Advising["view"];
  readonly room: Size;
}

function Chances({ view: { rules, reports }, advice, aim, room }: ChancesProps): ReactNode {
  const plain = spansOf(
    squaresSeen(rules, reports),
    reports.slice(-1).map(({ cell }) => cell),
  );
  const [fit] = fitBoards(rules, room);
  // The lists give way to the advice below them.
  const height = Math.max(boardSize(rules, fit).rows, room.rows - ADVICE_ROWS);
  const kinds = new Set(rules.ships.map(({ name }) => name)).size;
  const listed = clamp(height - kinds - TRIMMINGS, 0, LISTED);
  const top = advice?.best.length ? likeliest(advice).slice(0, listed) : [];
  return (
    <Box columnGap={2}>
      <Board
        grid={rules}
        fit={fit}
        title="Chance of a ship, in %"
        caption={tellShips(rules, reports)}
        spans={overlaid(plain, { aim, advice })}
      />
      <Box flexDirection="column">
        <ShipList rules={rules} reports={reports} />
        {advice && top.length > 0 && (
          <Rows
            rows={[
              "",
              [["Likeliest", "bold"]],
              ...top.map((cell) => makeCell(rules, cell).padEnd(4) + tellChance(advice, cell)),
              "",
              heatScale(advice),
            ]}
          />
        )}
      </Box>
    </Box>
  );
}

export const adviceScreens: GameScreens<Advising> = {
  play: (match) => gameScreen(adviceMachine, match, Coaching, boardTraits(match.view.rules)),
  picture: ({ after }, room) => <Chances view={after} room={room} />,
  traits: ({ rules }) => boardTraits(rules),
};
