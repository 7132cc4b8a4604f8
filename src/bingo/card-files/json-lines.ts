import { BOARD_WIDTH } from "../../../machines/bingo/card.ts";
import { quote } from "../../text.ts";
import { bareName, countOf, isNumber, type Line, wordsOf } from "./cells.ts";
import { Flaw } from "./flaw.ts";
import { codeColumn, idColumn, parseHeader } from "./header.ts";
import type { Branch, Item } from "./json-tree.ts";

/** Keys that say what they hold, and so are not the name of a card. */
const MANY_CARDS = /^(?:bingo)?(?:cards|tickets|strips?|boards)$/;
const ONE_CARD = /^(?:card|ticket|board|grid|rows|columns|cols|squares|cells|numbers|data|values)$/;
const LETTER = /^[bingo]$/;

/** Lists of numbers that a game's state, Parlor's own included, keeps beside its cards. */
const NOT_CARDS =
  /^(?:calls|called|drawn|winners|waitingon|marked|marks|pattern|size)(?:numbers)?$/;

/** The id and the set code that the objects around a value give it. */
type Names = Pick<Line, "id" | "code">;

/**
 * JSON as the lines of a table, so that one rule reads both: a list of plain values is a row,
 * a key is a line above, and any other list or object stands between blank lines.
 */
export function* jsonLines(branch: Branch, names: Names = {}): Generator<Line> {
  const { line: number, keys } = branch;
  const items = branch.items.map(unwrapSquare);
  if (keys) {
    yield* objectLines(branch, keys, names);
  } else if (items.every(isCell)) {
    yield { number, cells: items as string[], ...names };
    return;
  } else {
    for (const item of items) yield* itemLines(item, number, names);
  }
  yield { number, cells: [] };
}

function* objectLines({ line, items }: Branch, keys: string[], outer: Names): Generator<Line> {
  const plain = (item: Item): string => (typeof item === "string" ? item : "");
  const plainKeys = keys.map((key, n) => (typeof items[n] === "string" ? key : ""));
  if (parseHeader(plainKeys)) {
    yield { number: line, cells: plainKeys };
    yield { number: line, cells: items.map(plain), ...outer };
    return;
  }
  const id = plain(items[idColumn(plainKeys)] ?? "") || outer.id;
  const code = plain(items[codeColumn(plainKeys)] ?? "") || outer.code;
  for (const [n, key] of keys.entries()) {
    if (!isCell(items[n])) yield* memberLines(key, items[n], line, { id, code });
  }
}

function* memberLines(key: string, item: Item, line: number, names: Names): Generator<Line> {
  const name = bareName(key);
  if (NOT_CARDS.test(name)) return;
  const [number, items] =
    typeof item === "string" ? [line, wordsOf(item)] : [item.line, item.items.map(unwrapSquare)];
  if (ONE_CARD.test(name) && items.length === 0) throw new Flaw(number, `${quote(key)} is empty`);

  if (MANY_CARDS.test(name)) {
    yield* itemLines(item, number, { code: names.code });
  } else if (LETTER.test(name) && items.length <= BOARD_WIDTH + 1 && items.every(isCell)) {
    yield { number, cells: [key, ...(items as string[])], ...names };
  } else {
    if (!ONE_CARD.test(name)) yield { number, cells: [key] };
    yield* itemLines(item, number, names);
  }
}

function* itemLines(item: Item, number: number, names: Names): Generator<Line> {
  if (typeof item === "string") yield { number, cells: [item], ...names };
  else yield* jsonLines(item, names);
}

/** Some programs write a square as an object, such as `{"number": 7, "marked": false}`. */
function unwrapSquare(item: Item): Item {
  if (typeof item === "string" || !item.keys || item.keys.length > BOARD_WIDTH) return item;
  const at = item.keys.findIndex((key) => key === "number" || key === "value");
  return at >= 0 && item.items.every(isCell) ? item.items[at] : item;
}

/** A plain value, unless it is a string that holds a whole row. */
function isCell(item: Item): boolean {
  if (typeof item !== "string") return false;
  return item.length < 2 * BOARD_WIDTH || countOf(wordsOf(item), isNumber) < BOARD_WIDTH - 1;
}
