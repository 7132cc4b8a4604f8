import type { Placement } from "../../../machines/battleship/fleet.ts";
import { CELLS } from "../../../machines/battleship/grid.ts";
import type { Position } from "./position.ts";

/** A placement for each ship afloat, in the position's order, and then for each sunk one. */
export type Layout = readonly Placement[];

/** The layouts that fit a position, one by one, up to `limit` of them. */
export function listLayouts({ afloat, sunk, hits }: Position, limit: number): Layout[] {
  const ships = [...afloat, ...sunk];
  const found: Layout[] = [];
  const layout: Placement[] = [];
  const taken = new Uint8Array(CELLS.length);

  function place(waiting: readonly number[]): void {
    const open = hits.find((cell) => !taken[cell]);
    if (waiting.length === 0) {
      if (open === undefined) found.push([...layout]);
      return;
    }
    for (const ship of open === undefined ? waiting.slice(0, 1) : waiting) {
      const rest = waiting.filter((other) => other !== ship);
      for (const cells of ships[ship].options) {
        if (found.length >= limit) return;
        if (open !== undefined && !cells.includes(open)) continue;
        if (cells.some((cell) => taken[cell])) continue;
        layout[ship] = cells;
        for (const cell of cells) taken[cell] = 1;
        place(rest);
        for (const cell of cells) taken[cell] = 0;
      }
    }
  }

  place([...ships.keys()].sort((a, b) => ships[a].options.length - ships[b].options.length));
  return found;
}
