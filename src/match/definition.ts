/** What a game provides. The match, the saves, line mode and replay know nothing else of it. */

import type { Game, GameTypes } from "../../machines/core/game.ts";
import type { Entry, Turn } from "../../machines/core/history.ts";
import type { NetworkOptions } from "../network/options.ts";
import type { Aid } from "../storage/format.ts";
import type { Outline } from "../storage/summaries.ts";
import type { GameScreens } from "../ui/screen.ts";
import type { Match, Subscriber } from "./match.ts";

/** What to type or press, and what it does. */
export type Hint = readonly [input: string, effect: string];

/** What a move comes to: an entry for the log, an answer that leaves no trace, or another game. */
export type Action<T extends GameTypes> =
  Entry<T> | { readonly answer: readonly string[] } | { readonly rematch: T["view"] };

/** Where a game stands, in the terms that its players would use to find the moment again. */
export type Place = { readonly [Unit in "round" | "call" | "game" | "shot"]?: number };

/**
 * What an entry is in a replay: a position to step to, a remark beside those, the last part of the
 * position before it, or nothing.
 */
export type Prominence = "turn" | "note" | "sequel" | "unseen";

/** All that a move can draw on when its turn comes. */
export interface Occasion<T extends GameTypes> {
  readonly position: T["position"];
  readonly view: T["view"];
  readonly seed: string;
  /** Every entry before this line, in force or not. */
  readonly log: readonly Entry<T>[];
  readonly link?: Link;
}

/**
 * What ties a match to other machines. It plays their moves into the match, and tells them of its
 * own.
 */
export interface Link {
  readonly url: string;
  /** How others get in, if it is for this side to say, and what to try if they cannot. */
  invitation(): string | undefined;
  advice(): string[];
  /** Who is there: in a few words, and in full. */
  presence(): string;
  company(): string[];
  /** Whether someone is connected: the guest with this key or, with none, anyone. */
  isHere(key?: string): boolean;
  /** What it adds to the match's state for a program. */
  json(): object;
  close(): void;
}

/** Changes to where a resumed match listens or, with a `url`, to where it calls. */
export type Rerouting = NetworkOptions & { readonly url?: string };

/** One thing that a seat asks for: an event, or something that depends on the moves before it. */
export type Move<T extends GameTypes> = {
  /** What it will do, as in "call B 7". This tells nothing that chance has yet to show. */
  readonly intent: string;
  /** A question for a screen to ask first, where the move is likely a slip or cannot be undone. */
  readonly caution?: string;
} & (
  | { readonly event: T["event"]; make?: never }
  | { readonly event?: never; make(occasion: Occasion<T>): Action<T> | Promise<Action<T>> }
);

/** An entry, with the view on either side of it. */
export interface Step<T extends GameTypes> {
  readonly entry: Entry<T>;
  readonly before: T["view"];
  readonly after: T["view"];
  /** The view that the computer replied to, if it did. */
  readonly midway?: T["view"];
  /** The turn that an undo took back, or a redo brought back. */
  readonly about?: Step<T>;
}

/** What comes before an item of a line. */
export interface Preceding<T extends GameTypes> {
  /** The items before it on its line. */
  readonly earlier: readonly string[];
  /** The last turn in force, if the item is the first. */
  readonly last?: Step<T>;
}

/** All that a new game starts from. */
export interface Setup<T extends GameTypes> {
  readonly rules: T["rules"];
  readonly settings: T["settings"];
  readonly aids?: readonly Aid[];
  /** Something to tell the player at the start. */
  readonly notice?: string;
  /** The deal, and any turns taken over from another game. */
  readonly turns: readonly Turn<T>[];
  /** Notes that are written with the deal, so that no crash can part them from it. */
  readonly notes?: readonly T["note"][];
}

/** What replay has to say of a game. */
export interface Review {
  /** By count of turns. */
  readonly remarks: ReadonlyMap<number, string>;
  readonly verdict: readonly string[];
  /** The counts of the turns that are worth jumping to, rising. */
  readonly landmarks?: readonly number[];
}

export interface Definition<T extends GameTypes = GameTypes> {
  readonly name: string;
  readonly game: Game<T>;

  /** The seat of whoever is at this keyboard. */
  seatHere(position: T["position"]): T["seat"];
  /** What may be shown to anyone at this terminal. Every function below is given only this. */
  viewHere(position: T["position"], settings: T["settings"]): T["view"];
  /** The computer's event, in a state that is tagged `replying`. */
  reply?(position: T["position"], seed: string): Promise<T["event"]>;

  /** The items of a typed line. */
  split(line: string, view: T["view"]): string[];
  /** Throws `Refused` for an item that means nothing here. */
  parse(item: string, view: T["view"], preceding: Preceding<T>): Move<T>;
  /** Whether `new` is a move within this log, and not the start of another. */
  newIsAMove?(view: T["view"]): boolean;
  /** Whether `undo` is something to ask for, in a log that can only go forward. */
  undoIsAMove?(view: T["view"]): boolean;
  /** How the game is played, in two sentences. */
  rules(view: T["view"]): string;
  help(view: T["view"]): Hint[];

  explain(fault: T["fault"], view: T["view"]): string;
  /** Why the game is over or this seat cannot move, and what can be done instead. */
  whyNot(view: T["view"]): string;
  /** A turn or a note in a sentence or two, and in a word or two. */
  tell(step: Step<T>): string;
  label(step: Step<T>): string;
  farewell?(view: T["view"]): string[];

  /** Line mode's ways to put a position: on opening, in full, after a step, and for a program. */
  opening(view: T["view"]): string[];
  overview(view: T["view"]): string[];
  status(last: Step<T>, first: Step<T>): string[];
  json(view: T["view"], last?: Step<T>): object;

  /** A new game like this one. */
  rematch?(view: T["view"], settings: T["settings"], seed: string): Setup<T> | Promise<Setup<T>>;
  /** Something that follows every match, such as a voice. */
  follower?(view: T["view"], settings: T["settings"]): Subscriber<T> | undefined;

  /** Gives a resumed match the link that it had, if any. */
  reconnect?(match: Match<T>, changes: Rerouting): Promise<void>;

  /** A turn of a format 1 save in today's events. */
  fromFormat1?(turn: Turn<T>, position: T["position"]): Turn<T>;
  summarize(view: T["view"], log: readonly Entry<T>[]): Outline;
  placeOf?(view: T["view"]): Place;
  /** By default each turn in the log is one in the replay. */
  prominenceOf?(step: Step<T>): Prominence;
  /** Why play cannot go on from part of a game that has come to `view`. */
  noBranching?(view: T["view"]): string | undefined;
  /** Whether the seed decides what is yet to come, so that a branch must not share it. */
  readonly seedForetells?: boolean;
  /** `steps` are the deal and each turn in force. `aside` asks that no key wait for the work. */
  review?(steps: readonly Step<T>[], aside: boolean): Promise<Review | undefined>;

  /** Loaded only on a terminal, so that line mode never loads Ink. */
  screens(): Promise<GameScreens<T>>;
}

/** The part of a definition that it takes to load a save and sum it up. */
export type Outliner<T extends GameTypes> = Pick<
  Definition<T>,
  "name" | "game" | "viewHere" | "explain" | "whyNot" | "fromFormat1" | "summarize"
>;
