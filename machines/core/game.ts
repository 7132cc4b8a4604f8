import { produce } from "immer";
import type { GenericSchema } from "valibot";
import type { AnyActorLogic, AnyStateMachine } from "xstate";
import {
  type AnyMachineSnapshot,
  type EventObject,
  getNextTransitions,
  initialTransition,
  transition,
} from "xstate";

/** The types of one game, bundled so that shared code needs a single type parameter. */
export interface GameTypes {
  readonly rules: unknown;
  /** Choices that shape a sitting but not the game, such as speaking the calls. */
  readonly settings: object;
  readonly event: EventObject;
  /** Something that is kept in the log but changes nothing, such as a hint. */
  readonly note: EventObject;
  /** Why the rules do not allow an event. */
  readonly fault: unknown;
  readonly seat: unknown;
  /** A snapshot of the game's chart. */
  readonly position: AnyMachineSnapshot;
  /** What one seat knows of a position. */
  readonly view: unknown;
}

export type Turn<T extends GameTypes> = readonly T["event"][];

/** One line of a log. */
export type Entry<T extends GameTypes> =
  | { readonly turn: Turn<T> }
  | { readonly note: T["note"] }
  | { readonly undo: true }
  | { readonly redo: true };

export function eventsIn<T extends GameTypes>(entry: Entry<T>): Turn<T> {
  return "turn" in entry ? entry.turn : [];
}

/**
 * The pure part of a game. Its chart tags a finished game `over`, and a state in which the computer
 * still owes its part of the turn `replying`.
 */
export interface Game<T extends GameTypes> {
  readonly chart: AnyStateMachine;
  /** The types of a game's rules, events and notes are inferred from these. */
  readonly schemas: {
    readonly [K in "rules" | "settings" | "event" | "note"]: GenericSchema<unknown, T[K]>;
  };
  /** Why a guard of the chart has turned an event down. */
  faultIn(position: T["position"], event: T["event"]): T["fault"] | undefined;
  /** Whether a seat may add this to the log at all. Whether it is legal now is up to the chart. */
  mayEnter(seat: T["seat"], entry: Entry<T>, position: T["position"]): boolean;
  /** What a seat knows. It is built up, so that a field added to the state cannot leak. */
  viewFor(position: T["position"], seat: T["seat"], settings: T["settings"]): T["view"];
}

export type Refusal<T extends GameTypes> =
  | { readonly reason: "illegal"; readonly fault: T["fault"] }
  | { readonly reason: "over" | "out-of-turn" | "half-a-turn" | "wrong-seat" }
  | { readonly reason: "nothing-to-undo" | "nothing-to-redo" };

export type Result<T extends GameTypes, Value> =
  | { readonly ok: true; readonly value: Value }
  | { readonly ok: false; readonly refusal: Refusal<T> };

export function opening<T extends GameTypes>(game: Game<T>, rules: T["rules"]): T["position"] {
  return initialTransition(game.chart, rules)[0];
}

/**
 * The position after an event. XState ignores one that it does not accept, which would hide a
 * damaged save, so here that is reported.
 */
export function step<T extends GameTypes>(
  game: Game<T>,
  position: T["position"],
  event: T["event"],
): Result<T, T["position"]> {
  // `transition` first builds the opening state of its logic. Here that would be a fifth of a load.
  const fromHere: AnyActorLogic = {
    transition: game.chart.transition,
    getInitialSnapshot: () => position,
    getPersistedSnapshot: (snapshot) => snapshot,
  };
  const [next] = transition(fromHere, position, event);
  if (next !== position) return { ok: true, value: next };
  return { ok: false, refusal: refusalOf(game, position, event) };
}

/** Why a chart does not take an event: a guard's reason if it has one, or else the phase. */
export function refusalOf<T extends GameTypes>(
  game: Game<T>,
  position: T["position"],
  event: T["event"],
): Refusal<T> {
  const guarded = getNextTransitions(position).some(({ eventType }) => eventType === event.type);
  const fault = guarded ? game.faultIn(position, event) : undefined;
  if (fault) return { reason: "illegal", fault };
  return { reason: position.hasTag("over") ? "over" : "out-of-turn" };
}

interface Args<State, Event> {
  readonly context: State;
  readonly event: Event;
}

/** Turns plain rules about events of some types into a chart's guards and assignments. */
interface Wiring<State, Event extends EventObject, Fault> {
  /** A guard that passes when `rule` finds no fault. Each type of event has one rule. */
  allows<Type extends Event["type"]>(
    types: Type[],
    rule: (state: State, event: Extract<Event, { type: Type }>) => Fault | undefined,
  ): (args: Args<State, Event>) => boolean;
  /** What the rule for an event has against it, which XState keeps to itself. */
  faultIn(position: { readonly context: State }, event: Event): Fault | undefined;
  /** The context after `change` has edited a draft of it. The one before stays, for undo. */
  applies<Type extends Event["type"]>(
    types: Type[],
    change: (draft: State, event: Extract<Event, { type: Type }>) => void,
  ): (args: Args<State, Event>) => State;
}

export function wiring<State, Event extends EventObject, Fault>(): Wiring<State, Event, Fault> {
  const rules = new Map<string, (state: State, event: never) => Fault | undefined>();
  const isOneOf = <Type extends Event["type"]>(
    types: Type[],
    event: Event,
  ): event is Extract<Event, { type: Type }> => types.some((type) => type === event.type);
  return {
    allows(types, rule) {
      for (const type of types) rules.set(type, rule);
      return ({ context, event }) => isOneOf(types, event) && !rule(context, event);
    },
    faultIn: ({ context }, event) => rules.get(event.type)?.(context, event as never),
    applies:
      (types, change) =>
      ({ context, event }) =>
        produce<State, State>(context, (draft) => {
          if (isOneOf(types, event)) change(draft, event);
        }),
  };
}
