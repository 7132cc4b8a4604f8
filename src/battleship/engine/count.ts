import type { Placement, Report } from "../../../machines/battleship/fleet.ts";
import { CELLS } from "../../../machines/battleship/grid.ts";
import { listBerths, type Weights } from "./berths.ts";
import { Lines } from "./lines.ts";
import { type Position, readPosition, type Ship } from "./position.ts";
import { sweep } from "./sweep.ts";
import { runTape, startTape } from "./tape.ts";

export interface Tally {
  /** How many layouts agree with the reports. */
  readonly layouts: number;
  /** For each cell, how many of them have a ship there. */
  readonly counts: ArrayLike<number>;
}

export function countLayouts(reports: readonly Report[], weights?: Weights): Tally {
  const counts = new Float64Array(CELLS.length);
  const layouts = countWrecks(readPosition(reports), counts, 1, weights);
  return { layouts, counts };
}

function countWrecks(
  position: Position,
  counts: Float64Array,
  scale: number,
  weights?: Weights,
): number {
  if (position.sunk.length === 0) return countAfloat(position, counts, scale, weights);
  let layouts = 0;
  for (const wreck of position.sunk[0].options) {
    const found = countWrecks(
      without(position, wreck),
      counts,
      scale * (weights?.(wreck) ?? 1),
      weights,
    );
    for (const cell of wreck) counts[cell] += found;
    layouts += found;
  }
  return layouts;
}

function without({ afloat, sunk, hits }: Position, wreck: Placement): Position {
  const clear = ({ length, options }: Ship): Ship => ({
    length,
    options: options.filter((cells) => !cells.some((cell) => wreck.includes(cell))),
  });
  return {
    afloat: afloat.map(clear),
    sunk: sunk.slice(1).map(clear),
    hits: hits.filter((cell) => !wreck.includes(cell)),
  };
}

function countAfloat(
  { afloat, hits }: Position,
  counts: Float64Array,
  scale: number,
  weights?: Weights,
): number {
  if (afloat.length === 0) return hits.length === 0 ? scale : 0;
  const fleet = listBerths(afloat, weights);
  let layouts = 0;
  for (const down of [false, true]) {
    const maxCrossing = (fleet.ships - (down ? 1 : 0)) >> 1;
    startTape(fleet.ships);
    const lines = new Lines(fleet, hits, down, maxCrossing);
    layouts += runTape(sweep(lines, maxCrossing), fleet.fleetTerm);
    lines.credit();
  }
  const factor = scale * fleet.swaps;
  for (const berth of fleet.berths) {
    for (const cell of berth.cells) counts[cell] += berth.layouts * factor;
  }
  return layouts * factor;
}
