import {
  BOARD_WIDTH,
  type Card,
  CENTRE,
  columnOf,
  FREE,
  LAYOUTS,
  MAX_NUMBER,
  TICKET_ROW_NUMBERS,
  withFreeCentre,
} from "../../machines/bingo/card.ts";
import { allSquares, waysOf } from "../../machines/bingo/goal.ts";
import { stageClaimed, stageTable } from "../../machines/bingo/judge.ts";
import {
  numbersIn,
  type Standing,
  standingOf,
  type Table,
  UNREAD,
  wonAt,
} from "../../machines/bingo/marks.ts";
import { dealOf } from "../../machines/bingo/outcome.ts";
import { has, type Squares } from "../../machines/bingo/squares.ts";
import type { BingoTypes, Rules, State } from "../../machines/bingo/types.ts";
import type { Entry } from "../../machines/history.ts";
import { chunks, range } from "../../machines/lists.ts";
import { Refused } from "../errors.ts";
import type { Step } from "../kit.ts";
import { plural, quote } from "../text.ts";
import { goalTitle } from "./goals/titles.ts";
import type { Bingo } from "./parts.ts";

export interface Verdict extends Standing {
  /** What the card was held against, which is an earlier stage if it is a late tie for that. */
  readonly table: Table;
  readonly stage: number;
  /** The count of calls at which the card first met the goal. A false claim has none. */
  readonly wonAt?: number;
  /** The numbers that it still needs, by the shortest way. */
  readonly lacking: readonly number[];
}

/** The verdict on a card that is checked in this state. */
export function verdictOn(card: Card, state: State): Verdict {
  const stage = stageClaimed(state, card);
  const table = stageTable(state, stage);
  const standing = standingOf(card, table);
  const unread = card.squares.includes(UNREAD);
  // Of a card that was read out in part, every number that was read out is needed.
  const needed = unread
    ? card.squares.filter((n) => n !== UNREAD)
    : numbersIn(card, standing.lacks);
  return {
    ...standing,
    table,
    stage,
    wonAt: wonAt(card, table),
    lacking: needed.filter((n) => !table.called[n]),
  };
}

/** The verdict that a step gave, if it checked a card. */
export function verdictOf({ entry, before }: Step<Bingo>): Verdict | undefined {
  const card = cardChecked(entry);
  return card && verdictOn(card, before.position.context);
}

/** The card that an entry of the log checked, if it did. */
function cardChecked(entry: Entry<BingoTypes>): Card | undefined {
  if ("note" in entry) return entry.note.card;
  return "turn" in entry ? entry.turn.find((event) => event.type === "claimed")?.card : undefined;
}

/** The cards of the deal, and any that have been added to their printed set since. */
export async function roomsCards(state: State): Promise<readonly Card[]> {
  const { cards, set } = dealOf(state);
  const kept = set ? ((await import("./card-files/sets.ts")).keptSet(set)?.cards ?? []) : [];
  const dealt = new Map(cards.map(({ id, squares }) => [bareId(id), squares]));
  const printed = state.rules.free ? kept.map(withFreeCentre) : kept;
  const same = ({ id, squares }: Card): boolean => `${dealt.get(id) ?? squares}` === `${squares}`;
  return printed.every(same) ? [...cards, ...printed.filter(({ id }) => !dealt.has(id))] : cards;
}

/** An id without what a host may leave out or add: letter case, "card", "#" and zeros. */
function bareId(id: string): string {
  return id
    .toLowerCase()
    .replace(/^(?:card|no\.?)?[ #]*0*(?=\d)/, "")
    .replace(/\s+/g, " ");
}

/** From the strictest reading of an id to the loosest, which is the number in "Cartella 2". */
const READINGS = [String, bareId, (id: string) => /^\D*0*(\d+)\D*$/.exec(id)?.[1]];

function cardsCalled(typed: string, cards: readonly Card[]): Card[] {
  for (const [index, read] of READINGS.entries()) {
    const wanted = index === 0 ? typed : bareId(typed);
    const matches = cards.filter(({ id }) => read(id) === wanted);
    if (matches.length > 0) return matches;
  }
  return [];
}

/** The card with an id as a host would type it. */
export async function findCard(typed: string, state: State): Promise<Card> {
  const { cards: dealt, set } = dealOf(state);
  const found = cardsCalled(typed, dealt);
  const cards = found.length > 0 ? dealt : await roomsCards(state);
  const matches = found.length > 0 ? found : cardsCalled(typed, cards);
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
export function readOutCard(
  numbers: readonly number[],
  state: State,
  log: readonly Entry<BingoTypes>[],
): Card {
  const place = state.rules.balls === MAX_NUMBER ? placeOnCard : placeOnTicket;
  // Numbers that cannot make the goal in play may be a late tie for one before it.
  const squares = range(state.stage + 1)
    .map((back) => place(numbers, stageTable(state, state.stage - back), state.rules))
    .find(Boolean);
  if (!squares) {
    const goal = goalTitle(state.goals[state.stage], state.rules.balls);
    throw new Refused(
      `Those numbers cannot make ${goal}. Type the winning squares or the whole card, with "free" for a free one.`,
    );
  }
  const sorted = (card: readonly number[]): string => String(card.toSorted());
  const earlier = state.claims.find(({ card }) => sorted(card.squares) === sorted(squares));
  // False, voided and undone claims are in the log too, so their numbers are not given again.
  const last = log.reduce(
    (most, entry) => Math.max(most, Number(cardChecked(entry)?.id.replace(/\D/g, "") ?? 0)),
    0,
  );
  return earlier?.card ?? { id: `claim ${last + 1}`, squares };
}

/** A number's range tells its column, and the order of reading its row. */
function placeOnCard(
  numbers: readonly number[],
  { goal, balls }: Table,
  rules: Rules,
): number[] | undefined {
  const read = numbers.filter((number) => number !== FREE);
  const free = rules.free || read.length < numbers.length || read.length === BOARD_WIDTH ** 2 - 1;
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
function placeOnTicket(numbers: readonly number[], { goal, balls }: Table): number[] | undefined {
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
