import { makeCell } from "../../../machines/battleship/grid.ts";
import type { Battleship, View } from "../../../machines/battleship/view.ts";
import { Refused } from "../../lib/errors.ts";
import { listed, quote } from "../../lib/text.ts";
import { suggest } from "../../match/commands.ts";
import type { Hint, Move } from "../../match/definition.ts";
import { parseCells } from "./cells.ts";
import { askForCells, GAME_OVER, NOT_COUNTED } from "./messages.ts";
import { overview } from "./reading.ts";

/** `s`, `shot` or `shoot` may stand before the cells. */
export const SHOT_COMMAND = /^s(?:hoo?t)?(?![a-z]{2})\s*/i;

export function parse(line: string, view: View): Move<Battleship> {
  const word = line.toLowerCase();
  if (word === "show")
    return { intent: "list the boards", make: () => ({ answer: overview(view) }) };
  if (/^(?!shoo?t\b|hint$)\p{L}{2,}/u.test(word) && !/^s[a-j] ?-? ?\d/.test(word)) {
    const nearest = suggest(word, ["hint", "show", "shot"]);
    throw new Refused(`${quote(line)} is not a cell or a command. ${nearest}`);
  }
  // "S7" is a cell in a row that does not exist, not a command.
  const typed = /^s ?\d+$/.test(word) ? line : line.replace(SHOT_COMMAND, "");
  const cells = word === "hint" ? [] : parseCells(typed);
  if (cells.length > 0) {
    return { intent: `fire at ${listed(cells.map(makeCell))}`, event: { type: "fired", cells } };
  }
  if (view.status !== "playing") throw new Refused(GAME_OVER);
  if (word !== "hint")
    return { intent: "ask for a cell", make: () => ({ answer: [askForCells(view.due)] }) };
  if (view.rules.noTouch) throw new Refused(`There is no hint. ${NOT_COUNTED}`);
  return { intent: "take a hint", make: () => ({ note: { type: "hinted" } }) };
}

export function help({ rules }: View): Hint[] {
  return [
    ["B7, 7b, 2 7", "fire at row B, column 7: X is a hit and * a miss"],
    ...(rules.salvo ? [["B7, C8, D9", "fire a salvo: a cell for each ship afloat"] as const] : []),
    ["s, s B7", "take a shot"],
    ["hint", "see the chances; the game is then assisted"],
    ["show", "list the boards in text"],
  ];
}
