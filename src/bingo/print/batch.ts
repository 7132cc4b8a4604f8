import { resolve } from "node:path";
import {
  type Balls,
  type Card,
  CENTRE,
  FREE,
  MAX_CARDS,
  MAX_NUMBER,
} from "../../../machines/bingo/card.ts";
import { Misuse, Problem } from "../../errors.ts";
import { freshSeed, randomStream } from "../../random.ts";
import { figure, plural, printable } from "../../text.ts";
import type { CardSet } from "../card-files/read.ts";
import { drawCode, findCards, isCode, keptSet, type PrintedSet } from "../card-files/sets.ts";
import { checkFree, initSheet } from "../deal.ts";
import { STRIP_TICKETS } from "../strip.ts";
import type { PrintOptions } from "./options.ts";

export interface Batch {
  /** The cards to print now. */
  readonly fresh: PrintedSet;
  /** Every card of their set, to be kept. */
  readonly whole: PrintedSet;
}

interface Kind {
  readonly balls: Balls;
  readonly free: boolean;
}

/** Refuses what no set could satisfy, before any set is read. */
export function checkRequest({ count, balls = MAX_NUMBER, free, csv, extend }: PrintOptions): void {
  if (csv && extend && resolve(csv) === resolve(extend)) {
    throw new Misuse("--csv gets only the new batch, so it must not be the file that is extended.");
  }
  if (!Number.isInteger(count) || count < 1) throw new Misuse("--count must be 1 or more.");
  checkFree(balls, free);
  checkRoom(count, balls, 0);
}

/** Deals what the options ask for. It reads the kept sets, and writes nothing. */
export function dealBatch(options: PrintOptions): Batch {
  const seed = options.seed ?? freshSeed();
  if (options.extend === undefined) {
    const kind = { balls: options.balls ?? MAX_NUMBER, free: options.free ?? false };
    return firstBatch(dealCards([], options.count, kind, seed), kind.balls, seed);
  }
  const set = setToExtend(options.extend);
  checkRoom(options.count, set.balls, set.cards.length);
  const cards = dealCards(set.cards, options.count, kindOf(set, options), seed);
  return { fresh: { ...set, cards }, whole: { ...set, cards: set.cards.concat(cards) } };
}

function checkRoom(count: number, balls: Balls, earlier: number): void {
  const [size, noun] = balls === MAX_NUMBER ? [1, "card"] : [STRIP_TICKETS, "strip"];
  const room = Math.floor((MAX_CARDS - earlier) / size);
  if (count > room) {
    const limit = `A set holds at most ${figure(MAX_CARDS)} cards`;
    throw new Misuse(`${limit}, so there is room for ${plural(room, noun)}, not ${figure(count)}.`);
  }
}

/** Cards numbered on from `earlier`, none with the same numbers as another. */
function dealCards(earlier: readonly Card[], count: number, kind: Kind, seed: string): Card[] {
  const random = randomStream(seed, `printed cards after ${earlier.length}`);
  const seen = new Set(earlier.map((card) => numbersKey(card.squares)));
  const cards: Card[] = [];
  for (let dealt = 0; dealt < count; ) {
    const sheet = initSheet(random, kind.balls, kind.free);
    const keys = sheet.map(numbersKey);
    if (keys.some((key) => seen.has(key))) continue;
    for (const key of keys) seen.add(key);
    for (const squares of sheet) {
      cards.push({ id: String(earlier.length + cards.length + 1), squares });
    }
    dealt++;
  }
  return cards;
}

/** The same for two cards that hold the same numbers, wherever they stand. */
function numbersKey(squares: readonly number[]): string {
  return String.fromCharCode(...Uint8Array.from(squares).sort());
}

/**
 * Takes the seed's first code that is free, or that already holds these very cards. So a seeded
 * run can be repeated, and never replaces a set that someone has printed.
 */
function firstBatch(cards: Card[], balls: Balls, seed: string): Batch {
  const random = randomStream(seed, `set code for ${cards.length} of ${cards[0].squares}`);
  for (;;) {
    const fresh = { cards, balls, code: drawCode(random) };
    const kept = keptSet(fresh.code) ?? fresh;
    if (holdsAll(kept, cards)) return { fresh, whole: { ...fresh, cards: kept.cards } };
  }
}

/** A file may be one batch of a kept set, or a whole set from another computer. */
function setToExtend(fileOrCode: string): PrintedSet {
  const name = printable(fileOrCode);
  const given = findCards(fileOrCode, false);
  const code = given.code?.toUpperCase();
  if (!code || !isCode(code)) {
    throw new Misuse(`${name} has no set code. Only a set that Parlor made can be extended.`);
  }
  const kept = keptSet(code);
  if (kept && holdsAll(kept, given.cards)) return { ...kept, code };
  if (kept && !holdsAll(given, kept.cards)) {
    const wayOut = `To add to the kept set, use --extend ${code}.`;
    throw new Problem(`${name} and the set ${code} kept here hold different cards. ${wayOut}`);
  }
  if (given.cards.some((card, n) => card.id !== String(n + 1))) {
    const wayOut = "Give a file with all of its cards, in order from 1.";
    throw new Problem(`${name} is only part of the set ${code}, which is not kept here. ${wayOut}`);
  }
  return { ...given, code };
}

/** Whether a set that is numbered from 1 has each of these cards under the same id. */
function holdsAll(set: CardSet, cards: readonly Card[]): boolean {
  return cards.every(({ id, squares }) =>
    squares.every((number, at) => set.cards[Number(id) - 1]?.squares[at] === number),
  );
}

/** A new batch is of the same kind as its set. */
function kindOf({ cards, balls, code }: PrintedSet, options: PrintOptions): Kind {
  const free = balls === MAX_NUMBER && cards[0].squares[CENTRE] === FREE;
  if (options.balls !== undefined && options.balls !== balls) {
    throw new Misuse(`The set ${code} is for ${balls} balls. Leave out --balls.`);
  }
  if (options.free && !free) {
    throw new Misuse(`The set ${code} has no free square. Leave out --free.`);
  }
  return { balls, free };
}
