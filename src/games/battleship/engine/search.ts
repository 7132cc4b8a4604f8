import type { Cell } from "../../../../machines/battleship/grid.ts";
import { coversByHit, overlap, type Puzzle, type Spot } from "./spots.ts";

/** How many spots the search may look at before it gives up. */
const PATIENCE = 1_000_000;

/**
 * Looks for one layout, which is usually far quicker than counting them all. It covers the hits
 * first, and then places the ships that are left wherever they go.
 */
export function searchLayout(puzzle: Puzzle, patience = PATIENCE): Spot[] | "none" | "undecided" {
  const hits = coversByHit(puzzle).map(({ hit }) => hit);
  const left = puzzle.kinds.map(({ count }) => count);
  const layout: Spot[] = [];
  let looked = 0;

  /** Whether the layout can be finished from these spots. Those that cover most hits come first. */
  function finish(spots: readonly Spot[], open: readonly Cell[]): boolean {
    if (mostCovered(spots, left) < open.length) return false;
    const kind = left.findIndex((count) => count > 0);
    if (kind < 0) return true;
    const isNext = (spot: Spot) =>
      open.length > 0 ? spot.cells.includes(open[0]) : spot.kind === kind;
    let untried = spots;
    for (const spot of spots.filter(isNext)) {
      looked += untried.length;
      if (looked > patience) return false;
      left[spot.kind]--;
      layout.push(spot);
      const rest = untried.filter((other) => left[other.kind] > 0 && !overlap(spot, other));
      const stillOpen = open.filter((hit) => !spot.cells.includes(hit));
      if (finish(rest, stillOpen)) return true;
      layout.pop();
      left[spot.kind]++;
      untried = untried.filter((other) => other !== spot);
    }
    return false;
  }

  const spots = puzzle.spots.filter(({ kind }) => left[kind] > 0).sort((a, b) => b.hits - a.hits);
  if (finish(spots, hits)) return layout;
  return looked > patience ? "undecided" : "none";
}

/** How many hits the ships could cover if none got in another's way; -1 if one has no room left. */
function mostCovered(spots: readonly Spot[], left: readonly number[]): number {
  const unplaced = [...left];
  let most = 0;
  for (const { kind, hits } of spots) {
    if (unplaced[kind] === 0) continue;
    unplaced[kind]--;
    most += hits;
  }
  return unplaced.some((count) => count > 0) ? -1 : most;
}
