/** What can be typed in a game of Battleship. A line that is no command is a shot. */

import { levelOf } from "../../../../machines/battleship/events.ts";
import type { Fleet } from "../../../../machines/battleship/fleet.ts";
import type { Cell, Grid } from "../../../../machines/battleship/grid.ts";
import type { Battleship, View } from "../../../../machines/battleship/view.ts";
import { question } from "../../../dialogue/commands.ts";
import { Refused } from "../../../lib/errors.ts";
import { randomStream } from "../../../lib/random.ts";
import { commonCommands } from "../../../match/commands.ts";
import type { Definition, GameCommand, Move } from "../../../match/definition.ts";
import { toldTo } from "../coach/advice.ts";
import { lastFleet } from "../files/past-fleets.ts";
import { dealtFleet } from "../setup.ts";
import { askForCells, howToPlay, TOO_LATE_TO_PLACE, whyNot } from "../text/events.ts";
import { overview } from "../text/status.ts";
import { listCells, parseCells } from "./cells.ts";
import { withPositions } from "./positions.ts";
import { tellHits, tellLast, tellOwnFleet, tellRow, tellTargets } from "./questions.ts";

/** `s`, `shot`, `shoot` or `fire` may stand before the cells. */
const SHOT_WORD = /^(?:s(?:hoo?t)?(?![a-z]{2})|fire(?: at)?\b)\s*/i;

const HINT = "get the best shot, or every chance; the game is then assisted";
const SAY_SHIPS = "say the ships left, or the hits so far";
const SAY_PART = "say the last turn again, or one row";

/** The rows for a hint. `take` makes one, which also asks for every chance if `map` is set. */
export function hintCommands(
  take: (map: true | undefined, view: View) => Move<Battleship>,
): GameCommand<Battleship>[] {
  const move = (map?: true) => (view: View) => {
    if (!view.mayFire) throw new Refused(whyNot(view));
    return take(map, view);
  };
  return [
    { names: ["hint"], aliases: ["heat"], help: ["hint", HINT], move: move() },
    { names: ["map"], help: ["map", HINT], move: move(true) },
  ];
}

const COMMANDS: GameCommand<Battleship>[] = [
  ...hintCommands((map) => ({
    intent: "take a hint",
    make: () => ({ note: { type: "hinted", map } }),
  })),
  question({ names: ["ships"], help: ["ships", SAY_SHIPS] }, "say the ships left", tellTargets),
  question({ names: ["hits"], help: ["hits", SAY_SHIPS] }, "say the hits so far", (view) =>
    tellHits(toldTo(view)),
  ),
  question(
    { names: ["fleet"], helpIn: ({ fleet }) => fleet && ["fleet", "say your own damage"] },
    "say your own ships, and their damage",
    tellOwnFleet,
  ),
  question({ names: ["last"], help: ["last", SAY_PART] }, "say the last shots again", tellLast),
  question(
    { names: ["row"], takes: "word", help: ["row B", SAY_PART] },
    "read out that row",
    (view, name) => tellRow(toldTo(view), name),
  ),
  question(
    { names: ["show"], help: ["show", "list the boards in text"] },
    "list the boards",
    overview,
  ),
  {
    names: ["place"],
    takes: "line",
    when: ({ waiting, duel }) => waiting && !duel,
    move: ({ rules }, { argument }) => ({
      intent: "place the second fleet",
      onScreen: argument ? undefined : { type: "placeFleet" },
      async make({ seed }) {
        const fleet = await fleetAt(argument, rules, dealtFleet(rules, 1, seed), seed);
        return { turn: [{ type: "placed", fleet }] };
      },
    }),
  },
  {
    names: ["place"],
    takes: "line",
    helpIn: ({ rules }) =>
      levelOf(rules) && [
        "place A1-A5",
        'move a ship before the first shot; "place last" for your last fleet',
      ],
    move: (view, { argument }) => moveShips(argument, view),
  },
  ...commonCommands<Battleship>(),
];

export const GRAMMAR: Definition<Battleship>["grammar"] = {
  commands: COMMANDS,
  expects: "a cell or a command",
  rules: howToPlay,
  plainHelp: ({ rules }) => [
    ["B3, 3b, 2 3", "fire at row B, column 3: X is a hit and * a miss"],
    ...(rules.salvo ? [["B3, C4, D5", "fire a salvo: a cell for each ship afloat"] as const] : []),
  ],
  plain(line, view) {
    if (/^(?!shoo?t\b|fire\b)\p{L}{2,}/iu.test(line) && !/^s[a-o] ?-? ?\d/i.test(line))
      return undefined;
    const cells = targetsIn(view.rules, line);
    if (cells.length > 0) return shotAt(cells, view);
    if (!view.mayFire) throw new Refused(whyNot(view));
    return { intent: "ask for a cell", answer: ({ due }) => [askForCells(due)] };
  },
};

export function shotAt(cells: readonly Cell[], { rules, duel }: View): Move<Battleship> {
  return {
    intent: `fire at ${listCells(rules, cells)}`,
    event: duel ? { type: "aimed", by: 0, cells } : { type: "fired", cells },
  };
}

function targetsIn(grid: Grid, line: string): Cell[] {
  // "S7" is a cell in a row that does not exist, not a command.
  return parseCells(grid, /^s ?\d+$/i.test(line) ? line : line.replace(SHOT_WORD, ""));
}

/** A fleet with some ships at typed positions, or the last one that was played. */
export async function fleetAt(
  positions: string,
  rules: View["rules"],
  fleet: Fleet,
  seed: string,
): Promise<Fleet> {
  if (positions.toLowerCase() === "last") return lastFleet(rules);
  return positions ? withPositions(rules, fleet, positions, randomStream(seed, "placing")) : fleet;
}

function moveShips(positions: string, { rules, fleet, shots }: View): Move<Battleship> {
  if (!fleet || !levelOf(rules) || shots.length > 0) throw new Refused(TOO_LATE_TO_PLACE);
  if (!positions) throw new Refused(`Say where, as in "place A1-A5" or "place carrier C3 down".`);
  return {
    intent: "move your ships",
    async make({ seed, log }) {
      const moved = await fleetAt(positions, rules, fleet, `${seed} ${log.length}`);
      return { turn: [{ type: "placed", fleet: moved }] };
    },
  };
}
