/**
 * How much a shot helps to find the ships that have not been hit yet.
 *
 * The likeliest cell is a poor guide. The hunt ends only when the last ship is found, which is
 * usually a short one, and shots that are each the likeliest leave gaps that take many more to
 * close. So this drafts a plan of the whole hunt, and values a cell by the placements that the rest
 * of the plan would miss. The familiar chequers for the destroyer come out of that, bent around the
 * shots already fired.
 */

import type { Cell, Grid } from "../../../../machines/battleship/grid.ts";
import type { Share } from "../engine/census.ts";
import { Coverage } from "./coverage.ts";

// These were tuned by play, and the strength changes little around them.
/** A placement matters in proportion to its ship's length to this power. */
const URGENCY_POWER = -3.5;
const PLANNING_ROUNDS = 6;
/** No cell is surer than this to be shot, since the plan changes with every ship found. */
const FIRMEST = 0.72;
/** A cell is halfway there when it adds this share of what the best first shot would find. */
const WORTH_PLANNING = 0.49;
/** What a cell adds to the plan counts this much beside what it would find at once. */
const FORESIGHT = 2;

/** What each cell is worth to the hunt. Every figure is from 0 to 1. */
export interface Hunt {
  /** How much a shot there would find at once, beside the best. */
  readonly finds: Float64Array;
  /** The same, with what it adds to the rest of the plan. */
  readonly values: Float64Array;
  /** The chance that the plan will shoot there. */
  readonly chances: Float64Array;
}

/** Ties in the plan go to the earlier of `candidates`. */
export function planHunt(grid: Grid, hidden: readonly Share[], candidates: readonly Cell[]): Hunt {
  const coverage = new Coverage(grid);
  for (const { cells, layouts } of hidden)
    coverage.add(cells, layouts * cells.length ** URGENCY_POWER);
  const chances = new Float64Array(grid.rows * grid.columns);
  /** What a shot here would find that the plan's other cells would not. */
  const gain = (cell: Cell): number => coverage.at(cell) / (1 - chances[cell]);

  // Rounded, so that cells which tie by symmetry are not told apart by the order of a sum.
  const atOnce = chances.map((_, cell) => Math.fround(gain(cell)));
  const threshold = WORTH_PLANNING * Math.max(...atOnce);
  const order = candidates.filter((cell) => atOnce[cell] > 0).sort((a, b) => atOnce[b] - atOnce[a]);
  /** Draws a cell into the plan or lets it go, by a smooth step in what it adds to the others. */
  function revise(cell: Cell): void {
    const ratio = gain(cell) / threshold;
    const odds = ratio * ratio * ratio * ratio;
    const chance = (FIRMEST * odds) / (1 + odds);
    coverage.scale(cell, (1 - chance) / (1 - chances[cell]));
    chances[cell] = chance;
  }
  for (let round = 0; round < PLANNING_ROUNDS; round++) order.forEach(revise);

  const finds = scaled(atOnce);
  const later = scaled(chances.map((_, cell) => gain(cell)));
  const values = scaled(finds.map((value, cell) => value + FORESIGHT * later[cell]));
  return { finds, values, chances };
}

function scaled(values: Float64Array): Float64Array {
  const most = Math.max(...values);
  return most > 0 ? values.map((value) => value / most) : values;
}
