/** What the cage holds, and the shape of card that goes with it. */
import { range } from "../core/lists.ts";

export const BOARD_WIDTH = 5;
export const MAX_NUMBER = 75;
export const LETTERS = "BINGO";
export const MAX_WORDS = 1000;
export const MAX_ENTRY_LENGTH = 60;

/** 75-ball cards or 90-ball tickets. */
export type Numbers = 75 | 90;

/** A word is a ball like any other: its number is its place in the list, from 1. */
export interface WordList {
  /** The side of a card. */
  readonly size: 3 | 4 | 5;
  /** What stands on the cards. */
  readonly words: readonly string[];
  /** What is called in place of each word. */
  readonly clues?: readonly string[];
}

export type Balls = Numbers | WordList;

export function isWords(balls: Balls): balls is WordList {
  return typeof balls === "object";
}

export function isTicket(balls: Balls): balls is 90 {
  return balls === 90;
}

export function ballCount(balls: Balls): number {
  return isWords(balls) ? balls.words.length : balls;
}

export function isBall(number: number, balls: Balls): boolean {
  return Number.isInteger(number) && number >= 1 && number <= ballCount(balls);
}

interface Layout {
  readonly width: number;
  readonly height: number;
}

const CARD: Layout = { width: BOARD_WIDTH, height: BOARD_WIDTH };
const TICKET: Layout = { width: 9, height: 3 };

export function layoutOf(balls: Balls): Layout {
  if (isWords(balls)) return { width: balls.size, height: balls.size };
  return isTicket(balls) ? TICKET : CARD;
}

export const CENTRE = 12;

/** The square that may be free. A ticket has none, and nor has a card of four by four. */
export function centreOf(balls: Balls): number | undefined {
  const { width, height } = layoutOf(balls);
  return width === height && width % 2 === 1 ? (width * height) >> 1 : undefined;
}

/** Columns run 1–15, 16–30 … on a card, and 1–9, 10–19 … 80–90 on a ticket. */
export function columnOf(ball: number, balls: Numbers): number {
  return balls === MAX_NUMBER
    ? Math.floor((ball - 1) / (MAX_NUMBER / BOARD_WIDTH))
    : Math.min(8, Math.floor(ball / 10));
}

/** The numbers that each column may hold, in order. */
export const COLUMNS: Record<Numbers, readonly (readonly number[])[]> = {
  75: columnsOf(75),
  90: columnsOf(90),
};

function columnsOf(balls: Numbers): number[][] {
  return range(layoutOf(balls).width).map((column) =>
    range(balls, 1).filter((ball) => columnOf(ball, balls) === column),
  );
}
