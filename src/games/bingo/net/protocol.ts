import * as v from "valibot";
import { Dealt, MAX_CARDS_EACH } from "../../../../machines/bingo/card.ts";
import { type Deck, deckOf, MAX_WORDS } from "../../../../machines/bingo/deck.ts";

import {
  Standings as BareStandings,
  Called,
  SquareValue,
} from "../../../../machines/bingo/guest-view.ts";
import { HexSchema } from "../../../../machines/core/network.ts";
import { Label, listOf, wholeFrom } from "../../../../machines/core/schemas.ts";

/** What everyone is told apart from the calls, with the words that the host's screen has for it. */
const Standings = v.object({
  ...BareStandings.entries,
  goalTitle: v.string(),
  news: v.optional(v.string()),
  next: v.optional(v.string()),
  /** How each decided goal of the round went. */
  results: v.optional(v.array(v.object({ goal: v.string(), text: v.string() })), []),
});

/** What a guest learns before joining. Of a word list, that is only the size of its cards. */
export const AboutRoom = v.object({
  title: v.optional(Label),
  kind: v.picklist([75, 90, 3, 4, 5]),
  cardsEach: wholeFrom(1, MAX_CARDS_EACH),
  lastBall: v.optional(v.boolean()),
});

/** The room's deck as far as a guest knows it, which for a list is only some `words`. */
export function deckIn({ kind }: AboutRoom, words: readonly string[] = []): Deck {
  return deckOf(kind === 75 || kind === 90 ? kind : { size: kind, words });
}

/** What has become of a guest's claim of some cards for one goal. */
const Fate = v.object({
  round: v.number(),
  stage: v.number(),
  ids: v.array(Label),
  fate: v.picklist(["won", "refused", "void"]),
  text: v.string(),
});

export const FromRoom = v.variant("type", [
  // So many of the calls that the guest has still stand, and these follow them.
  v.object({
    type: v.literal("board"),
    kept: v.number(),
    calls: listOf(Called, 0, MAX_WORDS),
    standings: v.optional(Standings),
    about: v.optional(AboutRoom),
    // They come with the change that made them, so that a guest hears of both at once.
    fates: v.optional(listOf(Fate, 0, 10_000)),
  }),
  v.object({
    type: v.literal("seat"),
    name: Label,
    cards: listOf(
      v.object({ id: Label, squares: listOf(SquareValue, 9, 27), dealt: v.optional(Dealt) }),
      1,
      MAX_CARDS_EACH,
    ),
  }),

  v.object({ type: v.literal("hostLeft") }),
  v.object({ type: v.literal("unseated"), open: v.boolean() }),
  v.object({ type: v.literal("verdict"), valid: v.boolean(), message: v.string() }),
]);

export const FromGuest = v.variant("type", [
  // With no token it only watches. With a token that is new it joins, once it has a name.
  v.object({
    type: v.literal("hello"),
    token: v.optional(HexSchema),
    name: v.optional(v.string()),
    cards: v.optional(wholeFrom(1, MAX_CARDS_EACH), 1),
  }),
  // A claim may be held up on its way, so it says which round it is for.
  v.object({ type: v.literal("claim"), round: v.optional(v.number()) }),
]);

export type AboutRoom = v.InferOutput<typeof AboutRoom>;
export type FromRoom = v.InferOutput<typeof FromRoom>;
export type FromGuest = v.InferOutput<typeof FromGuest>;

export type Standings = v.InferOutput<typeof Standings>;

export type Hand = Extract<FromRoom, { type: "seat" }>;

export type Fate = v.InferOutput<typeof Fate>;
