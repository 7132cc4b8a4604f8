import * as v from "valibot";
import { MAX_CARDS_EACH } from "../../../../machines/bingo/card.ts";
import type { Deck } from "../../../../machines/bingo/deck.ts";
import { deckOf, MAX_WORDS } from "../../../../machines/bingo/deck.ts";
import { GoalSchema } from "../../../../machines/bingo/events.ts";
import { HexSchema } from "../../../../machines/core/network.ts";
import { Label, listOf, wholeFrom } from "../../../../machines/core/schemas.ts";

/** What stands on a card: a number, a word, or 0 for a free square or a blank. */
const Value = v.union([wholeFrom(0, 90), Label]);

/** A clue has no `value` until its answer has been shown. */
const Call = v.object({ said: Label, value: v.optional(Value) });

/** What everyone is told, apart from the calls. */
const Standings = v.object({
  round: v.number(),
  goal: GoalSchema,
  goalTitle: v.string(),
  status: v.picklist(["playing", "won", "lost"]),
  news: v.optional(v.string()),
  next: v.optional(v.string()),
  /** The ids of the cards that have claimed this goal, and of those that the host has refused. */
  winners: v.array(Label),
  refused: v.optional(v.array(Label), []),
});

/** What a guest learns before joining. Of a word list, that is only the size of its cards. */
export const AboutRoom = v.object({
  title: v.optional(Label),
  kind: v.picklist([75, 90, 3, 4, 5]),
  cardsEach: wholeFrom(1, MAX_CARDS_EACH),
});

/** The room's deck as far as a guest knows it, which for a list is only some `words`. */
export function deckIn({ kind }: AboutRoom, words: readonly string[] = []): Deck {
  return deckOf(kind === 75 || kind === 90 ? kind : { size: kind, words });
}

export const FromRoom = v.variant("type", [
  // So many of the calls that the guest has still stand, and these follow them.
  v.object({
    type: v.literal("board"),
    kept: v.number(),
    calls: listOf(Call, 0, MAX_WORDS),
    standings: v.optional(Standings),
    about: v.optional(AboutRoom),
  }),
  v.object({
    type: v.literal("seat"),
    name: Label,
    /** The goals that a latecomer's cards had already met, and so cannot win. */
    sitsOut: v.optional(v.array(v.object({ id: Label, round: v.number(), goal: Label })), []),
    cards: listOf(v.object({ id: Label, squares: listOf(Value, 9, 27) }), 1, MAX_CARDS_EACH),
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
  v.object({ type: v.literal("claim") }),
]);

export type AboutRoom = v.InferOutput<typeof AboutRoom>;
export type FromRoom = v.InferOutput<typeof FromRoom>;
export type FromGuest = v.InferOutput<typeof FromGuest>;
export type Called = v.InferOutput<typeof Call>;
export type Standings = v.InferOutput<typeof Standings>;
export type SquareValue = v.InferOutput<typeof Value>;
export type Hand = Extract<FromRoom, { type: "seat" }>;
