/** Text as a terminal lays it out, where a character may take two columns, or none. */

import truncate from "cli-truncate";
import widthOf from "string-width";
import wrap from "wrap-ansi";
import { centred } from "../lib/text.ts";
import type { Size } from "./size.ts";

/** Text wrapped into `room`. It ends in "…" if there is more. */
export function wrapText(text: string, { columns, rows }: Size): string[] {
  if (widthOf(text) <= columns) return [text];
  const lines = wrap(text, columns, { hard: true }).split("\n");
  return [
    ...lines.slice(0, rows - 1),
    ...(lines.length < rows ? [] : [truncate(lines.slice(rows - 1).join(" "), columns)]),
  ];
}

export function inMiddle(text: string, columns: number): string {
  return centred(text, columns + text.length - widthOf(text));
}
