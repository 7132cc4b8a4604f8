import type { Placement } from "../../../machines/battleship/fleet.ts";
import { columnOf, rowOf, SIZE } from "../../../machines/battleship/grid.ts";

/** The share of a ship's cells that lie on the edge of the board, from 0 to 1. */
export function ringShare(cells: Placement): number {
  const atEnd = (line: number) => line === 0 || line === SIZE - 1;
  return cells.filter((cell) => atEnd(rowOf(cell)) || atEnd(columnOf(cell))).length / cells.length;
}
