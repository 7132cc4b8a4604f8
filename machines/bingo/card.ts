import { chunks, range } from "../core/lists.ts";

export const BOARD_WIDTH = 5;
export const MAX_NUMBER = 75;
export const LETTERS = "BINGO";
export const MAX_CARDS = 100_000;

/** The number in a free square, or in a blank one of a 90-ball ticket. It is always marked. */
export const FREE = 0;
export const CENTRE = 12;

export const TICKET_ROW_NUMBERS = 5;

/** The kind of game: 75-ball cards or 90-ball tickets. */
export type Balls = 75 | 90;

export interface Card {
  readonly id: string;
  /** Row by row. */
  readonly squares: readonly number[];
}

interface Layout {
  readonly width: number;
  readonly height: number;
  /** The numbers that each column may hold, in order. */
  readonly columns: readonly (readonly number[])[];
}

export const LAYOUTS: Record<Balls, Layout> = {
  75: layout(MAX_NUMBER, BOARD_WIDTH, BOARD_WIDTH),
  90: layout(90, 9, 3),
};

function layout(balls: Balls, width: number, height: number): Layout {
  const inColumn = (column: number): number[] =>
    range(balls, 1).filter((ball) => columnOf(ball, balls) === column);
  return { width, height, columns: range(width).map(inColumn) };
}

/** Columns run 1–15, 16–30 … on a card, and 1–9, 10–19 … 80–90 on a ticket. */
export function columnOf(ball: number, balls: Balls): number {
  return balls === MAX_NUMBER
    ? Math.floor((ball - 1) / (MAX_NUMBER / BOARD_WIDTH))
    : Math.min(8, Math.floor(ball / 10));
}

export function isBall(number: number, balls: Balls): boolean {
  return Number.isInteger(number) && number >= 1 && number <= balls;
}

export function rowsOf(card: Card, balls: Balls): number[][] {
  return chunks(card.squares, LAYOUTS[balls].width);
}

export function withFreeCentre(card: Card): Card {
  return { ...card, squares: card.squares.with(CENTRE, FREE) };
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
  balls: Balls,
  anyColumn: boolean,
): CardFault | undefined {
  const { width, height } = LAYOUTS[balls];
  if (squares.length !== width * height) return { fault: "size", square: 0 };
  for (let square = 0; square < squares.length; square++) {
    const fault = squareFault(squares, square, balls, anyColumn);
    if (fault) return fault;
  }
  return balls === MAX_NUMBER ? undefined : ticketFault(squares);
}

/** The fault of one square, given those before it. */
export function squareFault(
  squares: readonly number[],
  square: number,
  balls: Balls,
  anyColumn: boolean,
): CardFault | undefined {
  const number = squares[square];
  if (number === FREE) {
    return balls === MAX_NUMBER && square !== CENTRE
      ? { fault: "misplaced-free", square }
      : undefined;
  }
  if (!isBall(number, balls)) return { fault: "out-of-range", square, number };
  if (!anyColumn && columnOf(number, balls) !== square % LAYOUTS[balls].width) {
    return { fault: "wrong-column", square, number };
  }
  return squares.indexOf(number) < square ? { fault: "repeated", square, number } : undefined;
}

function ticketFault(squares: readonly number[]): CardFault | undefined {
  const { width } = LAYOUTS[90];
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
  const pairs = squares - ((squares >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
