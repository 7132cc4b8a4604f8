import { battleship } from "./battleship/index.ts";
import { bingo } from "./bingo/index.ts";
import type { GameEntry } from "./entry.ts";
import { Problem } from "./errors.ts";
import { printable, quote } from "./text.ts";

/**
 * Every game; the first is the default. The list forgets each game's own types, which is sound
 * because a runner or a recording only ever goes back to the entry that made it.
 */
export const GAMES = [bingo, battleship] as unknown as readonly GameEntry[];

/** The game that a save is of. */
export function gameOf({ game, path }: { game: string; path: string }): GameEntry {
  const entry = GAMES.find(({ name }) => name === game);
  if (entry) return entry;
  throw new Problem(
    `${printable(path)} is a game of ${quote(game)}, which this Parlor does not have. Upgrade Parlor to open it.`,
  );
}
