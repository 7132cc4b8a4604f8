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

interface Shot {
  readonly cell: Cell;
  readonly hit: Lies;
  readonly price: number;
}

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
  const all = lies.map(({ rest, chance }, n) => ({ rest, chance, bit: 1n << BigInt(n) }));
  const shots = [...new Set(lies.flatMap(({ rest }) => rest))].map((cell): Shot => {
    const struck = all.filter(({ rest }) => rest.includes(cell));
    const hit = struck.reduce((set, { bit }) => set | bit, 0n);
    return { cell, hit, price: missCost(cell, 1 - chanceOf(struck)) };
  });
  const known = new Map<Lies, Outlook>([[0n, { chance: 0, cost: 0 }]]);

  function costOf(left: Lies, { hit, price }: Shot): number {
    const missed = outlook(left & ~hit);
    return missed.chance * price + missed.cost + outlook(left & hit).cost;
  }

  function outlook(left: Lies): Outlook {
    return known.get(left) ?? workOut(left);
  }

  function workOut(left: Lies): Outlook {
    const possible = all.filter(({ bit }) => (left & bit) !== 0n);
    const useful = shots.filter(({ hit }) => (left & hit) !== 0n);
    const doubtful = useful.filter(({ hit }) => (left & hit) !== left);
    // Certain hits are free, so they come first, and they sink the ship if it has no other cells.
    const sunk = possible.find(({ rest }) => rest.length === useful.length - doubtful.length);
    const cost = sunk
      ? outlook(left ^ sunk.bit).cost
      : Math.min(...doubtful.map((shot) => costOf(left, shot)));
    const found = { chance: chanceOf(possible), cost };
    known.set(left, found);
    return found;
  }

  const costs = shots.map((shot) => costOf((1n << BigInt(lies.length)) - 1n, shot));
  const least = Math.min(...costs);
  return new Map(shots.map(({ cell }, n) => [cell, costs[n] - least]));
}

function chanceOf(lies: readonly Lie[]): number {
  return lies.reduce((total, { chance }) => total + chance, 0);
}
