import type { Random } from "../../../../lib/random.ts";
import { EXACT, noLayouts, type Puzzle, type Spot, type SpotCount } from "../spots.ts";
import { Frontier } from "./frontier.ts";
import {
  drawPath,
  fraction,
  lattice,
  layoutsBySpot,
  MAX_STEPS,
  thinnedSampleSize,
  waysTo,
} from "./lattice.ts";
import { thin } from "./thinning.ts";

export interface Allowance {
  /** How many steps the scan may take. */
  readonly steps: number;
  /** With this, a scan that would take more thins its states, and without it gives up. */
  readonly thinning?: Random;
}

/** Counts under any rules, by settling one cell after another. */
export function scanCount(puzzle: Puzzle, allowance: Allowance): SpotCount | undefined {
  const total = scan(puzzle, allowance);
  if (!total) return undefined;
  const { exact, layouts } = total;
  if (layouts === 0) return noLayouts(puzzle, exact ? EXACT : 0);
  const bySpot = layoutsBySpot(puzzle);
  return { layouts, bySpot, sampleSize: exact ? EXACT : thinnedSampleSize() };
}

/** A layout, if the scan finds one: uniform, or nearly so where it was thinned. */
export function scanDraw(puzzle: Puzzle, allowance: Allowance, random: Random): Spot[] | undefined {
  return scan(puzzle, allowance)?.layouts ? drawPath(puzzle, random) : undefined;
}

function scan(
  puzzle: Puzzle,
  { steps, thinning }: Allowance,
): { exact: boolean; layouts: number } | undefined {
  const frontier = new Frontier(puzzle);
  const cells = frontier.starts.length;
  // Left to itself a scan is widest in the middle, whereas a thinned one needs its steps
  // throughout.
  const eagerness = thinning ? 1.5 : 4;
  let exact = true;
  for (let cell = 0; cell < cells && frontier.first < lattice.states; cell++) {
    const spare = Math.min(steps, MAX_STEPS) - lattice.steps;
    const starts = frontier.starts[cell].length;
    const fairShare = (spare * eagerness) / (cells - cell + 4) / (1 + starts / 6);
    const width = Math.floor(Math.min(fairShare, spare / (starts + 2)));
    let live = lattice.states - frontier.first;
    if (live > width) {
      if (!thinning || width === 0) return undefined;
      live = thin(puzzle, frontier, cell, width, fraction(thinning));
      exact = false;
    }
    frontier.advance(cell, live);
  }
  return { exact, layouts: frontier.first < lattice.states ? waysTo[frontier.first] : 0 };
}
