import * as v from "valibot";
import { BOARD_WIDTH, MAX_CARDS } from "../../machines/bingo/card.ts";
import { MAX_SHAPES } from "../../machines/bingo/goal.ts";
import type { SavedKit } from "../kit.ts";
import { printable } from "../text.ts";
import type { Bingo } from "./parts.ts";

/** Text from a save is drawn on screens, so it may hold no control character. */
const Name = v.pipe(
  v.string(),
  v.maxLength(200),
  v.check((text) => printable(text) === text),
);

const whole = (highest: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(highest));

const Goals = v.pipe(
  v.array(
    v.union([
      v.object({ name: Name, lines: whole(2 * BOARD_WIDTH + 2) }),
      v.object({
        name: Name,
        shapes: v.pipe(v.array(whole(2 ** 27)), v.nonEmpty(), v.maxLength(MAX_SHAPES)),
      }),
    ]),
  ),
  v.nonEmpty(),
);

/**
 * One check for all of a card's squares: a deal can hold millions. The rules look at their values.
 */
const SquareList = v.custom<number[]>(
  (squares) =>
    Array.isArray(squares) &&
    (squares.length === 25 || squares.length === 27) &&
    squares.every(Number.isInteger),
);
const Card = v.object({ id: Name, squares: SquareList });
const Cards = v.pipe(v.array(Card), v.maxLength(MAX_CARDS));

export const schemas: SavedKit<Bingo>["schemas"] = {
  rules: v.object({
    balls: v.picklist([75, 90]),
    goals: Goals,
    free: v.boolean(),
    anyColumn: v.boolean(),
    hosted: v.boolean(),
  }),
  settings: v.object({
    speak: v.optional(v.boolean()),
    pace: v.optional(v.pipe(v.number(), v.minValue(0.01), v.maxValue(600))),
  }),
  event: v.variant("type", [
    v.object({ type: v.literal("called"), ball: v.number(), drawn: v.optional(v.boolean()) }),
    v.object({
      type: v.literal("dealt"),
      cards: Cards,
      rivals: Cards,
      own: v.optional(v.boolean()),
      set: v.optional(Name),
    }),
    v.object({ type: v.literal("overran"), ball: v.number() }),
    v.object({ type: v.literal("withdrawn"), ball: v.number() }),
    v.object({ type: v.literal("corrected"), from: v.number(), to: v.number() }),
    v.object({ type: v.literal("goalsChanged"), goals: Goals }),
    v.object({ type: v.literal("advanced") }),
    v.object({ type: v.literal("claimed"), card: Card }),
    v.object({ type: v.literal("roundBegun"), goals: Goals }),
    v.object({ type: v.literal("skipSet"), on: v.boolean() }),
  ]),
  note: v.object({ type: v.literal("checked"), card: Card }),
};
