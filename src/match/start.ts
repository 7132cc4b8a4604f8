import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Entry, GameTypes } from "../../machines/core/game.ts";
import { emptyHistory } from "../../machines/core/history.ts";
import { Problem } from "../lib/errors.ts";
import { freshSeed } from "../lib/random.ts";
import { printable } from "../lib/text.ts";
import { refuseNetworkOptions } from "../network/options.ts";
import { rememberSave } from "../storage/elsewhere.ts";
import type { Found } from "../storage/folder.ts";
import type { RawSave } from "../storage/format.ts";
import { SaveFile } from "../storage/save-file.ts";
import type { Definition, Match, Rerouting, Setup } from "./definition.ts";
import { enterWhole, load, type Past } from "./load.ts";
import { runMatch } from "./match.ts";

/** Where a new game's chance comes from, and where the game goes. */
export interface Origin {
  readonly seed: string;
  /** The player chose the seed, and so may know the game. */
  readonly seeded?: boolean;
  /** By default, a new name in the folder of games. */
  readonly path?: string;
}

export function originOf({ seed, save }: { seed?: string; save?: string } = {}): Origin {
  // Creating the save is what guards it. This only says so before any ship is placed or card typed.
  if (save !== undefined && existsSync(save)) {
    const wayOut = "Choose another name, or resume it.";
    throw new Problem(
      `${printable(save)} already exists, and Parlor does not overwrite it. ${wayOut}`,
    );
  }
  const path = save === undefined ? undefined : resolve(save);
  return { seed: seed ?? freshSeed(), seeded: seed !== undefined, path };
}

/** A new game, with its deal on disk. */
export async function newMatch<T extends GameTypes>(
  definition: Definition<T>,
  setup: Setup<T>,
  { seed, seeded, path }: Origin,
): Promise<Match<T>> {
  const { rules, settings, notice } = setup;
  const past = pastOf(definition, setup);
  const aids = [...(seeded ? (["seed"] as const) : []), ...(setup.aids ?? [])];
  const header = { game: definition.name, seed, aids, rules, settings };
  const store = await SaveFile.create(header, past.log, path);
  rememberSave(store.path);
  return runMatch(definition, past, { seed, settings, store, notice });
}

/** A new game like the one in play, which is closed and kept. */
export async function rematch<T extends GameTypes>(
  match: Match<T>,
  like = match.view,
): Promise<Match<T>> {
  const origin = originOf();
  const setup = await match.definition.rematch?.(like, match.sitting.settings, origin.seed);
  if (!setup) return match;
  const next = await newMatch(match.definition, setup, origin);
  match.close();
  return next;
}

/** Takes up a saved game as its only writer. */
export async function resumeMatch(
  { path, notice }: Found,
  definitionOf: (save: RawSave) => Promise<Definition>,
  changes: Rerouting = {},
): Promise<Match> {
  const [store, save] = await SaveFile.open(path);
  try {
    const definition = await definitionOf(save);
    const loaded = await load(definition, save);
    const { seed, settings } = loaded.header;
    const match = runMatch(definition, loaded, {
      seed,
      settings,
      store,
      notice: notice ?? loaded.notice,
    });
    await definition.reconnect?.(match, changes);
    rememberSave(path);
    if (!match.link) refuseNetworkOptions(changes, "That game was not played over one.");
    return match;
  } catch (error) {
    store.close();
    throw error;
  }
}

function pastOf<T extends GameTypes>(definition: Definition<T>, setup: Setup<T>): Past<T> {
  const log: Entry<T>[] = [
    ...setup.turns.map((turn) => ({ turn })),
    ...(setup.notes ?? []).map((note) => ({ note })),
  ];
  const history = log.reduce(
    (before, entry) =>
      enterWhole(definition, before, entry, setup.settings, (cause) => new Problem(cause)),
    emptyHistory(definition.game, setup.rules),
  );
  return { log, history };
}
