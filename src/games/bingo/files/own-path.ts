import { existsSync } from "node:fs";
import { inHome } from "../../../storage/home.ts";

/** Cards that were typed in. Only the grid writes here, since they may have no other copy. */
export function typedPath(): string {
  return inHome("cards", "own.csv");
}

/** A copy of the last card file that was played, until cards are typed in again. */
export function copyPath(): string {
  return inHome("cards", "last-file.csv");
}

/**
 * Apart from `kept.ts`, so that the home screen can look for the file without loading the reader.
 */
export function ownPath(): string | undefined {
  return [copyPath(), typedPath()].find(existsSync);
}
