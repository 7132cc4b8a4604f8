/** A table of commands. Parsing, help, previews and suggestions all read it, so they cannot disagree. */

import { closest, distance } from "fastest-levenshtein";
import type { AnyEventObject } from "xstate";
import { Incomplete, Refused, Unclear } from "../lib/errors.ts";
import { quote } from "../lib/text.ts";

export const MAX_LINE_BYTES = 8192;

/** What to type or press, and what it does. */
export type Hint = readonly [input: string, effect: string];

/** Something that only a screen or the line loop can do. */
export type Request = "new" | "replay" | "help" | "quit";

/** What is known of a command before it is carried out. */
export interface Intention {
  /** What it will do, as in "call B 7". This tells nothing that chance has yet to show. */
  readonly intent: string;
  /** A question for a screen to ask first, where it is likely a slip or cannot be undone. */
  readonly caution?: string;
  /** An event for a screen to take in its place, where the screen has a better way. */
  readonly onScreen?: AnyEventObject;
}

interface Asking<View> extends Intention {
  answer(view: View): string[] | Promise<string[]>;
}

/** A command that leaves no trace in any log. A new game is to be `like` some view. */
export type Errand<View> =
  Asking<View> | (Intention & { readonly request: Request; readonly like?: View });

export interface Typed {
  /** The name that a command was called by, in lower case, and what followed it. */
  readonly name: string;
  readonly argument: string;
  /** The items before it on its line. */
  readonly earlier: readonly string[];
}

export interface Command<View, Move, Circumstances = unknown> {
  /** The first is the one that is suggested. */
  readonly names: readonly string[];
  /** Words that screens use for it. These give way to any other reading, such as a word on a card. */
  readonly aliases?: readonly string[];
  /** Words that people try for it, and that are answered with its name. */
  readonly guesses?: readonly string[];
  /** Its argument, if it has one: the next word, or the rest of the line. */
  readonly takes?: "word" | "line";
  /** The question to ask if the argument is left out. */
  asks?(view: View): string;
  when?(view: View): boolean;
  /** Its row of the help, which commands with the same effect share. `helpIn` is for one that varies. */
  readonly help?: Hint;
  helpIn?(view: View): Hint | undefined;
  move(view: View, typed: Typed & Circumstances): Move;
}

export interface Grammar<View, Move, Circumstances = unknown> {
  /** Of two with the same name, the first that applies is meant. */
  readonly commands: readonly Command<View, Move, Circumstances>[];
  /** The items of a line, if it can hold several. */
  split?(line: string, view: View): string[];
  /** Whether an item that starts with a command's name is something else all the same. */
  isNoCommand?(item: string, view: View): boolean;
  /** Reads an item that is no command, such as a number. Nothing, if it looks like an unknown one. */
  plain(item: string, view: View, typed: Typed & Circumstances): Move | undefined;
  /** What an unknown item is not, as in "a number or a command". */
  readonly expects: string;
  /** How it is played, and the help for plain items. */
  rules?(view: View): string;
  plainHelp(view: View): Hint[];
}

export function commandsFor<View, Move, C>(
  { commands }: Grammar<View, Move, C>,
  view: View,
): Command<View, Move, C>[] {
  const taken = new Set<string>();
  const applying = commands.filter((command) => command.when?.(view) ?? true);
  return applying.filter(({ names: [name] }) => !name || (!taken.has(name) && taken.add(name)));
}

/** The moves of a line, each with its text. It throws `Refused` if any item means nothing. */
export function readLine<View, Move extends Intention, C>(
  grammar: Grammar<View, Move, C>,
  line: string,
  view: View,
  circumstances: C,
): (Move & { readonly text: string })[] {
  if (Buffer.byteLength(line) > MAX_LINE_BYTES)
    throw new Refused("That line is over 8 KB, the limit for one line.");
  const tidy = line.trim().replace(/\s+/g, " ");
  const items = grammar.split?.(tidy, view) ?? (tidy ? [tidy] : []);
  const commands = commandsFor(grammar, view);

  function readItem(item: string, index: number): Move {
    const [, word = "", argument = ""] = /^(\p{L}+|\?)? ?(.*)$/u.exec(item) ?? [];
    const typed = {
      ...circumstances,
      name: word.toLowerCase(),
      argument,
      earlier: items.slice(0, index),
    };
    const run = (key: "names" | "aliases"): Move | undefined => {
      const command = commands.find(
        (each) => each[key]?.includes(typed.name) && (each.takes || !argument),
      );
      if (command?.asks && !argument) throw new Incomplete(command.names[0], command.asks(view));
      return command?.move(view, typed);
    };
    const plain = (): Move | undefined => {
      try {
        return grammar.plain(item, view, typed);
      } catch (error) {
        const aliased = error instanceof Refused && !(error instanceof Unclear) && run("aliases");
        if (aliased) return aliased;
        throw error;
      }
    };
    const move =
      (grammar.isNoCommand?.(item, view) ? undefined : run("names")) ?? plain() ?? run("aliases");
    if (!move)
      throw new Refused(`${quote(item)} is not ${grammar.expects}. ${suggestion(item, commands)}`);
    if ("request" in move && items.length > 1)
      throw new Refused(`Type ${quote(item)} on a line of its own.`);
    return move;
  }

  try {
    return items.map((text, index) => ({ ...readItem(text, index), text }));
  } catch (error) {
    throw items.length > 1 ? ofWholeLine(error) : error;
  }
}

export function ofWholeLine(error: unknown): unknown {
  return error instanceof Refused
    ? new Refused(`${error.message} None of that line was played.`)
    : error;
}

function suggestion(
  text: string,
  commands: readonly Pick<Command<never, unknown>, "names" | "guesses">[],
): string {
  const typed = /\p{L}{1,20}/u.exec(text.toLowerCase())?.[0] ?? " ";
  const names = commands.flatMap((command) => command.names).filter((name) => name.length > 1);
  const meant = commands.find((command) =>
    [...command.names, ...(command.guesses ?? [])].includes(typed),
  );
  const begun = meant?.names[0] ?? names.find((name) => name.startsWith(typed));
  const nearest = begun ?? closest(typed, names);
  // A far-fetched guess, such as "next", could give a game away.
  const isNear = begun || distance(typed, nearest) <= Math.ceil(typed.length / 3);
  return isNear ? `The nearest command is ${quote(nearest)}.` : 'Type "help" for the commands.';
}

/** The rules, and all that can be typed. A screen adds its `keys`. */
export function helpFor<View, Move, C>(
  grammar: Grammar<View, Move, C>,
  view: View,
  keys: readonly Hint[] = [],
): string[] {
  const inputs = new Map<string, string[]>();
  for (const { help, helpIn } of commandsFor(grammar, view)) {
    const [input, effect] = help ?? helpIn?.(view) ?? [];
    if (input && effect) inputs.set(effect, [...(inputs.get(effect) ?? []), input]);
  }
  const rows = [...inputs].map(([effect, all]): Hint => [all.join(", "), effect]);
  const rules = grammar.rules?.(view);
  return [
    ...(rules ? [rules, ""] : []),
    ...makeHints([...grammar.plainHelp(view), ...keys, ...rows]),
  ];
}

/** Hints in two aligned columns. */
export function makeHints(hints: readonly Hint[]): string[] {
  const width = Math.max(...hints.map(([input]) => input.length));
  return hints.map(([input, effect]) => `${input.padEnd(width)}  ${effect}`);
}

/** A command that only answers. */
export function question<View>(
  row: Omit<Command<View, unknown>, "move">,
  intent: string,
  answer: (view: View, argument: string) => string[] | string,
): Command<View, Asking<View>> {
  return {
    ...row,
    move: (_, { argument }) => ({ intent, answer: (view) => [answer(view, argument)].flat() }),
  };
}

export const HELP = {
  names: ["help", "h", "?"],
  aliases: ["rules", "commands"],
  help: ["h, ?, help", "show this help"],
  move: () => ({ intent: "show the help", request: "help" }),
} satisfies Command<unknown, Errand<never>>;

export const QUIT = {
  names: ["quit", "q", "exit"],
  guesses: ["stop"],
  help: ["q, quit, exit", "leave; the game stays saved"],
  move: () => ({ intent: "quit", request: "quit" }),
} satisfies Command<unknown, Errand<never>>;
