import { type Event, levelOf } from "../../../../machines/battleship/events.ts";
import type { Cell, Grid } from "../../../../machines/battleship/grid.ts";
import type { Battleship, View } from "../../../../machines/battleship/view.ts";
import { Refused } from "../../../lib/errors.ts";
import { randomStream } from "../../../lib/random.ts";
import { quote } from "../../../lib/text.ts";
import { suggest } from "../../../match/commands.ts";
import type { Hint, Move } from "../../../match/definition.ts";
import { someLayoutFits } from "../engine/fits.ts";
import { lastFleet } from "../files/past-fleets.ts";
import { dealtFleet } from "../setup.ts";
import { isYourTurn, opponentName } from "../text/duel.ts";
import {
  askForCells,
  explain,
  GAME_OVER,
  listCells,
  TOO_LATE_TO_PLACE,
  whoseTurn,
} from "../text/events.ts";
import { parseCells } from "./cells.ts";
import { DUEL_HELP, parseDuelCommand, WORDS_OF_DUEL } from "./duel.ts";
import { withPositions } from "./positions.ts";
import { QUESTIONS } from "./questions.ts";

/** `s`, `shot`, `shoot` or `fire` may stand before the cells. */
const SHOT_COMMAND = /^(?:s(?:hoo?t)?(?![a-z]{2})|fire(?: at)?\b)\s*/i;

export function parse(line: string, view: View): Move<Battleship> {
  const word = line.toLowerCase();
  const [command, rest = ""] = word.split(/ (.*)/);
  const question = QUESTIONS.get(command);
  if (question && (!rest || command === "row")) {
    return { intent: question.intent, make: () => ({ answer: question.answer(view, rest) }) };
  }
  const said = view.duel && parseDuelCommand(command, rest, view);
  if (said) return said;
  if (command === "place") return (view.waiting && !view.duel ? placeSecond : place)(rest, view);
  const asksForHint = word === "hint" || word === "map";
  if (
    !asksForHint &&
    /^(?!shoo?t\b|fire\b)\p{L}{2,}/u.test(word) &&
    !/^s[a-o] ?-? ?\d/.test(word)
  ) {
    const nearest = suggest(word, [
      "hint",
      "map",
      "place",
      "shot",
      ...QUESTIONS.keys(),
      ...(view.duel ? WORDS_OF_DUEL : []),
    ]);
    throw new Refused(`${quote(line)} is not a cell or a command. ${nearest}`);
  }
  const cells = asksForHint ? [] : targetsIn(view.rules, line);
  if (view.waiting && !view.duel) throw new Refused(`Not yet. ${whoseTurn(view)}: type "place".`);
  if (view.duel && view.status === "playing" && !isYourTurn(view))
    throw new Refused(explain({ fault: "not-your-turn" }, view));
  if (cells.length > 0) {
    const event: Event = view.duel ? { type: "aimed", by: 0, cells } : { type: "fired", cells };
    return { intent: `fire at ${listCells(view.rules, cells)}`, event };
  }
  if (view.status !== "playing") throw new Refused(GAME_OVER);
  if (!asksForHint)
    return { intent: "ask for a cell", make: () => ({ answer: [askForCells(view.due)] }) };
  return hint(word === "map" || undefined, view);
}

/** In a duel the other side is told of it, and may have given answers that no fleet fits. */
function hint(map: boolean | undefined, view: View): Move<Battleship> {
  const intent = "take a hint";
  if (!view.duel) return { intent, make: () => ({ note: { type: "hinted", map } }) };
  return {
    intent: `${intent}, which ${opponentName(view)} will see`,
    make({ view: { rules, shots } }) {
      if (someLayoutFits(rules, shots)) return { turn: [{ type: "tookHint", by: 0, map }] };
      throw new Refused("There is no hint to give: no fleet fits the answers that you have had.");
    },
  };
}

export function targetsIn(grid: Grid, line: string): Cell[] {
  // "S7" is a cell in a row that does not exist, not a command.
  return parseCells(grid, /^s ?\d+$/i.test(line) ? line : line.replace(SHOT_COMMAND, ""));
}

function place(positions: string, { rules, fleet, shots, duel }: View): Move<Battleship> {
  if (!fleet || duel || shots.length > 0) throw new Refused(TOO_LATE_TO_PLACE);
  if (!positions) throw new Refused(`Say where, as in "place A1-A5" or "place carrier C3 down".`);
  return {
    intent: "move your ships",
    async make({ seed, log }) {
      const random = randomStream(seed, `placing ${log.length}`);
      const moved =
        positions === "last"
          ? await lastFleet(rules)
          : withPositions(rules, fleet, positions, random);
      return { turn: [{ type: "placed", fleet: moved }] };
    },
  };
}

/** The second of two people places a whole fleet, at random but for any positions. */
function placeSecond(positions: string, { rules }: View): Move<Battleship> {
  return {
    intent: "place the second fleet",
    make({ seed }) {
      const dealt = dealtFleet(rules, 1, seed);
      const fleet = positions
        ? withPositions(rules, dealt, positions, randomStream(seed, "placing"))
        : dealt;
      return { turn: [{ type: "placed", fleet }] };
    },
  };
}

export function help({ rules, duel }: View): Hint[] {
  const placing: Hint = [
    "place A1-A5",
    'move a ship before the first shot; "place last" for your last fleet',
  ];
  return [
    ["B3, 3b, 2 3", "fire at row B, column 3: X is a hit and * a miss"],
    ...(rules.salvo ? [["B3, C4, D5", "fire a salvo: a cell for each ship afloat"] as const] : []),
    ["hint, map", "get the best shot, or every chance; the game is then assisted"],
    duel || levelOf(rules)
      ? ["ships, hits, fleet", "say the ships left, the hits so far, or your own damage"]
      : ["ships, hits", "say the ships left, or the hits so far"],
    ["last, row B", "say the last turn again, or one row"],
    ["show", "list the boards in text"],
    ...(duel ? DUEL_HELP : []),
    ...(levelOf(rules) ? [placing] : []),
  ];
}
