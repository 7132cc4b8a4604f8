/** What a game provides, and what it is given in return. Shared code knows nothing else of it. */

import type { ReactNode } from "react";
import type { Entry, Game, GameTypes, Turn } from "../../machines/core/game.ts";
import type { Command, Errand, Grammar, Intention } from "../dialogue/commands.ts";
import type { Dialogue, Input, Reply } from "../dialogue/dialogue.ts";
import type { NetworkOptions } from "../network/options.ts";
import type { Aid } from "../storage/format.ts";
import type { Outline } from "../storage/summaries.ts";
import type { Screen, Traits } from "../ui/screen.ts";
import type { Size } from "../ui/size.ts";

export interface Definition<T extends GameTypes = GameTypes> extends Outliner<T> {
  readonly grammar: Grammar<T["view"], Move<T>, Circumstances<T>>;
  readonly text: Outliner<T>["text"] & GameText<T>;
  readonly replay?: Replaying<T>;
  /** The computer's event, in a state that is tagged `replying`. */
  reply?(position: T["position"], seed: string): Promise<T["event"]> | T["event"];
  /** A new game like this one. */
  rematch?(view: T["view"], settings: T["settings"], seed: string): Setup<T> | Promise<Setup<T>>;
  /** Something that follows every match, such as a voice. */
  follower?(view: T["view"], settings: T["settings"]): Follower<T> | undefined;
  /** Gives a resumed match the link that it had, if any. */
  reconnect?(match: Match<T>, changes: Rerouting): Promise<void>;
  /** Loaded only on a terminal, so that line mode never loads Ink. */
  screens(): Promise<GameScreens<T>>;
}

/** The part of a definition that it takes to load a save and sum it up. */
export interface Outliner<T extends GameTypes = GameTypes> {
  readonly name: string;
  readonly game: Game<T>;
  /** The seat of whoever is at this keyboard. Text, commands and screens are given its view. */
  seatHere(rules: T["rules"]): T["seat"];
  readonly text: {
    explain(fault: T["fault"], view: T["view"]): string;
    /** Why the game takes no such move now, and what can be done instead. */
    whyNot(view: T["view"]): string | undefined;
  };
  summarize(view: T["view"], log: readonly Entry<T>[]): Outline;
  /** A turn of a format 1 save in today's events. */
  fromFormat1?(turn: Turn<T>, position: T["position"]): Turn<T>;
}

interface GameText<T extends GameTypes> {
  /** A turn or a note in a sentence or two, and in a word or two. */
  tell(step: Step<T>): string;
  label(step: Step<T>): string;
  /** Line mode's ways to put a position: on opening, in full, after a step, and for a program. */
  opening(view: T["view"]): string[];
  overview(view: T["view"]): string[];
  status(last: Step<T>, first: Step<T>): string[];
  json(view: T["view"], last?: Step<T>): object;
  farewell?(view: T["view"]): string[];
}

interface Replaying<T extends GameTypes> {
  placeOf?(view: T["view"]): Place;
  /** By default each turn in the log is one in the replay. */
  prominenceOf?(step: Step<T>): Prominence;
  /** Why play cannot go on from part of a game that has come to `view`. */
  noBranching?(view: T["view"]): string | undefined;
  /** Whether the seed decides what is yet to come, so that a branch must not share it. */
  readonly seedForetells?: boolean;
  /** `steps` are the deal and each turn in force. `aside` asks that no key wait for the work. */
  review?(steps: readonly Step<T>[], aside: boolean): Promise<Review | undefined>;
}

export interface GameScreens<T extends GameTypes> {
  play(match: Match<T>): Screen;
  /** Any step of a replay, for anyone to see. `last` is where the game stands in the end. */
  picture(step: Step<T>, room: Size, last: T["view"], lensIsOn: boolean): ReactNode;
  /** The name of something that can be laid over the pictures of this game. */
  lens?(last: T["view"]): string | undefined;
  /** What the landmarks of a review are. */
  readonly landmark?: string;
  /** The room that its pictures want. */
  traits(view: T["view"]): Traits;
}

/** A game in play: the one path from any seat to the chart and the save. */
export interface Match<T extends GameTypes = GameTypes> extends Dialogue<MatchReply<T>> {
  readonly definition: Definition<T>;
  readonly sitting: Sitting<T>;
  readonly follower?: Follower<T>;
  readonly link?: Link;
  readonly view: T["view"];
  /** The turns in force since the deal, and whether they have ended the game. */
  readonly count: number;
  readonly isOver: boolean;
  /** Every entry so far, in force or not. It is the same array throughout, and only grows. */
  readonly log: readonly Entry<T>[];
  /** Asks something of the position, as for another seat's view of it. */
  look<Seen>(viewFor: (position: T["position"]) => Seen): Seen;
  /** Plays what is typed or made at this keyboard, whole or not at all. */
  submit(input: Input<T["view"], Move<T>>): Promise<MatchReply<T>>;
  /** The same for another machine. Moves that are still being gathered hold their place meanwhile. */
  dispatch(
    seat: T["seat"],
    moves: () => readonly Move<T>[] | Promise<readonly Move<T>[]>,
  ): Promise<MatchReply<T>>;
  /** Logs something of the link's own. */
  note(note: T["note"]): Promise<MatchReply<T>>;
  /** Tells those who watch that someone has come or gone, which no log holds. */
  announce(...answer: string[]): void;
  attach(link: Link): void;
  screen(): Promise<Screen>;
  close(): Promise<unknown>;
}

export interface Sitting<T extends GameTypes> {
  readonly seed: string;
  readonly settings: T["settings"];
  /** Where entries are kept. `append` returns once they are on disk. */
  readonly store: {
    readonly path: string;
    append(entries: readonly object[]): Promise<void>;
    close(): void;
  };
  /** Something to tell the player on opening. */
  readonly notice?: string;
}

export interface MatchReply<T extends GameTypes = GameTypes> extends Reply {
  readonly steps: readonly Step<T>[];
  /** The moves after the one that ended the game. */
  readonly unplayed?: readonly string[];
  /** What a new game is to be like, if not like this one as it stands. */
  readonly like?: T["view"];
}

export interface Follower<T extends GameTypes> {
  hear(reply: MatchReply<T>): void;
  caughtUp(): Promise<unknown>;
}

/** What ties a match to other machines. It plays their moves into the match, and tells them of its own. */
export interface Link {
  readonly url: string;
  /** How others get in, if it is for this side to say, and what to try if they cannot. */
  invitation(): string | undefined;
  advice(): string[];
  /** Who is there: in a few words, and in full. */
  presence(): string;
  company(): string[];
  /** Whether someone is connected: the guest with this key or, in a duel, the other side. */
  isHere(key?: string): boolean;
  /** What it adds to the match's state for a program. */
  json(): object;
  close(): void;
}

/** Changes to where a resumed match listens or, with a `url`, to where it calls. */
export type Rerouting = NetworkOptions & { readonly url?: string };

export type GameCommand<T extends GameTypes> = Command<T["view"], Move<T>, Circumstances<T>>;

/** What a command can know beyond the view, as its line is read. */
export interface Circumstances<T extends GameTypes> {
  readonly isUnderWay: boolean;
  readonly log: readonly Entry<T>[];
  readonly link?: Link;
  /** The last turn in force, and its label; nothing before the first. */
  last(): Step<T> | undefined;
  lastLabel(): string;
}

/** One thing that a seat asks for: an event, something that depends on the moves before it, or an errand. */
export type Move<T extends GameTypes> =
  | (Intention & { readonly event: T["event"] })
  | (Intention & { make(occasion: Occasion<T>): Actions<T> | Promise<Actions<T>> })
  | Errand<T["view"]>;

/** What a move comes to: an entry for the log, or an answer that leaves no trace. */
export type Action<T extends GameTypes> = Entry<T> | { readonly answer: readonly string[] };

type Actions<T extends GameTypes> = Action<T> | Action<T>[];

/** All that a move can draw on when its turn comes. */
export interface Occasion<T extends GameTypes> extends Pick<Match<T>, "view" | "log" | "link"> {
  readonly seed: string;
  /** Whether the chart would take an event. */
  can(event: T["event"]): boolean;
}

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

/** All that a new game starts from. */
export interface Setup<T extends GameTypes> extends Pick<Sitting<T>, "settings" | "notice"> {
  readonly rules: T["rules"];
  readonly aids?: readonly Aid[];
  /** The deal, and any turns taken over from another game. */
  readonly turns: readonly Turn<T>[];
  /** Notes that are written with the deal, so that no crash can part them from it. */
  readonly notes?: readonly T["note"][];
}

/** Where a game stands, in the terms that its players would use to find the moment again. */
export type Place = { readonly [Unit in "round" | "call" | "game" | "shot"]?: number };

/**
 * What an entry is in a replay: a position to step to, a remark beside those, the last part of the
 * position before it, or nothing.
 */
export type Prominence = "turn" | "note" | "sequel" | "unseen";

/** What replay has to say of a game. */
export interface Review {
  /** By count of turns. */
  readonly remarks: ReadonlyMap<number, string>;
  readonly verdict: readonly string[];
  /** The counts of the turns that are worth jumping to, rising. */
  readonly landmarks?: readonly number[];
}
