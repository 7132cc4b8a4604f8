import { existsSync, rmSync } from "node:fs";
import { attempt, Problem } from "../../../lib/errors.ts";
import { keepFile } from "../../../storage/whole-file.ts";
import { copyPath, ownPath, typedPath } from "./own-path.ts";
import { makeCsv } from "./reader/csv.ts";
import { type CardSet, readCards } from "./reader/read.ts";

export function keepTypedCards(set: CardSet): void {
  keepFile(typedPath(), makeCsv(set));
  attempt("keep these cards", () => rmSync(copyPath(), { force: true }));
}

/** The player still has the file, so a failure stops nothing. */
export function keepCopy(set: CardSet): void {
  try {
    keepFile(copyPath(), makeCsv(set));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
  }
}

export function typedCards(): CardSet | undefined {
  return existsSync(typedPath()) ? readKept(typedPath()) : undefined;
}

/** The cards that were last typed in or read from a file. */
export function ownCards(): CardSet {
  const path = ownPath();
  if (path) return readKept(path);
  throw new Problem("No cards of your own are kept yet. Type them in, or give --cards FILE.");
}

/** Their columns were checked, or excused, when they were first read. */
function readKept(path: string): CardSet {
  return readCards(path, true);
}
