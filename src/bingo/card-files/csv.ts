import Papa from "papaparse";
import { FREE, LAYOUTS, LETTERS, MAX_NUMBER, rowsOf } from "../../../machines/bingo/card.ts";
import { range } from "../../../machines/lists.ts";
import type { CardSet } from "./read.ts";

/** Apostrophes count too, or an id that starts with one would lose it when it is read back. */
const FORMULA = /^'*[=+\-@]/;

/** Names such as "1-9" would become dates in a spreadsheet. */
const TICKET_COLUMNS = range(LAYOUTS[90].width, 1).map((column) => `C${column}`);

/** A header, then each row of each card between the card's id and the set's code. */
export function makeCsv({ cards, balls, code = "" }: CardSet): string {
  const [columns, blank] = balls === MAX_NUMBER ? [[...LETTERS], "FREE"] : [TICKET_COLUMNS, ""];
  const set = escapeCell(code);
  const texts = cards.map((card) => {
    const id = escapeCell(card.id);
    const rows = rowsOf(card, balls).map((row) => row.map((n) => (n === FREE ? blank : n)));
    return rows.map((row) => `${id},${row},${set}\n`).join("");
  });
  return `id,${columns},set\n${texts.join("")}`;
}

/** Quoted as CSV needs, and behind an apostrophe if a spreadsheet would run it. */
function escapeCell(text: string): string {
  // Some spreadsheets cut at semicolons, and would find a formula after one.
  return Papa.unparse([[text]], { escapeFormulae: FORMULA, quotes: text.includes(";") });
}

/** Takes off the apostrophe that `escapeCell` puts on. */
export function unescapeCell(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
