// The package's default entry is UMD, which a bundler cannot follow.
import { printParseErrorCode, visit } from "jsonc-parser/lib/esm/main.js";
import { figure } from "../../text.ts";
import { Flaw } from "./flaw.ts";

const MAX_DEPTH = 16;
const MAX_VALUES = 5_000_000;
const MAX_BRANCHES = 1_000_000;

/** A list or an object. Unlike `JSON.parse`, it keeps its line, its order and repeated keys. */
export interface Branch {
  readonly line: number;
  /** An object's keys, one for each item. */
  readonly keys?: string[];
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
    if (++values > MAX_VALUES) throw overLimit(line, `${figure(MAX_VALUES)} values`);
    open[open.length - 1].items.push(item);
  }

  function begin(line: number, keys?: string[]): void {
    if (open.length > MAX_DEPTH) throw overLimit(line, `${MAX_DEPTH} levels of nesting`);
    if (++branches > MAX_BRANCHES) {
      throw overLimit(line, `${figure(MAX_BRANCHES)} lists and objects`);
    }
    const branch = { line, keys, items: [] };
    add(branch, line);
    open.push(branch);
  }

  function end(): void {
    // A list that has grown holds spare room, which would double the memory of a large file.
    const branch = open.pop() as Branch;
    branch.items = branch.items.slice();
  }

  // Lines count from 0 here. The text starts on the second, which makes them count from 1.
  visit(
    `[\n${text}\n]`,
    {
      onArrayBegin: (_at, _length, line) => begin(line),
      onObjectBegin: (_at, _length, line) => begin(line, []),
      onArrayEnd: end,
      onObjectEnd: end,
      onObjectProperty: (key) => open[open.length - 1].keys?.push(key),
      onLiteralValue: (value, _at, _length, line) => add(String(value ?? "").trim(), line),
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

function overLimit(line: number, limit: string): Flaw {
  return new Flaw(line, `the JSON has over ${limit}, the limit for a card file`);
}

function inWords(errorName: string): string {
  return errorName.replace(/\B[A-Z]/g, " $&").toLowerCase();
}
