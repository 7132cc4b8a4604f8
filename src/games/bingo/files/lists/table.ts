/** What every kind of list is parsed into, before any column is chosen. */

import type { TableRow } from "../spreadsheet.ts";

export interface ListTable {
  readonly rows: readonly TableRow[];
  /** The names of the columns, where the format itself says that it has them. */
  readonly header?: readonly string[];
  /** The columns are lists of their own, which only happen to stand side by side. */
  readonly isStacked?: boolean;
  /** Its rows are lines of text, so a comma may be no separator, and the first row no entry. */
  readonly isText?: boolean;
  readonly notes?: readonly string[];
}

/** The fewest entries that make a card. Anything shorter in a file is not the list. */
export const FEWEST_ENTRIES = 8;

/** Makes rows of what a parser found in `text`. Each is placed on the next line that has its start. */
export function rowsFoundIn(text: string, records: readonly (readonly string[])[]): TableRow[] {
  const lines = text.split("\n");
  let at = 0;
  return records.flatMap((cells) => {
    const start = /[\p{L}\p{N} ]{1,30}/u.exec(cells.find(Boolean) ?? "")?.[0] ?? "";
    const ahead = lines.slice(at, at + 60).findIndex((line) => line.includes(start));
    at += Math.max(0, ahead);
    const filled = cells.slice(0, cells.findLastIndex(Boolean) + 1);
    return filled.length > 0 ? { line: at + 1, cells: filled, written: filled.join(" ") } : [];
  });
}
