// The package's default entry is UMD, which a bundler cannot follow.
import { printParseErrorCode, visit } from "jsonc-parser/lib/esm/main.js";
import { MAX_CARDS } from "../../../machines/bingo/card.ts";
import { figure } from "../../text.ts";
import { Flaw } from "./flaw.ts";

const MAX_DEPTH = 16;
const MAX_VALUES = 40 * MAX_CARDS;
const MAX_ITEMS = 2 * MAX_CARDS;
const MAX_STRING_LENGTH = 32_000;
const MAX_BRANCHES = 9 * MAX_CARDS;

/** A list or an object. Unlike `JSON.parse`, it keeps its line, its order and repeated keys. */
export interface Branch {
  readonly line: number;
  /** An object's keys, one for each item. */
  keys?: string[];
  items: Item[];
}

/** Every plain value is held as the text of a cell. */
export type Item = Branch | string;

/** The values of a JSON or JSON Lines text, as one list. */
export function parseTree(text: string): Branch {
  const top: Branch = { line: 1, items: [] };
  const open = [top];
  let values = 0;
  let branches = 0;

  function add(item: Item, line: number): void {
    const { items } = open[open.length - 1];
    checkLimit(++values, MAX_VALUES, "values", line);
    checkLimit(items.push(item), MAX_ITEMS, "items in one list or object", line);
  }

  function begin(line: number, keys?: string[]): void {
    checkLimit(open.length, MAX_DEPTH, "levels of nesting", line);
    checkLimit(++branches, MAX_BRANCHES, "lists and objects", line);
    const branch = { line, keys, items: [] };
    add(branch, line);
    open.push(branch);
  }

  function end(): void {
    // A list that has grown holds spare room, which would double the memory of a large file.
    const branch = open.pop() as Branch;
    branch.items = branch.items.slice();
    branch.keys = branch.keys?.slice();
  }

  // Lines count from 0 here. The text starts on the second, which makes them count from 1.
  visit(
    `[\n${text}\n]`,
    {
      onArrayBegin: (_at, _length, line) => begin(line),
      onObjectBegin: (_at, _length, line) => begin(line, []),
      onArrayEnd: end,
      onObjectEnd: end,
      onObjectProperty: (key, _at, _length, line) =>
        open[open.length - 1].keys?.push(cellOf(key, line)),
      onLiteralValue: (value, _at, _length, line) => add(cellOf(value, line), line),
      onError(error, at, _length, line) {
        const name = printParseErrorCode(error);
        // JSON Lines is a list, the one put around the text above, without its commas.
        if (name === "CommaExpected" && open.length === 2) return;
        if (at > text.length + 1) throw new Flaw(line - 1, "the JSON ends too soon");
        throw new Flaw(line, `this is not valid JSON: ${inWords(name)}`);
      },
    },
    { allowTrailingComma: true },
  );
  return top;
}

function cellOf(value: unknown, line: number): string {
  const cell = String(value ?? "");
  checkLimit(cell.length, MAX_STRING_LENGTH, "characters in one string", line);
  return cell.trim();
}

function checkLimit(count: number, most: number, things: string, line: number): void {
  if (count > most) {
    throw new Flaw(line, `the JSON has over ${figure(most)} ${things}, the limit for a card file`);
  }
}

function inWords(errorName: string): string {
  return errorName.replace(/\B[A-Z]/g, " $&").toLowerCase();
}
