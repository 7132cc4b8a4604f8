import { columnOf, FREE, LAYOUTS, MAX_NUMBER } from "../../../machines/bingo/card.ts";
import { range } from "../../../machines/lists.ts";
import { plural, quote } from "../../text.ts";
import { columnHolds } from "../card-words.ts";
import { isBlank, isNumber, squareOf } from "./cells.ts";
import { Flaw } from "./flaw.ts";
import { type BareRow, firstFilled, lastFilled } from "./labels.ts";

/** A list's bullet, a dash between numbers, or a tab that only lines them up. */
const SPACER = /^[-*•>]?$/;

/** The columns of the four numbers around the centre, on a card written by rows or by columns. */
const AROUND_CENTRE = ["0134", "2222"];

/** The `width` cells of a 75-ball row. The card's centre is at `centre`, counted from its start. */
export function cardCells(row: BareRow, width: number, centre: number): readonly string[] {
  if (row.cells.length === width && !row.cells.includes("")) return row.cells;
  const span = row.cells.slice(firstFilled(row), lastFilled(row) + 1);
  const cells = span.length > width ? span.filter((cell) => !SPACER.test(cell)) : span;
  if (cells.length === width) return cells;
  if (cells.length === width - 1 && lacksCentre(cells, centre)) {
    return cells.toSpliced(centre, 0, "");
  }
  const label = row.before || row.after;
  const found = plural(span.length, "square") + (label ? ` beside ${quote(label)}` : "");
  throw new Flaw(row.line, `this row has ${found}, and needs ${width}`);
}

/** A row one short has an empty centre only if the numbers around the centre show it. */
function lacksCentre(cells: readonly string[], centre: number): boolean {
  const around = centre < 0 ? [] : cells.slice(centre - 2, centre + 2);
  const columns = around.map((cell) => columnOf(squareOf(cell) ?? FREE, MAX_NUMBER));
  return AROUND_CENTRE.includes(columns.join(""));
}

/** The `width` cells of a 90-ball row, which may have been padded, cut short or closed up. */
export function ticketCells({ cells, line }: BareRow, width: number): readonly string[] {
  if (cells.length === width) return cells;
  const first = cells.findIndex((cell) => !isBlank(cell));
  const last = cells.findLastIndex((cell) => !isBlank(cell));
  const span = cells.slice(first, last + 1);
  if (span.length > width) throw new Flaw(line, `this row has over ${width} squares`);
  if (width === LAYOUTS[90].width && span.every(isNumber)) return spreadOut(span, line);

  // Blanks at the ends may be squares or padding, so the first number's column places the rest.
  const start = Math.max(0, last + 1 - width, first - ticketColumn(cells[first]));
  return range(width, start).map((at) => cells[at] ?? "");
}

/** Numbers written without the blanks between them, each put in its own column. */
function spreadOut(numbers: readonly string[], line: number): string[] {
  const cells = range(LAYOUTS[90].width).map(() => "");
  for (const number of numbers) {
    const column = ticketColumn(number);
    if (cells[column]) {
      const clash = `${squareOf(cells[column])} and ${squareOf(number)} cannot share a row`;
      throw new Flaw(line, `${clash}: ${columnHolds(column, 90)}`);
    }
    cells[column] = number;
  }
  return cells;
}

function ticketColumn(cell: string): number {
  return columnOf(squareOf(cell) ?? FREE, 90);
}
