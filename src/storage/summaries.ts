/**
 * What each save comes to, kept in one index beside them so that lists need not read every log. The
 * index is only a cache: what it lacks, or has for a file that has changed since, is made again.
 */

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, type Stats, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, isAbsolute, sep } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { range } from "../../machines/core/lists.ts";
import manifest from "../../package.json" with { type: "json" };
import { Problem } from "../lib/errors.ts";
import { printable } from "../lib/text.ts";
import { savesElsewhere } from "./elsewhere.ts";
import { EXTENSION, filesInFolder, lastPlayed, nameOf } from "./folder.ts";
import { type RawSave, readSave } from "./format.ts";
import { inHome } from "./home.ts";

/** What a game says of itself. */
export interface Outline {
  /** Games of one kind can be compared: "three lines", "against normal". */
  readonly kind: string;
  /** What a list calls this one game, where there is more to say than its kind. */
  readonly title?: string;
  /** The last two are of a duel, and count as neither won nor lost. */
  readonly status: "playing" | "won" | "lost" | "unverified" | "abandoned";
  /** Whether no game is under way, and whether the save can go on to another all the same. */
  readonly finished: boolean;
  readonly reopens?: boolean;
  /** Whether its deal holds someone's work, so that it is listed before its first turn. */
  readonly worthKeeping?: boolean;
  /** The calls or shots so far, and which of the two they are. */
  readonly length: number;
  readonly unit: string;
  /** Whether the status is the player's own result, as it is not for a host. */
  readonly contest: boolean;
  readonly assisted: boolean;
  /** A win that the other side gave or forfeited, and that so sets no record. */
  readonly walkover?: boolean;
  /** How the games before the last went, in a save that holds rematches. */
  readonly earlier?: readonly Pick<Outline, "status" | "length" | "assisted" | "walkover">[];
  /** Anything that later games learn from this one, in the game's own form. */
  readonly carriedOver?: unknown;
}

export interface Summary extends Outline {
  readonly game: string;
  /** Whether it was started with `--seed`, and whether it has only its deal. */
  readonly seeded?: boolean;
  readonly unplayed?: boolean;
  /** When it was last played. */
  readonly at: string;
}

interface Unreadable {
  readonly status: "damaged";
  readonly problem: string;
}

export type Listing = { readonly name: string; readonly path: string } & (Summary | Unreadable);

/** Makes a save's summary; nothing for a game with no turn. */
type Summarizer = (save: RawSave) => Promise<Summary | undefined>;

interface Indexed {
  readonly stamp: string;
  readonly lastPlayed: number;
  /** The game that the file is a save of, once it has been opened. */
  game?: string;
  /** Null for a file that is not to be listed. */
  summary?: Summary | Unreadable | null;
}

export interface Wanted {
  /** The name of the one game to list. */
  readonly only?: string;
  /** Whether to take in the saves outside the folder, which go by their paths. */
  readonly elsewhere?: boolean;
  progress?(done: number, total: number): void;
  /** For a list that will be read to its end: starts another thread that can sum up saves. */
  startReader?(): Reader;
}

interface Reader {
  summaryAt(path: string): Promise<Summary | undefined>;
  $close(): void;
}

/** A thread takes as long to start as it does to sum up about this many saves. */
const SAVES_WORTH_A_THREAD = 200;
const MOST_THREADS = 4;

/** The saved games, the last played first. None is read before its turn. */
export async function* listings(
  summarize: Summarizer,
  { only, elsewhere, progress, startReader }: Wanted = {},
): AsyncGenerator<Listing> {
  const known = readIndex();
  const outside = savesElsewhere();
  const files = [...filesInFolder(), ...outside.found].map(([name, stats]): [string, Indexed] => {
    const [kept, stamp] = [known.get(name), stampOf(stats)];
    return [name, kept?.stamp === stamp ? kept : { stamp, lastPlayed: lastPlayed(name, stats) }];
  });
  if (outside.missing) {
    const { path, at } = outside.missing;
    const problem = `${printable(path)} is no longer there.`;
    files.push([path, { stamp: "", lastPlayed: at, summary: { status: "damaged", problem } }]);
  }
  files.sort(([a, one], [b, other]) => other.lastPlayed - one.lastPlayed || (a < b ? 1 : -1));
  let changed = known.size !== files.length || files.some(([name, it]) => it !== known.get(name));
  const folder = inHome();
  const unread = files.filter(([name, file]) => file.summary === undefined && !isAbsolute(name));
  const threads = Math.min(
    MOST_THREADS,
    availableParallelism() - 1,
    Math.floor(unread.length / SAVES_WORTH_A_THREAD),
  );
  const readers = startReader ? range(threads).map(startReader) : [];
  // Each is kept several saves ahead, so that it never waits for this thread to finish one.
  for (const reader of readers) for (const _ of range(4)) readBackwards(unread, reader);

  try {
    for (const [index, [name, file]] of files.entries()) {
      const isOutside = isAbsolute(name);
      const path = isOutside ? name : folder + sep + name;
      const wanted = (elsewhere || !isOutside) && (!only || (file.game ?? only) === only);

      if (wanted && file.summary === undefined) changed = true;
      const summary =
        wanted &&
        (file.summary === undefined ? await examine(path, file, summarize, only) : file.summary);
      progress?.(index + 1, files.length);
      if (summary) yield { name: isOutside ? name : nameOf(name), path, ...summary };
    }
  } finally {
    unread.length = 0;
    for (const reader of readers) reader.$close();
    if (changed) writeIndex(files);
  }
}

/** Works from the far end of a list. A save that fails here is left for `examine` to explain. */
async function readBackwards(unread: [string, Indexed][], reader: Reader): Promise<void> {
  for (let next = unread.pop(); next; next = unread.pop()) {
    const [name, file] = next;
    const summary = await reader.summaryAt(inHome(name)).catch(() => undefined);
    if (summary) [file.game, file.summary] = [summary.game, summary];
  }
}

/** Reads a save, and notes in `file` what will hold for as long as the save does not change. */
async function examine(
  path: string,
  file: Indexed,
  summarize: Summarizer,
  only?: string,
): Promise<Indexed["summary"]> {
  // Between saves, a frame can be drawn and Ctrl+C heard.
  await breathe();
  try {
    const save = readSave(path);
    file.game = save.game;
    if (!only || only === save.game) file.summary = (await summarize(save)) ?? null;
    return file.summary;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const claimsToBeASave = path.endsWith(EXTENSION) || dirname(path) !== inHome();
    const summary = claimsToBeASave ? { status: "damaged" as const, problem: error.message } : null;
    // A system's error, such as a missing permission, may not come again.
    if (!error.cause) file.summary = summary;
    return summary;
  }
}

/** A program can set a file's `mtime` back, but not its `ctime`. */
function stampOf({ ino, size, mtimeMs, ctimeMs }: Stats): string {
  return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
}

function indexPath(): string {
  return inHome("summaries", "index");
}

/** An index from another release or another folder fails this check, just as a damaged one does. */
function checksum(text: string): string {
  return createHash("sha1").update(`${manifest.version}\n${inHome()}\n`).update(text).digest("hex");
}

function readIndex(): Map<string, Indexed> {
  try {
    const [sum, text] = readFileSync(indexPath(), "utf8").split("\n");
    return new Map(sum === checksum(text) ? JSON.parse(text) : []);
  } catch {
    return new Map();
  }
}

/** The checksum catches a write that is cut short or crossed with another, so none is guarded. */
function writeIndex(files: readonly [string, Indexed][]): void {
  const text = JSON.stringify(files);
  try {
    mkdirSync(dirname(indexPath()), { recursive: true });
    writeFileSync(indexPath(), `${checksum(text)}\n${text}`);
  } catch {
    // In a folder that cannot be written to, lists are only slower.
  }
}
