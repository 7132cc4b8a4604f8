import type { Balls, Numbers, WordList } from "../../../machines/bingo/balls.ts";
import { centreOf, isWords, MAX_NUMBER } from "../../../machines/bingo/balls.ts";
import { type Card, cardFault, FREE, withFreeCentre } from "../../../machines/bingo/card.ts";
import type { Deal, Event, Rules, Settings } from "../../../machines/bingo/events.ts";
import type { Goal } from "../../../machines/bingo/goal.ts";
import type { Bingo, View } from "../../../machines/bingo/view.ts";
import { range } from "../../../machines/core/lists.ts";
import type { GameOptions } from "../../cli/options.ts";
import { Misuse } from "../../lib/errors.ts";
import { randomStream } from "../../lib/random.ts";
import { figure, plural } from "../../lib/text.ts";
import type { Setup } from "../../match/definition.ts";
import { originOf } from "../../match/start.ts";
import type { NetworkOptions } from "../../network/options.ts";
import { refuseNetworkOptions } from "../../network/options.ts";
import { checkFree, initSheet } from "./deal.ts";
import type { CardSet } from "./files/cards/read.ts";
import type { ListOptions } from "./files/word-list.ts";
import { defaultGoals, parseGoals } from "./goals/names.ts";
import { kindTitle } from "./text/cards.ts";
import type { Programme } from "./text/programme.ts";
import { requireSpeech } from "./text/speech.ts";

export interface Options extends GameOptions, Settings, ListOptions, NetworkOptions {
  /** How many to deal, or the file or set that holds them. */
  readonly cards?: number | string;
  readonly myCards?: boolean;
  readonly typeCards?: boolean;
  readonly goal?: string;
  readonly balls?: Numbers;
  /** The files of a word list and of a programme. */
  readonly words?: string;
  readonly programme?: string;
  readonly lastBall?: boolean;
  readonly room?: boolean;
  readonly cardsEach?: number;
  readonly anyColumn?: boolean;
  readonly rivals?: number;
  readonly host?: boolean;
  readonly skipUnused?: boolean;
}

/** What the files that some options name hold. Without `cards`, they are still to be dealt. */
export interface Brought extends Partial<CardSet> {
  readonly title?: string;
  readonly programme?: Programme;
}

/** Checks the options, and reads any files that they name, before anything is asked or saved. */
export async function prepare(options: Options): Promise<Brought> {
  originOf(options);
  if (!options.room) refuseNetworkOptions(options, "Add --room.");
  if (options.cardsEach && !options.room)
    throw new Misuse("--cards-each is for phones. Add --room.");
  if (options.speak) await requireSpeech();
  const brought = await bringCards(options, await wordListOf(options));
  if (options.programme === undefined) return brought;
  const { readProgramme } = await import("./files/programme.ts");
  return { ...brought, programme: readProgramme(options.programme, ballsOf(options, brought)) };
}

export async function wordListOf(
  options: Pick<Options, "words" | "size" | "free">,
): Promise<WordList | undefined> {
  if (options.words !== undefined)
    return (await import("./files/word-list.ts")).readWords(options.words, options);
  if (options.size) throw new Misuse("--size is for word cards. Add --words FILE.");
  return undefined;
}

async function bringCards(options: Options, list?: WordList): Promise<Brought> {
  const { cards, myCards, anyColumn = false, host, balls } = options;
  if (myCards) return (await import("./files/kept.ts")).ownCards();
  if (typeof cards !== "string") return { balls: list };
  const { findCards, findRoomsCards, labelOf } = await import("./files/kept.ts");
  const set = (host ? findRoomsCards : findCards)(cards, anyColumn, list ?? balls);
  if (list && !isWords(set.balls)) throw new Misuse("Those cards hold numbers. Leave out --words.");
  return { ...set, title: labelOf(set.code).title };
}

export function ballsOf(options: Options, brought: Brought = {}): Balls {
  const balls = brought.balls ?? options.balls ?? MAX_NUMBER;
  if (options.balls && options.balls !== balls) {
    throw new Misuse(
      `Those are ${isWords(balls) ? "word" : kindTitle(balls)} cards. Leave out --balls ${options.balls}.`,
    );
  }
  checkFree(balls, options.free);
  return balls;
}

/** Whether some of these cards, which are otherwise legal, need `--any-column`. */
export function ignoreColumns(cards: readonly Card[], balls: Balls): boolean {
  return cards.some(({ squares }) => cardFault(squares, balls, false));
}

export function goalsOf(options: Options, balls: Balls): Goal[] {
  return options.goal === undefined
    ? defaultGoals(balls, options.host ?? false)
    : parseGoals(options.goal, balls);
}

export function setupOf(options: Options, brought: Brought, seed: string): Setup<Bingo> {
  const { host: hosted = false, speak, pace, lastBall } = options;
  const { programme } = brought;
  const title = hosted ? (options.title ?? brought.title) : undefined;
  const balls = ballsOf(options, brought);
  const own = options.free ? brought.cards?.map(withFreeCentre) : brought.cards;
  const rules: Rules = {
    balls,
    goals: programme?.[0].goals ?? goalsOf(options, balls),
    free:
      centreOf(balls) !== undefined &&
      (own?.every(({ squares }) => squares[squares.length >> 1] === FREE) ?? options.free ?? false),
    anyColumn: ignoreColumns(own ?? [], balls),
    hosted,
    lastBall,
    room: options.room,
    programme,
  };
  const cards = own ?? (hosted ? [] : dealCards(rules, Number(options.cards ?? 1), seed));
  const deal = {
    cards,
    rivals: dealRivals(rules, hosted ? 0 : (options.rivals ?? 0), seed),
    own: own && !hosted,
    set: brought.code,
  };
  const notice = brought.outOf
    ? `That file has ${figure(cards.length)} of the set's ${plural(brought.outOf, "card")}. For all: parlor bingo host ${brought.code}`
    : undefined;
  return {
    ...withDeal(rules, { title, speak, pace }, deal, options.skipUnused && !isWords(balls)),
    notice,
  };
}

/**
 * The same game again: the goals as last corrected, and fresh cards unless they are the player's.
 */
export function setupAgain(view: View, settings: Settings, seed: string): Setup<Bingo> {
  const { cards, rivals, own, set } = view;
  const rules = { ...view.rules, goals: view.goals };
  const again = own ? cards : dealCards(rules, cards.length, seed);
  return withDeal(rules, settings, {
    cards: again,
    rivals: dealRivals(rules, rivals.length, seed),
    own,
    set,
  });
}

function withDeal(rules: Rules, settings: Settings, deal: Deal, skip = false): Setup<Bingo> {
  const skipping: Event[] = skip ? [{ type: "skipSet", on: true }] : [];
  return { rules, settings, turns: [[{ type: "dealt", ...deal }, ...skipping]] };
}

/** Tickets come off whole strips, so six of them hold every number. */
function dealCards({ balls, free }: Rules, count: number, seed: string): Card[] {
  const random = randomStream(seed, "cards");
  const dealt: number[][] = [];
  while (dealt.length < count) dealt.push(...initSheet(random, balls, free));
  return range(count).map((index) => ({ id: String(index + 1), squares: dealt[index] }));
}

function dealRivals({ balls, free }: Rules, count: number, seed: string): Card[] {
  const random = randomStream(seed, "rivals");
  return range(count, 1).map((number) => ({
    id: `rival ${number}`,
    squares: initSheet(random, balls, free)[0],
  }));
}
