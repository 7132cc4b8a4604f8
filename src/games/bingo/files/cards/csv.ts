import Papa from "papaparse";
import { type CardSet, rowsOf } from "../../../../../machines/bingo/card.ts";
import { BOARD_WIDTH } from "../../../../../machines/bingo/deck.ts";
import { minBy, range } from "../../../../../machines/core/lists.ts";
import { figure } from "../../../../lib/text.ts";
import { type FileLine, Flaw } from "./cell.ts";

const DELIMITERS = [",", ";", "\t", "|", "│", "┃", "║"];
const MAX_LINES = 2_000_000;
const MAX_LINE_KB = 32;

/** The text is parsed a window at a time, so that no shape of file can fill the memory. */
const WINDOW = MAX_LINE_KB * 1024;

/** Apostrophes count too, or an id that starts with one would lose it when it is read back. */
const FORMULA = /^'*[=+\-@]/;

/** The lines of CSV or plain text. */
export function* csvLines(raw: string, separator?: string): Generator<FileLine> {
  if (["\n", "\r"].some((end) => occurrences(raw, end) > MAX_LINES)) {
    const cause = `there are over ${figure(MAX_LINES)} lines, the limit for a card file`;
    throw new Flaw(MAX_LINES + 1, cause);
  }
  const text = raw.replace(/\r\n?/g, "\n");
  const delimiter = separator ?? delimiterOf(text.slice(0, WINDOW));
  let number = 1;
  for (let at = 0; at < text.length; ) {
    const records = csvRecords(text.slice(at, at + WINDOW), delimiter);
    // The window may have cut its last record short, so the next window starts with that one.
    if (at + WINDOW < text.length) records.pop();
    if (records.length === 0) {
      const cause = `the line is over ${MAX_LINE_KB} KB, the limit, or a quotation mark is not closed`;
      throw new Flaw(number, cause);
    }
    for (const { cells, written } of records) {
      // A title such as `"Lucky" cards` is not CSV, and must not swallow the lines below it.
      const lines = cells
        ? [cells]
        : written
            .trimEnd()
            .split("\n")
            .map((line) => line.split(delimiter));
      for (let n = 0; n < lines.length; n++) {
        const line = lines[n];
        for (let column = 0; column < line.length; column++) line[column] = line[column].trim();
        yield { number: number + n, cells: line };
      }
      number += occurrences(written, "\n");
      at += written.length;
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

/** Each record as it is written, with its cells unless its quotation marks are wrong. */
function csvRecords(text: string, delimiter: string): { written: string; cells?: string[] }[] {
  const records: ReturnType<typeof csvRecords> = [];
  let start = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step({ data, errors, meta: { cursor } }) {
      records.push({ written: text.slice(start, cursor), cells: errors[0] ? undefined : data });
      start = cursor;
    },
  });
  return records;
}

function occurrences(text: string, character: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}

/** A header, then each row of each card between the card's id and the set's code. */
export function makeCardFile({ cards, deck, code = "" }: CardSet): string {
  const lettered = deck.letters.length > 0;
  // Names such as "1-9" would become dates in a spreadsheet.
  const counted = range(deck.width, 1).map((n) => (deck.list ? `word ${n}` : `C${n}`));
  const faces = range(deck.count, 1).map((ball) => escapeCell(deck.face(ball)));
  const cells = [lettered ? "FREE" : "", ...faces];
  const set = escapeCell(code);
  const texts = cards.map((card) => {
    const id = escapeCell(card.id);
    return rowsOf(card, deck)
      .map((row) => `${id},${row.map((n) => cells[n])},${set}\n`)
      .join("");
  });
  return `id,${lettered ? deck.letters : counted},set\n${texts.join("")}`;
}

/** Quoted as CSV needs, and behind an apostrophe if a spreadsheet would run it. */
export function escapeCell(text: string): string {
  // Some spreadsheets cut at semicolons, and would find a formula after one.
  return Papa.unparse([[text]], { escapeFormulae: FORMULA, quotes: text.includes(";") });
}

/** Takes off the apostrophe that `escapeCell` puts on. */
export function unescapeCell(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
