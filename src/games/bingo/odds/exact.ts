import {
  type Balls,
  CENTRE,
  LAYOUTS,
  MAX_NUMBER,
  type Squares,
  sizeOf,
  squaresOf,
  TICKET_ROW_NUMBERS,
} from "../../../../machines/bingo/card.ts";
import { allSquares, type Goal, partsOf } from "../../../../machines/bingo/goal.ts";
import { range, sum } from "../../../../machines/core/lists.ts";

/** The derivation is in docs/odds.md. */
export interface Odds {
  /** The calls that the goal takes on average. */
  readonly mean: number;
  /** The chance of meeting it within each number of calls, from 0. */
  readonly byCall: readonly number[];
}

/** The exact odds for one card with some squares marked and some balls still in the cage. */
export function oddsOf(goal: Goal, balls: Balls, marks: Squares, ballsLeft: number): Odds {
  const winning = winningSets(weightsByLack(goal, balls, marks));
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
  return { mean: expectedCalls(goal, balls, marks, ballsLeft), byCall };
}

/**
 * The mean alone, which needs no curve: on average, the last of k given balls among n comes at
 * k(n + 1)/(k + 1).
 */
export function expectedCalls(goal: Goal, balls: Balls, marks: Squares, ballsLeft: number): number {
  const shares = weightsByLack(goal, balls, marks).map(
    (weight, lack) => (weight * lack) / (lack + 1),
  );
  return (ballsLeft + 1) * sum(shares);
}

/**
 * The squares that are marked before any call. Which ones a ticket leaves blank changes no odds.
 */
export function marksAtTheDeal(balls: Balls, free: boolean): Squares {
  if (balls === MAX_NUMBER) return free ? squaresOf([CENTRE]) : 0;
  const { width, height } = LAYOUTS[balls];
  return squaresOf(range(width * height).filter((square) => square % width >= TICKET_ROW_NUMBERS));
}

/** "The goal is met" as a sum of "these squares are all marked", each with a whole weight. */
type Terms = ReadonlyMap<Squares, number>;

const knownTerms = new WeakMap<Goal, Terms>();

/** Inclusion and exclusion for at least `count` of the goal's parts, over every set of them. */
function termsOf(goal: Goal, balls: Balls): Terms {
  const known = knownTerms.get(goal);
  if (known) return known;
  const { parts, count } = partsOf(goal, balls);
  const weightBySize = range(parts.length + 1).map(
    (size) => (-1) ** (size - count) * choose(size - 1, count - 1),
  );
  const unions = new Int32Array(2 ** parts.length);
  const terms = new Map<Squares, number>();
  for (let set = 1; set < unions.length; set++) {
    const newest = 31 - Math.clz32(set);
    unions[set] = unions[set ^ (1 << newest)] | parts[newest];
    terms.set(unions[set], (terms.get(unions[set]) ?? 0) + weightBySize[sizeOf(set)]);
  }
  knownTerms.set(goal, terms);
  return terms;
}

/** The terms added up by how many of their squares are still open: all that the odds depend on. */
function weightsByLack(goal: Goal, balls: Balls, marks: Squares): number[] {
  const weights: number[] = Array(sizeOf(allSquares(balls) & ~marks) + 1).fill(0);
  termsOf(goal, balls).forEach((weight, squares) => {
    weights[sizeOf(squares & ~marks)] += weight;
  });
  return weights;
}

/** For each size, how many sets of that many open squares meet the goal. All sums are whole. */
function winningSets(weights: readonly number[]): number[] {
  const open = weights.length - 1;
  return weights.map((_, size) =>
    sum(weights.map((weight, lack) => weight * choose(open - lack, size - lack))),
  );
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
