import type { Placement } from "../../../../machines/battleship/fleet.ts";
import { type Cell, columnOf, type Grid, rowOf } from "../../../../machines/battleship/grid.ts";
import type { RuleSet } from "../../../../machines/battleship/rule-set.ts";
import { EVEN } from "./census.ts";
import { type Evidence, markCells } from "./evidence.ts";

/**
 * The rectangle that a ship keeps to itself, so that two clash exactly when theirs overlap. Under
 * no-touch it takes in one more row below and one more column to the right.
 */
export interface Footprint {
  readonly top: number;
  readonly left: number;
  readonly height: number;
  readonly width: number;
}

/** One option of one kind, as the methods that serve any rules see it. */
export interface Spot extends Footprint {
  /** Its place in the puzzle's `spots`. */
  readonly index: number;
  /** Its kind's place in the puzzle's `kinds`. */
  readonly kind: number;
  readonly cells: Placement;
  readonly weight: number;
  /** How many hits it covers. */
  readonly hits: number;
}

/** The evidence with every option as a spot: a layout is a choice of spots that do not overlap. */
export interface Puzzle extends Evidence {
  readonly spots: readonly Spot[];
}

/** What a method found: a total, and the part of it that uses each spot. */
export interface SpotCount {
  readonly layouts: number;
  readonly bySpot: Float64Array;
  /** How many layouts drawn fairly would say as much, or `EXACT`. */
  readonly sampleSize: number;
}

export const EXACT = Number.POSITIVE_INFINITY;

export function noLayouts({ spots }: Puzzle, sampleSize: number): SpotCount {
  return { layouts: 0, bySpot: new Float64Array(spots.length), sampleSize };
}

export function puzzleOf(evidence: Evidence, weights = EVEN): Puzzle {
  const isHit = markCells(evidence.rules, evidence.hits);
  const spots: Spot[] = [];
  evidence.kinds.forEach(({ options }, kind) => {
    for (const cells of options) {
      const { top, left, height, width } = footprint(evidence.rules, cells);
      const hits = cells.reduce((total, cell) => total + isHit[cell], 0);
      const weight = weights(cells);
      spots.push({ index: spots.length, kind, cells, weight, hits, top, left, height, width });
    }
  });
  return { ...evidence, spots };
}

export function footprint(rules: RuleSet, cells: Placement): Footprint {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const [top, left] = [rowOf(rules, first), columnOf(rules, first)];
  const reach = rules.noTouch ? 2 : 1;
  const height = Math.min(rowOf(rules, last) + reach, rules.rows) - top;
  const width = Math.min(columnOf(rules, last) + reach, rules.columns) - left;
  return { top, left, height, width };
}

export function overlap(a: Footprint, b: Footprint): boolean {
  return (
    a.top < b.top + b.height &&
    b.top < a.top + a.height &&
    a.left < b.left + b.width &&
    b.left < a.left + a.width
  );
}

export function cellsUnder({ columns }: Grid, { top, left, height, width }: Footprint): Cell[] {
  const cells: Cell[] = [];
  for (let row = top; row < top + height; row++) {
    for (let column = left; column < left + width; column++) cells.push(row * columns + column);
  }
  return cells;
}

/** For each hit, the spots that cover it. The hits with the fewest come first. */
export function coversByHit({ hits, spots }: Puzzle): { hit: Cell; covers: Spot[] }[] {
  const struck = spots.filter((spot) => spot.hits > 0);
  return hits
    .map((hit) => ({ hit, covers: struck.filter(({ cells }) => cells.includes(hit)) }))
    .sort((a, b) => a.covers.length - b.covers.length);
}
