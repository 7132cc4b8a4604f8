import type { Command } from "commander";
import type { WaysIn } from "../cli/launch.ts";
import type { JoinOptions } from "../cli/network.ts";
import type { GameOptions } from "../cli/options.ts";
import type { ShowProgress } from "../cli/progress.ts";
import type { Definition } from "../match/definition.ts";
import type { KeptSeat } from "../network/seats.ts";
import type { RawSave } from "../storage/format.ts";
import type { Screen } from "../ui/screen.ts";

/** A row of the home screen. */
export interface MenuItem {
  readonly title: string;
  readonly blurb: string;
  open(options: GameOptions, report: ShowProgress): Promise<Screen>;
  /** A form of further options, which `→` opens. */
  readonly form?: (options: GameOptions) => Promise<Screen>;
}

/** Where a game is being played, what it says of itself, and the seat to take there. */
export interface Invitation {
  readonly url: string;
  readonly about: unknown;
  readonly seat: KeptSeat;
}

/** The ways into a game. They are all that is loaded until one of them is taken. */
export interface Entrance {
  readonly name: string;
  readonly title: string;
  addCommands(program: Command): void;
  /** Its rows of the home screen. The first plays it. */
  menu(): MenuItem[];
  join(invitation: Invitation, options: JoinOptions): Promise<WaysIn>;
  /** The kinds of save that are its own, by the name in their header. */
  readonly definitions: Readonly<Record<string, (save: RawSave) => Promise<Definition>>>;
}
