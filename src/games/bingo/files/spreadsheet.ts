/** Small tables that people keep in a spreadsheet or a text file: word lists and programmes. */

import { minBy } from "../../../../machines/core/lists.ts";
import { CONTROLS } from "../../../../machines/core/schemas.ts";
import { codePoint, printable, quote } from "../../../lib/text.ts";
import { Flaw, placingFlaws } from "./cards/cell.ts";
import { csvLines, unescapeCell } from "./cards/csv.ts";

export interface TableRow {
  readonly line: number;
  /** Without the empty ones at the end. */
  readonly cells: readonly string[];
  /** The line as it was written. */
  readonly written: string;
}

/** Where two cut as many rows, the first wins: a comma is the likeliest to be mere text. */
const SEPARATORS = ["\t", ";", "|", ","];

/** Excel's note of its separator, a comment, and Markdown's fences and rules. */
const NO_ROW = /^(?:sep=.$|# |```|[-|: ]*-{3}[-|: ]*$)/i;

/** Runs `work` on the rows of a file that are not empty, and words any `Flaw` with its line. */
export function parseTable<T>(raw: string, path: string, work: (rows: TableRow[]) => T): T {
  const text = raw.replaceAll("\uFEFF", "").normalize();
  const lines = text.split(/\r\n?|\n/);
  const cutBy = (separator: string): TableRow[] =>
    [...csvLines(text, separator)].flatMap(({ number, cells }) => {
      const filled = cells.slice(0, cells.findLastIndex(Boolean) + 1);
      const written = lines[number - 1].trim();
      return filled.length > 0 && !NO_ROW.test(written)
        ? { line: number, cells: filled, written }
        : [];
    });
  return placingFlaws(printable(path), () => {
    const lost = lines.findIndex((line) => line.includes("\uFFFD"));
    if (lost >= 0) throw new Flaw(lost + 1, 'this is not UTF-8 text. Save it as "CSV UTF-8"');
    const sample = text.slice(0, 20_000);
    const separator = minBy(
      SEPARATORS,
      (each) => -sample.split("\n").filter((line) => line.includes(each)).length,
    );
    return work(withoutEmptyColumns(cutBy(separator)));
  });
}

function withoutEmptyColumns(rows: readonly TableRow[]): TableRow[] {
  const used = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, n) => (cell ? n : []))));
  return rows.map((row) => ({ ...row, cells: row.cells.filter((_, n) => used.has(n)) }));
}

/** The text of a cell, on one line. */
export function textIn(cell: string, line: number, longest: number): string {
  const text = unescapeCell(cell).replace(/\s+/g, " ").trim();
  const control = text.match(CONTROLS)?.[0];
  if (control)
    throw new Flaw(line, `${codePoint(control)} is a control character, and cannot be printed`);
  if ([...text].length <= longest) return text;
  throw new Flaw(line, `${quote(text)} is over ${longest} characters, the limit`);
}
