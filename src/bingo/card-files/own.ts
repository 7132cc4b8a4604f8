import { existsSync } from "node:fs";
import { Problem } from "../../errors.ts";
import { makeCsv } from "./csv.ts";
import { ownPath } from "./own-path.ts";
import { type CardSet, readCards } from "./read.ts";
import { keepFile } from "./whole-file.ts";

/** Keeps the player's own cards for the next game, in place of those kept before. */
export function keepOwnCards(set: CardSet): void {
  keepFile(ownPath(), makeCsv(set));
}

export function ownCards(): CardSet {
  if (!existsSync(ownPath())) {
    throw new Problem("No cards of your own are kept yet. Type them in, or give --cards FILE.");
  }
  // Their columns were checked, or excused, when they were first read.
  return readCards(ownPath(), true);
}
