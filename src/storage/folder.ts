import { existsSync, readdirSync, readSync, type Stats, statSync } from "node:fs";
import { basename, join, resolve, sep } from "node:path";
import { attempt, Problem } from "../lib/errors.ts";
import { printable, quote } from "../lib/text.ts";
import { MEGABYTE, makeFolder, withFile } from "./files.ts";
import { SAVE, saveLines, timeOf } from "./format.ts";
import { inHome } from "./home.ts";

export const EXTENSION = ".jsonl";

/** Enough for the last few records of nearly any save. */
const TAIL_BYTES = 1024;

export function nameOf(path: string): string {
  return basename(path, EXTENSION);
}

/** A free path for a new game, named for the game and the local time. */
export function newSavePath(game: string): string {
  const folder = inHome();
  makeFolder(folder);
  const stamp = localTime(new Date()).replace(/[-:]/g, "").replace(" ", "-");
  return freePath(join(folder, `${game}-${stamp}`));
}

/** A path for a save that starts with `stem`, and that no file has. */
export function freePath(stem: string): string {
  for (let count = 1; ; count++) {
    const path = `${stem}${count > 1 ? `-${count}` : ""}${EXTENSION}`;
    if (!existsSync(path)) return path;
  }
}

/** "2027-01-02 21:05:59", without the cost of loading locale data. */
export function localTime(time: Date): string {
  const shifted = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, -".000Z".length).replace("T", " ");
}

/** The name of every file in the folder of games that holds anything. None is opened. */
export function filesInFolder(): [name: string, stats: Stats][] {
  const folder = inHome();
  if (!existsSync(folder)) return [];
  const files: [string, Stats][] = [];
  for (const name of attempt(`read the folder ${printable(folder)}`, () => readdirSync(folder))) {
    const stats = statIfReadable(folder + sep + name);
    if (stats?.isFile() && stats.size > 0) files.push([name, stats]);
  }
  return files;
}

/** Copying a file changes its own time, so that serves only where no record can be read. */
export function lastPlayed(name: string, { size, mtimeMs }: Stats): number {
  if (size > SAVE.megabytes * MEGABYTE) return mtimeMs;
  try {
    return withFile(inHome(name), "r", (descriptor) => lastTime(descriptor, size)) ?? mtimeMs;
  } catch {
    // Whoever opens the file says why it cannot be read.
    return mtimeMs;
  }
}

/** The time of the last readable line in the end of a file. */
function lastTime(descriptor: number, size: number, length = TAIL_BYTES): number | undefined {
  const tail = Buffer.allocUnsafe(Math.min(length, size));
  const count = readSync(descriptor, tail, 0, tail.length, size - tail.length);
  const lines = [...saveLines(tail.toString("utf8", 0, count))];
  for (const line of lines.toReversed()) {
    const time = timeOf(line);
    if (time !== undefined) return time;
  }
  // The first line here may be cut and the last one torn, so only a third is sure to be whole.
  return lines.length < 3 && length < size ? lastTime(descriptor, size, length * 16) : undefined;
}

/** A broken link, or a file that went while the folder was read, is simply not a game. */
export function statIfReadable(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** A save to open, and anything to say on opening it. */
export interface Found {
  readonly path: string;
  readonly notice?: string;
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
