import type { Balls, WordList } from "../../../machines/bingo/balls.ts";
import {
  ballCount,
  CENTRE,
  COLUMNS,
  centreOf,
  isTicket,
  isWords,
  layoutOf,
  MAX_NUMBER,
} from "../../../machines/bingo/balls.ts";
import { FREE, TICKET_ROW_NUMBERS } from "../../../machines/bingo/card.ts";
import type { Rules } from "../../../machines/bingo/events.ts";
import { chunks, range } from "../../../machines/core/lists.ts";
import { Misuse } from "../../lib/errors.ts";
import { type Random, shuffled } from "../../lib/random.ts";

export const STRIP_TICKETS = 6;

const { width, height } = layoutOf(90);
const columns = COLUMNS[90];
const ROWS = range(STRIP_TICKETS * height);

/** Refuses `--free` for a kind of game that has no free square. */
export function checkFree(balls: Balls, free?: boolean): void {
  if (!free || centreOf(balls) !== undefined) return;
  const kind = isTicket(balls) ? "A 90-ball ticket" : "A 4×4 card";
  throw new Misuse(`${kind} has no free square. Leave out --free.`);
}

/** The squares of a 75-ball card. Every legal card is equally likely. */
export function initCard(random: Random, free: boolean): number[] {
  const { width, height } = layoutOf(MAX_NUMBER);
  const picked = COLUMNS[MAX_NUMBER].map((numbers) => shuffled(random, numbers, height));
  return range(width * height).map((square) =>
    free && square === CENTRE ? FREE : picked[square % width][Math.floor(square / width)],
  );
}

/** The squares of what is printed as one piece: a card, or the six tickets of a strip. */
export function initSheet(random: Random, balls: Balls, free: boolean): number[][] {
  if (isWords(balls)) return [initWordCard(random, balls, free)];
  return isTicket(balls) ? initStrip(random) : [initCard(random, free)];
}

export type DealKind = Pick<Rules, "balls" | "free">;

/** The cards of `count` sheets, none of which is like one that has been `seen`. They join those. */
export function dealUnlike(
  seen: Set<string>,
  count: number,
  { balls, free }: DealKind,
  random: Random,
): number[][] {
  const cards: number[][] = [];
  for (let dealt = 0; dealt < count; ) {
    const sheet = initSheet(random, balls, free);
    const keys = sheet.map((squares) => likenessOf(squares, balls));
    if (keys.some((key) => seen.has(key))) continue;
    for (const key of keys) seen.add(key);
    cards.push(...sheet);
    dealt++;
  }
  return cards;
}

/**
 * The same for two cards that hold the same numbers, wherever they stand. A short list puts much
 * the same words on every card, so there it is their places that must differ.
 */
export function likenessOf(squares: readonly number[], balls: Balls): string {
  return String.fromCharCode(...(isWords(balls) ? squares : Uint8Array.from(squares).sort()));
}

/** Only a word list can run out. */
export function differentCards({ balls, free }: DealKind): number {
  if (!isWords(balls)) return Number.POSITIVE_INFINITY;
  return range(balls.size ** 2 - Number(free)).reduce((all, n) => all * (ballCount(balls) - n), 1);
}

function initWordCard(random: Random, list: WordList, free: boolean): number[] {
  const picked = shuffled(random, range(ballCount(list), 1), list.size ** 2 - Number(free));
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
