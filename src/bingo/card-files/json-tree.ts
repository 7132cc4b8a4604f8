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
  readonly keys?: string[];
  readonly items: Item[];
}

/** Every plain value is held as the text of a cell. */
export type Item = Branch | string;

/** The values of a JSON or JSON Lines text, as one list. */
export function parseTree(text: string): Branch {
  // Open branches share two stacks. Lists that grew one by one would hold twice the memory.
  const items: Item[] = [];
  const keys: string[] = [];
  const open: { line: number; firstItem: number; firstKey: number }[] = [];
  let values = 0;
  let branches = 0;

  function add(item: Item, line: number): void {
    const count = items.push(item) - (open.at(-1)?.firstItem ?? 0);
    checkLimit(count, MAX_ITEMS, "items in one list or object", line);
    checkLimit(++values, MAX_VALUES, "values", line);
  }

  function begin(line: number): void {
    checkLimit(open.length, MAX_DEPTH, "levels of nesting", line);
    checkLimit(++branches, MAX_BRANCHES, "lists and objects", line);
    open.push({ line, firstItem: items.length, firstKey: keys.length });
  }

  function end(isObject: boolean): void {
    const [{ line, firstItem, firstKey }] = open.splice(-1);
    const ownKeys = isObject ? keys.splice(firstKey) : undefined;
    add({ line, keys: ownKeys, items: items.splice(firstItem) }, line);
  }

  // Lines count from 0 here. The text starts on the second, which makes them count from 1.
  visit(
    `[\n${text}\n]`,
    {
      onArrayBegin: (_at, _length, line) => begin(line),
      onObjectBegin: (_at, _length, line) => begin(line),
      onArrayEnd(at, _length, line) {
        if (open.length === 1 && at <= text.length + 1) {
          throw new Flaw(line, "the JSON has a ] too many");
        }
        end(false);
      },
      onObjectEnd: () => end(true),
      onObjectProperty: (key, _at, _length, line) => keys.push(cellOf(key, line)),
      onLiteralValue: (value, _at, _length, line) => add(cellOf(value, line), line),
      onError(error, at, _length, line) {
        const name = printParseErrorCode(error);
        // JSON Lines is a list, the one put around the text above, without its commas.
        if (name === "CommaExpected" && open.length === 1) return;
        if (at > text.length + 1) throw new Flaw(line - 1, "the JSON ends too soon");
        throw new Flaw(line, `this is not valid JSON: ${inWords(name)}`);
      },
    },
    { allowTrailingComma: true },
  );
  return items[0] as Branch;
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
