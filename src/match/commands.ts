import { closest, distance } from "fastest-levenshtein";
import type { GameTypes } from "../../machines/core/game.ts";
import { Refused } from "../lib/errors.ts";
import { quote } from "../lib/text.ts";
import type { Definition, Hint, Move, Step } from "./definition.ts";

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
  ["exit", "quit"],
]);

/** Words that people try, and the answer to each. */
const GUESSES: [words: string[], answer: string][] = [
  [["back", "oops", "delete", "remove"], 'The nearest command is "undo".'],
  [["again", "restart"], 'The nearest command is "new".'],
  [["rules"], 'The nearest command is "help".'],
  [["stop"], 'The nearest command is "quit".'],
  [["pause"], 'Tab pauses whatever runs by itself; "help" lists the commands.'],
  [["save"], 'Every turn is saved already; "quit" leaves.'],
];

/** The commands that are no move in a game. */
export type Request = Exclude<Word, "undo" | "redo">;

export const INTENTS: Record<Request, string> = {
  new: "start a new game",
  replay: "replay this game",
  help: "show the help",
  quit: "quit",
};

const COMMON_HELP: readonly Hint[] = [
  ["u, undo", "take back the last turn, as often as you like"],
  ["r, redo", "bring it back"],
  ["p, new", "play a new game"],
  ["h, ?, help", "show this help"],
  ["q, quit, exit", "leave; the game stays saved"],
];

export const MAX_LINE_BYTES = 8192;
export const LINE_TOO_LONG = "That line is over 8 KB, the limit for one line.";

export function wordOf(text: string): Word | undefined {
  return WORDS.get(text.trim().toLowerCase());
}

export function requestIn<T extends GameTypes>(
  line: string,
  definition: Definition<T>,
  view: T["view"],
): Request | undefined {
  const word = wordOf(line);
  const isMove = word === "undo" || word === "redo";
  return isMove || (word === "new" && definition.newIsAMove?.(view)) ? undefined : word;
}

/** What can be said in text to a request. */
export function answerTo<T extends GameTypes>(
  request: Request,
  definition: Definition<T>,
  view: T["view"],
): string[] {
  if (request === "replay") return ['To replay a game, run "parlor replay".'];
  return request === "help" ? helpFor(definition, view) : [];
}

/**
 * The rules, the game's own commands, any keys that a screen adds, and the commands of every game.
 */
export function helpFor<T extends GameTypes>(
  definition: Definition<T>,
  view: T["view"],
  keys: readonly Hint[] = [],
): string[] {
  return [
    definition.rules(view),
    "",
    ...makeHints([
      ...definition.help(view),
      ...keys,
      ...COMMON_HELP.slice(definition.undoIsAMove?.(view) ? 3 : 0),
    ]),
  ];
}

/** Undo and redo as moves. `last` is the turn that an undo would take back, where that is known. */
export function commonMove<T extends GameTypes>(
  item: string,
  definition: Definition<T>,
  view: T["view"],
  last?: Step<T>,
): Move<T> | undefined {
  if (requestIn(item, definition, view))
    throw new Refused(`Type ${quote(item)} on a line of its own.`);
  const word = wordOf(item);
  if (word === "undo" && definition.undoIsAMove?.(view)) return undefined;
  if (word === "redo") return { intent: word, make: () => ({ redo: true }) };
  if (word !== "undo") return undefined;
  return { intent: last ? `undo ${definition.label(last)}` : word, make: () => ({ undo: true }) };
}

/** Points from text that means nothing to a command: one of every game's, or one of `own`. */
export function suggest(text: string, own: readonly string[]): string {
  const typed = /\p{L}{1,20}/u.exec(text.toLowerCase())?.[0] ?? "help";
  const guessed = GUESSES.find(([words]) => words.includes(typed));
  const names = [...own, ...WORDS.keys()].filter((name) => name.length > 1);
  const nearest = names.find((name) => name.startsWith(typed)) ?? closest(typed, names);
  // A far-fetched guess, such as "next", could give a game away.
  const near = nearest.startsWith(typed) || distance(typed, nearest) <= Math.ceil(typed.length / 3);
  return (
    guessed?.[1] ?? `The nearest command is ${quote(wordOf(typed) ?? (near ? nearest : "help"))}.`
  );
}

/** Hints in two aligned columns. */
export function makeHints(hints: readonly Hint[]): string[] {
  const width = Math.max(...hints.map(([input]) => input.length));
  return hints.map(([input, effect]) => `${input.padEnd(width)}  ${effect}`);
}
