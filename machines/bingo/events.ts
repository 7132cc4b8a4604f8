/** All that a save of Bingo can hold. The types come from the schemas, so the two cannot part. */

import * as v from "valibot";
import { HexSchema, Opened } from "../core/network.ts";
import { Label, listOf, textUpTo, wholeFrom } from "../core/schemas.ts";
import { Dealt, MAX_CARDS, MAX_CARDS_EACH } from "./card.ts";
import { DECK_75, MAX_CLUE_LENGTH, MAX_WORDS } from "./deck.ts";
import { linesOf, MAX_SHAPES, MAX_STAGES } from "./goal.ts";

const GoalName = { name: Label, prize: v.optional(Label) };
export const GoalSchema = v.union([
  v.object({ ...GoalName, lines: wholeFrom(1, linesOf(DECK_75).length) }),
  v.object({ ...GoalName, shapes: listOf(wholeFrom(1, 2 ** 27), 1, MAX_SHAPES) }),
]);

const Goals = listOf(GoalSchema, 1, MAX_STAGES);

const CardSchema = v.object({
  id: Label,
  // One check for all of the squares, since a deal can hold millions. The rules see their values.
  squares: v.custom<readonly number[]>(
    (list) =>
      Array.isArray(list) && [9, 16, 25, 27].includes(list.length) && list.every(Number.isInteger),
  ),
});

/** A card on paper or on a guest's phone. */
const AnyCard = v.object({ ...CardSchema.entries, dealt: v.optional(Dealt) });

/** An entry or a clue. A character may take two units of a string. */
export const Phrase = textUpTo(2 * MAX_CLUE_LENGTH);

export const WordListSchema = v.pipe(
  v.object({
    size: v.picklist([3, 4, 5]),
    words: listOf(Phrase, 8, MAX_WORDS),
    clues: v.optional(listOf(v.union([Phrase, listOf(Phrase, 1, MAX_WORDS)]), 8, MAX_WORDS)),
    pictures: v.optional(
      listOf(v.pipe(v.string(), v.regex(/^[\da-f]{32}\.(?:png|jpg)$/)), 8, MAX_WORDS),
    ),
    captions: v.optional(v.boolean()),
  }),
  v.check(({ words, clues, pictures }) =>
    [clues, pictures].every((each) => !each || each.length === words.length),
  ),
);

/** Which of a ball's clues was called, if not the first. */
const Clue = v.optional(wholeFrom(0, MAX_WORDS));

export const MAX_GAMES = 200;

const rules = v.object({
  balls: v.union([v.picklist([75, 90]), WordListSchema]),
  /** Played in order, on the same calls. */
  goals: Goals,
  /** Whether every card has a free centre. */
  free: v.boolean(),
  freeText: v.optional(Label),
  anyColumn: v.boolean(),
  /** A host's game ends on a checked claim, not on the call that completes a card. */
  hosted: v.boolean(),
  /** Guests are dealt cards on their phones. */
  room: v.optional(v.boolean()),
  /** A claim must include the latest call. */
  lastBall: v.optional(v.boolean()),
  /** The games that a host has planned. The first round is the first of them. */
  programme: v.optional(listOf(v.object({ name: Label, goals: Goals }), 1, MAX_GAMES)),
});

const settings = v.object({
  /** The name of the event. */
  title: v.optional(Label),
  speak: v.optional(v.boolean()),
  voice: v.optional(Label),
  /** Seconds between balls that draw themselves. */
  pace: v.optional(v.pipe(v.number(), v.minValue(0.01), v.maxValue(600))),
});

const event = v.variant("type", [
  v.object({
    type: v.literal("called"),
    ball: v.number(),
    clue: Clue,
    drawn: v.optional(v.boolean()),
  }),
  v.object({
    type: v.literal("dealt"),
    /** The player's cards or, for a host, the room's. A host may have none. */
    cards: listOf(CardSchema, 0, MAX_CARDS),
    rivals: listOf(CardSchema, 0, MAX_CARDS),
    /** The player brought these cards, so a new game keeps them. */
    own: v.optional(v.boolean()),
    /** The code printed on the cards. */
    set: v.optional(Label),
  }),
  v.object({ type: v.literal("withdrawn"), ball: v.number() }),
  v.object({ type: v.literal("corrected"), from: v.number(), to: v.number(), clue: Clue }),
  // Replaces as many goals as it holds, from the first undecided; before the first call, all.
  v.object({ type: v.literal("goalsChanged"), goals: Goals }),
  // On to the next goal. After the last there is none, and the game is lost.
  v.object({ type: v.literal("advanced") }),
  // It is `late` if play had gone past its stage, and so it never brings play back there.
  v.object({ type: v.literal("claimed"), card: AnyCard, late: v.optional(v.boolean()) }),
  // These cards lose any win of that stage, and cannot claim it again.
  v.object({
    type: v.literal("refused"),
    stage: v.number(),
    ids: listOf(Label, 1, MAX_CARDS_EACH),
  }),
  // `game` is its index in the programme, if it is one of those.
  v.object({
    type: v.literal("roundBegun"),
    goals: Goals,
    game: v.optional(wholeFrom(0, MAX_GAMES)),
  }),
  v.object({ type: v.literal("named"), round: v.number(), id: Label, name: Label }),
  v.object({ type: v.literal("prizeSet"), prize: Label }),
  // The room may now see the answer to this clue.
  v.object({ type: v.literal("answered"), ball: v.number() }),
  // Whether draws leave out the balls that cannot matter to the goal.
  v.object({ type: v.literal("skipSet"), on: v.boolean() }),
  // A call that a format 1 save holds past what is now known to be the end of its game.
  v.object({ type: v.literal("overran"), ball: v.number() }),
]);

/** A guest. `key` hashes their token. */
const Seated = { key: HexSchema, name: Label };

const note = v.variant("type", [
  // A check that changed nothing: a false claim, a card that had already claimed, or a mere look.
  v.object({ type: v.literal("checked"), card: AnyCard }),
  v.object({ type: v.literal("looked"), card: AnyCard }),
  // A room and its guests. These are notes so that no undo can reach them.
  v.object({ ...Opened.entries, cardsEach: wholeFrom(1, MAX_CARDS_EACH) }),
  v.object({ type: v.literal("joined"), ...Seated, cards: listOf(AnyCard, 1, MAX_CARDS_EACH) }),
  v.object({ type: v.literal("tookCards"), ...Seated, cards: listOf(AnyCard, 1, MAX_CARDS_EACH) }),
  // `byHost` is false for the host's undo of a change, and left out of a guest's own.
  v.object({ type: v.literal("renamed"), ...Seated, from: Label, byHost: v.optional(v.boolean()) }),
  v.object({ type: v.literal("left"), ...Seated }),
  v.object({ type: v.literal("removed"), ...Seated }),
  v.object({ type: v.literal("readmitted"), ...Seated }),
  // Seats that the host freed while their guests were away. Those guests may ask for them back.
  v.object({ type: v.literal("cleared"), keys: v.array(HexSchema) }),
  v.object({ type: v.literal("door"), open: v.boolean() }),
]);

export const schemas = { rules, settings, event, note };

export type Rules = v.InferOutput<typeof rules>;
export type Settings = v.InferOutput<typeof settings>;
export type Note = v.InferOutput<typeof note>;
export type Event = v.InferOutput<typeof event>;
export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;
export type Deal = Omit<EventOf<"dealt">, "type">;
export type NoteOf<Type extends Note["type"]> = Extract<Note, { type: Type }>;
