import type { Placement } from "../../../../machines/battleship/fleet.ts";
import { type Cell, cellsOf, type Grid } from "../../../../machines/battleship/grid.ts";

/** Weighted placements, and how much of each some imagined shots have yet to find. */
export class Coverage {
  private readonly missed: number[] = [];
  /** For each cell, the placements through it. */
  private readonly through: number[][];

  constructor(grid: Grid) {
    this.through = Array.from(cellsOf(grid), () => []);
  }

  add(cells: Placement, weight: number): void {
    for (let n = 0; n < cells.length; n++) this.through[cells[n]].push(this.missed.length);
    this.missed.push(weight);
  }

  /** The weight that a shot here would find. */
  at(cell: Cell): number {
    const through = this.through[cell];
    let total = 0;
    for (let n = 0; n < through.length; n++) total += this.missed[through[n]];
    return total;
  }

  /** Multiplies what is left of each placement through a cell: by 0 for a shot that is certain. */
  scale(cell: Cell, factor: number): void {
    const through = this.through[cell];
    for (let n = 0; n < through.length; n++) this.missed[through[n]] *= factor;
  }
}
