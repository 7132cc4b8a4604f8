import { inHome } from "../../folder.ts";

/** Apart from `own.ts`, so that the home screen can look for the file without loading the reader. */
export function ownPath(): string {
  return inHome("cards", "own.csv");
}
