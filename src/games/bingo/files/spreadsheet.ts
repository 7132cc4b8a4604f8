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
  return placingFlaws(printable(path), () => work(tableRows(tidyText(raw))));
}

export function tidyText(raw: string): string {
  const text = raw.replaceAll("\uFEFF", "").replace(/\r\n?/g, "\n").normalize();
  const lost = text.indexOf("\uFFFD");
  if (lost < 0) return text;
  throw new Flaw(
    text.slice(0, lost).split("\n").length,
    'this is not UTF-8 text. Save it as "CSV UTF-8"',
  );
}

/** Unless it is given one, the separator is that which cuts the most lines, and empty columns go. */
export function tableRows(text: string, separator?: string): TableRow[] {
  const lines = text.split("\n");
  const sample = lines.slice(0, 500);
  const cutter =
    separator ?? minBy(SEPARATORS, (each) => -sample.filter((line) => line.includes(each)).length);
  const rows: TableRow[] = [];
  for (const { number, cells } of csvLines(text, cutter)) {
    const filled = cells.slice(0, cells.findLastIndex(Boolean) + 1);
    const written = lines[number - 1].trim();
    if (filled.length > 0 && !NO_ROW.test(written))
      rows.push({ line: number, cells: filled, written });
  }
  return separator ? rows : withoutEmptyColumns(rows);
}

function withoutEmptyColumns(rows: readonly TableRow[]): TableRow[] {
  const used = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, n) => (cell ? n : []))));
  return rows.map((row) => ({ ...row, cells: row.cells.filter((_, n) => used.has(n)) }));
}

/** The text of a cell, on one line. */
export function textIn(cell: string, line: number, longest: number, wayOut = ""): string {
  const text = unescapeCell(cell).replace(/\s+/g, " ").trim();
  const control = text.match(CONTROLS)?.[0];
  if (control)
    throw new Flaw(line, `${codePoint(control)} is a control character, and cannot be printed`);
  if ([...text].length <= longest) return text;
  throw new Flaw(line, `${quote(text)} is over ${longest} characters, the limit${wayOut}`);
}
