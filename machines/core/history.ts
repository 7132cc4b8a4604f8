import * as v from "valibot";
import type { Entry, Game, GameTypes, Refusal, Result, Turn } from "./game.ts";
import { eventsIn, opening, step } from "./game.ts";

/** A turn and the position that it led to, linked to the turns before it. */
export interface Moment<T extends GameTypes> {
  readonly position: T["position"];
  readonly turn: Turn<T>;
  /** How many turns are in force here: 0 at the deal, and -1 before it. */
  readonly count: number;
  readonly before?: Moment<T>;
}

/**
 * The turns in force, and those that redo can bring back. A history is never changed, so trying a
 * line of input and dropping the result costs nothing, and undo and redo take constant time.
 */
export interface History<T extends GameTypes> {
  readonly now: Moment<T>;
  /** The history that the last undo left. */
  readonly undone?: History<T>;
}

export function emptyHistory<T extends GameTypes>(game: Game<T>, rules: T["rules"]): History<T> {
  return { now: { position: opening(game, rules), turn: [], count: -1 } };
}

/** The history after one more entry: the one way forward for play, resume and replay. */
export function enter<T extends GameTypes>(
  game: Game<T>,
  history: History<T>,
  entry: Entry<T>,
): Result<T, History<T>> {
  const { now, undone } = history;
  const refuse = (refusal: Refusal<T>): Result<T, History<T>> => ({ ok: false, refusal });
  const events = eventsIn(entry);
  if (now.count < 0 && events.length === 0) return refuse({ reason: "out-of-turn" });
  if ("undo" in entry) {
    // A deal can take more than one turn, as when two people place their fleets.
    if (!now.before || now.count === 0 || now.before.position.hasTag("dealing"))
      return refuse({ reason: "nothing-to-undo" });
    return { ok: true, value: { now: now.before, undone: history } };
  }
  if ("redo" in entry) {
    return undone ? { ok: true, value: undone } : refuse({ reason: "nothing-to-redo" });
  }
  if ("note" in entry) return { ok: true, value: history };
  return extendTurn(game, { now: { ...now, turn: [], count: now.count + 1, before: now } }, events);
}

/** The history with more events in its last turn, as when the computer replies to a shot. */
export function extendTurn<T extends GameTypes>(
  game: Game<T>,
  { now }: History<T>,
  events: Turn<T>,
): Result<T, History<T>> {
  let { position } = now;
  for (const event of events) {
    const result = step(game, position, event);
    if (!result.ok) return result;
    position = result.value;
  }
  return { ok: true, value: { now: { ...now, position, turn: now.turn.concat(events) } } };
}

/** The moments in force, from the deal up to `last`. */
export function momentsTo<T extends GameTypes>(last: Moment<T>): Moment<T>[] {
  const moments: Moment<T>[] = [];
  for (let moment = last; moment.before; moment = moment.before) moments.push(moment);
  return moments.reverse();
}

/** The last note of some type in a log. */
export function latestNote<T extends GameTypes, Type extends T["note"]["type"]>(
  log: readonly Entry<T>[],
  type: Type,
): Extract<T["note"], { type: Type }> | undefined {
  const notes = log.flatMap((entry) => ("note" in entry ? [entry.note] : []));
  return notes.findLast((note): note is Extract<T["note"], { type: Type }> => note.type === type);
}

export function isReadable<T extends GameTypes>({ schemas }: Game<T>, entry: Entry<T>): boolean {
  if ("note" in entry) return v.is(schemas.note, entry.note);
  return !("turn" in entry) || entry.turn.every((event) => v.is(schemas.event, event));
}
