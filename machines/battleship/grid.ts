import { range } from "../core/lists.ts";

export const SIZE = 10;
export const ROW_NAMES = "ABCDEFGHIJ";

/** A square of the board: row × 10 + column, each from 0. */
export type Cell = number;

export const CELLS: readonly Cell[] = range(SIZE * SIZE);

export function cellAt(row: number, column: number): Cell {
  return row * SIZE + column;
}

export function rowOf(cell: Cell): number {
  return Math.floor(cell / SIZE);
}

export function columnOf(cell: Cell): number {
  return cell % SIZE;
}

export function onBoard(row: number, column: number): boolean {
  return row >= 0 && row < SIZE && column >= 0 && column < SIZE;
}

/** Cell 16 is "B7". */
export function makeCell(cell: Cell): string {
  return `${ROW_NAMES[rowOf(cell)]}${columnOf(cell) + 1}`;
}

/** Whether two cells are the same, or meet at a side or a corner. */
export function touch(a: Cell, b: Cell): boolean {
  return Math.abs(rowOf(a) - rowOf(b)) <= 1 && Math.abs(columnOf(a) - columnOf(b)) <= 1;
}
