import { columnOf, LAYOUTS } from "../../../machines/bingo/card.ts";
import { range } from "../../../machines/lists.ts";
import { columnHolds } from "../card-words.ts";
import { isNumber, isText, squareOf } from "./cells.ts";
import { Flaw } from "./flaw.ts";
import type { Row } from "./rows.ts";

/** The `width` cells of a 90-ball row, which may have been padded, cut short or closed up. */
export function ticketCells(row: Row, width: number): readonly string[] {
  const { cells } = row;
  if (cells.length === width) return cells;
  const first = cells.findIndex((cell) => isNumber(cell) || isText(cell));
  const last = cells.findLastIndex((cell) => isNumber(cell) || isText(cell));
  const span = cells.slice(first, last + 1);
  if (span.length > width) throw new Flaw(row.line, `this row has over ${width} squares`);
  if (width === LAYOUTS[90].width && span.every(isNumber)) return spreadOut(span, row.line);

  // Blanks at the ends may be squares or padding, so the first number's column places the rest.
  const wanted = first - columnOfCell(cells[first]);
  const start = Math.max(0, last + 1 - width, Math.min(wanted, first));
  return range(width, start).map((at) => cells[at] ?? "");
}

/** Numbers written without the blanks between them, each put in its own column. */
function spreadOut(numbers: readonly string[], line: number): string[] {
  const cells = range(LAYOUTS[90].width).map(() => "");
  for (const number of numbers) {
    const column = columnOfCell(number);
    if (cells[column]) {
      const clash = `${squareOf(cells[column])} and ${squareOf(number)} cannot share a row`;
      throw new Flaw(line, `${clash}: ${columnHolds(column, 90)}`);
    }
    cells[column] = number;
  }
  return cells;
}

function columnOfCell(cell: string): number {
  return columnOf(squareOf(cell) ?? 0, 90);
}
