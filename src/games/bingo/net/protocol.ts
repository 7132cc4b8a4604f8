import * as v from "valibot";
import { Dealt, MAX_CARDS_EACH } from "../../../../machines/bingo/card.ts";
import { type Deck, deckOf, MAX_WORDS } from "../../../../machines/bingo/deck.ts";
import { GoalSchema, Phrase } from "../../../../machines/bingo/events.ts";
import {
  Standings as BareStandings,
  Called,
  SquareValue,
} from "../../../../machines/bingo/guest-view.ts";
import { HexSchema } from "../../../../machines/core/network.ts";
import { Label, listOf, wholeFrom } from "../../../../machines/core/schemas.ts";

const Stage = v.object({
  goal: GoalSchema,
  title: v.string(),
  result: v.optional(
    v.object({ text: v.string(), winners: v.array(v.string()), count: v.number() }),
  ),
});

/** What everyone is told apart from the calls, with the words that the host's screen has for it. */
const Standings = v.object({
  ...BareStandings.entries,
  goalTitle: v.string(),
  news: v.optional(v.string()),
  next: v.optional(v.string()),
  /** Every goal of the round, and how those that are decided went. Only the first winners are named. */
  stages: v.optional(v.array(Stage), []),
  /** It tells a round that is begun again from the one that was undone. */
  edition: v.optional(v.number(), 1),
  /** The stages whose every win has been taken back. */
  withdrawn: v.optional(v.array(v.number()), []),
  /** The calls of this round that no longer stand, the latest last. */
  takenBack: v.optional(v.array(v.object({ ...Called.entries, instead: v.optional(Phrase) })), []),
});

/** What a guest learns before joining. Of a word list, that is only the size of its cards. */
export const AboutRoom = v.object({
  title: v.optional(Label),
  kind: v.picklist([75, 90, 3, 4, 5]),
  cardsEach: wholeFrom(1, MAX_CARDS_EACH),
  lastBall: v.optional(v.boolean()),
  clues: v.optional(v.boolean()),
  freeText: v.optional(Label),
  pictures: v.optional(v.picklist(["captioned", "bare"])),
});

/** The room's deck as far as a guest knows it, which for a list is only some `words`. */
export function deckIn({ kind, freeText }: AboutRoom, words: readonly string[] = []): Deck {
  return deckOf(kind === 75 || kind === 90 ? kind : { size: kind, words }, freeText);
}

/** What has become of a guest's claim of some cards for one goal. */
const Fate = v.object({
  round: v.number(),
  stage: v.number(),
  ids: v.array(Label),
  fate: v.picklist(["won", "refused", "void"]),
  text: v.string(),
});

const CardFace = v.object({ id: Label, squares: listOf(SquareValue, 9, 27) });

/** What only a television is sent: the address to join at, and the first winning cards. */
const Showcase = v.object({
  url: v.string(),
  cards: v.array(
    v.object({ ...CardFace.entries, name: v.string(), marks: v.number(), winning: v.number() }),
  ),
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
    showcase: v.optional(Showcase),
  }),
  v.object({
    type: v.literal("seat"),
    name: Label,
    cards: listOf(v.object({ ...CardFace.entries, dealt: v.optional(Dealt) }), 1, MAX_CARDS_EACH),
  }),

  v.object({ type: v.literal("hostLeft") }),
  v.object({ type: v.literal("unseated"), open: v.boolean() }),
  // The connection stays, since the host may yet open the door or admit them.
  v.object({ type: v.literal("refused"), reason: v.picklist(["closed", "removed"]) }),
  v.object({ type: v.literal("declined"), message: v.string() }),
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
  v.object({ type: v.literal("rename"), name: v.string() }),
  v.object({ type: v.literal("cards"), count: wholeFrom(1, MAX_CARDS_EACH) }),
  v.object({ type: v.literal("leave") }),
]);

export type AboutRoom = v.InferOutput<typeof AboutRoom>;
export type FromRoom = v.InferOutput<typeof FromRoom>;
export type FromGuest = v.InferOutput<typeof FromGuest>;

export type Standings = v.InferOutput<typeof Standings>;

export type Hand = Extract<FromRoom, { type: "seat" }>;

export type Fate = v.InferOutput<typeof Fate>;
export type Stage = v.InferOutput<typeof Stage>;
export type Showcase = v.InferOutput<typeof Showcase>;
export type CardFace = v.InferOutput<typeof CardFace>;

/** A change that a guest asks for in their own seat. */
export type Wish = Exclude<FromGuest, { type: "hello" | "claim" }>;

/** What a picture is fetched as, after the room's URL. */
export function pictureName(word: string): string {
  return `${encodeURIComponent(word)}.picture`;
}
