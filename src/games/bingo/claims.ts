import {
  COLUMNS,
  centreOf,
  columnOf,
  isTicket,
  isWords,
  layoutOf,
} from "../../../machines/bingo/balls.ts";
import {
  type Card,
  FREE,
  has,
  type Squares,
  TICKET_ROW_NUMBERS,
  withFreeCentre,
} from "../../../machines/bingo/card.ts";
import type { Rules } from "../../../machines/bingo/events.ts";
import { allSquares, waysOf } from "../../../machines/bingo/goal.ts";
import { claimedAt, claimHolds, stageClaimed, stageTable } from "../../../machines/bingo/judge.ts";
import {
  numbersIn,
  type Standing,
  standingOf,
  type Table,
  unreadIn,
} from "../../../machines/bingo/marks.ts";
import type { Bingo, View } from "../../../machines/bingo/view.ts";
import type { Entry } from "../../../machines/core/history.ts";
import { chunks, range } from "../../../machines/core/lists.ts";
import { Refused } from "../../lib/errors.ts";
import { plural, quote } from "../../lib/text.ts";
import type { Occasion, Step } from "../../match/definition.ts";
import { cardNoun } from "./cards/names.ts";
import { goalTitle } from "./goals/names.ts";
import { Roster } from "./room/roster.ts";

export interface Verdict extends Standing {
  /** What the card was held against, which is an earlier stage if it is a late tie for that. */
  readonly table: Table;
  readonly stage: number;
  /** The count of calls at which the card first met the goal. A false claim has none. */
  readonly wonAt?: number;
  /** The card was only shown, and could win nothing. */
  readonly looked?: boolean;
  /** The numbers that it still needs, by the shortest way. */
  readonly lacking: readonly number[];
}

/** The verdict on a card that is checked in this view. */
export function verdictOn(card: Card, view: View): Verdict {
  const stage = stageClaimed(view, card);
  const table = stageTable(view, stage);
  const standing = standingOf(card, table);
  const unread = unreadIn(table.balls);
  // Of a card that was read out in part, every number that was read out is needed.
  const needed = card.squares.includes(unread)
    ? card.squares.filter((n) => n !== unread)
    : numbersIn(card, standing.lacks);
  return {
    ...standing,
    table,
    stage,
    wonAt: claimHolds(view, card, stage)
      ? claimedAt(view.rules, card, table)
      : view.results.at(stage)?.winners.find((win) => win.card.id === card.id)?.wonAt,
    lacking: needed.filter((n) => !table.called[n]),
  };
}

/** The verdict that a step gave, if it checked a card. */
export function verdictOf({ entry, before }: Step<Bingo>): Verdict | undefined {
  const card = cardChecked(entry);
  return (
    card && { ...verdictOn(card, before), looked: "note" in entry && entry.note.type === "looked" }
  );
}

/** The card that an entry of the log checked, if it did. */
function cardChecked(entry: Entry<Bingo>): Card | undefined {
  if ("note" in entry) return "card" in entry.note ? entry.note.card : undefined;
  return "turn" in entry
    ? entry.turn.findLast((event) => event.type === "claimed")?.card
    : undefined;
}

/** The cards of the deal, and any that have been added to their printed set since. */
export async function roomsCards(view: View): Promise<readonly Card[]> {
  const { cards, set } = view;
  const kept = set ? ((await import("./cards/kept.ts")).keptSet(set)?.cards ?? []) : [];
  const dealt = new Map(cards.map(({ id, squares }) => [bareId(id), squares]));
  const printed = view.rules.free ? kept.map(withFreeCentre) : kept;
  const same = ({ id, squares }: Card): boolean => `${dealt.get(id) ?? squares}` === `${squares}`;
  return printed.every(same) ? [...cards, ...printed.filter(({ id }) => !dealt.has(id))] : cards;
}

/** An id without what a host may leave out or add: letter case, "card", "#" and zeros. */
function bareId(id: string): string {
  return id
    .toLowerCase()
    .replace(/^(?:card|ticket|no\.?)?[ #]*0*(?=\d)/, "")
    .replace(/\s+/g, " ");
}

/**
 * From the strictest reading of an id to the loosest, which is the number in "Cartella 2". A
 * guest's "P2" is never taken for the paper card 2.
 */
const READINGS = [String, bareId, (id: string) => /^(?!P+\d)\D*0*(\d+)\D*$/.exec(id)?.[1]];

/** In words. */
const LONGEST_ID = 8;

function cardsCalled(typed: string, cards: readonly Card[]): Card[] {
  for (const [index, read] of READINGS.entries()) {
    const wanted = index === 0 ? typed : bareId(typed);
    const matches = cards.filter(({ id }) => read(id) === wanted);
    if (matches.length > 0) return matches;
  }
  return [];
}

/** The cards whose id starts a text, and the rest of that text. An id may hold spaces too. */
export function cardsNamedIn(text: string, cards: readonly Card[]): [Card[], rest: string] {
  const words = text.split(" ");
  for (let count = Math.min(words.length, LONGEST_ID); count > 0; count--) {
    const found = cardsCalled(
      words
        .slice(0, count)
        .join(" ")
        .replace(/(?<=\d)[,:]$/, ""),
      cards,
    );
    if (found.length > 0) return [found, words.slice(count).join(" ")];
  }
  return [[], text];
}

/** The card with an id as a host would type it, and any name that follows. */
export async function findCard(
  typed: string,
  { view, log }: Occasion<Bingo>,
): Promise<[Card, name: string]> {
  const { set, rules } = view;
  const roster = new Roster(log);
  const dealt = [...view.cards, ...roster.cardsInPlay];
  const found = cardsNamedIn(typed, dealt);
  const isSure = found[0].length > 0;
  const cards = isSure ? dealt : [...(await roomsCards(view)), ...roster.cardsInPlay];
  const [matches, name] = isSure ? found : cardsNamedIn(typed, cards);
  if (matches.length === 1) return [matches[0], name || (roster.holderOf(matches[0])?.name ?? "")];
  if (matches.length > 1) {
    throw new Refused(
      `${quote(typed)} could be ${quote(matches[0].id)} or ${quote(matches[1].id)}. Type it as printed.`,
    );
  }
  const noun = cardNoun(rules.balls);
  if (cardsNamedIn(typed, roster.cards)[0].length > 0)
    throw new Refused(`The guest who had that ${noun} was removed.`);
  const advice = set ? ` of set ${set}. Check the set code on the ${noun}` : "";
  throw new Refused(
    `There is no ${noun} ${quote(/^\d+(?= )/.exec(typed)?.[0] ?? typed)} among the ${plural(cards.length - (set ? roster.cardsInPlay.length : 0), noun)}${advice}.`,
  );
}

/** A card made of numbers that were read out: those of the winning squares, or all of them. */
export function readOutCard(numbers: readonly number[], { view, log }: Occasion<Bingo>): Card {
  const { rules, goals, stage, results } = view;
  const place = isTicket(rules.balls) ? placeOnTicket : placeOnCard;
  const sorted = (squares: readonly number[]): string => String(squares.toSorted());
  // False, voided and undone claims are in the log too, so their numbers are not given again.
  const last = log.reduce(
    (most, entry) => Math.max(most, Number(cardChecked(entry)?.id.replace(/\D/g, "") ?? 0)),
    0,
  );
  const cardFor = (index: number): Card | undefined => {
    const squares = place(numbers, stageTable(view, index), rules);
    const winners = results.at(index)?.winners ?? [];
    const same = squares && winners.find(({ card }) => sorted(card.squares) === sorted(squares));
    return same?.card ?? (squares && { id: `claim ${last + 1}`, squares });
  };
  const late = stage > 0 ? cardFor(stage - 1) : undefined;
  const card = cardFor(stage) ?? (late && stageClaimed(view, late) < stage ? late : undefined);
  if (card) return card;
  throw new Refused(
    `Those ${isWords(rules.balls) ? "words" : "numbers"} cannot make ${goalTitle(goals[stage], rules.balls)}. Type all the winning squares or the whole card, with "free" for a free one.`,
  );
}

/**
 * A number's range tells its column, and the order of reading its row. Words go in as they come.
 */
function placeOnCard(
  numbers: readonly number[],
  { goal, balls }: Table,
  rules: Rules,
): number[] | undefined {
  const { width } = layoutOf(balls);
  const read = numbers.filter((number) => number !== FREE);
  const free = rules.free || read.length < numbers.length || read.length === width ** 2 - 1;
  const fill = (shape: Squares): number[] | undefined => {
    const columns = isWords(balls)
      ? [[...read]]
      : COLUMNS[balls].map((column) => read.filter((n) => column.includes(n)));
    const squares = range(width ** 2).map((square) => {
      if (free && square === centreOf(balls)) return FREE;
      return has(shape, square) ? columns[square % columns.length].shift() : unreadIn(balls);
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
function placeOnTicket(numbers: readonly number[], { goal }: Table): number[] | undefined {
  const balls = 90;
  const { width, height } = layoutOf(balls);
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
      range(width).map((column) => (rows[row] ? inColumn(rows[row], column) : unreadIn(balls))),
    )
  );
}
