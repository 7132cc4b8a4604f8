import {
  type AnyMachineSnapshot,
  type AnyStateMachine,
  initialTransition,
  transition,
} from "xstate";

/** The types of one game, bundled so that shared code needs a single type parameter. */
export interface Types {
  readonly rules: unknown;
  readonly state: object;
  readonly event: { readonly type: string };
  readonly note: { readonly type: string };
  readonly refusal: { readonly reason: string };
}

export type Outcome = "playing" | "won" | "lost";

/** A game is four plain functions, and a statechart whose guards and actions call them. */
export interface Game<T extends Types> {
  readonly machine: AnyStateMachine;
  start(rules: T["rules"]): T["state"];
  refusal(state: T["state"], event: T["event"]): T["refusal"] | undefined;
  /** Changes `draft` in place. The event must have passed `refusal`. */
  apply(draft: T["state"], event: T["event"]): void;
  outcome(state: T["state"]): Outcome;
}

/** The states in which a chart can rest. `checking` is always left at once. */
export type Phase = "dealing" | "awaitingInput" | "replying" | "won" | "lost";

/** The part of a machine's snapshot that the rest of Parlor reads. */
export interface Position<T extends Types> {
  readonly value: Phase;
  readonly context: T["state"];
}

/** Refusals that are the same in every game. */
export interface CommonRefusal {
  readonly reason: "out-of-turn" | "over" | "half-a-turn" | "nothing-to-undo" | "nothing-to-redo";
}

export type Refusal<T extends Types> = T["refusal"] | CommonRefusal;

export type Result<T extends Types, Value> =
  | { readonly ok: true; readonly value: Value }
  | { readonly ok: false; readonly refusal: Refusal<T> };

export function accept<Value>(value: Value): { ok: true; value: Value } {
  return { ok: true, value };
}

export function refuse<R>(refusal: R): { ok: false; refusal: R } {
  return { ok: false, refusal };
}

export function opening<T extends Types>(game: Game<T>, rules: T["rules"]): Position<T> {
  return initialTransition(game.machine, rules)[0];
}

/**
 * The position after some events, in live play and on loading alike. XState would ignore an event
 * that it does not accept, and so hide a damaged save; here it is reported.
 */
export function step<T extends Types>(
  game: Game<T>,
  position: Position<T>,
  events: readonly T["event"][],
): Result<T, Position<T>> {
  let snapshot = position as AnyMachineSnapshot;
  for (const event of events) {
    if (!snapshot.can(event)) {
      return refuse(game.refusal(snapshot.context, event) ?? { reason: "out-of-turn" });
    }
    [snapshot] = transition(game.machine, snapshot, event);
  }
  return accept(snapshot);
}

/** `step` for a whole turn, which must leave the game waiting for a person. */
export function playTurn<T extends Types>(
  game: Game<T>,
  position: Position<T>,
  turn: readonly T["event"][],
): Result<T, Position<T>> {
  if (turn.length === 0 && position.value === "dealing") return refuse({ reason: "out-of-turn" });
  const result = step(game, position, turn);
  return result.ok && result.value.value === "replying"
    ? refuse({ reason: "half-a-turn" })
    : result;
}

/** Applies a turn in place by the plain rules: far faster than `step`, for work in bulk. */
export function foldTurn<T extends Types>(
  game: Game<T>,
  state: T["state"],
  turn: readonly T["event"][],
): Refusal<T> | undefined {
  for (const event of turn) {
    const refusal = game.refusal(state, event);
    if (refusal) return refusal;
    game.apply(state, event);
  }
  return undefined;
}
