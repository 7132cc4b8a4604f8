import { refusal } from "../../machines/bingo/rules.ts";
import type { Event, State } from "../../machines/bingo/types.ts";

/** What a format 1 turn can run into once its winners are derived, through no fault of the file. */
const MOOT = ["over", "false-claim", "claimed-already", "bad-goals"];

/**
 * A format 1 turn in today's events. That format spelled out the advances that are now implied, and
 * could play on past a win that a correction had hidden. Every call is kept, and so is every turn,
 * if only as an empty one, since undo counts them.
 */
export function fromFormat1(turn: readonly Event[], state: State): readonly Event[] {
  if (turn[0].type === "dealt") return turn;
  const event = turn.find(({ type }) => type !== "advanced") ?? turn[0];
  if (!MOOT.includes(refusal(state, event)?.reason ?? "")) return [event];
  return event.type === "called" ? [{ type: "overran", ball: event.ball }] : [];
}
