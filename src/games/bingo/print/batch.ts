import { resolve } from "node:path";
import { type Card, FREE, MAX_CARDS } from "../../../../machines/bingo/card.ts";
import type { Deck, Numbers } from "../../../../machines/bingo/deck.ts";
import { Misuse, Problem } from "../../../lib/errors.ts";
import { freshSeed, type Random, randomStream } from "../../../lib/random.ts";
import { figure, plural, printable, quote } from "../../../lib/text.ts";
import { checkFree, type DealKind, dealAfter, differentCards, STRIP_TICKETS } from "../deal.ts";
import type { Printing } from "../files/kept.ts";
import {
  checkAgreement,
  drawCode,
  findCards,
  firstAtOdds,
  isCode,
  keptSet,
  type PrintedSet,
} from "../files/kept.ts";
import type { ListOptions } from "../files/lists/read.ts";
import type { Outputs } from "./outputs.ts";

export interface PrintOptions extends Printing, ListOptions, Outputs {
  /** Cards, or with 90 balls strips of six tickets. */
  count?: number;
  balls?: Numbers;

  /** The code or the CSV of a set to add this batch to. */
  extend?: string;
  /** The code of a set to print again, and the ids to print if not all. */
  reprint?: string;
  only?: readonly (readonly [first: number, last: number])[];
  seed?: string;
  /** Whether files may be overwritten. */
  force?: boolean;
}

interface Batch {
  /** The cards to print now. */
  readonly fresh: PrintedSet;
  /** Every card of their set, if it is to be kept anew. */
  readonly whole?: PrintedSet;
}

/**
 * Under any other name for this stream, a seed would no longer give the cards that it has printed.
 */
const FIRST_BATCH = "printed cards after 0";

/** Refuses what no set could satisfy, before any set is read. */
export function checkRequest(options: PrintOptions, deck: Deck): void {
  const { count, free = false, csv, extend, reprint, only } = options;
  if (csv && extend && resolve(csv) === resolve(extend)) {
    throw new Misuse("--csv gets only the new batch, so it must not be the file that is extended.");
  }
  if (reprint !== undefined) return;
  if (only) throw new Misuse("--only picks cards to reprint. Add --reprint CODE.");
  if (!count) throw new Misuse("Say how many to make with --count, or name a set with --reprint.");
  checkFree(deck, free);
  checkRoom(count, { deck, free }, 0);
}

/** Deals what the options ask for. It reads the kept sets, and writes nothing. */
export function dealBatch(options: PrintOptions, deck: Deck): Batch {
  const { count = 0, free = false, reprint } = options;
  if (reprint !== undefined) return { fresh: toReprint(reprint, options.only) };
  if (options.extend === undefined) {
    const seed = options.seed ?? freshSeed();
    const cards = dealAfter([], count, { deck, free }, randomStream(seed, FIRST_BATCH));
    return firstBatch(cards, deck, seed);
  }
  const set = setToExtend(options.extend);
  const kind = kindOf(set, options);
  checkRoom(count, kind, set.cards.length);
  const cards = dealAfter(set.cards, count, kind, extensionsOf(set));
  return { fresh: { ...set, cards }, whole: { ...set, cards: set.cards.concat(cards) } };
}

/**
 * Every extension of a set deals from the start of this one stream, and passes over the cards that
 * the set has. So any two computers give a number the same card, however they cut their batches.
 */
function extensionsOf({ code, cards }: PrintedSet): Random {
  return randomStream(`${code} ${cards[0].squares}`, "extensions");
}

function toReprint(code: string, only: PrintOptions["only"]): PrintedSet {
  const set = keptSet(code);
  if (!set)
    throw new Problem(`No set ${quote(code)} is kept here. "parlor bingo sets" lists them.`);
  const { length } = set.cards;
  if (only?.some(([, last]) => last > length)) {
    throw new Misuse(`That set has ${set.deck.nouns.card}s 1 to ${length}.`);
  }
  const cards = set.cards.filter(
    (_, n) => only?.some(([first, last]) => n + 1 >= first && n < last) ?? true,
  );
  return { ...set, cards, code: code.toUpperCase() };
}

function checkRoom(count: number, { deck, free }: DealKind, earlier: number): void {
  const [size, noun] = deck.saved === 90 ? [STRIP_TICKETS, "strip"] : [1, "card"];
  const ways = differentCards({ deck, free });
  if (earlier + count > ways) {
    throw new Misuse(
      `${deck.count} entries are too few for that: they make only ${figure(ways)} different cards.`,
    );
  }
  const room = Math.floor((MAX_CARDS - earlier) / size);
  if (count > room) {
    const limit = `A set holds at most ${figure(MAX_CARDS)} cards`;
    throw new Misuse(`${limit}, so there is room for ${plural(room, noun)}, not ${figure(count)}.`);
  }
}

/**
 * Takes the seed's first code that is free, or that already holds these very cards. So a seeded
 * run can be repeated, and never replaces a set that someone has printed.
 */
function firstBatch(cards: Card[], deck: Deck, seed: string): Batch {
  const random = randomStream(seed, `set code for ${cards.length} of ${cards[0].squares}`);
  for (;;) {
    const fresh = { cards, deck, code: drawCode(random) };
    const kept = keptSet(fresh.code) ?? fresh;
    if (kept.cards.length >= cards.length && !firstAtOdds(fresh, kept)) {
      return { fresh, whole: { ...fresh, cards: kept.cards } };
    }
  }
}

/** A file may be one batch of a kept set, or bring cards that another computer added. */
function setToExtend(fileOrCode: string): PrintedSet {
  const name = printable(fileOrCode);
  const given = findCards(fileOrCode, false);
  const code = given.code?.toUpperCase();
  if (!code || !isCode(code)) {
    throw new Misuse(`${name} has no set code. Only a set that Parlor made can be extended.`);
  }
  const kept = { ...(keptSet(code) ?? { ...given, cards: [] }), code };
  checkAgreement(fileOrCode, given, kept, `To add to the kept set, use --extend ${code}.`);
  const cards = kept.cards.concat(given.cards.filter(({ id }) => !kept.cards[Number(id) - 1]));
  if (cards.some((card, n) => card.id !== String(n + 1))) {
    const wayOut = "Give a file with all of its cards, in order from 1.";
    const cause = `is only part of the set ${code}, and the rest is not kept here`;
    throw new Problem(`${name} ${cause}. ${wayOut}`);
  }
  return { ...kept, cards };
}

/** A new batch is of the same kind as its set. */
function kindOf({ cards, deck, code }: PrintedSet, options: PrintOptions): DealKind {
  const free = !deck.hasBlanks && cards[0].squares.includes(FREE);
  if (options.balls !== undefined && options.balls !== deck.saved) {
    const held = `${deck.numbered ? `${deck.count} ` : ""}${deck.nouns.ball}s`;
    throw new Misuse(`The set ${code} is for ${held}. Leave out --balls.`);
  }
  if (options.free && !free) {
    throw new Misuse(`The set ${code} has no free square. Leave out --free.`);
  }
  return { deck, free };
}
