import { type Position, playTurn, type Result, step } from "../machines/game.ts";
import { advance, type Entry, type History } from "../machines/history.ts";
import { LINE_TOO_LONG, MAX_LINE_BYTES, wordOf } from "./commands.ts";
import { Refused } from "./errors.ts";
import type { Action, Kit, Parts, Played, Step } from "./kit.ts";
import { explain } from "./narration.ts";
import { quote } from "./text.ts";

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

/** A game in play: the one path from a typed line to the log and the machine. */
export class Runner<T extends Parts> {
  readonly kit: Kit<T>;
  readonly sitting: Sitting<T>;
  /** Settles when the latest turns have been announced. */
  announced?: Promise<void>;
  #history: GameHistory<T>;

  constructor(kit: Kit<T>, history: GameHistory<T>, sitting: Sitting<T>) {
    this.kit = kit;
    this.sitting = sitting;
    this.#history = history;
  }

  get now(): Played<T> {
    return this.#history.now;
  }

  get state(): T["state"] {
    return this.now.position.context;
  }

  /** Plays a line whole or not at all. Await each call before making the next. */
  async submit(line: string): Promise<Reply<T>> {
    try {
      const [history, reply] = await this.#rehearse(line);
      if (reply.steps.length === 0) return reply;
      await this.sitting.log?.append(reply.steps.map(({ entry }) => entry));
      this.#history = history;
      this.announced = this.kit.announce?.(reply.steps, this.sitting.settings);
      return reply;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      return { refused: error.message, steps: [], answer: [], unplayed: [] };
    }
  }

  close(): void {
    this.sitting.log?.close();
  }

  /** Works a line through on a history of its own. */
  async #rehearse(line: string): Promise<[GameHistory<T>, Reply<T>]> {
    if (Buffer.byteLength(line) > MAX_LINE_BYTES) throw new Refused(LINE_TOO_LONG);
    const items = this.kit.grammar.split(line.trim().replace(/\s+/g, " "), this.state);
    const moves = items.map((item) => this.#parse(item));
    const steps: Step<T>[] = [];
    const answer: string[] = [];
    let history = this.#history;
    for (const [index, move] of moves.entries()) {
      const before = history.now;
      const action = move(before.position.context);
      if ("answer" in action) {
        for (const text of action.answer) answer.push(text);
        continue;
      }
      const entry = await this.#complete(action, before.position);
      const result = enter(this.kit, history, entry);
      if (!result.ok) {
        const endedJustNow = result.refusal.reason === "over" && steps.length > 0;
        if (endedJustNow) return [history, { steps, answer, unplayed: items.slice(index) }];
        throw new Refused(explain(this.kit, result.refusal, before.position.context));
      }
      history = result.value;
      steps.push({ entry, before, after: history.now });
    }
    return [history, { steps, answer, unplayed: [] }];
  }

  /** Parsing comes first for the whole line; what an item does depends on those before it. */
  #parse(item: string): (state: T["state"]) => Action<T> {
    const { grammar } = this.kit;
    const word = wordOf(item);
    if (word === "undo") return () => ({ undo: true });
    if (word === "redo") return () => ({ redo: true });
    if (word && !(word === "new" && grammar.newIsAMove?.(this.state))) {
      throw new Refused(`Type ${quote(item)} on a line of its own.`);
    }
    const move = grammar.parse(word ?? item, this.state);
    return (state) => grammar.act(move, state, this.sitting.seed);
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
