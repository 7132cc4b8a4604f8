import {
  type Fleet,
  isDown,
  type Placement,
  placements,
} from "../../../../machines/battleship/fleet.ts";
import { type Cell, columnOf, type Grid, rowOf } from "../../../../machines/battleship/grid.ts";
import type { RuleSet } from "../../../../machines/battleship/rule-set.ts";
import { sum } from "../../../../machines/core/lists.ts";
import type { Share, Weights } from "../engine/census.ts";
import { takeCensus } from "../engine/count.ts";

/** Enough to see a habit clearly, and few enough to notice when it changes. */
export const REMEMBERED_FLEETS = 20;

type Trait = (grid: Grid, cells: Placement) => number;

/** A trait with its mean and variance over the ships of random fleets. */
interface Yardstick {
  readonly trait: Trait;
  readonly mean: number;
  readonly variance: number;
}

/** By the board's symmetry these are uncorrelated in random fleets, so each is learned alone. */
const TRAITS: readonly Trait[] = [
  ringShare,
  (_, cells) => (isDown(cells) ? 1 : 0),
  (grid, cells) => (rowOf(grid, cells[0]) + rowOf(grid, cells[cells.length - 1])) / 2,
  (grid, cells) => (columnOf(grid, cells[0]) + columnOf(grid, cells[cells.length - 1])) / 2,
];

/** An excess within this many standard deviations is put down to luck. */
const DOUBT = 1.8;

/** By a player's earlier fleets, oldest first, how much likelier than chance each placement is. */
export function learnHabits(rules: RuleSet, fleets: readonly Fleet[]): Weights | undefined {
  if (fleets.length === 0) return undefined;
  const ships = fleets.flat();
  const taste = learnTaste(rules, ships);
  const reuse = learnReuse(ships, taste);
  const weights = new Map<Placement, number>();
  for (const length of new Set(ships.map((ship) => ship.length))) {
    const alike = ships.filter((ship) => ship.length === length);
    for (const cells of placements(rules, length)) {
      const used = alike.filter((ship) => same(ship, cells)).length / alike.length;
      const chance = (1 - reuse) * taste(cells) + reuse * used;
      weights.set(cells, chance * placements(rules, length).length);
    }
  }
  return (cells) => weights.get(cells) ?? 1;
}

/** The chance of each placement, among those of its length, for a player who leans as this one. */
function learnTaste(rules: RuleSet, ships: readonly Placement[]): Weights {
  const leanings = yardsticks(rules).map(({ trait, mean, variance }) => {
    // One step of Newton's method towards the likeliest exponent, which also keeps it bounded.
    const excess = sum(ships.map((cells) => trait(rules, cells))) - ships.length * mean;
    const spread = ships.length * variance;
    return { trait, exponent: beyondLuck(excess, spread) / spread };
  });
  const liking = (cells: Placement) =>
    Math.exp(
      leanings.reduce((total, { trait, exponent }) => total + exponent * trait(rules, cells), 0),
    );
  const totals: number[] = [];
  return (cells) => {
    totals[cells.length] ??= sum(placements(rules, cells.length).map(liking));
    return liking(cells) / totals[cells.length];
  };
}

/** The chance, always below 1, that a ship goes exactly where one has been before. */
function learnReuse(ships: readonly Placement[], taste: Weights): number {
  const seen: { cells: Placement; chance: number }[] = [];
  let [trials, repeats, expected] = [0, 0, 0];
  for (const cells of ships) {
    const alike = seen.filter((earlier) => earlier.cells.length === cells.length);
    if (alike.length > 0) trials++;
    expected += sum(alike.map(({ chance }) => chance));
    if (alike.some((earlier) => same(earlier.cells, cells))) repeats++;
    else seen.push({ cells, chance: taste(cells) });
  }
  // The two 1s keep a single coincidence from counting, and a perfect record short of certainty.
  return beyondLuck(Math.max(0, repeats - expected), expected + 1) / (trials - expected + 1);
}

/**
 * Shrinks an excess over chance: to nothing if luck explains it, and hardly at all if it is clear.
 */
function beyondLuck(excess: number, variance: number): number {
  const deviations = excess / Math.sqrt(variance);
  return excess * Math.max(0, 1 - (DOUBT / deviations) ** 4);
}

function same(a: Placement, b: Placement): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** Rules are copied on their way to the worker, so they are told apart by what they say. */
const measured = new Map<string, Yardstick[]>();

/** Leaves out a trait that cannot vary, as lying down cannot for ships of one cell. */
function yardsticks(rules: RuleSet): Yardstick[] {
  const key = JSON.stringify(rules);
  const all = measured.get(key) ?? measure(rules, takeCensus(rules, []).afloat);
  measured.set(key, all);
  return all.filter(({ variance }) => variance > 0);
}

function measure(grid: Grid, shares: readonly Share[]): Yardstick[] {
  return TRAITS.map((trait) => {
    const mean = average(shares, (cells) => trait(grid, cells));
    return { trait, mean, variance: average(shares, (cells) => (trait(grid, cells) - mean) ** 2) };
  });
}

function average(shares: readonly Share[], value: (cells: Placement) => number): number {
  const total = sum(shares.map(({ cells, layouts }) => layouts * value(cells)));
  return total / sum(shares.map(({ layouts }) => layouts));
}

/** The share of a ship's cells that lie on the edge of the board, from 0 to 1. */
export function ringShare(grid: Grid, cells: Placement): number {
  const onRing = (cell: Cell): boolean =>
    rowOf(grid, cell) % (grid.rows - 1) === 0 || columnOf(grid, cell) % (grid.columns - 1) === 0;
  return cells.filter(onRing).length / cells.length;
}
