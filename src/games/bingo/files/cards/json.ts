import { printParseErrorCode, visit } from "jsonc-parser/lib/esm/main.js";
import { MAX_CARDS } from "../../../../../machines/bingo/card.ts";
import { BOARD_WIDTH, DECK_90 } from "../../../../../machines/bingo/deck.ts";
import { figure, quote } from "../../../../lib/text.ts";
import { bareName, countOf, type FileLine, Flaw, isNumber, wordsOf } from "./cell.ts";
import { codeColumn, headerIn, idColumn } from "./header.ts";

const MAX_DEPTH = 16;
const MAX_VALUES = 40 * MAX_CARDS;
const MAX_ITEMS = 2 * MAX_CARDS;
const MAX_STRING_LENGTH = 32_000;
const MAX_BRANCHES = 9 * MAX_CARDS;

/** Keys that say what they hold, and so are not the name of a card. */
const MANY_CARDS = /^(?:bingo)?(?:cards|tickets|strips?|boards)$/;
const ONE_CARD = /^(?:card|ticket|board|grid|rows|columns|cols|squares|cells|numbers|data|values)$/;
const LETTER = /^[bingo]$/;
const ROW_KEY = /^(\D*)\d$/;

/** Lists of numbers that a game's state, Parlor's own included, keeps beside its cards. */
const NOT_CARDS =
  /^(?:calls|called|drawn|winners|waitingon|marked|marks|pattern|size)(?:numbers)?$/;

/** A list or an object. Unlike `JSON.parse`, it keeps its line, its order and repeated keys. */
interface Branch {
  readonly line: number;
  /** An object's keys, one for each item. */
  readonly keys?: string[];
  readonly items: Item[];
}

/** Every plain value is held as the text of a cell. */
type Item = Branch | string;

/** What the objects around a value say of it. */
type Names = Omit<FileLine, "number" | "cells">;

/** The values of a JSON or JSON Lines text, as one list. */
export function parseTree(text: string): Branch {
  const open: Branch[] = [{ line: 1, items: [] }];
  let values = 0;
  let branches = 0;

  function add(item: Item, line: number): void {
    checkLimit(open[0].items.push(item), MAX_ITEMS, "items in one list or object", line);
    checkLimit(++values, MAX_VALUES, "values", line);
  }

  function begin(line: number, keys?: string[]): void {
    checkLimit(open.unshift({ line, keys, items: [] }) - 2, MAX_DEPTH, "levels of nesting", line);
    checkLimit(++branches, MAX_BRANCHES, "lists and objects", line);
  }

  function end(): void {
    const { line, keys, items } = open.shift() as Branch;
    // A list that grew item by item holds twice the memory of its copy.
    add({ line, keys: keys?.slice(), items: items.slice() }, line);
  }

  // Lines count from 0 here. The text starts on the second, which makes them count from 1.
  visit(
    `[\n${text}\n]`,
    {
      onArrayBegin: (_at, _length, line) => begin(line),
      onObjectBegin: (_at, _length, line) => begin(line, []),
      onArrayEnd(at, _length, line) {
        if (open.length === 2 && at <= text.length + 1) {
          throw new Flaw(line, "the JSON has a ] too many");
        }
        end();
      },
      onObjectEnd: end,
      onObjectProperty: (key, _at, _length, line) => open[0].keys?.push(cellText(key, line)),
      onLiteralValue: (value, _at, _length, line) => add(cellText(value, line), line),
      onError(error, at, _length, line) {
        const name = printParseErrorCode(error);
        // JSON Lines is a list, the one put around the text above, without its commas.
        if (name === "CommaExpected" && open.length === 2) return;
        if (at > text.length + 1) throw new Flaw(line - 1, "the JSON ends too soon");
        const inWords = name.replace(/\B[A-Z]/g, " $&").toLowerCase();
        throw new Flaw(line, `this is not valid JSON: ${inWords}`);
      },
    },
    { allowTrailingComma: true },
  );
  return open[0].items[0] as Branch;
}

function cellText(value: unknown, line: number): string {
  const cell = String(value ?? "");
  checkLimit(cell.length, MAX_STRING_LENGTH, "characters in one string", line);
  return cell.trim();
}

function checkLimit(count: number, most: number, things: string, line: number): void {
  if (count > most) {
    throw new Flaw(line, `the JSON has over ${figure(most)} ${things}, the limit for a card file`);
  }
}

/**
 * JSON as the lines of a table, so that one rule reads both: a list of plain values is a row,
 * a key is a line above, and any other list or object stands between blank lines.
 */
export function* jsonLines(item: Item, outerLine = 1, names: Names = {}): Generator<FileLine> {
  if (typeof item === "string") return yield { number: outerLine, cells: [item], ...names };
  const { line: number, keys, items } = item;
  const cells = rowOf(item);
  if (cells) return yield { number, cells, ...names };
  if (keys) yield* objectLines(keys, items, number, names);
  else for (const inner of items) yield* jsonLines(unwrapSquare(inner), number, names);
  yield { number, cells: [] };
}

function* objectLines(
  keys: string[],
  items: Item[],
  line: number,
  outer: Names,
): Generator<FileLine> {
  const plainKeys = keys.map((key, n) => (typeof items[n] === "string" ? key : ""));
  const values = items.map((item) => (typeof item === "string" ? item : ""));
  if (headerIn(plainKeys)) {
    yield { number: line, cells: plainKeys };
    return yield { number: line, cells: values, ...outer };
  }
  const id = values[idColumn(plainKeys)] || outer.id;
  const code = values[codeColumn(plainKeys)] || outer.code;
  const entries = keys.map((key, n) => [key, items[n]] as const);
  const plain = id ? [] : entries.filter((entry): entry is [string, string] => isCell(entry[1]));
  const extras = plain.length > 0 ? Object.fromEntries(plain) : outer.extras;
  const members = entries.filter(([, item]) => !isCell(item));
  const stems = members.map(([key, item]) => rowStem(key, item));
  const stem = stems.find((text) => text !== undefined);
  const isRow = (n: number): boolean => stem !== undefined && stems[n] === stem;
  const rows = members.filter((_, n) => isRow(n));
  rows.sort(([a], [b]) => bareName(a).localeCompare(bareName(b)));
  let next = 0;
  for (const [n, [key, item]] of members.entries()) {
    if (isRow(n)) yield* jsonLines(rows[next++][1], line, { id, code, extras });
    else yield* memberLines(key, item, line, { id, code, extras });
  }
}

function* memberLines(key: string, item: Item, line: number, names: Names): Generator<FileLine> {
  const name = bareName(key);
  if (NOT_CARDS.test(name)) return;
  const number = typeof item === "string" ? line : item.line;
  const empty = typeof item !== "string" && item.items.length === 0;
  if (empty && ONE_CARD.test(name)) throw new Flaw(number, `${quote(key)} is empty`);
  const column = LETTER.test(name) && rowOf(item);
  if (MANY_CARDS.test(name)) {
    yield* jsonLines(item, number, { code: names.code });
  } else if (column && column.length <= BOARD_WIDTH + 1) {
    yield { number, cells: [key, ...column], ...names };
  } else if (ONE_CARD.test(name)) {
    yield* jsonLines(item, number, names);
  } else {
    yield { number, cells: [key] };
    yield* jsonLines(item, number, { ...names, extras: names.extras ?? { key } });
  }
}

/** The "row" of "row_2", in any language. Keys that share it place rows, and name no card. */
function rowStem(key: string, item: Item): string | undefined {
  const stem = ROW_KEY.exec(bareName(key))?.[1];
  return (rowOf(item)?.length ?? Infinity) <= DECK_90.width ? stem : undefined;
}

/** The cells of a string, or of a list of plain values. */
function rowOf(item: Item): string[] | undefined {
  if (typeof item === "string") return wordsOf(item);
  if (item.keys) return undefined;
  const cells = item.items.every(isCell) ? item.items : item.items.map(unwrapSquare);
  return cells.every(isCell) ? (cells as string[]) : undefined;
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
