/** What the cage holds, and the cards that go with it. Every ball is a number, counted from 1. */
import { range } from "../core/lists.ts";

export const BOARD_WIDTH = 5;
export const CENTRE = 12;
export const LETTERS = "BINGO";
const FREE_TEXT = "FREE";
export const MAX_WORDS = 1000;
export const MAX_ENTRY_LENGTH = 150;
export const MAX_CLUE_LENGTH = 300;

/** 75-ball cards or 90-ball tickets. */
export type Numbers = 75 | 90;

export interface WordList {
  /** The side of a card. */
  readonly size: 3 | 4 | 5;
  /** What stands on the cards. */
  readonly words: readonly string[];
  /** What is called in place of each word: a clue, or any one of several. */
  readonly clues?: readonly (string | readonly string[])[];
  /** The file of each word's picture, and whether a card has the word under it. */
  readonly pictures?: readonly string[];
  readonly captions?: boolean;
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
  /** What the free square says. */
  readonly free: string;
  /** Whether a square shows its ball's number. Squares are then narrow, and calls fit a board. */
  readonly numbered: boolean;
  /** The words for what is drawn, what stands on a square, and what a player holds. */
  readonly nouns: { readonly ball: string; readonly face: string; readonly card: string };
  columnOf(ball: number): number;
  /** What is called: "B 7", "7", or a word or its clue. */
  call(ball: number): string;
  cluesOf(ball: number): readonly string[];
  /** Which of its clues each ball was last called by. */
  readonly asked: Readonly<Record<number, number>>;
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
    free: FREE_TEXT,
    cluesOf: () => [],
    asked: {},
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

function wordDeck(list: WordList, asked: Deck["asked"] = {}): Deck {
  const { size, words, clues } = list;
  const cluesOf = (ball: number): string[] => [clues?.[ball - 1] ?? []].flat();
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
    free: FREE_TEXT,
    cluesOf,
    asked,
    numbered: false,
    nouns: { ball: "word", face: "word", card: "card" },
    columnOf: () => 0,
    call: (ball) => cluesOf(ball)[asked[ball] ?? 0] ?? words[ball - 1] ?? String(ball),
    face: (ball) => words[ball - 1] ?? String(ball),
  };
}

export function deckOf(saved: Deck["saved"], free?: string): Deck {
  const deck = typeof saved === "object" ? wordDeck(saved) : { 75: DECK_75, 90: DECK_90 }[saved];
  return free ? { ...deck, free } : deck;
}

/** The deck once a ball has been called by one of its clues. */
export function withClue(deck: Deck, ball: number, clue = 0): Deck {
  const { list, asked, free } = deck;
  return list && clue !== (asked[ball] ?? 0)
    ? { ...wordDeck(list, { ...asked, [ball]: clue }), free }
    : deck;
}

export function isBall(number: number, deck: Deck): boolean {
  return Number.isInteger(number) && number >= 1 && number <= deck.count;
}
