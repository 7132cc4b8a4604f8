import {
  BOARD_WIDTH,
  type Card,
  CENTRE,
  columnOf,
  FREE,
  LAYOUTS,
  MAX_NUMBER,
  TICKET_ROW_NUMBERS,
} from "../../machines/bingo/card.ts";
import { allSquares, waysOf } from "../../machines/bingo/goal.ts";
import { numbersIn, type Standing, standingOf, UNREAD, wonAt } from "../../machines/bingo/marks.ts";
import { dealOf, tableOf } from "../../machines/bingo/outcome.ts";
import { has, type Squares } from "../../machines/bingo/squares.ts";
import type { BingoTypes, State } from "../../machines/bingo/types.ts";
import type { Entry } from "../../machines/history.ts";
import { chunks, range, sum } from "../../machines/lists.ts";
import { Refused } from "../errors.ts";
import { plural, quote } from "../text.ts";
import { goalTitle } from "./goals/titles.ts";

export interface Verdict extends Standing {
  /** The count of calls at which the card first met the goal. A false claim has none. */
  readonly wonAt?: number;
  /** The numbers that it still needs, by the shortest way. */
  readonly lacking: readonly number[];
}

export function verdictOn(card: Card, state: State): Verdict {
  const table = tableOf(state);
  const standing = standingOf(card, table);
  const unread = card.squares.includes(UNREAD);
  // Of a card that was read out in part, every number that was read out is needed.
  const needed = unread
    ? card.squares.filter((n) => n !== UNREAD)
    : numbersIn(card, standing.lacks);
  return {
    ...standing,
    wonAt: wonAt(card, table),
    lacking: needed.filter((n) => !table.called[n]),
  };
}

/** The card that an entry of the log checked, if it did. */
export function cardChecked(entry: Entry<BingoTypes> | undefined): Card | undefined {
  if (entry && "note" in entry) return entry.note.card;
  return entry && "turn" in entry
    ? entry.turn.find((event) => event.type === "claimed")?.card
    : undefined;
}

/** The card with an id as a host would type it: in any case, with or without "#" or zeros. */
export function findCard(typed: string, state: State): Card {
  const { cards, set } = dealOf(state);
  const loose = (id: string): string =>
    id
      .toLowerCase()
      .replace(/^(?:card|no\.?)?[ #]*0*(?=\d)/, "")
      .replace(/\s+/g, " ");
  const wanted = loose(typed);
  const exact = cards.find(({ id }) => id === typed);
  const matches = exact ? [exact] : cards.filter(({ id }) => loose(id) === wanted);
  if (matches.length === 1) return matches[0];
  if (matches.length > 1) {
    throw new Refused(
      `${quote(typed)} could be ${quote(matches[0].id)} or ${quote(matches[1].id)}. Type it as printed.`,
    );
  }
  const advice = set ? ` of set ${set}. Check the set code on the card` : "";
  throw new Refused(
    `There is no card ${quote(typed)} among the ${plural(cards.length, "card")}${advice}.`,
  );
}

/** A card made of numbers that were read out: those of the winning squares, or all of them. */
export function readOutCard(numbers: readonly number[], state: State): Card {
  const squares =
    state.rules.balls === MAX_NUMBER ? placeOnCard(numbers, state) : placeOnTicket(numbers, state);
  if (!squares) {
    const goal = goalTitle(state.goals[state.stage], state.rules.balls);
    throw new Refused(
      `Those numbers cannot make ${goal}. Type the winning squares or the whole card, with "free" for a free one.`,
    );
  }
  const sorted = (card: readonly number[]): string => String(card.toSorted());
  const earlier = state.claims.find((claim) => sorted(claim.squares) === sorted(squares));
  const made = state.claims.length + sum(state.results.map(({ winners }) => winners.length));
  return earlier ?? { id: `claim ${made + 1}`, squares };
}

/** A number's range tells its column, and the order of reading its row. */
function placeOnCard(numbers: readonly number[], state: State): number[] | undefined {
  const { goal, balls } = tableOf(state);
  const read = numbers.filter((number) => number !== FREE);
  const free =
    state.rules.free || read.length < numbers.length || read.length === BOARD_WIDTH ** 2 - 1;
  const fill = (shape: Squares): number[] | undefined => {
    const columns = range(BOARD_WIDTH).map((column) =>
      read.filter((n) => columnOf(n, balls) === column),
    );
    const squares = range(BOARD_WIDTH ** 2).map((square) => {
      if (free && square === CENTRE) return FREE;
      return has(shape, square) ? columns[square % BOARD_WIDTH].shift() : UNREAD;
    });
    return squares.every((n) => n !== undefined) && columns.flat().length === 0
      ? squares
      : undefined;
  };
  return [...waysOf(goal, balls), allSquares(balls)].map(fill).find(Boolean);
}

/**
 * Rows are read out five numbers at a time. Just enough numbers for the goal may come in any order.
 */
function placeOnTicket(numbers: readonly number[], state: State): number[] | undefined {
  const { goal, balls } = tableOf(state);
  const { width, height } = LAYOUTS[balls];
  const read = numbers.filter((number) => number !== FREE);
  const needed = "lines" in goal ? goal.lines : height;
  const count = read.length / TICKET_ROW_NUMBERS;
  if (count !== needed && count !== height) return undefined;
  const isRow = (row: number[]): boolean =>
    new Set(row.map((n) => columnOf(n, balls))).size === row.length;
  const rising = read.toSorted((a, b) => a - b);
  const dealt =
    count === needed ? [range(count).map((row) => rising.filter((_, n) => n % count === row))] : [];
  const rows = [chunks(read, TICKET_ROW_NUMBERS), ...dealt].find((candidate) =>
    candidate.every(isRow),
  );
  const inColumn = (row: number[], column: number): number =>
    row.find((n) => columnOf(n, balls) === column) ?? FREE;
  return (
    rows &&
    range(height).flatMap((row) =>
      range(width).map((column) => (rows[row] ? inColumn(rows[row], column) : UNREAD)),
    )
  );
}
