/**
 * How to sink a ship that has been hit.
 *
 * The likeliest cell is not always the best: a miss elsewhere may leave only one way for the ship
 * to lie, or fall where the hunt would have fired anyway. One ship has few enough placements to try
 * every order of shots.
 */
import type { Cell } from "../../../../machines/battleship/grid.ts";

/** One way for the ship to lie. */
export interface Lie {
  /** Its cells that have not been shot. */
  readonly rest: readonly Cell[];
  readonly chance: number;
}

/** Some of the lies, with a bit for each. */
type Lies = bigint;

interface Outlook {
  readonly chance: number;
  /** The cost of the misses still to come with the best play, times `chance`. */
  readonly cost: number;
}

/**
 * For each cell that the ship may cover, how much more the chase costs on average if it starts
 * there: 0 for the best. `missCost` is the cost of a shot that does not hit this ship, given
 * how likely that is now.
 */
export function chaseRegrets(
  lies: readonly Lie[],
  missCost: (cell: Cell, missChance: number) => number,
): Map<Cell, number> {
  const bits = lies.map((_, n) => 1n << BigInt(n));
  const those = (test: (lie: Lie) => boolean): Lies =>
    bits.reduce((set, bit, n) => (test(lies[n]) ? set | bit : set), 0n);
  const chanceOf = (set: Lies): number =>
    lies.reduce((total, { chance }, n) => (set & bits[n] ? total + chance : total), 0);
  const shots = [...new Set(lies.flatMap(({ rest }) => rest))].map((cell) => {
    const hit = those(({ rest }) => rest.includes(cell));
    return { cell, hit, price: missCost(cell, 1 - chanceOf(hit)) };
  });
  const known = new Map<Lies, Outlook>([[0n, { chance: 0, cost: 0 }]]);

  function costOf(left: Lies, { hit, price }: (typeof shots)[number]): number {
    const missed = outlook(left & ~hit);
    return missed.chance * price + missed.cost + outlook(left & hit).cost;
  }

  function outlook(left: Lies): Outlook {
    const seen = known.get(left);
    if (seen) return seen;
    const useful = shots.filter(({ hit }) => (left & hit) !== 0n);
    const doubtful = useful.filter(({ hit }) => (left & hit) !== left);
    // Certain hits are free, so they come first, and they sink the ship if it has no other cells.
    const sunk = lies.findIndex(
      ({ rest }, n) => rest.length === useful.length - doubtful.length && left & bits[n],
    );
    const cost =
      sunk >= 0
        ? outlook(left ^ bits[sunk]).cost
        : Math.min(...doubtful.map((shot) => costOf(left, shot)));
    const found = { chance: chanceOf(left), cost };
    known.set(left, found);
    return found;
  }

  const all = those(() => true);
  const costs = shots.map((shot) => costOf(all, shot));
  const least = Math.min(...costs);
  return new Map(shots.map(({ cell }, n) => [cell, costs[n] - least]));
}
