import {
  covers,
  has,
  type Squares,
  sizeOf,
  squaresOf,
  TICKET_ROW_NUMBERS,
} from "../../../../machines/bingo/card.ts";
import type { Deck } from "../../../../machines/bingo/deck.ts";
import { type Goal, waysOf } from "../../../../machines/bingo/goal.ts";
import { range, sum } from "../../../../machines/core/lists.ts";

/** The derivation is in docs/odds.md. */
export interface Odds {
  /** The calls that the goal takes on average. */
  readonly mean: number;
  /** The chance of meeting it within each number of calls, from 0. */
  readonly byCall: readonly number[];
}

/** The exact odds for one card with some squares marked and some balls still in the cage. */
export function oddsOf(goal: Goal, deck: Deck, marks: Squares, ballsLeft: number): Odds {
  const winning = winningSets(waysOf(goal, deck), marks);
  const open = winning.length - 1;
  const losing = winning.map((count, size) => choose(open, size) - count);
  const byCall = range(ballsLeft + 1).map((calls) => {
    // A draw marks just one set of open squares when the rest of its balls are off the card.
    const chanceOf = (sets: number[]): number =>
      sum(sets.map((count, size) => count * choose(ballsLeft - open, calls - size))) /
      choose(ballsLeft, calls);
    // The smaller of the two is the more precise, and makes "never" and "always" exact.
    const chance = chanceOf(winning);
    return chance < 0.5 ? chance : 1 - chanceOf(losing);
  });
  // One more call is needed after each count of calls that has not won.
  return { mean: sum(byCall.map((chance) => 1 - chance)), byCall };
}

/** The squares marked before any call. Which ones a ticket leaves blank changes no odds. */
export function marksAtTheDeal(deck: Deck, free: boolean): Squares {
  if (!deck.hasBlanks) return free ? squaresOf([deck.centre ?? 0]) : 0;
  const { width, height } = deck;
  return squaresOf(range(width * height).filter((square) => square % width >= TICKET_ROW_NUMBERS));
}

/** A word of the bitmap below stands for the 32 sets of this many squares. */
const IN_WORD = 5;
const SETS_IN_WORD = range(2 ** IN_WORD);

/** The bits of a word whose sets hold `set`. */
const HOLDING = SETS_IN_WORD.map((set) =>
  squaresOf(SETS_IN_WORD.filter((bit) => covers(bit, set))),
);

/**
 * For each size, how many sets of that many open squares meet the goal. Every set has a bit in a
 * bitmap of at most 4 MB, so the work does not grow with the number of ways to win.
 */
function winningSets(ways: readonly Squares[], marks: Squares): number[] {
  const used = ways.reduce((all, way) => all | way) & ~marks;
  const open = range(32).filter((square) => has(used, square));
  const bitmap = new Int32Array(2 ** Math.max(0, open.length - IN_WORD));
  for (const way of ways) {
    const set = squaresOf(range(open.length).filter((n) => has(way, open[n])));
    bitmap[set >> IN_WORD] |= HOLDING[set % SETS_IN_WORD.length];
  }
  for (let step = 1; step < bitmap.length; step *= 4) {
    spread(bitmap, step, 2 * step < bitmap.length ? 2 * step : 0);
  }
  // Under five open squares, a word has bits for sets that do not exist.
  if (open.length < IN_WORD) bitmap[0] &= 2 ** (2 ** open.length) - 1;
  return countBySize(bitmap).slice(0, open.length + 1);
}

/**
 * A set that wins still wins with more squares: here those that are `near` and `far` words further
 * on. Taking two at a time halves the passes over the bitmap.
 */
function spread(bitmap: Int32Array, near: number, far: number): void {
  const both = near | far;
  for (let word = 0; word < bitmap.length; word = ((word | both) + 1) & ~both) {
    const withNear = bitmap[word] | bitmap[word | near];
    const withFar = bitmap[word] | bitmap[word | far];
    bitmap[word | near] = withNear;
    bitmap[word | far] = withFar;
    bitmap[word | both] |= withNear | withFar;
  }
}

/** Bit n of the bitmap stands for the set n, whose size is that of its byte's place plus its own. */
function countBySize(bitmap: Int32Array): number[] {
  const counts = Array<number>(32).fill(0);
  const tally = tallyBytes(bitmap);
  for (let at = 0; at < tally.length; at++) {
    for (let bit = 0; bit < 8 && tally[at] > 0; bit++) {
      if ((at >> bit) & 1) counts[(at >> 8) + sizeOf(bit)] += tally[at];
    }
  }
  return counts;
}

/** For each size of a byte's place, how many bytes there have each of the 256 values. */
function tallyBytes(bitmap: Int32Array): Int32Array {
  const tally = new Int32Array((sizeOf(bitmap.length - 1) + 3) << 8);
  for (let word = 0; word < bitmap.length; word++) {
    const bits = bitmap[word];
    const row = sizeOf(word) << 8;
    tally[row + (bits & 255)]++;
    tally[row + 256 + ((bits >> 8) & 255)]++;
    tally[row + 256 + ((bits >> 16) & 255)]++;
    tally[row + 512 + (bits >>> 24)]++;
  }
  return tally;
}

const pascal: number[][] = [[1]];

function choose(n: number, k: number): number {
  if (k < 0 || k > n) return 0;
  while (pascal.length <= n) {
    const above = pascal[pascal.length - 1];
    pascal.push([...above.map((value, index) => value + (above[index - 1] ?? 0)), 1]);
  }
  return pascal[n][k];
}
