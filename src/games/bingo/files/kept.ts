import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { basename } from "node:path";
import * as v from "valibot";
import type { Card, CardSet } from "../../../../machines/bingo/card.ts";
import type { Deck } from "../../../../machines/bingo/deck.ts";
import { WordListSchema } from "../../../../machines/bingo/events.ts";
import { range } from "../../../../machines/core/lists.ts";
import { Label } from "../../../../machines/core/schemas.ts";
import { attempt, Misuse, Problem } from "../../../lib/errors.ts";
import { pick, type Random } from "../../../lib/random.ts";
import { jsonLine, listed, printable } from "../../../lib/text.ts";
import { MEGABYTE } from "../../../storage/files.ts";
import { inHome } from "../../../storage/home.ts";
import { readText } from "../../../storage/text-file.ts";
import { keepFile } from "../../../storage/whole-file.ts";
import { makeCardFile } from "./cards/csv.ts";
import { CARD_FILE, parseCards } from "./cards/read.ts";
import { copyPath, ownPath, typedPath } from "./own-path.ts";
import { holdsWordCards, parseWordCards } from "./word-cards.ts";

/**
 * Without digits or vowels, a code is never a number, a date or a word. Letters that are easily
 * misheard as one of these (B, D, P and V for T; N for M) are left out too.
 */
const CODE_LETTERS = [..."FHKLMQRSTWXY"];
const CODE_LENGTH = 5;
const CODE = new RegExp(`^[A-Z]{${CODE_LENGTH}}$`, "i");

/** How a set was printed, and the whole of its word list. Sets from format 1 have no label. */
const SetLabel = v.object({
  title: v.optional(Label),
  freeText: v.optional(Label),
  paper: v.optional(v.picklist(["a4", "letter"])),
  perPage: v.optional(v.picklist([1, 2, 4, 6])),
  list: v.optional(WordListSchema),
});

export type Printing = Omit<v.InferOutput<typeof SetLabel>, "list">;

/** Cards that Parlor has printed. */
export type PrintedSet = CardSet & { code: string };

/** The cards of a file. `deck` is the user's word on what they hold. */
export function readCards(path: string, anyColumn: boolean, deck?: Deck): CardSet {
  const text = readText(path, CARD_FILE);

  if (holdsWordCards(text))
    return parseWordCards(text, path, (code) => deck?.list ?? labelOf(code).list);
  if (deck?.list) throw new Misuse(`${printable(path)} holds no word cards. Leave out --words.`);
  return parseCards(text, anyColumn, printable(path), deck);
}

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

function labelPath(code: string): string {
  return inHome("sets", `${code.toUpperCase()}.json`);
}

export function labelOf(code = ""): v.InferOutput<typeof SetLabel> {
  if (!isCode(code) || !existsSync(labelPath(code))) return {};
  const label = v.safeParse(
    v.pipe(v.string(), v.parseJson(), SetLabel),
    readText(labelPath(code), CARD_FILE),
  );
  if (label.success) return label.output;
  throw new Problem(
    `${labelPath(code)} is damaged. Delete it: the set keeps its cards, and loses its title and clues.`,
  );
}

/** The label comes first, so that no set is ever kept without its words. */
export function keepSet(set: PrintedSet, { title, freeText, paper, perPage }: Printing = {}): void {
  const text = makeCardFile(set);
  if (Buffer.byteLength(text) > CARD_FILE.megabytes * MEGABYTE) {
    throw new Misuse(
      `These cards would take over ${CARD_FILE.megabytes} MB, the limit for a set. Make fewer.`,
    );
  }
  keepFile(
    labelPath(set.code),
    `${jsonLine({ title, freeText, paper, perPage, list: set.deck.list })}\n`,
  );
  keepFile(keptPath(set.code), text);
}

/** The cards in a file, or if there is no such file, those of the kept set with that code. */
export function findCards(fileOrCode: string, anyColumn: boolean, deck?: Deck): CardSet {
  if (existsSync(fileOrCode)) return readCards(fileOrCode, anyColumn, deck);
  const set = keptSet(fileOrCode);
  if (set) return set;
  const codes = keptCodes();
  const wayOut =
    codes.length > 0 ? `Sets kept here: ${listed(codes)}.` : "Check the name and the folder.";
  throw new Problem(
    `There is no card file or printed set called ${printable(fileOrCode)}. ${wayOut}`,
  );
}

/**
 * The same for a host, who must know if a file is not what was printed, or only one batch of it.
 */
export function findRoomsCards(fileOrCode: string, anyColumn: boolean, deck?: Deck): CardSet {
  const set = findCards(fileOrCode, anyColumn, deck);
  const code = set.code?.toUpperCase();
  const kept = code && existsSync(fileOrCode) && !isCopyOfKept(fileOrCode, code) && keptSet(code);
  if (!kept) return set;
  const wayOut = `For the kept cards: parlor bingo host ${code}. For the file's, delete its set column.`;
  checkAgreement(fileOrCode, set, { ...kept, code }, wayOut);
  return kept.cards.length > set.cards.length ? { ...set, outOf: kept.cards.length } : set;
}

/** Comparing bytes is far quicker than reading a large set a second time. */
function isCopyOfKept(path: string, code: string): boolean {
  const kept = keptPath(code);
  if (!isCode(code) || !existsSync(kept)) return false;
  return attempt(
    `compare ${printable(path)} with the set ${code}`,
    () =>
      statSync(path).size === statSync(kept).size && readFileSync(path).equals(readFileSync(kept)),
  );
}

/** Refuses a file that gives the id of a kept card to other numbers. */
export function checkAgreement(
  path: string,
  given: CardSet,
  kept: PrintedSet,
  wayOut: string,
): void {
  const card = firstAtOdds(given, kept);
  if (!card) return;
  const both = `${printable(path)} and the set ${kept.code} kept here`;
  throw new Problem(`${both} hold different cards, such as card ${printable(card.id)}. ${wayOut}`);
}

/** The first card of `given` that cannot be of the same set as `kept`, which is numbered from 1. */
export function firstAtOdds(given: CardSet, kept: CardSet): Card | undefined {
  const kindOf = ({ deck: { saved, list } }: CardSet): string =>
    JSON.stringify(
      list ? [list.size, list.words, list.clues, list.pictures, list.captions] : saved,
    );
  if (kindOf(given) !== kindOf(kept)) return given.cards[0];
  return given.cards.find(({ id, squares }) =>
    kept.cards[Number(id) - 1]?.squares.some((number, at) => number !== squares[at]),
  );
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

export function keepTypedCards(set: CardSet): void {
  keepFile(typedPath(), makeCardFile(set));
  attempt("keep these cards", () => rmSync(copyPath(), { force: true }));
}

/** The player still has the file, so a failure stops nothing. */
export function keepCopy(set: CardSet): void {
  try {
    keepFile(copyPath(), makeCardFile(set));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
  }
}

export function typedCards(): CardSet | undefined {
  return existsSync(typedPath()) ? readCards(typedPath(), true) : undefined;
}

/** The cards that were last typed in or read. Their columns were checked, or excused, then. */
export function ownCards(): CardSet {
  const path = ownPath();
  if (path) return readCards(path, true);
  throw new Problem("No cards of your own are kept yet. Type them in, or give --cards FILE.");
}
