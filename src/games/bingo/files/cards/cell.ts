import { FREE } from "../../../../../machines/bingo/card.ts";
import { DECK_75, LETTERS } from "../../../../../machines/bingo/deck.ts";
import { Problem } from "../../../../lib/errors.ts";

/** A line of a card file, cut into trimmed cells. */
export interface FileLine {
  readonly number: number;
  readonly cells: readonly string[];
  /** The card's id and the set's code, where the file names them as such. */
  readonly id?: string;
  readonly code?: string;
  /** Columns or keys of unknown meaning, by name. One of them may hold the id. */
  readonly extras?: Readonly<Record<string, string>>;
}

/** Why a file is refused. The message is the cause alone: `placingFlaws` adds the place. */
export class Flaw extends Error {
  readonly line: number;

  constructor(line: number, cause: string) {
    super(cause);
    this.line = line;
  }
}

/** Runs `read`, and words any `Flaw` as "`source`, line 3: cause. `advice`" */
export function placingFlaws<T>(source: string, read: () => T, advice = ""): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Flaw)) throw error;
    throw new Problem(`${source}, line ${error.line}: ${error.message}. ${advice}`.trimEnd());
  }
}

const ZERO = "0".charCodeAt(0);

/**
 * 7, 07, 7.0, B7 or b-07, bare or in brackets, quotation marks or Markdown's stars. 007 is an id.
 */
const NUMBER = /^[\s"'`*[(│║]*(?:([BINGO])[ -]?)?(\d\d?)(?:[.,]0*)?[\s"'`*\])│║]*$/i;
const FREE_WORD = /^[^\p{L}\p{N}]*(?:free(?:.?(?:space|square))?|fs?|x+|null|none|nan?|n\/a)\W*$/iu;
export const NUMERAL = /^\d+$/;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

/** "Card 12", "[ 7]", "free space" and "Ann:" are one word each. */
const WORD =
  /(?:card|ticket|row)\s+(?:(?:no\.?|#)\s*)?\d+:?|\[ \d\]|free\s+s[a-z]+|[^\s,;|│║:]+:?/gi;

/** The number in a cell: `FREE` for a free or blank square, and undefined for other text. */
export function squareOf(cell: string): number | undefined {
  if (cell.length === 0) return FREE;
  // Nearly every cell is one digit or two, and patterns would be most of the cost of a file.
  const tens = cell.length === 2 ? cell.charCodeAt(0) - ZERO : 0;
  const units = cell.charCodeAt(cell.length - 1) - ZERO;
  if (cell.length <= 2 && tens >= 0 && tens <= 9 && units >= 0 && units <= 9)
    return 10 * tens + units;
  return cell === "FREE" ? FREE : spelledSquare(cell.normalize("NFKC"));
}

function spelledSquare(cell: string): number | undefined {
  const [, letter, digits] = NUMBER.exec(cell) ?? [];
  if (digits === undefined) return !hasContent(cell) || FREE_WORD.test(cell) ? FREE : undefined;
  const number = Number(digits);
  const rightLetter = !letter || letter.toUpperCase() === LETTERS[DECK_75.columnOf(number)];
  return rightLetter ? number : undefined;
}

/** Whether a cell holds a number that a square might: not a blank, a word or a long serial. */
export function isNumber(cell: string): boolean {
  return Boolean(squareOf(cell));
}

export function numbersAmong(cells: readonly string[]): number[] {
  return cells.map((cell) => squareOf(cell) ?? FREE).filter(Boolean);
}

export function isBlank(cell: string): boolean {
  return squareOf(cell) === FREE;
}

export function isText(cell: string): boolean {
  return squareOf(cell) === undefined;
}

/** False for empty cells, rules and decoration. */
export function hasContent(text: string): boolean {
  return LETTER_OR_DIGIT.test(text);
}

/** Text cut at spaces and at every kind of separator. */
export function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** Without letter case and punctuation: "Card_ID" and "**card id**" are both "cardid". */
export function bareName(cell: string): string {
  return cell
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}#]+/gu, "");
}

export function countOf(cells: readonly string[], test: (cell: string) => boolean): number {
  let count = 0;
  for (const cell of cells) if (test(cell)) count++;
  return count;
}
