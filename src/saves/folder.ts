import { existsSync, readdirSync, type Stats, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { attempt, Problem } from "../errors.ts";
import { makeFolder } from "../files.ts";
import { inHome } from "../folder.ts";
import { printable, quote } from "../text.ts";

export const EXTENSION = ".jsonl";

export function nameOf(path: string): string {
  return basename(path, EXTENSION);
}

/** A free path for a new game, named for the game and the local time. */
export function newSavePath(game: string): string {
  const folder = inHome();
  makeFolder(folder);
  const stamp = localTime(new Date()).replace(/[-:]/g, "").replace(" ", "-");
  for (let count = 1; ; count++) {
    const path = join(folder, `${game}-${stamp}${count > 1 ? `-${count}` : ""}${EXTENSION}`);
    if (!existsSync(path)) return path;
  }
}

/** "2027-01-02 21:05:59", without the cost of loading locale data. */
export function localTime(time: Date): string {
  const shifted = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace("T", " ");
}

/** Every file in the folder of games, the last played first. None is opened. */
export function savePaths(): string[] {
  const folder = inHome();
  if (!existsSync(folder)) return [];
  return attempt(`read the folder ${printable(folder)}`, () => readdirSync(folder))
    .map((name) => join(folder, name))
    .flatMap((path) => {
      const stats = statIfReadable(path);
      return stats?.isFile() && stats.size > 0 ? { path, time: stats.mtimeMs } : [];
    })
    .sort((a, b) => b.time - a.time || (a.path < b.path ? 1 : -1))
    .map(({ path }) => path);
}

/** A broken link, or a file that went while the folder was read, is simply not a game. */
function statIfReadable(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** The file that a name from the list, or a path, stands for. */
export function findSave(game: string): string {
  const named = game === basename(game) ? [inHome(game + EXTENSION), inHome(game)] : [];
  const path = [...named.filter((file) => statIfReadable(file)?.isFile()), resolve(game)].find(
    existsSync,
  );
  if (path) return path;
  throw new Problem(`There is no saved game or file called ${quote(game)}. See "parlor saves".`);
}
