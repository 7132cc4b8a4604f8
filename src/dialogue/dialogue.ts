/** All that the prompt and the line loop need of a game, a guest's seat or a fleet being placed. */

import { Incomplete, Refused, Unclear } from "../lib/errors.ts";
import { listed } from "../lib/text.ts";
import type { Errand, Grammar, Hint, Intention, Request } from "./commands.ts";
import { helpFor, readLine } from "./commands.ts";

/** What came of a line, or news from elsewhere. If it was refused, nothing else came of it. */
export interface Reply {
  readonly refused?: string;
  /** The command whose argument `refused` asks for. The next line may give it. */
  readonly incomplete?: string;
  readonly answer: readonly string[];
  readonly request?: Request;
  /** Whether it comes of another machine, and whether it is then too slight to interrupt for. */
  readonly remote?: boolean;
  readonly slight?: boolean;
  /** Why nothing more can be done. */
  readonly ended?: string;
}

export type Preview = Partial<Intention> & { readonly refused?: string };

/** A line, or a move that a screen makes of whatever the view is when its turn comes. */
export type Input<View = unknown, Move = Intention> = string | { moveIn(view: View): Move };

export interface Dialogue<R extends Reply = Reply> {
  /** Resolves once those who watch have heard the reply. */
  submit(input: Input): Promise<R>;
  /** What a line would do, or why it would be refused, as far as that is known without playing it. */
  preview(line: string): Preview;
  watch(listener: (reply: R) => void): () => void;
  help(keys?: readonly Hint[]): string[];
  /** What happened, in sentences, apart from any answer. */
  tell?(reply: R): string[];
  close?(): unknown;
}

/** A dialogue that can also be held in lines of text or JSON. */
export interface LineDialogue<R extends Reply = Reply> extends Dialogue<R> {
  readonly notice?: string;
  opening(): string[];
  /** What a screen would show after a reply, and `tell` leaves unsaid. */
  status?(reply: R): string[];
  json(reply?: R): object;
  farewell(): string[];
  /** Closes this, and starts the new game that a reply asks for. It first says how to come back. */
  again?(reply: R, say: (lines: string[]) => void): Promise<LineDialogue<R>>;
}

export function refusalReply(error: unknown): Reply {
  if (!(error instanceof Refused)) throw error;
  return {
    answer: [],
    refused: error.message,
    incomplete: error instanceof Incomplete ? error.command : undefined,
  };
}

export function previewOf(line: string, read: () => readonly Intention[]): Preview {
  try {
    const moves = read();
    const intent = listed(
      moves.map((move) => move.intent),
      "and",
      4,
    );
    return {
      intent,
      caution: moves.find((move) => move.caution)?.caution,
      onScreen: moves.length === 1 ? moves[0].onScreen : undefined,
    };
  } catch (error) {
    if (error instanceof Unclear) return { intent: error.intent };
    // Unless it ends in a number, a line that means nothing may be only half typed.
    const { refused } = refusalReply(error);
    return /\d$/.test(line) ? { refused } : {};
  }
}

/** A line as the argument of the command that asked for one, unless it is plainly a command of its own. */
export function withCommand(dialogue: Dialogue, command: string | undefined, line: string): string {
  if (!command || line.trim().toLowerCase().startsWith(command)) return line;
  const isCommand = !/\d/.test(line) && dialogue.preview(line).intent !== undefined;
  return isCommand ? line : `${command} ${line}`;
}

export function watchers<R extends Reply>(): Pick<Dialogue<R>, "watch"> & {
  announce(reply: R): R;
} {
  const listeners = new Set<(reply: R) => void>();
  return {
    watch(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    announce(reply) {
      for (const listener of listeners) listener(reply);
      return reply;
    },
  };
}

/** A dialogue with no log behind it. `announce` gives news to those who watch. */
export function errandDialogue<View>(
  grammar: Grammar<View, Errand<View>>,
  viewNow: () => View,
): Dialogue & { announce(reply: Reply): Reply } {
  const { watch, announce } = watchers<Reply>();
  const read = (input: Input<View, Errand<View>>): Errand<View>[] =>
    typeof input === "string" ? readLine(grammar, input, viewNow(), {}) : [input.moveIn(viewNow())];
  const run = async ([errand]: Errand<View>[]): Promise<Reply> =>
    errand && "answer" in errand
      ? { answer: await errand.answer(viewNow()) }
      : { ...errand, answer: [] };

  return {
    announce,
    submit: (input: Input<View, Errand<View>>) =>
      Promise.resolve(input).then(read).then(run).catch(refusalReply).then(announce),
    preview: (line) => previewOf(line, () => read(line)),
    watch,
    help: (keys) => helpFor(grammar, viewNow(), keys),
  };
}
