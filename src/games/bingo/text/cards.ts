import type { CardFault } from "../../../../machines/bingo/card.ts";
import { type Deck, isBall } from "../../../../machines/bingo/deck.ts";
import { CONTROLS } from "../../../../machines/core/schemas.ts";
import { Misuse, Refused } from "../../../lib/errors.ts";
import { clip, codePoint, figure, plural, quote } from "../../../lib/text.ts";

/** A call with its answer, if it is a clue: "7 × 8: 56". */
export function withAnswer(ball: number, deck: Deck): string {
  return `${deck.call(ball)}${deck.hasClues ? `: ${deck.face(ball)}` : ""}`;
}

/** "90-ball", or "36 words, 5×5". */
export function kindTitle({ numbered, count, list, width, height }: Deck): string {
  return numbered
    ? `${count}-ball`
    : `${figure(count)} ${list?.pictures ? "picture" : "word"}s, ${width}×${height}`;
}

/** A ball as people type it: 7, 07, B7, b-07 or B 7. */
export function parseBall(text: string, deck: Deck): number {
  const [, letter, digits] = /^ ?(?:([a-z]) ?-? ?)?(\d+) ?$/i.exec(text) ?? [];
  if (!digits) {
    const cause = /^\d*\.\d+$/.test(text)
      ? "is not a whole number"
      : "is not a number or a command";
    throw new Refused(
      `${quote(text)} ${cause}. Type a number from 1 to ${deck.count}, or h for help.`,
    );
  }
  const ball = Number(digits);
  if (!isBall(ball, deck)) {
    throw new Refused(
      `${clip(digits, 12)} is out of range: the balls run from 1 to ${deck.count}.`,
    );
  }
  if (!letter) return ball;
  if (deck.letters.length === 0) {
    throw new Refused(`${quote(text)} has a letter, and 90-ball numbers have none.`);
  }
  const column = deck.letters.indexOf(letter.toUpperCase());
  if (column === deck.columnOf(ball)) return ball;
  const holds = column < 0 ? "the columns are B, I, N, G and O" : columnHolds(column, deck);
  throw new Refused(
    `${quote(text)} has the wrong letter: ${holds}, and ${ball} is ${deck.call(ball)}.`,
  );
}

/** "column B holds 1–15". */
export function columnHolds(column: number, deck: Deck): string {
  const numbers = deck.columns[column];
  const name = deck.letters[column] ?? column + 1;
  return `column ${name} holds ${numbers[0]}–${numbers.at(-1)}`;
}

/** The cause alone, to follow a place such as a line of a file. */
export function explainCardFault(fault: CardFault, deck: Deck): string {
  const { width, height } = deck;
  switch (fault.fault) {
    case "size":
      return `a card needs ${height} rows of ${width} squares`;
    case "out-of-range":
      return `${fault.number} is not a number from 1 to ${deck.count}`;
    case "repeated":
      return `${deck.face(fault.number)} is repeated on the card`;
    case "wrong-column":
      return `${fault.number} is in the wrong column: ${columnHolds(fault.square % width, deck)}`;
    case "misplaced-free":
      return "only the centre square can be free or empty";
    case "row-count":
      return `a ticket's row needs 5 numbers, and this one has ${plural(fault.count, "number")}`;
  }
}

/** Past this, a title that is shrunk to fit the smallest card is too small to read. */
const MAX_TITLE_LENGTH = 80;

export function parseTitle(text: string): string {
  return parseLabel(text, "title");
}

export function parseFreeText(text: string): string {
  return parseLabel(text, "free square's text");
}

function parseLabel(text: string, what: string): string {
  const control = text.match(CONTROLS)?.[0];
  if (control)
    throw new Misuse(
      `The ${what} cannot be printed: ${codePoint(control)} is a control or invisible character. Leave it out.`,
    );
  // The font draws an accented letter better than a letter and an accent.
  const composed = text.normalize().trim();
  if ([...composed].length <= MAX_TITLE_LENGTH) return composed;
  throw new Misuse(`The ${what} is over ${MAX_TITLE_LENGTH} characters, the limit. Shorten it.`);
}

/** A square of numbers is too narrow on a terminal for words of the host's own. */
export function freeFace({ numbered, free }: Deck): string {
  return numbered ? "FREE" : free;
}
