import { resolve } from "node:path";
import envPaths from "env-paths";

/** A path in the folder where Parlor keeps games, card sets and the player's own cards. */
export function inHome(...names: string[]): string {
  return resolve(process.env.PARLOR_HOME || envPaths("parlor", { suffix: "" }).data, ...names);
}
