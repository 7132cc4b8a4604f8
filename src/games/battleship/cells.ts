import { type Cell, cellAt, onBoard } from "../../../machines/battleship/grid.ts";
import { Refused } from "../../lib/errors.ts";
import { quote } from "../../lib/text.ts";

const FORMS = [
  /^(?<row>[a-z]) ?-? ?(?<column>\d+)$/,
  /^(?<column>\d+) ?-? ?(?<row>[a-z])$/,
  /^(?<row>\d+) (?<column>\d+)$/,
];

/** The row and column of B7, b 7, 7b or 2 7, whether or not they are on the board. */
function placeOf(text: string): [row: number, column: number] | undefined {
  const typed = text.trim().toLowerCase();
  const { row, column } = FORMS.map((form) => form.exec(typed)?.groups).find(Boolean) ?? {};
  if (!row) return undefined;
  return [
    /\d/.test(row) ? Number(row) - 1 : row.charCodeAt(0) - "a".charCodeAt(0),
    Number(column) - 1,
  ];
}

/** The cell that some text names so far, if any. */
export function cellIn(text: string): Cell | undefined {
  const place = placeOf(text);
  return place && onBoard(...place) ? cellAt(...place) : undefined;
}

export function parseCell(text: string): Cell {
  const cell = cellIn(text);
  if (cell !== undefined) return cell;
  const cause = placeOf(text)
    ? "is off the board: rows are A–J and columns 1–10"
    : "is not a cell such as B7";
  throw new Refused(`${quote(text.trim())} ${cause}.`);
}

/** Cells between commas. Spaces will do where each cell is one word. */
export function parseCells(text: string): Cell[] {
  return text
    .split(/[,;]/)
    .filter((part) => part.trim())
    .flatMap((part) => {
      const words = part.trim().split(" ");
      return (words.every((word) => placeOf(word)) ? words : [part]).map(parseCell);
    });
}
