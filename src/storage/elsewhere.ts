/** Where saves outside the folder of games are, so that the latest game is found wherever it is. */

import {
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { sha256 } from "../lib/sha256.ts";
import { statIfReadable } from "./folder.ts";
import { inHome } from "./home.ts";

const FOLDER = "elsewhere";
const MOST_REMEMBERED = 50;

/** A file that holds a save's path. Each has its own, so that two games can start at once. */
interface Pointer {
  readonly file: string;
  readonly path: string;
  /** When the save was last opened for play. */
  readonly at: number;
}

export function rememberSave(path: string): void {
  if (dirname(path) === inHome()) return;
  try {
    mkdirSync(inHome(FOLDER), { recursive: true });
    writeFileSync(inHome(FOLDER, sha256(path).toString("hex").slice(0, 32)), path, { flush: true });
    for (const { file } of pointers().slice(MOST_REMEMBERED)) rmSync(file, { force: true });
  } catch {
    // A game that is saved elsewhere must not depend on the folder of games. It resumes by its path.
  }
}

/** Those that are there, and the latest if it is not, as when its memory stick has been taken out. */
export function savesElsewhere(): { found: [path: string, stats: Stats][]; missing?: Pointer } {
  const all = pointers();
  const found = all.flatMap(({ path }): [string, Stats][] => {
    const stats = statIfReadable(path);
    return stats?.isFile() ? [[path, stats]] : [];
  });
  return { found, missing: all.at(0)?.path === found.at(0)?.[0] ? undefined : all[0] };
}

/** The latest first. */
function pointers(): Pointer[] {
  try {
    return readdirSync(inHome(FOLDER))
      .map((name) => inHome(FOLDER, name))
      .map((file) => ({ file, path: readFileSync(file, "utf8"), at: statSync(file).mtimeMs }))
      .sort((a, b) => b.at - a.at);
  } catch {
    return [];
  }
}
