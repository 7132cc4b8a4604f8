import { existsSync } from "node:fs";
import type { Command } from "commander";
import { Problem } from "./errors.ts";
import type { Parts, SavedKit } from "./kit.ts";
import type { GameOptions } from "./options.ts";
import type { Runner } from "./runner.ts";
import type { Opener } from "./terminal/display.tsx";
import type { Faces } from "./terminal/faces.ts";
import type { Field } from "./terminal/form.tsx";
import { modeOf } from "./terminal/output.ts";
import type { Screen } from "./terminal/screen.ts";
import type { Stage } from "./terminal/stage.ts";
import { printable } from "./text.ts";

/** A game's screens. */
export interface Screens<T extends Parts, Options> {
  readonly faces: Faces<T>;
  /** The first screen of a new game: the game itself, or something to settle before the deal. */
  open(stage: Stage, options: Options): Promise<Screen>;
  /** The options that the home screen offers. */
  fields(): Promise<Field<Options>[]>;
}

/** A game's entry in the list of games. All that is heavy loads only when it is asked for. */
export interface GameEntry<T extends Parts = Parts, Options = GameOptions> {
  readonly name: string;
  readonly title: string;
  readonly blurb: string;
  addCommands(program: Command): void;
  kit(): Promise<SavedKit<T>>;
  screens(): Promise<Screens<T, Options>>;
  /** A new game with nothing asked, for line mode. */
  start(options: Options): Promise<Runner<T>>;
  /** Further rows for the home screen's menu. */
  offers?(): { readonly title: string; readonly blurb: string; readonly options: Options }[];
}

/** Runs a game on screen or in line mode, whichever the terminal and the options call for. */
export async function sitDown<T extends Parts>(
  options: GameOptions,
  screen: Opener,
  lines: () => Promise<Runner<T>>,
): Promise<void> {
  const mode = modeOf(options);
  if (mode === "screen") return (await import("./terminal/display.tsx")).display(screen);
  const { playInLines } = await import("./terminal/line-mode.ts");
  return playInLines(await lines(), mode === "json");
}

export async function playNewGame<T extends Parts, Options extends GameOptions>(
  entry: GameEntry<T, Options>,
  options: Options,
): Promise<void> {
  // Creating the save is what guards it. This only says so before any ship is placed or card typed.
  if (options.save !== undefined && existsSync(options.save)) {
    throw new Problem(
      `${printable(options.save)} already exists, and Parlor does not overwrite it. Choose another name, or resume it.`,
    );
  }
  return sitDown(
    options,
    async (stage) => (await entry.screens()).open(stage, options),
    () => entry.start(options),
  );
}
