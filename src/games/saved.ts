/** The saves of every game: listing them, and opening one as the game that it is. */

import { Problem } from "../lib/errors.ts";
import { plural, printable, quote, shellWord } from "../lib/text.ts";
import { startThread } from "../lib/thread.ts";
import type { Definition, Match, Rerouting } from "../match/definition.ts";
import type { Recording } from "../match/recording.ts";
import { type Found, localTime } from "../storage/folder.ts";
import { type RawSave, readSave } from "../storage/format.ts";
import { type Listing, listings, type Summary, type Wanted } from "../storage/summaries.ts";
import { battleshipEntrance } from "./battleship/cli.ts";
import { bingoEntrance } from "./bingo/cli.ts";
import type { Entrance } from "./entrance.ts";

export const GAMES: readonly Entrance[] = [bingoEntrance, battleshipEntrance];

function definitionOf(save: RawSave): Promise<Definition> {
  const { game, path } = save;
  const entrance = GAMES.find(({ definitions }) => Object.hasOwn(definitions, game));
  if (entrance) return entrance.definitions[game](save);
  throw new Problem(
    `${printable(path)} is a game of ${quote(game)}, which this Parlor does not have. Upgrade Parlor to open it.`,
  );
}

async function summaryOf(save: RawSave): Promise<Summary | undefined> {
  const { summarize } = await import("../match/summarize.ts");
  return summarize(await definitionOf(save), save);
}

/** What Parlor does when it is started as a thread of another Parlor. */
export const READER = { summaryAt: (path: string) => summaryOf(readSave(path)) };

/** The last played first. */
export async function allSavedGames(progress?: Wanted["progress"]): Promise<Listing[]> {
  const startReader = () => startThread<typeof READER>("#parlor");
  const all: Listing[] = [];
  for await (const listing of listings(summaryOf, { progress, startReader })) all.push(listing);
  return all;
}

/**
 * The game to open when none is named, and a word on any damaged save that is newer. With no game
 * unfinished, a duel that could go on to a rematch will do.
 */
export async function latest(which: "unfinished" | "any"): Promise<Found> {
  let damaged: string | undefined;
  let finished: (Listing & Summary) | undefined;
  const found = ({ path }: Listing): Found => ({
    path,
    notice: damaged && `Passed over a newer save. ${damaged}`,
  });
  for await (const listing of listings(summaryOf, { elsewhere: true })) {
    if (listing.status === "damaged") damaged ??= listing.problem;
    else if (which === "unfinished" && listing.finished) finished ??= listing;
    else return found(listing);
  }
  if (finished?.reopens) return found(finished);
  const reopen =
    finished &&
    `Every saved game is finished. To reopen the last: parlor resume ${printable(shellWord(finished.name))}`;
  throw new Problem(damaged ?? reopen ?? "There are no saved games yet. Play one first.");
}

export async function openMatch(found: Found, changes?: Rerouting): Promise<Match> {
  return (await import("../match/start.ts")).resumeMatch(found, definitionOf, changes);
}

export async function openRecording({ path, notice }: Found): Promise<Recording> {
  const save = readSave(path);
  const { recordingOf } = await import("../match/recording.ts");
  const recording = await recordingOf(await definitionOf(save), save);
  return { ...recording, notice: notice ?? recording.notice };
}

/** When a game was played and what it was, or why it cannot be read. */
export function detailsOf(listing: Listing): string {
  if (listing.status === "damaged") return listing.problem;
  return `${localTime(new Date(listing.at)).slice(0, -3)}  ${listing.game}: ${kindOf(listing)}`;
}

export function makeListing(listing: Listing, nameWidth: number): string {
  const [progress, about] =
    listing.status === "damaged"
      ? ["cannot be read", listing.problem]
      : [progressOf(listing), kindOf(listing)];
  return printable(`${listing.name.padEnd(nameWidth)}  ${progress.padEnd(17)}  ${about}`);
}

/** "won in 54 calls", "playing, 12 shots". */
function progressOf({ status, length, unit }: Summary): string {
  return `${status}${status === "won" || status === "lost" ? " in" : ","} ${plural(length, unit)}`;
}

function kindOf({ kind, title = kind, assisted }: Summary): string {
  return `${title}${assisted ? " (assisted)" : ""}`;
}
