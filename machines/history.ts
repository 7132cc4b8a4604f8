import { accept, type Result, refuse, type Types } from "./game.ts";

export type Turn<T extends Types> = readonly T["event"][];

/** One line of a log. A note, such as a hint, is kept but changes nothing. */
export type Entry<T extends Types> =
  | { readonly turn: Turn<T> }
  | { readonly note: T["note"] }
  | { readonly undo: true }
  | { readonly redo: true };

/** A turn and the position `P` that it led to, linked to the turns before it. */
export interface Moment<T extends Types, P> {
  readonly position: P;
  readonly turn: Turn<T>;
  /** How many turns are in force here: 0 at the deal, and -1 before it. */
  readonly count: number;
  readonly before?: Moment<T, P>;
}

/**
 * The turns in force, and those that redo can bring back. A history is never changed, so trying a
 * line of input and dropping the result costs nothing, and undo and redo take constant time.
 */
export interface History<T extends Types, P> {
  readonly now: Moment<T, P>;
  /** The history that the last undo left. */
  readonly undone?: History<T, P>;
}

export function emptyHistory<T extends Types, P>(position: P): History<T, P> {
  return { now: { position, turn: [], count: -1 } };
}

/** The history after one more entry. `play` gives the position after a turn. */
export function advance<T extends Types, P>(
  history: History<T, P>,
  entry: Entry<T>,
  play: (position: P, turn: Turn<T>) => Result<T, P>,
): Result<T, History<T, P>> {
  const { now, undone } = history;
  if ("turn" in entry) {
    const played = play(now.position, entry.turn);
    if (!played.ok) return played;
    const moment = { position: played.value, turn: entry.turn, count: now.count + 1, before: now };
    return accept({ now: moment });
  }
  if ("undo" in entry) {
    return now.before && now.count > 0
      ? accept({ now: now.before, undone: history })
      : refuse({ reason: "nothing-to-undo" });
  }
  if ("redo" in entry) return undone ? accept(undone) : refuse({ reason: "nothing-to-redo" });
  return now.count < 0 ? refuse({ reason: "out-of-turn" }) : accept(history);
}

/** The moments in force, from the deal up to `last`. */
export function momentsTo<T extends Types, P>(last: Moment<T, P>): Moment<T, P>[] {
  const moments: Moment<T, P>[] = [];
  for (let moment = last; moment.before; moment = moment.before) moments.push(moment);
  return moments.reverse();
}
