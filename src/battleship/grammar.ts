import { makeCell } from "../../machines/battleship/grid.ts";
import { outcome, shotsDue } from "../../machines/battleship/rules.ts";
import type { State } from "../../machines/battleship/types.ts";
import { suggest } from "../commands.ts";
import { Refused } from "../errors.ts";
import type { Action, Grammar, Hint } from "../kit.ts";
import { listed, quote } from "../text.ts";
import { parseCells } from "./cells.ts";
import { overview } from "./lines.ts";
import { reply } from "./opponent/reply.ts";
import type { Battleship, Move } from "./parts.ts";
import { askForCells, NOT_COUNTED, words } from "./words.ts";

/** `s`, `shot` or `shoot` may stand before the cells. */
export const SHOT_COMMAND = /^s(?:hoo?t)?(?![a-z]{2})\s*/i;

function parse(line: string): Move {
  const word = line.toLowerCase();
  if (word === "hint" || word === "show") return { type: word };
  if (/^(?!shoo?t\b)\p{L}{2,}/u.test(word) && !/^s[a-j] ?-? ?\d/.test(word)) {
    const nearest = suggest(word, ["hint", "show", "shot"]);
    throw new Refused(`${quote(line)} is not a cell or a command. ${nearest}`);
  }
  // "S7" is a cell in a row that does not exist, not a command.
  const cells = parseCells(/^s ?\d+$/.test(word) ? line : line.replace(SHOT_COMMAND, ""));
  return cells.length > 0 ? { type: "fire", cells } : { type: "aim" };
}

function describe(move: Move): string {
  if (move.type === "fire") return `fire at ${listed(move.cells.map(makeCell))}`;
  return { aim: "ask for a cell", hint: "take a hint", show: "list the boards" }[move.type];
}

function act(move: Move, state: State): Action<Battleship> {
  if (move.type === "show") return { answer: overview(state, {}) };
  if (move.type === "fire") return { turn: [{ type: "fired", cells: move.cells }] };
  if (outcome(state) !== "playing") throw new Refused(words.over(state));
  if (move.type === "aim") return { answer: [askForCells(shotsDue(state, state.turn))] };
  if (state.rules.noTouch) throw new Refused(`There is no hint. ${NOT_COUNTED}`);
  return { note: { type: "hinted" } };
}

function help({ rules }: State): Hint[] {
  return [
    ["B7, 7b, 2 7", "fire at row B, column 7: X is a hit and * a miss"],
    ...(rules.salvo ? [["B7, C8, D9", "fire a salvo: a cell for each ship afloat"] as const] : []),
    ["s, s B7", "take a shot"],
    ["hint", "see the chances; the game is then assisted"],
    ["show", "list the boards in text"],
  ];
}

export const grammar: Grammar<Battleship> = {
  split: (line) => (line ? [line] : []),
  parse,
  describe,
  act,
  follow: ({ context }, seed) => reply(context, seed),
  help,
};
