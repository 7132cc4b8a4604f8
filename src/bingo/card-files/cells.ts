import { columnOf, FREE, LETTERS, MAX_NUMBER } from "../../../machines/bingo/card.ts";
import { range } from "../../../machines/lists.ts";

/** A line of a card file, cut into trimmed cells. */
export interface Line {
  readonly number: number;
  readonly cells: readonly string[];
  /** The card's id and the set's code, where the file names them as such. */
  readonly id?: string;
  readonly code?: string;
}

const LARGEST_SQUARE = 99;

/** Nearly every cell is one of these, and a look-up is much quicker than the patterns below. */
const PLAIN = new Map<string, number>([
  ...range(LARGEST_SQUARE + 1).map((number) => [String(number), number] as const),
  ["FREE", FREE],
  ["", FREE],
]);

/** 7, 07, 7.0, B7 or b-07, bare or in brackets, quotation marks or Markdown's stars. */
const NUMBER = /^[\s"'`*[(│║]*(?:([BINGO])[ -]?)?(\d{1,15})(?:[.,]0*)?[\s"'`*\])│║]*$/i;
const FREE_WORD = /^[^\p{L}\p{N}]*(?:free(?:.?(?:space|square))?|fs?|x+|null|none|nan?|n\/a)\W*$/iu;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

/** "Card 12", "free space" and "Ann:" are one word each. */
const WORD = /(?:card|ticket)\s+(?:(?:no\.?|#)\s*)?\d+:?|free\s+s[a-z]+|[^\s,;|│║:]+:?/gi;

/** The number in a cell: `FREE` for a free or blank square, and undefined for other text. */
export function squareOf(cell: string): number | undefined {
  return PLAIN.get(cell) ?? spelledSquare(cell.normalize("NFKC"));
}

function spelledSquare(cell: string): number | undefined {
  const [, letter, digits] = NUMBER.exec(cell) ?? [];
  if (digits === undefined) return !hasContent(cell) || FREE_WORD.test(cell) ? FREE : undefined;
  const number = Number(digits);
  const rightLetter = !letter || letter.toUpperCase() === LETTERS[columnOf(number, MAX_NUMBER)];
  return rightLetter && number <= LARGEST_SQUARE ? number : undefined;
}

/** Whether a cell holds a number that a square might: not a blank, a word or a long serial. */
export function isNumber(cell: string): boolean {
  return Boolean(squareOf(cell));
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

/** A name without its letter case and punctuation: "Card_ID" and "**card id**" are both "cardid". */
export function bareName(cell: string): string {
  return cell.toLowerCase().replace(/[^\p{L}\p{N}#]+/gu, "");
}

export function countOf(cells: readonly string[], test: (cell: string) => boolean): number {
  return cells.reduce((count, cell) => (test(cell) ? count + 1 : count), 0);
}
