import { existsSync, readdirSync, statSync } from "node:fs";
import { basename } from "node:path";
import { range } from "../../../machines/lists.ts";
import { attempt, Problem } from "../../errors.ts";
import { inHome } from "../../folder.ts";
import { pick, type Random } from "../../random.ts";
import { listed, printable } from "../../text.ts";
import { makeCsv } from "./csv.ts";
import { type CardSet, readCards } from "./read.ts";
import { keepFile } from "./whole-file.ts";

/**
 * Without digits or vowels, a code is never a number, a date or a word. Letters that are easily
 * misheard as one of these (B, D, P and V for T; N for M) are left out too.
 */
const CODE_LETTERS = [..."FHKLMQRSTWXY"];
const CODE_LENGTH = 5;
const CODE = new RegExp(`^[A-Z]{${CODE_LENGTH}}$`, "i");

/** Cards that Parlor has printed. */
export type PrintedSet = CardSet & { code: string };

export function drawCode(random: Random): string {
  return range(CODE_LENGTH)
    .map(() => pick(random, CODE_LETTERS))
    .join("");
}

export function isCode(text: string): boolean {
  return CODE.test(text);
}

export function setsFolder(): string {
  return inHome("sets");
}

export function keptPath(code: string): string {
  return inHome("sets", `${code.toUpperCase()}.csv`);
}

export function keptSet(code: string): CardSet | undefined {
  return isCode(code) && existsSync(keptPath(code)) ? readCards(keptPath(code), false) : undefined;
}

export function keepSet(set: PrintedSet): void {
  keepFile(keptPath(set.code), makeCsv(set));
}

/** The cards in a file, or if there is no such file, those of the kept set with that code. */
export function findCards(fileOrCode: string, anyColumn: boolean): CardSet {
  if (existsSync(fileOrCode)) return readCards(fileOrCode, anyColumn);
  const set = keptSet(fileOrCode);
  if (set) return set;
  const codes = keptCodes();
  const wayOut =
    codes.length > 0 ? `Sets kept here: ${listed(codes)}.` : "Check the name and the folder.";
  throw new Problem(
    `There is no card file or printed set called ${printable(fileOrCode)}. ${wayOut}`,
  );
}

/** The same for a host, who must know if a file is only one batch of what was printed. */
export function findRoomsCards(fileOrCode: string, anyColumn: boolean): CardSet {
  const set = findCards(fileOrCode, anyColumn);
  const kept = set.code && existsSync(fileOrCode) && isCode(set.code) && keptPath(set.code);
  // A file as large as the kept one is spared the cost of reading both.
  const larger = kept && existsSync(kept) && statSync(kept).size > statSync(fileOrCode).size;
  const outOf = larger ? readCards(kept, false).cards.length : 0;
  return outOf > set.cards.length ? { ...set, outOf } : set;
}

/** Newest first. */
export function keptCodes(): string[] {
  if (!existsSync(setsFolder())) return [];
  return attempt("list the printed sets", () =>
    readdirSync(setsFolder())
      .map((name) => basename(name, ".csv"))
      .filter((code) => isCode(code) && existsSync(keptPath(code)))
      .map((code) => ({ code, time: statSync(keptPath(code)).mtimeMs }))
      .sort((a, b) => b.time - a.time)
      .map(({ code }) => code),
  );
}
