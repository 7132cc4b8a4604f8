/** All that a save of Bingo can hold. The types come from the schemas, so the two cannot part. */

import * as v from "valibot";
import { Label, listOf, wholeFrom } from "../core/schemas.ts";
import { MAX_CARDS, MAX_NUMBER } from "./card.ts";
import { LINES, MAX_SHAPES, MAX_STAGES } from "./goal.ts";

const Goals = listOf(
  v.union([
    v.object({ name: Label, lines: wholeFrom(1, LINES[MAX_NUMBER].length) }),
    v.object({ name: Label, shapes: listOf(wholeFrom(1, 2 ** 27), 1, MAX_SHAPES) }),
  ]),
  1,
  MAX_STAGES,
);

const CardSchema = v.object({
  id: Label,
  // One check for all of the squares, since a deal can hold millions. The rules see their values.
  squares: v.custom<readonly number[]>(
    (list) => Array.isArray(list) && [25, 27].includes(list.length) && list.every(Number.isInteger),
  ),
});

const rules = v.object({
  balls: v.picklist([75, 90]),
  /** Played in order, on the same calls. */
  goals: Goals,
  /** Whether every card has a free centre. */
  free: v.boolean(),
  anyColumn: v.boolean(),
  /** A host's game ends on a checked claim, not on the call that completes a card. */
  hosted: v.boolean(),
});

const settings = v.object({
  speak: v.optional(v.boolean()),
  /** Seconds between balls that draw themselves. */
  pace: v.optional(v.pipe(v.number(), v.minValue(0.01), v.maxValue(600))),
});

const event = v.variant("type", [
  v.object({ type: v.literal("called"), ball: v.number(), drawn: v.optional(v.boolean()) }),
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
  v.object({ type: v.literal("corrected"), from: v.number(), to: v.number() }),
  // Replaces as many goals as it holds, from the first undecided; before the first call, all.
  v.object({ type: v.literal("goalsChanged"), goals: Goals }),
  // On to the next goal. After the last there is none, and the game is lost.
  v.object({ type: v.literal("advanced") }),
  v.object({ type: v.literal("claimed"), card: CardSchema }),
  v.object({ type: v.literal("roundBegun"), goals: Goals }),
  // Whether draws leave out the balls that cannot matter to the goal.
  v.object({ type: v.literal("skipSet"), on: v.boolean() }),
  // A call that a format 1 save holds past what is now known to be the end of its game.
  v.object({ type: v.literal("overran"), ball: v.number() }),
]);

/** A check that changed nothing: a false claim, or a card that had already claimed. */
const note = v.object({ type: v.literal("checked"), card: CardSchema });

export const schemas = { rules, settings, event, note };

export type Rules = v.InferOutput<typeof rules>;
export type Settings = v.InferOutput<typeof settings>;
export type Note = v.InferOutput<typeof note>;
export type Event = v.InferOutput<typeof event>;
export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;
export type Deal = Omit<EventOf<"dealt">, "type">;
