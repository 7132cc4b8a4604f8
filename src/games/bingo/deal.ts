import { type Card, FREE, TICKET_ROW_NUMBERS } from "../../../machines/bingo/card.ts";
import { CENTRE, DECK_75, DECK_90, type Deck } from "../../../machines/bingo/deck.ts";
import { chunks, range } from "../../../machines/core/lists.ts";
import { Misuse } from "../../lib/errors.ts";
import { type Random, shuffled } from "../../lib/random.ts";

export const STRIP_TICKETS = 6;

const { width, height, columns } = DECK_90;
const ROWS = range(STRIP_TICKETS * height);

/** Refuses `--free` for a kind of game that has no free square. */
export function checkFree(deck: Deck, free?: boolean): void {
  if (!free || deck.centre !== undefined) return;
  const kind = deck.hasBlanks ? "A 90-ball ticket" : "A 4×4 card";
  throw new Misuse(`${kind} has no free square. Leave out --free.`);
}

/** The squares of a 75-ball card. Every legal card is equally likely. */
export function initCard(random: Random, free: boolean): number[] {
  const { width, height, columns } = DECK_75;
  const picked = columns.map((numbers) => shuffled(random, numbers, height));
  return range(width * height).map((square) =>
    free && square === CENTRE ? FREE : picked[square % width][Math.floor(square / width)],
  );
}

/** The squares of what is printed as one piece: a card, or the six tickets of a strip. */
export function initSheet(random: Random, deck: Deck, free: boolean): number[][] {
  if (deck.saved === 90) return initStrip(random);
  return [deck.saved === 75 ? initCard(random, free) : initFromAll(random, deck, free)];
}

export interface DealKind {
  readonly deck: Deck;
  readonly free: boolean;
}

/** The cards of `count` sheets, numbered on from `earlier`, and none like another. */
export function dealAfter(
  earlier: readonly Card[],
  count: number,
  { deck, free }: DealKind,
  random: Random,
): Card[] {
  const seen = new Set(earlier.map(({ squares }) => likenessOf(squares, deck)));
  const cards: number[][] = [];
  for (let dealt = 0; dealt < count; ) {
    const sheet = initSheet(random, deck, free);
    const keys = sheet.map((squares) => likenessOf(squares, deck));
    if (keys.some((key) => seen.has(key))) continue;
    for (const key of keys) seen.add(key);
    cards.push(...sheet);
    dealt++;
  }
  return cards.map((squares, n) => ({ id: String(earlier.length + n + 1), squares }));
}

/**
 * The same for two cards that hold the same numbers, wherever they stand. A short list puts much
 * the same words on every card, so there it is their places that must differ.
 */
export function likenessOf(squares: readonly number[], deck: Deck): string {
  return String.fromCharCode(...(deck.numbered ? Uint8Array.from(squares).sort() : squares));
}

/** At most. Only a short list has few enough to run out. */
export function differentCards({ deck, free }: DealKind): number {
  return range(deck.width * deck.height - Number(free)).reduce(
    (all, n) => all * (deck.count - n),
    1,
  );
}

function initFromAll(random: Random, { count, width, height }: Deck, free: boolean): number[] {
  const picked = shuffled(random, range(count, 1), width * height - Number(free));
  return free ? picked.toSpliced(picked.length / 2, 0, FREE) : picked;
}

/**
 * Six 90-ball tickets that hold every number once. Each has five numbers in a row and at least
 * one in a column, rising downwards.
 */
function initStrip(random: Random): number[][] {
  const squares: number[] = Array(ROWS.length * width).fill(FREE);
  for (const [column, rows] of chooseRows(random).entries()) {
    const numbers = shuffled(random, columns[column]);
    for (const ticket of range(STRIP_TICKETS)) {
      const own = rows.filter((row) => ticketOf(row) === ticket).sort(rising);
      const share = numbers.splice(0, own.length).sort(rising);
      for (const [n, row] of own.entries()) squares[row * width + column] = share[n];
    }
  }
  return chunks(squares, width * height);
}

/** For each column, which of the strip's 18 rows hold its numbers. */
function chooseRows(random: Random): number[][] {
  for (;;) {
    const room = ROWS.map(() => TICKET_ROW_NUMBERS);
    const chosen: number[][] = [];
    const fits = shuffled(random, range(width)).every((column, done) => {
      const rows = rowsForColumn(random, room, width - done, columns[column].length);
      for (const row of rows) room[row]--;
      chosen[column] = rows;
      return (
        rows.length === columns[column].length && new Set(rows.map(ticketOf)).size === STRIP_TICKETS
      );
    });
    if (fits && room.every((left) => left === 0)) return chosen;
  }
}

/** Rows with more room left are likelier, and one that must fill every column left comes first. */
function rowsForColumn(
  random: Random,
  room: number[],
  columnsLeft: number,
  count: number,
): number[] {
  const open = ROWS.filter((row) => room[row] > 0);
  const urgency = room.map((left) => (left >= columnsLeft ? 1000 : left * 10 + random(40)));
  const ranked = shuffled(random, open).sort((a, b) => urgency[b] - urgency[a]);
  const leaders = ranked.filter((row) => row === ranked.find((r) => ticketOf(r) === ticketOf(row)));
  return [...new Set([...leaders, ...ranked])].slice(0, count);
}

function ticketOf(row: number): number {
  return Math.floor(row / height);
}

function rising(a: number, b: number): number {
  return a - b;
}
