/**
 * The hard level's shots. Every game takes the same number of hits, so only misses cost anything,
 * and a miss that the hunt for another ship would have spent anyway costs less.
 */
import type { Report } from "../../../../machines/battleship/fleet.ts";
import { type Cell, cellsOf, type Grid } from "../../../../machines/battleship/grid.ts";
import type { RuleSet } from "../../../../machines/battleship/rule-set.ts";
import { clamp, minBy } from "../../../../machines/core/lists.ts";
import { randomStream, shuffled } from "../../../lib/random.ts";
import type { Weights } from "../engine/census.ts";
import { type Tally, takeCensus, tallyCells } from "../engine/count.ts";
import { chaseRegrets } from "./chase.ts";
import { ringShare } from "./habits.ts";
import { type Hunt, planHunt } from "./hunt.ts";
import { Prospects } from "./prospects.ts";

// These were tuned by play.
/** How much of a miss is forgiven on the cell that the hunt most needs. */
const FORGIVEN = 0.72;
/** How much the odds favour a cell that the plan counts on, so that the plan is kept to. */
const LOYALTY = 0.45;
/** How much of a miss in a chase is forgiven for each way that it may serve the hunt. */
const CHASE_CREDIT = {
  value: 0.28,
  find: 0.5,
  /** The edge is slow to search, since a shot there tests few placements. */
  edge: 0.1,
  /** Hitting a hidden ship is no miss, and also ends the hunt for it. */
  hiddenShip: 2,
};
/** Keeps a cell that the chased ship almost surely covers from swelling the credits. */
const LEAST_MISS_CHANCE = 0.05;
/** How much a salvo discounts a placement that one of its shots will test already. */
const ALREADY_TESTED = 0.8;

export interface Choice {
  readonly cells: Cell[];
  readonly tally: Tally;
  /** For each cell, from 0 to 1, by the measure that chose the shots. Each of those has 1. */
  readonly merits: ArrayLike<number>;
}

/** More is better, and the best is above 0 unless no ship is left to hit. */
type Measure = (cell: Cell) => number;

/** The hard level's volley, from one count. A layout must fit the reports. */
export function hardShots(
  rules: RuleSet,
  reports: readonly Report[],
  due: number,
  seed: string,
  habits?: Weights,
): Choice {
  const census = takeCensus(rules, reports, habits);
  const tally = tallyCells(rules, census);
  const prospects = new Prospects(census, tally, reports);
  // The plan has many equally good forms, so breaking ties by lot varies the opening at no cost.
  const order = shuffled(randomStream(seed, `shot ${reports.length}`), cellsOf(rules));
  const merits = new Float64Array(order.length);
  const cells: Cell[] = [];
  while (cells.length < due) {
    const open = order.filter((cell) => prospects.isOpen(cell));
    const hunt = planHunt(rules, prospects.hidden, open);
    const worth = hitsForCost(prospects, hunt);
    const measure = (due === 1 && chase(rules, prospects, hunt, bestBy(worth, open))) || worth;
    const best = bestBy(measure, open);
    for (const cell of open)
      merits[cell] = Math.max(merits[cell], measure(cell) / measure(best) || 0);
    merits[best] = 1;
    cells.push(best);
    if (cells.length < due) prospects.aimAt(best, ALREADY_TESTED);
  }
  return { cells, tally, merits };
}

function bestBy(measure: Measure, cells: readonly Cell[]): Cell {
  return minBy(cells, (cell) => -measure(cell));
}

/** The chance of a hit, once a miss counts only for what it wastes. */
function hitsForCost(prospects: Prospects, hunt: Hunt): Measure {
  const waste = wasteOf(prospects, hunt);
  const loyal = prospects.isHunting ? LOYALTY : 0;
  return (cell) => {
    const gain = prospects.chances[cell] * Math.exp(loyal * hunt.chances[cell]);
    return gain / (gain + waste(cell));
  };
}

/** The share of a shot that is lost on average. */
function wasteOf({ chances, anyHidden }: Prospects, hunt: Hunt): Measure {
  return (cell) => (1 - chances[cell]) * (1 - FORGIVEN * anyHidden * hunt.values[cell]);
}

/**
 * With a wounded ship to chase, 1 less the shots that a cell loses beside the best. Of several such
 * ships it takes the one likeliest to lie on `lead`.
 */
function chase(grid: Grid, prospects: Prospects, hunt: Hunt, lead: Cell): Measure | undefined {
  const lies = prospects.woundedShip(lead);
  if (!lies) return undefined;
  const regrets = chaseRegrets(lies, (cell, missChance) => {
    const ifMissed = (chance: number): number => chance / Math.max(LEAST_MISS_CHANCE, missChance);
    const hidden = prospects.hiddenAt(cell);
    const wounded = clamp(ifMissed(prospects.chances[cell] - hidden - (1 - missChance)), 0, 1);
    const use =
      CHASE_CREDIT.edge * ringShare(grid, [cell]) +
      CHASE_CREDIT.value * hunt.values[cell] +
      CHASE_CREDIT.find * ifMissed(hunt.finds[cell]);
    return (
      (1 - wounded) *
      (1 - CHASE_CREDIT.hiddenShip * ifMissed(hidden)) *
      (1 - prospects.anyHidden * use)
    );
  });
  const waste = wasteOf(prospects, hunt);
  return (cell) => Math.max(0, 1 - (regrets.get(cell) ?? waste(cell)));
}
