import type { Placement } from "../../../../machines/battleship/fleet.ts";
import { type Cell, cellsOf, type Grid } from "../../../../machines/battleship/grid.ts";

/** Weighted placements, and how much of each some imagined shots have yet to find. */
export class Coverage {
  private readonly missed: Float64Array;
  /** For each cell, the placements through it. */
  private readonly through: number[][];

  constructor(grid: Grid, placements: readonly Placement[], weights: readonly number[]) {
    this.through = cellsOf(grid).map(() => []);
    this.missed = Float64Array.from(weights);
    for (let at = 0; at < placements.length; at++) {
      const cells = placements[at];
      for (let n = 0; n < cells.length; n++) this.through[cells[n]].push(at);
    }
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
