import type { GenericSchema } from "valibot";
import type { CommonRefusal, Game, Position, Types } from "../machines/game.ts";
import type { Entry, Moment, Turn } from "../machines/history.ts";

/** A game's types, with the two that its machine has no need of. */
export interface Parts extends Types {
  /** One item of a typed line, parsed. */
  readonly move: unknown;
  /** Choices that shape a sitting but not the game, such as speaking the calls. */
  readonly settings: object;
}

export type Played<T extends Parts> = Moment<T, Position<T>>;

/** What makes a game assisted from its start. */
export const AIDS = ["seed", "reveal", "branch"] as const;
export type Aid = (typeof AIDS)[number];

/** All that a new game starts from. */
export interface Setup<T extends Parts> {
  readonly rules: T["rules"];
  readonly settings: T["settings"];
  readonly aids?: readonly Aid[];
  /** Something to tell the player at the start. */
  readonly notice?: string;
  /** The deal, and any turns taken over from another game. */
  readonly turns: readonly Turn<T>[];
}

/** What a move comes to: an entry for the log, or an answer that leaves no trace. */
export type Action<T extends Parts> = Entry<T> | { readonly answer: readonly string[] };

/** An entry, with the state on either side of it. */
export interface Step<T extends Parts> {
  readonly entry: Entry<T>;
  readonly before: Played<T>;
  readonly after: Played<T>;
}

/** What to type or press, and what it does. */
export type Hint = readonly [input: string, effect: string];

/** What a move can draw on besides the state. */
export interface Known<T extends Parts> {
  readonly seed: string;
  /** Every entry so far, in force or not. */
  readonly log: readonly Entry<T>[];
}

export interface Grammar<T extends Parts> {
  /** The items of a line. */
  split(line: string, state: T["state"]): string[];
  /** Throws `Refused` for an item that means nothing, or nothing after the `earlier` ones. */
  parse(item: string, state: T["state"], earlier: readonly string[]): T["move"];
  /** What a move will do, as in "call B 7". It tells nothing that chance has yet to show. */
  describe(move: T["move"], state: T["state"]): string;
  act(move: T["move"], state: T["state"], game: Known<T>): Action<T> | Promise<Action<T>>;
  /** The events that follow a turn by themselves and share its line, such as a reply. */
  follow?(position: Position<T>, seed: string): Promise<Turn<T>>;
  /** Whether `new` is a move within this log, not the start of another. */
  newIsAMove?(state: T["state"]): boolean;
  help(state: T["state"]): Hint[];
}

export interface Words<T extends Parts> {
  explain(refusal: Exclude<T["refusal"], CommonRefusal>, state: T["state"]): string;
  /** A turn or a note in a sentence or two. */
  tell(step: Step<T>): string;
  /** A turn or a note in a word or two. */
  label(step: Step<T>): string;
  /** Why no move is open, and what can be done instead. */
  over(state: T["state"]): string;
  farewell?(state: T["state"]): string[];
}

/** Line mode's three ways to put a position. `last` is the step that was just made. */
export interface Lines<T extends Parts> {
  overview(state: T["state"], settings: T["settings"]): string[];
  status(state: T["state"], last: Step<T>): string[];
  json(state: T["state"], settings: T["settings"], last?: Step<T>): object;
}

export interface Announcer<T extends Parts> {
  follow(state: T["state"]): Promise<void>;
}

/** Everything that the runner and line mode need of a game. */
export interface Kit<T extends Parts> {
  readonly name: string;
  readonly game: Game<T>;
  readonly grammar: Grammar<T>;
  readonly words: Words<T>;
  readonly lines: Lines<T>;
  /** A new game like this one. */
  rematch?(state: T["state"], settings: T["settings"], seed: string): Setup<T>;
  /** Makes what is told of each new state once it is on disk. Play does not wait for it. */
  announcer?(state: T["state"], settings: T["settings"]): Announcer<T> | undefined;
}

/** How a game went, for lists and statistics. */
export interface Digest {
  /** Games of one kind can be compared: "three lines", "against normal". */
  readonly kind: string;
  readonly status: "playing" | "won" | "lost";
  /** Whether there is nothing left to resume. */
  readonly finished: boolean;
  /** The calls or shots so far. */
  readonly length: number;
  /** Whether the status is the player's own result, as it is not for a host. */
  readonly contest: boolean;
}

/** What replay has to say of a finished game. */
export interface Review {
  /** By count of turns. */
  readonly remarks: ReadonlyMap<number, string>;
  readonly verdict: readonly string[];
}

/** A kit for a game that is saved, listed and replayed. */
export interface SavedKit<T extends Parts> extends Kit<T> {
  /** What a `Digest` counts: "call" or "shot". */
  readonly unit: string;
  readonly schemas: {
    readonly [K in "rules" | "settings" | "event" | "note"]: GenericSchema<unknown, T[K]>;
  };
  /** A turn of a format 1 save in today's events. */
  fromFormat1?(turn: Turn<T>, state: T["state"]): Turn<T>;
  /** Whether the seed decides what is yet to come, so that a branch must not share it. */
  readonly seedForetells?: boolean;
  digest(state: T["state"]): Digest;
  /** Whether this entry makes a game assisted. */
  assists?(entry: Entry<T>): boolean;
  /** Why play cannot go on from part of a game that stands at `state`. */
  noBranching?(state: T["state"]): string | undefined;
  review(moments: readonly Played<T>[]): Promise<Review | undefined>;
}
