import type { GameTypes } from "../../machines/core/game.ts";
import { refusalOf } from "../../machines/core/game.ts";
import type { Entry, History, Moment } from "../../machines/core/history.ts";
import { enter, extendTurn, isReadable } from "../../machines/core/history.ts";
import { Incomplete, Refused, Unclear } from "../lib/errors.ts";
import { listed } from "../lib/text.ts";
import type { Screen } from "../ui/screen.ts";
import type { Request } from "./commands.ts";
import {
  answerTo,
  commonMove,
  INTENTS,
  LINE_TOO_LONG,
  MAX_LINE_BYTES,
  requestIn,
  wordOf,
} from "./commands.ts";
import type { Action, Definition, Link, Move, Step } from "./definition.ts";
import type { Past } from "./load.ts";
import { explainRefusal, stepOf, turnStep } from "./narration.ts";

/** Where entries are kept. `append` returns once they are on disk. */
export interface Store {
  readonly path: string;
  append(entries: readonly object[]): Promise<void>;
  close(): void;
}

export interface Sitting<T extends GameTypes> {
  readonly seed: string;
  readonly settings: T["settings"];
  readonly store: Store;
  /** Something to tell the player on opening. */
  readonly notice?: string;
}

/** What came of a line, or of some moves. If they were refused, nothing else did. */
export interface Reply<T extends GameTypes = GameTypes> {
  readonly refused?: string;
  readonly steps: readonly Step<T>[];
  /** Answers to questions such as `show` and `help`. */
  readonly answer: readonly string[];
  /** The moves after the one that ended the game. */
  readonly unplayed: readonly string[];
  /** Something that only whoever shows the match can do. */
  readonly request?: Request;
  /** What a new game is to be like, if not like this one as it stands. */
  readonly like?: T["view"];
  /** Whether it answers another machine, and not this keyboard. */
  readonly remote?: boolean;
}

/** Hears of every reply once its entries are on disk. Play does not wait for it. */
export interface Subscriber<T extends GameTypes> {
  hear(reply: Reply<T>): void | Promise<void>;
}

export interface Preview {
  readonly intent?: string;
  readonly caution?: string;
  readonly refused?: string;
}

type Item<T extends GameTypes> = Move<T> & { readonly text?: string };

const NOTHING = { steps: [], answer: [], unplayed: [] };

/** A game in play: the one path from any seat to the chart and the save. */
export class Match<T extends GameTypes = GameTypes> {
  readonly definition: Definition<T>;
  readonly sitting: Sitting<T>;
  /** Settles when the subscribers are done with the latest reply. */
  heard: Promise<unknown> = Promise.resolve();
  /** A command that is waiting for the next line as its argument. */
  pending?: string;
  link?: Link;
  isOnScreen = false;
  readonly #subscribers = new Set<Subscriber<T>>();
  readonly #log: Entry<T>[];
  #history: History<T>;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(definition: Definition<T>, past: Past<T>, sitting: Sitting<T>) {
    this.definition = definition;
    this.sitting = sitting;
    this.#history = past.history;
    this.#log = [...past.log];
    const follower = definition.follower?.(this.view, sitting.settings);
    if (follower) this.subscribe(follower);
  }

  get now(): Moment<T> {
    return this.#history.now;
  }

  get view(): T["view"] {
    return this.viewOf(this.now.position);
  }

  get log(): readonly Entry<T>[] {
    return this.#log;
  }

  subscribe(subscriber: Subscriber<T>): () => void {
    this.#subscribers.add(subscriber);
    return () => this.#subscribers.delete(subscriber);
  }

  /**
   * Plays moves from another machine, whole or not at all, once all before them are done. Moves that
   * are still being gathered hold their place in the queue meanwhile.
   */
  dispatch(
    seat: T["seat"],
    moves: readonly Move<T>[] | (() => Promise<readonly Move<T>[]>),
  ): Promise<Reply<T>> {
    const played = this.#enqueue(
      async () => this.#play(seat, typeof moves === "function" ? await moves() : moves),
      true,
    );
    // A full disk is this side's to put right, so it is this side that must hear of it.
    played.catch((error) =>
      this.announce(`Another player's move was not taken. ${Object(error).message}`),
    );
    return played;
  }

  /** Logs something of the link's own. */
  note(seat: T["seat"], note: T["note"]): Promise<Reply<T>> {
    return this.dispatch(seat, [{ intent: "note", make: () => ({ note }) }]);
  }

  /** Tells the subscribers that someone has come or gone, which no log holds. */
  announce(...answer: string[]): void {
    this.#enqueue(async () => ({ ...NOTHING, answer }), true);
  }

  /** Plays a line that is typed at this keyboard, whole or not at all, or a move that is made at it. */
  submit(typed: string | Move<T>): Promise<Reply<T>> {
    return this.#enqueue(async () => {
      const seat = this.definition.seatHere(this.now.position);
      if (typeof typed !== "string") return this.#play(seat, [typed]);
      const line = this.#completed(typed);
      if (line === typed) this.pending = undefined;
      const request = requestIn(line, this.definition, this.view);
      if (request)
        return { ...NOTHING, request, answer: answerTo(request, this.definition, this.view) };
      const items = this.#split(line);
      try {
        const reply = await this.#play(seat, this.#parse(items));
        this.pending = undefined;
        return reply;
      } catch (error) {
        if (error instanceof Incomplete) this.pending = error.command;
        if (!(error instanceof Refused) || items.length < 2) throw error;
        throw new Refused(`${error.message} None of that line was played.`);
      }
    });
  }

  /**
   * What a line would do, or why it would be refused, as far as that is known without playing it.
   */
  preview(typed: string): Preview {
    const { definition, view, now } = this;
    const line = this.#completed(typed);
    const request = requestIn(line, definition, view);
    if (request) return { intent: INTENTS[request] };
    const read = this.#read(line);
    if (read instanceof Unclear) return { intent: read.intent };
    // Unless it ends in a number, a line that means nothing may be only half typed.
    if (read instanceof Refused) return /\d$/.test(line) ? { refused: read.message } : {};
    const event = read.at(0)?.event;

    if (event && !now.position.can(event)) {
      return {
        refused: explainRefusal(definition, refusalOf(definition.game, now.position, event), view),
      };
    }
    return {
      caution: read.find(({ caution }) => caution)?.caution,
      intent: listed(
        read.map(({ intent }) => intent),
        "and",
        4,
      ),
    };
  }

  /** The screen to play it on. */
  async screen(): Promise<Screen> {
    return (await this.definition.screens()).play(this);
  }

  forgetPending(): void {
    this.pending = undefined;
  }

  close(): void {
    this.link?.close();
    this.sitting.store.close();
  }

  #enqueue(work: () => Promise<Reply<T>>, remote = false): Promise<Reply<T>> {
    const done = this.#queue.then(async () => {
      const outcome = await work().catch((error): Reply<T> => {
        if (error instanceof Refused) return { ...NOTHING, refused: error.message };
        throw error;
      });
      const reply = { ...outcome, remote };
      // What another machine is refused is its own business, and so is a dispatch of no moves.
      if (remote && (reply.refused || outcome === NOTHING)) return reply;
      this.heard = Promise.all([...this.#subscribers].map((each) => each.hear(reply)));
      return reply;
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Rehearses on a history of its own, and takes that up only once its entries are on disk. */
  async #play(seat: T["seat"], moves: readonly Item<T>[]): Promise<Reply<T>> {
    if (moves.length === 0) return NOTHING;
    const { definition, sitting } = this;
    const steps: Step<T>[] = [];
    const answer: string[] = [];
    let unplayed: string[] = [];
    let history = this.#history;
    for (const [index, move] of moves.entries()) {
      const { position } = history.now;
      const view = this.viewOf(position);
      const action: Action<T> = move.make
        ? await move.make({ position, view, seed: sitting.seed, log: this.#log, link: this.link })
        : { turn: [move.event] };
      if ("answer" in action) {
        for (const text of action.answer) answer.push(text);
        continue;
      }
      if ("rematch" in action) {
        if (moves.length > 1) throw new Refused('Type "new" on a line of its own.');
        return { ...NOTHING, request: "new", like: action.rematch };
      }
      const moving = "turn" in action || "note" in action;
      if (moving && !definition.game.mayMove(position, seat)) {
        throw new Refused(definition.whyNot(view));
      }
      const entered = enter(definition.game, history, action);
      if (!entered.ok) {
        const endedJustNow = entered.refusal.reason === "over" && steps.length > 0;
        if (!endedJustNow) throw new Refused(explainRefusal(definition, entered.refusal, view));
        unplayed = moves.slice(index).map(({ text, intent }) => text ?? intent);
        break;
      }
      const whole = await this.#withReplies(entered.value);
      const midway = whole === entered.value ? undefined : this.viewOf(entered.value.now.position);
      const entry = "turn" in action ? { turn: whole.now.turn } : action;
      steps.push({ ...stepOf(entry, history.now, whole.now, this), midway });
      history = whole;
    }
    const entries = steps.map(({ entry }) => entry);
    // What could not be read back must never be written, whoever has sent it.
    if (!entries.every((entry) => isReadable(definition.game, entry)))
      throw new Refused("That cannot be saved, so it was not played.");
    if (entries.length > 0) await sitting.store.append(entries);
    this.#history = history;
    for (const entry of entries) this.#log.push(entry);
    return { steps, answer, unplayed };
  }

  /** The computer's replies join the turn, so that no crash or undo can part them from it. */
  async #withReplies(history: History<T>): Promise<History<T>> {
    const { definition, sitting } = this;
    const { position } = history.now;
    if (!position.hasTag("replying") || !definition.reply) return history;
    const event = await definition.reply(position, sitting.seed);
    const replied = extendTurn(definition.game, history, [event]);
    if (replied.ok) return this.#withReplies(replied.value);
    throw new Error(`The computer broke a rule: ${JSON.stringify(replied.refusal)}`);
  }

  /** What anyone at this terminal may see of a position. */
  viewOf(position: T["position"]): T["view"] {
    return this.definition.viewHere(position, this.sitting.settings);
  }

  #split(line: string): string[] {
    if (Buffer.byteLength(line) > MAX_LINE_BYTES) throw new Refused(LINE_TOO_LONG);
    return this.definition.split(line.trim().replace(/\s+/g, " "), this.view);
  }

  #parse(items: readonly string[]): Item<T>[] {
    const { definition, view, now } = this;
    return items.map((text, index) => {
      const last = index === 0 && now.count > 0 ? turnStep(now, this) : undefined;
      const move =
        commonMove(text, definition, view, last) ??
        definition.parse(wordOf(text) ?? text, view, { earlier: items.slice(0, index), last });
      return { ...move, text };
    });
  }

  #read(line: string): Item<T>[] | Refused {
    try {
      return this.#parse(this.#split(line));
    } catch (error) {
      if (error instanceof Refused) return error;
      throw error;
    }
  }

  /** A line is the argument that was asked for, unless it is plainly a command of its own. */
  #completed(typed: string): string {
    if (!this.pending || wordOf(typed)) return typed;
    const again = typed.trim().toLowerCase().startsWith(this.pending);
    const command = again || (!/\d/.test(typed) && Array.isArray(this.#read(typed)));
    return command ? typed : `${this.pending} ${typed}`;
  }
}
