import * as v from "valibot";
import { chunks } from "../core/lists.ts";
import { type Deck, isBall } from "./deck.ts";

export const MAX_CARDS = 100_000;
/** For a guest in a room. */
export const MAX_CARDS_EACH = 6;

/** The number in a free square, or in a blank one of a 90-ball ticket. It is always marked. */
export const FREE = 0;

export const TICKET_ROW_NUMBERS = 5;

/** When a card was dealt to a guest during the evening. */
export const Dealt = v.object({
  round: v.number(),
  call: v.number(),
  /** How many stages were over by then, and the call on which each had ended. */
  decided: v.number(),
  ends: v.optional(v.array(v.number())),
  /** What the calls before then marked on it. Those alone win nothing. */
  marks: v.optional(v.number()),
});

export interface Card {
  readonly id: string;
  /** Row by row. */
  readonly squares: readonly number[];
  readonly dealt?: v.InferOutput<typeof Dealt>;
}

export function rowsOf(card: Card, deck: Deck): number[][] {
  return chunks(card.squares, deck.width);
}

export function withFreeCentre(card: Card): Card {
  return { ...card, squares: card.squares.with(card.squares.length >> 1, FREE) };
}

/** Why some squares are not a card. `square` is the index of the first one at fault. */
export type CardFault = { readonly square: number } & (
  | { readonly fault: "size" }
  | { readonly fault: "out-of-range" | "repeated" | "wrong-column"; readonly number: number }
  | { readonly fault: "misplaced-free" }
  | { readonly fault: "row-count"; readonly count: number }
);

export function cardFault(
  squares: readonly number[],
  deck: Deck,
  anyColumn: boolean,
): CardFault | undefined {
  const { width, height } = deck;
  if (squares.length !== width * height) return { fault: "size", square: 0 };
  for (let square = 0; square < squares.length; square++) {
    const fault = squareFault(squares, square, deck, anyColumn);
    if (fault) return fault;
  }
  return deck.hasBlanks ? rowFault(squares, width) : undefined;
}

/** The fault of one square, given those before it. */
export function squareFault(
  squares: readonly number[],
  square: number,
  deck: Deck,
  anyColumn: boolean,
): CardFault | undefined {
  const number = squares[square];
  if (number === FREE) {
    return deck.hasBlanks || square === deck.centre
      ? undefined
      : { fault: "misplaced-free", square };
  }
  if (!isBall(number, deck)) return { fault: "out-of-range", square, number };
  if (!anyColumn && deck.columnOf(number) !== square % deck.columns.length) {
    return { fault: "wrong-column", square, number };
  }
  return squares.indexOf(number) < square ? { fault: "repeated", square, number } : undefined;
}

function rowFault(squares: readonly number[], width: number): CardFault | undefined {
  const counts = chunks(squares, width).map((row) => row.filter((n) => n !== FREE).length);
  const row = counts.findIndex((count) => count !== TICKET_ROW_NUMBERS);
  return row < 0 ? undefined : { fault: "row-count", square: row * width, count: counts[row] };
}

/** A set of a card's squares: bit n stands for square n, counted row by row. */
export type Squares = number;

export function squaresOf(indexes: readonly number[]): Squares {
  return indexes.reduce((squares, index) => squares | (1 << index), 0);
}

export function has(squares: Squares, index: number): boolean {
  return ((squares >> index) & 1) === 1;
}

export function covers(squares: Squares, part: Squares): boolean {
  return (squares & part) === part;
}

/** How many squares the set holds, by adding its bits in pairs, then fours, then bytes. */
export function sizeOf(squares: Squares): number {
  const pairs = (squares - ((squares >> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export interface CardSet {
  cards: Card[];
  deck: Deck;
  /** The code that is printed on every card of the set. */
  code?: string;
  /** How many cards the set has, where these are only some of them. */
  outOf?: number;
}
