import { type Position, playTurn, type Result, step } from "../machines/game.ts";
import { advance, type Entry, type History } from "../machines/history.ts";
import { LINE_TOO_LONG, MAX_LINE_BYTES, wordOf } from "./commands.ts";
import { Incomplete, Refused } from "./errors.ts";
import type { Action, Announcer, Kit, Parts, Played, Step } from "./kit.ts";
import { explain, stepTo } from "./narration.ts";
import { listed, quote } from "./text.ts";

/** Where entries are kept. `append` returns once they are on disk. */
export interface Log<T extends Parts> {
  readonly path: string;
  append(entries: readonly Entry<T>[]): Promise<void>;
  close(): void;
}

/** What came of one typed line. If it was refused, nothing else did. */
export interface Reply<T extends Parts> {
  readonly refused?: string;
  readonly steps: readonly Step<T>[];
  /** Answers to questions such as `show`. */
  readonly answer: readonly string[];
  /** The items after the one that ended the game. */
  readonly unplayed: readonly string[];
}

export interface Sitting<T extends Parts> {
  readonly seed: string;
  readonly settings: T["settings"];
  readonly log?: Log<T>;
  /** The entries that the log held when this sitting began. */
  readonly entries: readonly Entry<T>[];
  /** Something to tell the player on opening. */
  readonly notice?: string;
}

export type GameHistory<T extends Parts> = History<T, Position<T>>;

/** The history after an entry: the one way forward for live play, resume and replay. */
export function enter<T extends Parts>(
  { game }: Kit<T>,
  history: GameHistory<T>,
  entry: Entry<T>,
): Result<T, GameHistory<T>> {
  return advance(history, entry, (position, turn) => playTurn(game, position, turn));
}

/** An item of a line, parsed. What it comes to depends on the items before it. */
interface Item<T extends Parts> {
  readonly text: string;
  describe(): string;
  act(state: T["state"], log: readonly Entry<T>[]): Action<T> | Promise<Action<T>>;
}

/** A game in play: the one path from a typed line to the log and the machine. */
export class Runner<T extends Parts> {
  readonly kit: Kit<T>;
  readonly sitting: Sitting<T>;
  /** Settles when the latest turns have been announced. */
  announced?: Promise<void>;
  /** A command that is waiting for its argument. */
  pending?: string;
  readonly #announcer?: Announcer<T>;
  readonly #entries: Entry<T>[];
  #history: GameHistory<T>;

  constructor(kit: Kit<T>, history: GameHistory<T>, sitting: Sitting<T>) {
    this.kit = kit;
    this.sitting = sitting;
    this.#history = history;
    this.#entries = [...sitting.entries];
    this.#announcer = kit.announcer?.(this.state, sitting.settings);
  }

  get now(): Played<T> {
    return this.#history.now;
  }

  get state(): T["state"] {
    return this.now.position.context;
  }

  /** Plays a line whole or not at all. Await each call before making the next. */
  async submit(typed: string): Promise<Reply<T>> {
    const line = this.#completed(typed);
    try {
      const [history, reply] = await this.#rehearse(this.#parse(line));
      this.pending = undefined;
      if (reply.steps.length === 0) return reply;
      const entries = reply.steps.map(({ entry }) => entry);
      await this.sitting.log?.append(entries);
      this.#history = history;
      this.#entries.push(...entries);
      this.announced = this.#announcer?.follow(this.state);
      return reply;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const several = this.#split(line).length > 1;
      if (error instanceof Incomplete) this.pending = error.command;
      else if (line === typed) this.pending = undefined;
      const refused = `${error.message}${several ? " None of that line was played." : ""}`;
      return { refused, steps: [], answer: [], unplayed: [] };
    }
  }

  /** What a line would do, or nothing if it cannot be read. */
  preview(typed: string): string | undefined {
    return this.#intent(this.#completed(typed));
  }

  close(): void {
    this.sitting.log?.close();
  }

  /** A line is the argument that was asked for, unless it is plainly a command of its own. */
  #completed(typed: string): string {
    if (!this.pending || wordOf(typed)) return typed;
    const again = typed.trim().toLowerCase().startsWith(this.pending);
    const command = again || (!/\d/.test(typed) && this.#intent(typed) !== undefined);
    return command ? typed : `${this.pending} ${typed}`;
  }

  #intent(line: string): string | undefined {
    try {
      const intents = this.#parse(line).map((item) => item.describe());
      return listed(intents, "and", 4);
    } catch (error) {
      if (error instanceof Refused) return undefined;
      throw error;
    }
  }

  #split(line: string): string[] {
    return this.kit.grammar.split(line.trim().replace(/\s+/g, " "), this.state);
  }

  /** Works a line through on a history of its own. */
  async #rehearse(items: readonly Item<T>[]): Promise<[GameHistory<T>, Reply<T>]> {
    const steps: Step<T>[] = [];
    const answer: string[] = [];
    let history = this.#history;
    for (const [index, item] of items.entries()) {
      const before = history.now;
      const action = await item.act(before.position.context, this.#entries);
      if ("answer" in action) {
        for (const text of action.answer) answer.push(text);
        continue;
      }
      const entry = await this.#complete(action, before.position);
      const result = enter(this.kit, history, entry);
      if (!result.ok) {
        const endedJustNow = result.refusal.reason === "over" && steps.length > 0;
        const unplayed = items.slice(index).map(({ text }) => text);
        if (endedJustNow) return [history, { steps, answer, unplayed }];
        throw new Refused(explain(this.kit, result.refusal, before.position.context));
      }
      history = result.value;
      steps.push({ entry, before, after: history.now });
    }
    return [history, { steps, answer, unplayed: [] }];
  }

  #parse(line: string): Item<T>[] {
    if (Buffer.byteLength(line) > MAX_LINE_BYTES) throw new Refused(LINE_TOO_LONG);
    const { grammar, words } = this.kit;
    const { state, now, sitting } = this;
    const texts = this.#split(line);
    return texts.map((text, index) => {
      const word = wordOf(text);
      if (word === "undo") {
        const what = texts.length === 1 && now.count > 0 ? ` ${words.label(stepTo(now))}` : "";
        return { text, describe: () => `undo${what}`, act: () => ({ undo: true }) };
      }
      if (word === "redo") return { text, describe: () => "redo", act: () => ({ redo: true }) };
      if (word === "replay") throw new Refused('To replay a game, run "parlor replay".');
      if (word && !(word === "new" && grammar.newIsAMove?.(state))) {
        throw new Refused(`Type ${quote(text)} on a line of its own.`);
      }
      const move = grammar.parse(word ?? text, state, texts.slice(0, index));
      return {
        text,
        describe: () => grammar.describe(move, state),
        act: (later, log) => grammar.act(move, later, { seed: sitting.seed, log }),
      };
    });
  }

  /** Adds to a turn whatever follows it by itself, so that no crash or undo can part the two. */
  async #complete(entry: Entry<T>, position: Position<T>): Promise<Entry<T>> {
    const { game, grammar } = this.kit;
    if (!("turn" in entry) || !grammar.follow) return entry;
    const midway = step(game, position, entry.turn);
    if (!midway.ok) return entry;
    return { turn: [...entry.turn, ...(await grammar.follow(midway.value, this.sitting.seed))] };
  }
}
