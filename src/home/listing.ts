import { Problem } from "../errors.ts";
import { gameOf } from "../games.ts";
import type { Digest } from "../kit.ts";
import { EXTENSION, localTime, nameOf, savePaths } from "../saves/folder.ts";
import { readSave, skim } from "../saves/load.ts";
import { plural, printable } from "../text.ts";

interface Named {
  readonly name: string;
  readonly path: string;
}

export interface Game extends Named, Digest {
  readonly game: string;
  readonly unit: string;
  readonly assisted: boolean;
  /** When it was last played. */
  readonly at: string;
}

export interface Unreadable extends Named {
  readonly status: "damaged";
  readonly problem: string;
}

export type Listing = Game | Unreadable;

/** The saved games, the last played first. Each file is read only when its turn comes. */
export async function* listings(): AsyncGenerator<Listing> {
  for (const path of savePaths()) {
    const listing = await listingOf(path);
    if (listing) yield listing;
  }
}

export async function allListings(): Promise<Listing[]> {
  const all: Listing[] = [];
  for await (const listing of listings()) all.push(listing);
  return all;
}

/** Nothing for a game with no turn, or for a file that does not claim to be a save. */
async function listingOf(path: string): Promise<Listing | undefined> {
  const name = nameOf(path);
  try {
    const save = readSave(path);
    const kit = await gameOf(save).kit();
    const { state, begun, assisted, at } = skim(kit, save);
    return begun
      ? { name, path, game: kit.name, ...kit.digest(state), unit: kit.unit, assisted, at }
      : undefined;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return path.endsWith(EXTENSION)
      ? { name, path, status: "damaged", problem: error.message }
      : undefined;
  }
}

/** "won in 54 calls", "playing, 12 shots". */
function progressOf(listing: Listing): string {
  if (listing.status === "damaged") return "cannot be read";
  const { status, length, unit } = listing;
  return `${status === "playing" ? "playing," : `${status} in`} ${plural(length, unit)}`;
}

function kindOf({ kind, assisted }: Game): string {
  return `${kind}${assisted ? " (assisted)" : ""}`;
}

/** When a game was played and what it was, or why it cannot be read. */
export function detailsOf(listing: Listing): string {
  if (listing.status === "damaged") return listing.problem;
  return `${localTime(new Date(listing.at)).slice(0, -3)}  ${listing.game}: ${kindOf(listing)}`;
}

export function makeRow(listing: Listing, nameWidth: number): string {
  const about = listing.status === "damaged" ? listing.problem : kindOf(listing);
  return printable(
    `${listing.name.padEnd(nameWidth)}  ${progressOf(listing).padEnd(17)}  ${about}`,
  );
}
