import { type Balls, type Card, FREE, has, type Squares, sizeOf } from "./card.ts";
import { countCovered, type Goal, LINES, meets, waysOf } from "./goal.ts";

/** A square whose number was not read out in a claim. It is never marked. */
export const UNREAD = 99;

/** What cards are held against. Marks and lines are derived from this, never stored. */
export interface Table {
  readonly balls: Balls;
  readonly goal: Goal;
  readonly calls: readonly number[];
  /** 1 at each called number, and at `FREE`. */
  readonly called: readonly number[];
}

const NOTHING_CALLED = Array.from({ length: UNREAD + 1 }, (_, n) => Number(n === FREE));

export function makeTable(balls: Balls, goal: Goal, calls: readonly number[]): Table {
  const called = NOTHING_CALLED.slice();
  for (const ball of calls) called[ball] = 1;
  return { balls, goal, calls, called };
}

export function marksOf({ squares }: Card, { called }: Table): Squares {
  let marks = 0;
  for (let square = 0; square < squares.length; square++) {
    marks |= called[squares[square]] << square;
  }
  return marks;
}

/** Whether a card meets the goal. */
export function hasWon(card: Card, table: Table): boolean {
  return meets(table.goal, marksOf(card, table), table.balls);
}

/** The count of calls at which the card first met the goal, if it has. */
export function wonAt(card: Card, { balls, goal, calls }: Table): number | undefined {
  let marks = marksOf(card, makeTable(balls, goal, []));
  for (const [index, ball] of calls.entries()) {
    const square = card.squares.indexOf(ball);
    if (square < 0) continue;
    marks |= 1 << square;
    if (meets(goal, marks, balls)) return index + 1;
  }
  return undefined;
}

/** How near a card is to the goal. */
export interface Standing {
  readonly card: Card;
  readonly marks: Squares;
  readonly lines: number;
  /** The fewest further calls that could meet the goal. */
  readonly needs: number;
  /** The squares still to mark in one such shortest way. */
  readonly lacks: Squares;
  /** The numbers that would each meet the goal at once. */
  readonly waitingOn: readonly number[];
}

export function standingOf(card: Card, table: Table): Standing {
  const marks = marksOf(card, table);
  const ways = waysOf(table.goal, table.balls);
  let needs = card.squares.length + 1;
  let lacks = 0;
  let lastSquares = 0;
  for (let way = 0; way < ways.length; way++) {
    const missing = ways[way] & ~marks;
    const size = sizeOf(missing);
    if (size === 1) lastSquares |= missing;
    if (size < needs) [needs, lacks] = [size, missing];
  }
  const waitingOn = needs === 1 ? numbersIn(card, lastSquares) : [];
  return { card, marks, lines: countCovered(marks, LINES[table.balls]), needs, lacks, waitingOn };
}

/** The numbers in some of a card's squares, rising. */
export function numbersIn(card: Card, squares: Squares): number[] {
  return card.squares.filter((_, square) => has(squares, square)).sort((a, b) => a - b);
}
