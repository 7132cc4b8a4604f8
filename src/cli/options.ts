import { type Command, InvalidArgumentError } from "commander";
import { figure, quote } from "../lib/text.ts";
import type { OutputOptions } from "./output.ts";

export interface GameOptions extends OutputOptions {
  readonly seed?: string;
  readonly save?: string;
}

/** A subcommand, with the options that every command takes. */
export function addCommand(parent: Command, usage: string, summary: string): Command {
  return withOutputOptions(parent.command(usage).description(summary));
}

export function withOutputOptions(command: Command): Command {
  return command
    .option("--plain", "use plain lines of text, for screen readers")
    .option("--json", "print JSON, for scripts");
}

export function withSeed(command: Command, effect: string): Command {
  return command.option("--seed <n>", effect, (text) => {
    if (!/^-?\d+$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
    return String(BigInt(text));
  });
}

/** The options of a command that starts a saved game. */
export function withGameOptions(command: Command): Command {
  return withSeed(command, "deal the same game every time").option(
    "--save <file>",
    "save to this new file",
  );
}

/** Gives a command its work. An option may stand before a subcommand's name as well as after. */
export function onRun<Options>(
  command: Command,
  work: (options: Options, ...args: string[]) => Promise<void>,
): void {
  command.allowExcessArguments().action(() => {
    // Commander would only count the words that are left over, and not name them.
    const extra = command.args.at(command.registeredArguments.length);
    if (extra !== undefined) command.error(`error: unknown command or argument ${quote(extra)}`);
    const stray = strayOption(command);
    if (stray) command.error(`error: "${command.name()}" does not take ${stray}`);
    return work(command.optsWithGlobals() as Options, ...command.args);
  });
}

/** An option that was given to a command's parent, and means nothing to the command itself. */
function strayOption(command: Command, parent = command.parent): string | undefined {
  if (!parent) return undefined;
  const given = parent.options.filter(
    (option) => parent.getOptionValueSource(option.attributeName()) === "cli",
  );
  const stray = given.find(({ long }) => !command.options.some((own) => own.long === long));
  return stray?.long ?? strayOption(command, parent.parent);
}

export function wholeNumber(lowest: number, highest: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= lowest && Number(text) <= highest) {
      return Number(text);
    }
    throw new InvalidArgumentError(
      `It must be a whole number from ${lowest} to ${figure(highest)}, the limit.`,
    );
  };
}

/** One of some words or numbers, in either letter case. */
export function oneOf<Choice extends string | number>(
  choices: readonly Choice[],
): (text: string) => Choice {
  return (text) => {
    const choice = choices.find((candidate) => String(candidate) === text.toLowerCase());
    if (choice === undefined) {
      throw new InvalidArgumentError(`It must be one of: ${choices.join(", ")}.`);
    }
    return choice;
  };
}
