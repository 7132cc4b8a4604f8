import { type Card, covers, FREE, has, type Squares, sizeOf } from "./card.ts";
import type { Deck } from "./deck.ts";
import { countCovered, type Goal, linesOf, meets, waysOf } from "./goal.ts";

/**
 * The number in a square that was not read out in a claim. No ball has it, so it is never marked.
 */
export function unreadIn(deck: Deck): number {
  return Math.max(99, deck.count + 1);
}

/** A goal, and the calls that count towards it. Marks are derived from this, never stored. */
export interface Race {
  readonly deck: Deck;
  readonly goal: Goal;
  readonly calls: readonly number[];
  /** 1 at each called number, and at `FREE`. */
  readonly called: readonly number[];
}

export function makeRace(deck: Deck, goal: Goal, calls: readonly number[]): Race {
  const called: number[] = Array(unreadIn(deck) + 1).fill(0);
  called[FREE] = 1;
  for (const ball of calls) called[ball] = 1;
  return { deck, goal, calls, called };
}

export function marksOf({ squares }: Card, { called }: Race): Squares {
  let marks = 0;
  for (let square = 0; square < squares.length; square++) {
    marks |= called[squares[square]] << square;
  }
  return marks;
}

/** Whether a card meets the goal. */
export function hasWon(card: Card, race: Race): boolean {
  return meets(race.goal, marksOf(card, race), race.deck);
}

/** Whether some marks meet a goal in a way that is more than the squares in `had`. */
function meetsAnew({ goal, deck }: Race, marks: Squares, had: Squares): boolean {
  if (!meets(goal, marks, deck)) return false;
  return !had || waysOf(goal, deck).some((way) => covers(marks, way) && !covers(had, way));
}

/** The count of calls at which the card first met the goal, if it has, beyond what it `had`. */
export function wonAt(card: Card, race: Race, had: Squares = 0): number | undefined {
  const { deck, goal, calls } = race;
  let marks = marksOf(card, makeRace(deck, goal, []));
  for (const [index, ball] of calls.entries()) {
    const square = card.squares.indexOf(ball);
    if (square < 0) continue;
    marks |= 1 << square;
    if (meetsAnew(race, marks, had)) return index + 1;
  }
  return undefined;
}

/** Whether the latest call is part of some way in which the card meets the goal. */
export function winsWithLatest(card: Card, race: Race, had: Squares = 0): boolean {
  const [marks, square] = [marksOf(card, race), card.squares.indexOf(race.calls.at(-1) ?? -1)];
  const ways = square < 0 ? [] : waysOf(race.goal, race.deck);
  return ways.some((way) => has(way, square) && covers(marks, way) && !covers(had, way));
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
  /** How many ways are that short. */
  readonly chances: number;
  /** The numbers that would each meet the goal at once. */
  readonly waitingOn: readonly number[];
  /** A card can meet the goal and still not win, as when another met it first. */
  readonly wins: boolean;
}

/** A way that the card `had` as it was dealt wins nothing, and so is passed over while there is another. */
export function standingOf(card: Card, race: Race, wins = false, had: Squares = 0): Standing {
  const marks = marksOf(card, race);
  const all = waysOf(race.goal, race.deck);
  const fresh = had ? all.filter((way) => !covers(had, way)) : all;
  const ways = fresh.length > 0 ? fresh : all;
  let needs = card.squares.length + 1;
  let lacks = 0;
  let chances = 0;
  let lastSquares = 0;
  for (let way = 0; way < ways.length; way++) {
    const missing = ways[way] & ~marks;
    const size = sizeOf(missing);
    if (size === 1) lastSquares |= missing;
    if (size < needs) [needs, lacks, chances] = [size, missing, 0];
    if (size === needs) chances++;
  }
  const waitingOn = needs === 1 ? numbersIn(card, lastSquares) : [];
  const lines = countCovered(marks, linesOf(race.deck));
  return { card, marks, lines, needs, lacks, chances, waitingOn, wins };
}

/** The numbers in some of a card's squares, rising. */
export function numbersIn(card: Card, squares: Squares): number[] {
  return card.squares.filter((_, square) => has(squares, square)).sort((a, b) => a - b);
}
