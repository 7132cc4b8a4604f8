import { type Placement, placement } from "../../../../machines/battleship/fleet.ts";
import type { Cell, Grid } from "../../../../machines/battleship/grid.ts";
import {
  cellAt,
  columnOf,
  makeCell,
  onBoard,
  ROW_NAMES,
  rowOf,
} from "../../../../machines/battleship/grid.ts";
import type { RuleSet, Ship } from "../../../../machines/battleship/rule-set.ts";
import { Refused } from "../../../lib/errors.ts";
import { listed, quote } from "../../../lib/text.ts";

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
export function cellIn(grid: Grid, text: string): Cell | undefined {
  const place = placeOf(text);
  return place && onBoard(grid, ...place) ? cellAt(grid, ...place) : undefined;
}

export function parseCell(grid: Grid, text: string): Cell {
  const cell = cellIn(grid, text);
  if (cell !== undefined) return cell;
  const cause = placeOf(text)
    ? `is off the board: rows are A–${ROW_NAMES[grid.rows - 1]} and columns 1–${grid.columns}`
    : "is not a cell such as B3";
  throw new Refused(`${quote(text.trim())} ${cause}.`);
}

/** Cells between commas. Spaces will do where each cell is one word. */
export function parseCells(grid: Grid, text: string): Cell[] {
  return text
    .split(/[,;]/)
    .filter((part) => part.trim())
    .flatMap((part) => {
      const words = part.trim().split(" ");
      return (words.every((word) => placeOf(word)) ? words : [part]).map((it) =>
        parseCell(grid, it),
      );
    });
}

export function listCells(grid: Grid, cells: readonly Cell[], word = "and"): string {
  const names = cells.map((cell) => makeCell(grid, cell));
  return listed(names, word, names.length);
}

/** "A1-A5", or "A1" for a ship of one square. */
export function makeSpan(grid: Grid, ship: Placement): string {
  return [...new Set([ship[0], ship[ship.length - 1]])]
    .map((cell) => makeCell(grid, cell))
    .join("-");
}

/** The cells from one end of a ship to the other, as in "A1-A5" or "a5 to a1". */
export function spanIn(grid: Grid, text: string): Placement | undefined {
  const ends = /^([a-z]\d+) ?(?:-|–|to|\.\.| ) ?([a-z]\d+)$/i.exec(text.trim())?.slice(1);
  if (!ends) return undefined;
  const [first, last] = ends.map((end) => parseCell(grid, end)).sort((a, b) => a - b);
  const down = columnOf(grid, first) === columnOf(grid, last);
  if (!down && rowOf(grid, first) !== rowOf(grid, last)) return [first, last];
  return placement(grid, first, (last - first) / (down ? grid.columns : 1) + 1, down);
}

/** The ships that a name, its first letters or a ship's own letter stands for. */
export function shipsCalled({ ships }: RuleSet, text: string): Ship[] {
  const typed = text
    .trim()
    .toLowerCase()
    .replace(/^(?:the|an?|my) /, "");
  return ships.filter(
    ({ name, letter }) =>
      typed === letter.toLowerCase() || (typed.length > 2 && name.startsWith(typed)),
  );
}

/** A name for each ship that no other has: "destroyer 2" where there are several. */
export function shipLabels({ ships }: RuleSet): string[] {
  return ships.map(({ name }, index) => {
    const count = (some: readonly Ship[]): number => some.filter((it) => it.name === name).length;
    return count(ships) > 1 ? `${name} ${count(ships.slice(0, index + 1))}` : name;
  });
}
