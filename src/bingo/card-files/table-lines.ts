import Papa from "papaparse";
import { BOARD_WIDTH } from "../../../machines/bingo/card.ts";
import { minBy } from "../../../machines/lists.ts";
import { figure } from "../../text.ts";
import type { Line } from "./cells.ts";
import { Flaw } from "./flaw.ts";

const DELIMITERS = [",", ";", "\t", "|", "│", "┃", "║"];
const MAX_LINES = 2_000_000;
const MAX_LINE_KB = 32;

/** The text is parsed a window at a time, so that no shape of file can fill the memory. */
const WINDOW = MAX_LINE_KB * 1024;

interface CsvRecord {
  readonly cells: string[];
  readonly text: string;
  readonly badQuotes: boolean;
}

/** The lines of CSV or plain text. */
export function* tableLines(raw: string): Generator<Line> {
  if (["\n", "\r"].some((end) => occurrences(raw, end) > MAX_LINES)) {
    const cause = `there are over ${figure(MAX_LINES)} lines, the limit for a card file`;
    throw new Flaw(MAX_LINES + 1, cause);
  }
  const text = raw.replace(/\r\n?/g, "\n");
  const delimiter = delimiterOf(text.slice(0, WINDOW));
  let number = 1;
  for (let at = 0; at < text.length; ) {
    const records = parseRecords(text.slice(at, at + WINDOW), delimiter);
    // The window may have cut its last record short, so the next window starts with that one.
    if (at + WINDOW < text.length) records.pop();
    if (records.length === 0) {
      const cause = `the line is over ${MAX_LINE_KB} KB, the limit, or a quotation mark is not closed`;
      throw new Flaw(number, cause);
    }
    for (const record of records) {
      if (record.badQuotes) yield* unquotedLines(record.text, delimiter, number);
      else yield makeLine(number, record.cells);
      number += occurrences(record.text, "\n");
      at += record.text.length;
    }
  }
}

/** The one that cuts the most lines into a row's worth of cells, whatever titles stand above. */
function delimiterOf(sample: string): string {
  const lines = sample.split("\n", 200);
  const rowsCutBy = (delimiter: string): number =>
    lines.filter((line) => line.split(delimiter, BOARD_WIDTH).length === BOARD_WIDTH).length;
  return minBy(DELIMITERS, (delimiter) => -rowsCutBy(delimiter));
}

function parseRecords(text: string, delimiter: string): CsvRecord[] {
  const records: CsvRecord[] = [];
  let start = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step({ data, errors, meta }) {
      const badQuotes = errors.length > 0;
      records.push({ cells: data, text: text.slice(start, meta.cursor), badQuotes });
      start = meta.cursor;
    },
  });
  return records;
}

/** A title such as `"Lucky" cards` is not CSV, and must not swallow the lines below it. */
function unquotedLines(text: string, delimiter: string, first: number): Line[] {
  const lines = text.trimEnd().split("\n");
  return lines.map((line, n) => makeLine(first + n, line.split(delimiter)));
}

function makeLine(number: number, cells: string[]): Line {
  for (let at = 0; at < cells.length; at++) cells[at] = cells[at].trim();
  return { number, cells };
}

function occurrences(text: string, character: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}
