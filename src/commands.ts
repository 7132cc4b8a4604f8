import { closest } from "fastest-levenshtein";
import type { Hint } from "./kit.ts";
import { quote } from "./text.ts";

/** The commands of every game. */
export type Word = "undo" | "redo" | "new" | "replay" | "help" | "quit";

const WORDS = new Map<string, Word>([
  ["u", "undo"],
  ["undo", "undo"],
  ["r", "redo"],
  ["redo", "redo"],
  ["p", "new"],
  ["play", "new"],
  ["new", "new"],
  ["v", "replay"],
  ["replay", "replay"],
  ["h", "help"],
  ["?", "help"],
  ["help", "help"],
  ["q", "quit"],
  ["quit", "quit"],
]);

/** Words that people try, and the command that is nearest to each in meaning. */
const GUESSES = new Map<string, Word>([
  ["back", "undo"],
  ["oops", "undo"],
  ["again", "new"],
  ["restart", "new"],
  ["rules", "help"],
  ["exit", "quit"],
  ["pause", "quit"],
  ["save", "quit"],
  ["stop", "quit"],
]);

export const COMMON_HELP: readonly Hint[] = [
  ["u, undo", "take back the last turn, as often as you like"],
  ["r, redo", "bring it back"],
  ["p, new", "play a new game"],
  ["h, ?, help", "show this help"],
  ["q, quit", "leave"],
];

export const MAX_LINE_BYTES = 8192;
export const LINE_TOO_LONG = "That line is over 8 KB, the limit for one line.";

export function wordOf(text: string): Word | undefined {
  return WORDS.get(text.trim().toLowerCase());
}

/** Points from text that means nothing to a command: one of every game's, or one of `own`. */
export function suggest(text: string, own: readonly string[]): string {
  const typed = /\p{L}{1,20}/u.exec(text.toLowerCase())?.[0] ?? "help";
  const names = [...own, ...WORDS.keys(), ...GUESSES.keys()].filter((name) => name.length > 1);
  const nearest = names.find((name) => name.startsWith(typed)) ?? closest(typed, names);
  return `The nearest command is ${quote(wordOf(typed) ?? GUESSES.get(nearest) ?? nearest)}.`;
}

/** Hints in two aligned columns. */
export function makeHints(hints: readonly Hint[]): string[] {
  const width = Math.max(...hints.map(([input]) => input.length));
  return hints.map(([input, effect]) => `${input.padEnd(width)}  ${effect}`);
}
