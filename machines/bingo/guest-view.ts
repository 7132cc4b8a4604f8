/**
 * What a guest of a room knows. It holds no ball's number, only what is called and shown, so
 * nothing in it ties a clue to its answer.
 */

import * as v from "valibot";
import { Label, wholeFrom } from "../core/schemas.ts";
import { FREE } from "./card.ts";
import type { Deck } from "./deck.ts";
import { GoalSchema, Phrase } from "./events.ts";

/** What stands on a card: a number, a word, or 0 for a free square or a blank. */
export const SquareValue = v.union([wholeFrom(0, 90), Phrase]);

/** A clue has no `value` until its answer has been shown. */
export const Called = v.object({ said: Phrase, value: v.optional(SquareValue) });

export const Standings = v.object({
  round: v.number(),
  stage: v.optional(v.number(), 0),
  goal: GoalSchema,
  status: v.picklist(["playing", "won", "lost"]),
  /** The ids of the cards that have claimed this goal. */
  winners: v.array(Label),
});

export type SquareValue = v.InferOutput<typeof SquareValue>;
export type Called = v.InferOutput<typeof Called>;

export interface GuestView extends v.InferOutput<typeof Standings> {
  readonly calls: readonly Called[];
}

/** A square for another program, where numbers stay numbers and a free square is 0. */
export function squareValue(ball: number, deck: Deck): SquareValue {
  return deck.numbered || ball === FREE ? ball : deck.face(ball);
}
