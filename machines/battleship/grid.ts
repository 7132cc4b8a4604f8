import { range } from "../core/lists.ts";

export interface Grid {
  readonly rows: number;
  readonly columns: number;
}

export const SHORTEST_SIDE = 5;
export const ROW_NAMES = "ABCDEFGHIJKLMNO";

/** A square of the board: row × columns + column, each from 0. */
export type Cell = number;

export function cellsOf({ rows, columns }: Grid): Cell[] {
  return range(rows * columns);
}

export function cellAt(grid: Grid, row: number, column: number): Cell {
  return row * grid.columns + column;
}

export function rowOf(grid: Grid, cell: Cell): number {
  return Math.floor(cell / grid.columns);
}

export function columnOf(grid: Grid, cell: Cell): number {
  return cell % grid.columns;
}

export function onBoard({ rows, columns }: Grid, row: number, column: number): boolean {
  return row >= 0 && row < rows && column >= 0 && column < columns;
}

/** On the usual board, cell 16 is "B7". */
export function makeCell(grid: Grid, cell: Cell): string {
  return `${ROW_NAMES[rowOf(grid, cell)]}${columnOf(grid, cell) + 1}`;
}

/** Whether two cells are the same, or meet at a side or a corner. */
export function touch(grid: Grid, a: Cell, b: Cell): boolean {
  const [down, across] = [rowOf(grid, a) - rowOf(grid, b), columnOf(grid, a) - columnOf(grid, b)];
  return Math.abs(down) <= 1 && Math.abs(across) <= 1;
}
