import type { Hint } from "./kit.ts";

/** The commands of every game. */
export type Word = "undo" | "redo" | "new" | "help" | "quit";

const WORDS = new Map<string, Word>([
  ["u", "undo"],
  ["undo", "undo"],
  ["r", "redo"],
  ["redo", "redo"],
  ["p", "new"],
  ["play", "new"],
  ["new", "new"],
  ["h", "help"],
  ["?", "help"],
  ["help", "help"],
  ["q", "quit"],
  ["quit", "quit"],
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

/** The rest of the word that a one-letter command begins: "ndo" for `u`. */
export function restOfWord(letter: string): string {
  return [...WORDS.keys()].find((word) => word.length > 1 && word[0] === letter)?.slice(1) ?? "";
}

/** Hints in two aligned columns. */
export function makeHints(hints: readonly Hint[]): string[] {
  const width = Math.max(...hints.map(([input]) => input.length));
  return hints.map(([input, effect]) => `${input.padEnd(width)}  ${effect}`);
}
