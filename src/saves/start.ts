import { resolve } from "node:path";
import { opening } from "../../machines/game.ts";
import { type Entry, emptyHistory } from "../../machines/history.ts";
import { errorCode, Problem } from "../errors.ts";
import type { Kit, Parts, SavedKit, Setup } from "../kit.ts";
import { explain } from "../narration.ts";
import { freshSeed } from "../random.ts";
import { enter, type GameHistory, type Log, Runner } from "../runner.ts";
import { SaveFile } from "./file.ts";
import { newSavePath } from "./folder.ts";
import { makeHeader, makeRecords, type RawSave } from "./format.ts";
import { load, TORN_NOTICE } from "./load.ts";

/** Where a new game's chance comes from, and where the game goes. */
export interface Origin {
  readonly seed: string;
  /** The player chose the seed, and so may know the game. */
  readonly seeded?: boolean;
  /** By default, a new name in the folder of games. */
  readonly path?: string;
}

export function originOf({ seed, save }: { seed?: string; save?: string } = {}): Origin {
  const path = save === undefined ? undefined : resolve(save);
  return { seed: seed ?? freshSeed(), seeded: seed !== undefined, path };
}

/** A game that is kept in memory only. */
export function unsavedGame<T extends Parts>(kit: Kit<T>, setup: Setup<T>): Runner<T> {
  return new Runner(kit, historyOf(kit, setup), {
    seed: "",
    settings: setup.settings,
    entries: [],
  });
}

/** A new game, with its deal on disk. */
export async function newGame<T extends Parts>(
  kit: Kit<T>,
  setup: Setup<T>,
  { seed, seeded, path }: Origin,
): Promise<Runner<T>> {
  const { rules, settings, turns } = setup;
  const history = historyOf(kit, setup);
  const aids = [...(seeded ? (["seed"] as const) : []), ...(setup.aids ?? [])];
  const at = new Date().toISOString();
  const entries = turns.map((turn) => ({ turn }));
  const text =
    makeHeader({ game: kit.name, at, seed, aids, rules, settings }) + makeRecords(entries);
  const file = await (path ? SaveFile.create(path, text) : createInFolder(kit.name, text));
  const { notice } = setup;
  return new Runner(kit, history, { seed, settings, log: logOf(file), entries, notice });
}

/** A new game like the one in play, which is closed and kept. */
export async function rematch<T extends Parts>(runner: Runner<T>): Promise<Runner<T>> {
  const { kit, state, sitting } = runner;
  if (!kit.rematch) return runner;
  const origin = originOf();
  const next = await newGame(kit, kit.rematch(state, sitting.settings, origin.seed), origin);
  runner.close();
  return next;
}

/** Takes up a saved game as its only writer. `kitOf` tells which game a save is of. */
export async function resumeGame<T extends Parts>(
  path: string,
  kitOf: (save: RawSave) => Promise<SavedKit<T>>,
  warning?: string,
): Promise<Runner<T>> {
  const [file, save] = await SaveFile.open(path);
  try {
    const kit = await kitOf(save);
    const entries: Entry<T>[] = [];
    const { header, history } = load(kit, save, (record) => entries.push(record));
    const notice = warning ?? (save.torn ? TORN_NOTICE : undefined);
    const { seed, settings } = header;
    return new Runner(kit, history, { seed, settings, log: logOf(file), entries, notice });
  } catch (error) {
    file.close();
    throw error;
  }
}

function historyOf<T extends Parts>(kit: Kit<T>, { rules, turns }: Setup<T>): GameHistory<T> {
  let history: GameHistory<T> = emptyHistory(opening(kit.game, rules));
  for (const turn of turns) {
    const result = enter(kit, history, { turn });
    if (!result.ok) throw new Problem(explain(kit, result.refusal, history.now.position.context));
    history = result.value;
  }
  return history;
}

/** Two games that start in the same second race for a name, and the loser takes the next. */
async function createInFolder(game: string, text: string): Promise<SaveFile> {
  const path = newSavePath(game);
  try {
    return await SaveFile.create(path, text);
  } catch (error) {
    if (errorCode((error as Error).cause) !== "EEXIST" || newSavePath(game) === path) throw error;
    return createInFolder(game, text);
  }
}

function logOf<T extends Parts>(file: SaveFile): Log<T> {
  return {
    path: file.path,
    append: (entries) => file.append(makeRecords(entries)),
    close: () => file.close(),
  };
}
