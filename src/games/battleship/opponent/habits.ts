import {
  type Fleet,
  isDown,
  type Placement,
  placements,
} from "../../../../machines/battleship/fleet.ts";
import { columnOf, rowOf, SIZE } from "../../../../machines/battleship/grid.ts";
import { sum } from "../../../../machines/core/lists.ts";
import type { Weights } from "../engine/berths.ts";
import { type Share, takeCensus } from "../engine/count.ts";

/** Enough to see a habit clearly, and few enough to notice when it changes. */
export const REMEMBERED_FLEETS = 20;

export interface Habits {
  /** How much likelier than by chance this player is to use each placement. */
  readonly weights: Weights;
}

type Trait = (cells: Placement) => number;

/** A trait with its mean and variance over the ships of random fleets. */
interface Yardstick {
  readonly trait: Trait;
  readonly mean: number;
  readonly variance: number;
}

/** By the board's symmetry these are uncorrelated in random fleets, so each is learned alone. */
const TRAITS: readonly Trait[] = [
  ringShare,
  (cells) => (isDown(cells) ? 1 : 0),
  (cells) => (rowOf(cells[0]) + rowOf(cells[cells.length - 1])) / 2,
  (cells) => (columnOf(cells[0]) + columnOf(cells[cells.length - 1])) / 2,
];

/** An excess within this many standard deviations is put down to luck. */
const DOUBT = 1.8;

/** What a player's earlier fleets, oldest first, say about their next one. */
export function learnHabits(fleets: readonly Fleet[]): Habits | undefined {
  if (fleets.length === 0) return undefined;
  const ships = fleets.flat();
  const taste = learnTaste(ships);
  const reuse = learnReuse(ships, taste);
  const weights = new Map<Placement, number>();
  for (const length of new Set(ships.map((ship) => ship.length))) {
    const alike = ships.filter((ship) => ship.length === length);
    for (const cells of placements(length)) {
      const used = alike.filter((ship) => same(ship, cells)).length / alike.length;
      const chance = (1 - reuse) * taste(cells) + reuse * used;
      weights.set(cells, chance * placements(length).length);
    }
  }
  return { weights: (cells) => weights.get(cells) ?? 1 };
}

/** The chance of each placement, among those of its length, for a player who leans as this one. */
function learnTaste(ships: readonly Placement[]): Weights {
  const leanings = yardsticks().map(({ trait, mean, variance }) => {
    // One step of Newton's method towards the likeliest exponent, which also keeps it bounded.
    const excess = sum(ships.map(trait)) - ships.length * mean;
    const spread = ships.length * variance;
    return { trait, exponent: beyondLuck(excess, spread) / spread };
  });
  const liking = (cells: Placement) =>
    Math.exp(leanings.reduce((total, { trait, exponent }) => total + exponent * trait(cells), 0));
  const totals: number[] = [];
  return (cells) => {
    totals[cells.length] ??= sum(placements(cells.length).map(liking));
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

/** Shrinks an excess over chance: to nothing if luck explains it, and hardly at all if it is clear. */
function beyondLuck(excess: number, variance: number): number {
  const deviations = excess / Math.sqrt(variance);
  return excess * Math.max(0, 1 - (DOUBT / deviations) ** 4);
}

function same(a: Placement, b: Placement): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

let measured: Yardstick[] | undefined;

function yardsticks(): Yardstick[] {
  if (!measured) {
    const { afloat } = takeCensus([]);
    measured = TRAITS.map((trait) => {
      const mean = average(afloat, trait);
      return { trait, mean, variance: average(afloat, (cells) => (trait(cells) - mean) ** 2) };
    });
  }
  return measured;
}

function average(shares: readonly Share[], trait: Trait): number {
  const total = sum(shares.map(({ cells, layouts }) => layouts * trait(cells)));
  return total / sum(shares.map(({ layouts }) => layouts));
}

/** The share of a ship's cells that lie on the edge of the board, from 0 to 1. */
export function ringShare(cells: Placement): number {
  const atEnd = (line: number) => line === 0 || line === SIZE - 1;
  return cells.filter((cell) => atEnd(rowOf(cell)) || atEnd(columnOf(cell))).length / cells.length;
}
