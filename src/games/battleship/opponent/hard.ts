import type { Report } from "../../../../machines/battleship/fleet.ts";
import { type Cell, cellsOf } from "../../../../machines/battleship/grid.ts";
import type { RuleSet } from "../../../../machines/battleship/rule-set.ts";
import { minBy, sum } from "../../../../machines/core/lists.ts";
import { randomStream, shuffled } from "../../../lib/random.ts";
import { type Tally, takeCensus, tallyCells } from "../engine/count.ts";
import type { Habits } from "./habits.ts";
import { huntValues } from "./hunt.ts";

/** How much of a miss is forgiven on the cell that the hunt most needs. Tuned by play. */
const FORGIVEN = 0.72;

export interface Choice {
  readonly cells: Cell[];
  readonly tally: Tally;
  /** For each cell, from 0 to 1, by the measure that chose the shots. Each of those has 1. */
  readonly merits: ArrayLike<number>;
}

/** The hint: the hard level's volley with nothing learned, always the same for the same reports. */
export function adviseShots(rules: RuleSet, reports: readonly Report[], due: number): Choice {
  return hardShots(rules, reports, due, "advice");
}

/**
 * The hard level's volley, from one count. A layout must fit the reports.
 *
 * Every game takes the same number of hits, so only misses cost anything, and a miss that the hunt
 * for another ship would have spent anyway costs less. Each shot is the one with the most hits for
 * its cost.
 */
export function hardShots(
  rules: RuleSet,
  reports: readonly Report[],
  due: number,
  seed: string,
  habits?: Habits,
): Choice {
  const census = takeCensus(rules, reports, habits?.weights);
  const tally = tallyCells(rules, census);
  const shot = new Set(reports.map(({ cell }) => cell));
  const order = shuffled(randomStream(seed, `shot ${reports.length}`), cellsOf(rules));
  const merits = new Float64Array(order.length);
  const cells: Cell[] = [];
  while (cells.length < due) {
    const open = order.filter((cell) => !shot.has(cell));
    const hidden = census.afloat.filter((share) => !share.cells.some((cell) => shot.has(cell)));
    const forgiven =
      FORGIVEN * Math.min(1, sum(hidden.map(({ layouts }) => layouts)) / tally.layouts);
    const hunt = huntValues(rules, hidden, open);
    const worth = (cell: Cell): number => {
      const hits = tally.counts[cell];
      return hits / (hits + (tally.layouts - hits) * (1 - forgiven * hunt[cell]));
    };
    const best = minBy(open, (cell) => -worth(cell));
    for (const cell of open) merits[cell] = Math.max(merits[cell], worth(cell) / worth(best) || 0);
    merits[best] = 1;
    cells.push(best);
    shot.add(best);
  }
  return { cells, tally, merits };
}
