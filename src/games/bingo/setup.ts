import {
  type Card,
  type CardSet,
  cardFault,
  FREE,
  withFreeCentre,
} from "../../../machines/bingo/card.ts";
import { type Deck, deckOf, type Numbers } from "../../../machines/bingo/deck.ts";
import type { Deal, Event, Rules, Settings } from "../../../machines/bingo/events.ts";
import type { Goal } from "../../../machines/bingo/goal.ts";
import { type Bingo, maySkip, type View } from "../../../machines/bingo/view.ts";
import { range } from "../../../machines/core/lists.ts";
import type { GameOptions } from "../../cli/options.ts";
import { Misuse } from "../../lib/errors.ts";
import { randomStream } from "../../lib/random.ts";
import { figure, plural } from "../../lib/text.ts";
import type { Setup } from "../../match/definition.ts";
import { originOf } from "../../match/start.ts";
import { type NetworkOptions, refuseNetworkOptions } from "../../network/options.ts";
import { checkFree, initSheet } from "./deal.ts";
import type { Picture } from "./files/lists/pictures.ts";
import type { ListOptions } from "./files/lists/read.ts";
import { defaultGoals, parseGoals } from "./goals/names.ts";
import { kindTitle } from "./text/cards.ts";
import { tellCertainTies, tellList } from "./text/list.ts";
import type { Programme } from "./text/programme.ts";
import { requireSpeech } from "./text/speech.ts";

export interface Options extends GameOptions, Settings, ListOptions, NetworkOptions {
  /** How many to deal, or the file or set that holds them. */
  readonly cards?: number | string;
  readonly myCards?: boolean;
  readonly typeCards?: boolean;
  readonly goal?: string;
  readonly balls?: Numbers;
  readonly freeText?: string;
  /** The file of a programme. */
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
  readonly freeText?: string;
  readonly pictures?: readonly Picture[];
  /** How a list was read, for a user who has not seen that yet. */
  readonly reading?: readonly string[];
}

/** Checks the options, and reads any files that they name, before anything is asked or saved. */
export async function prepare(options: Options): Promise<Brought> {
  originOf(options);
  if (!options.room) refuseNetworkOptions(options, "Add --room.");
  if (options.cardsEach && !options.room)
    throw new Misuse("--cards-each is for phones. Add --room.");
  if (options.speak) await requireSpeech();
  const brought = await bringCards(options, await namedDeck(options));
  if (options.programme === undefined) return brought;
  const { readProgramme } = await import("./files/programme.ts");
  return { ...brought, programme: readProgramme(options.programme, deckFor(options, brought)) };
}

/** The deck that `--words` or `--balls` names, if either does. */
export async function namedDeck(options: ListOptions & Pick<Options, "balls">): Promise<Brought> {
  const { words, typedWords, size, column, clueColumn, header, captions } = options;
  if ((words ?? typedWords) !== undefined) {
    if (options.balls)
      throw new Misuse(
        "90-ball tickets hold numbers. Choose another kind, or leave out the word list.",
      );
    const { list, notes, pictures } = await (await import("./files/lists/read.ts")).readWords(
      options,
    );
    return { deck: deckOf(list), pictures, reading: tellList(deckOf(list), notes) };
  }
  if (size) throw new Misuse("--size is for word cards. Add --words FILE.");
  if ((column ?? clueColumn ?? header) !== undefined || captions === false)
    throw new Misuse(
      "--column, --clue-column, --header and --no-captions are for a list. Add --words FILE.",
    );
  return { deck: options.balls && deckOf(options.balls) };
}

async function bringCards(options: Options, named: Brought): Promise<Brought> {
  const { cards, myCards, anyColumn = false, host } = options;
  if (myCards) return (await import("./files/kept.ts")).ownCards();
  if (typeof cards !== "string") return named;
  const { findCards, findRoomsCards, labelOf } = await import("./files/kept.ts");
  const set = (host ? findRoomsCards : findCards)(cards, anyColumn, named.deck);
  if (named.deck?.list && !set.deck.list)
    throw new Misuse("Those cards hold numbers. Leave out --words.");
  const { title, freeText } = labelOf(set.code);
  return { ...named, ...set, title, freeText };
}

export function deckFor(options: Options, brought: Brought = {}): Deck {
  const deck = brought.deck ?? deckOf(options.balls ?? 75);
  if (options.balls && options.balls !== deck.saved) {
    const kind = deck.numbered ? kindTitle(deck) : deck.nouns.face;
    throw new Misuse(`Those are ${kind} cards. Leave out --balls ${options.balls}.`);
  }
  checkFree(deck, options.free);
  return deck;
}

/** Whether some of these cards, which are otherwise legal, need `--any-column`. */
export function ignoreColumns(cards: readonly Card[], deck: Deck): boolean {
  return cards.some(({ squares }) => cardFault(squares, deck, false));
}

export function goalsOf(options: Options, deck: Deck): Goal[] {
  return options.goal === undefined
    ? defaultGoals(deck, options.host ?? false)
    : parseGoals(options.goal, deck);
}

export function setupOf(options: Options, brought: Brought, seed: string): Setup<Bingo> {
  const { host: hosted = false, speak, voice, pace, lastBall } = options;
  const { programme } = brought;
  const title = hosted ? (options.title ?? brought.title) : undefined;
  const deck = deckFor(options, brought);
  const own = options.free ? brought.cards?.map(withFreeCentre) : brought.cards;
  const rules: Rules = {
    balls: deck.saved,
    goals: programme?.[0].goals ?? goalsOf(options, deck),
    free:
      deck.centre !== undefined &&
      (own?.every(({ squares }) => squares[squares.length >> 1] === FREE) ?? options.free ?? false),
    freeText: options.freeText ?? brought.freeText,
    anyColumn: ignoreColumns(own ?? [], deck),
    hosted,
    lastBall,
    room: options.room,
    programme,
  };
  const cards = own ?? (hosted ? [] : dealCards(rules, deck, Number(options.cards ?? 1), seed));
  const deal = {
    cards,
    rivals: dealRivals(rules, deck, hosted ? 0 : (options.rivals ?? 0), seed),
    own: own && !hosted,
    set: brought.code,
  };
  const goals = programme?.flatMap((game) => game.goals) ?? rules.goals;
  const notices = new Set([
    ...(brought.reading ?? []),
    ...(hosted || cards.length + deal.rivals.length > 1
      ? tellCertainTies(goals, deck, rules.free)
      : []),
    ...(brought.outOf
      ? [
          `That file has ${figure(cards.length)} of the set's ${plural(brought.outOf, "card")}. For all: parlor bingo host ${brought.code}`,
        ]
      : []),
  ]);
  return {
    ...withDeal(rules, { title, speak, voice, pace }, deal, options.skipUnused && maySkip(deck)),
    notice: [...notices].join(" ") || undefined,
  };
}

/**
 * The same game again: the goals as last corrected, and fresh cards unless they are the player's.
 */
export function setupAgain(view: View, settings: Settings, seed: string): Setup<Bingo> {
  const { deck, cards, rivals, own, set } = view;
  const rules = { ...view.rules, goals: view.goals };
  const again = own ? cards : dealCards(rules, deck, cards.length, seed);
  const deal = { cards: again, rivals: dealRivals(rules, deck, rivals.length, seed), own, set };
  return withDeal(rules, settings, deal);
}

function withDeal(rules: Rules, settings: Settings, deal: Deal, skip = false): Setup<Bingo> {
  const skipping: Event[] = skip ? [{ type: "skipSet", on: true }] : [];
  return { rules, settings, turns: [[{ type: "dealt", ...deal }, ...skipping]] };
}

/** Tickets come off whole strips, so six of them hold every number. */
function dealCards({ free }: Rules, deck: Deck, count: number, seed: string): Card[] {
  const random = randomStream(seed, "cards");
  const dealt: number[][] = [];
  while (dealt.length < count) dealt.push(...initSheet(random, deck, free));
  return range(count).map((index) => ({ id: String(index + 1), squares: dealt[index] }));
}

function dealRivals({ free }: Rules, deck: Deck, count: number, seed: string): Card[] {
  const random = randomStream(seed, "rivals");
  return range(count, 1).map((number) => ({
    id: `rival ${number}`,
    squares: initSheet(random, deck, free)[0],
  }));
}
