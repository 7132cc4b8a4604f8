/** What the cage holds, and the cards that go with it. Every ball is a number, counted from 1. */
import { range } from "../core/lists.ts";

export const BOARD_WIDTH = 5;
export const CENTRE = 12;
export const LETTERS = "BINGO";
export const MAX_WORDS = 1000;
export const MAX_ENTRY_LENGTH = 60;

/** 75-ball cards or 90-ball tickets. */
export type Numbers = 75 | 90;

export interface WordList {
  /** The side of a card. */
  readonly size: 3 | 4 | 5;
  /** What stands on the cards. */
  readonly words: readonly string[];
  /** What is called in place of each word. */
  readonly clues?: readonly string[];
}

export interface Deck {
  /** The deck as a save holds it, in `rules.balls`. */
  readonly saved: Numbers | WordList;
  /** The entries of a deck of words, for the code that reads them from a file or a typed line. */
  readonly list?: WordList;
  readonly count: number;
  readonly width: number;
  readonly height: number;
  /** The square that may be free, if there is one. */
  readonly centre?: number;
  /** The balls that each column may hold. If any may stand anywhere, one list serves them all. */
  readonly columns: readonly (readonly number[])[];
  /** What heads each column, if anything does. */
  readonly letters: readonly string[];
  /** Whether each row leaves some squares blank, as a ticket's does. */
  readonly hasBlanks: boolean;
  readonly hasClues: boolean;
  /** Whether a square shows its ball's number. Squares are then narrow, and calls fit a board. */
  readonly numbered: boolean;
  /** The words for what is drawn, what stands on a square, and what a player holds. */
  readonly nouns: { readonly ball: string; readonly face: string; readonly card: string };
  columnOf(ball: number): number;
  /** What is called: "B 7", "7", or a word or its clue. */
  call(ball: number): string;
  /** What stands on a square. */
  face(ball: number): string;
}

function numberDeck(
  count: Numbers,
  card: Pick<Deck, "width" | "height" | "centre" | "letters" | "hasBlanks" | "columnOf">,
): Deck {
  const { width, letters, hasBlanks, columnOf } = card;
  return {
    ...card,
    saved: count,
    count,
    columns: range(width).map((n) => range(count, 1).filter((ball) => columnOf(ball) === n)),
    hasClues: false,
    numbered: true,
    nouns: { ball: "ball", face: "number", card: hasBlanks ? "ticket" : "card" },
    call: (ball) => (letters.length > 0 ? `${letters[columnOf(ball)]} ${ball}` : String(ball)),
    face: String,
  };
}

/** Its columns run 1–15, 16–30 … 61–75. */
export const DECK_75 = numberDeck(75, {
  width: BOARD_WIDTH,
  height: BOARD_WIDTH,
  centre: CENTRE,
  letters: [...LETTERS],
  hasBlanks: false,
  columnOf: (ball) => Math.floor((ball - 1) / 15),
});

/** Its columns run 1–9, 10–19 … 80–90. */
export const DECK_90 = numberDeck(90, {
  width: 9,
  height: 3,
  letters: [],
  hasBlanks: true,
  columnOf: (ball) => Math.min(8, Math.floor(ball / 10)),
});

function wordDeck(list: WordList): Deck {
  const { size, words, clues } = list;
  return {
    saved: list,
    list,
    count: words.length,
    width: size,
    height: size,
    centre: size % 2 === 1 ? (size * size) >> 1 : undefined,
    columns: [range(words.length, 1)],
    letters: [],
    hasBlanks: false,
    hasClues: clues !== undefined,
    numbered: false,
    nouns: { ball: "word", face: "word", card: "card" },
    columnOf: () => 0,
    call: (ball) => (clues ?? words)[ball - 1] ?? String(ball),
    face: (ball) => words[ball - 1] ?? String(ball),
  };
}

export function deckOf(saved: Deck["saved"]): Deck {
  return typeof saved === "object" ? wordDeck(saved) : { 75: DECK_75, 90: DECK_90 }[saved];
}

export function isBall(number: number, deck: Deck): boolean {
  return Number.isInteger(number) && number >= 1 && number <= deck.count;
}
