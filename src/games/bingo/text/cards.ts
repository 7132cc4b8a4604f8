import type { Balls, Numbers } from "../../../../machines/bingo/balls.ts";
import {
  ballCount,
  COLUMNS,
  columnOf,
  isBall,
  isTicket,
  isWords,
  LETTERS,
  layoutOf,
  MAX_NUMBER,
} from "../../../../machines/bingo/balls.ts";
import type { CardFault } from "../../../../machines/bingo/card.ts";
import { FREE } from "../../../../machines/bingo/card.ts";
import { CONTROLS } from "../../../../machines/core/schemas.ts";
import { Misuse, Refused } from "../../../lib/errors.ts";
import { clip, codePoint, figure, plural, quote } from "../../../lib/text.ts";

/** What is called: "B 7" in a 75-ball game, "7" in a 90-ball one, or a word or its clue. */
export function makeBall(ball: number, balls: Balls): string {
  if (isWords(balls)) return (balls.clues ?? balls.words)[ball - 1] ?? String(ball);
  return isTicket(balls) ? String(ball) : `${LETTERS[columnOf(ball, balls)]} ${ball}`;
}

/** What stands on a card for a ball. */
export function makeSquare(ball: number, balls: Balls): string {
  return (isWords(balls) && balls.words[ball - 1]) || String(ball);
}

/** A call with its answer, if it is a clue: "7 × 8: 56". */
export function withAnswer(ball: number, balls: Balls): string {
  return `${makeBall(ball, balls)}${hasClues(balls) ? `: ${makeSquare(ball, balls)}` : ""}`;
}

/** A square in JSON, where numbers stay numbers and a free square is 0. */
export function squareValue(ball: number, balls: Balls): number | string {
  return isWords(balls) && ball !== FREE ? makeSquare(ball, balls) : ball;
}

export function hasClues(balls: Balls): boolean {
  return isWords(balls) && balls.clues !== undefined;
}

/** The paper and the screen call it by the same name. */
export function cardNoun(balls: Balls): string {
  return isTicket(balls) ? "ticket" : "card";
}

/** "90-ball", or "36 words, 5×5". */
export function kindTitle(balls: Balls): string {
  return isWords(balls)
    ? `${figure(balls.words.length)} words, ${balls.size}×${balls.size}`
    : `${balls}-ball`;
}

/** A ball as people type it: 7, 07, B7, b-07 or B 7. */
export function parseBall(text: string, balls: Numbers): number {
  const [, letter, digits] = /^ ?(?:([a-z]) ?-? ?)?(\d+) ?$/i.exec(text) ?? [];
  if (!digits) {
    const cause = /^\d*\.\d+$/.test(text)
      ? "is not a whole number"
      : "is not a number or a command";
    throw new Refused(`${quote(text)} ${cause}. Type a number from 1 to ${balls}, or h for help.`);
  }
  const ball = Number(digits);
  if (!isBall(ball, balls)) {
    throw new Refused(`${clip(digits, 12)} is out of range: the balls run from 1 to ${balls}.`);
  }
  if (!letter) return ball;
  if (balls !== MAX_NUMBER) {
    throw new Refused(`${quote(text)} has a letter, and 90-ball numbers have none.`);
  }
  const column = LETTERS.indexOf(letter.toUpperCase());
  if (column === columnOf(ball, balls)) return ball;
  const holds = column < 0 ? "the columns are B, I, N, G and O" : columnHolds(column, balls);
  throw new Refused(
    `${quote(text)} has the wrong letter: ${holds}, and ${ball} is ${makeBall(ball, balls)}.`,
  );
}

/** "column B holds 1–15". */
export function columnHolds(column: number, balls: Numbers): string {
  const numbers = COLUMNS[balls][column];
  const name = balls === MAX_NUMBER ? LETTERS[column] : column + 1;
  return `column ${name} holds ${numbers[0]}–${numbers.at(-1)}`;
}

/** The cause alone, to follow a place such as a line of a file. */
export function explainCardFault(fault: CardFault, balls: Balls): string {
  const { width, height } = layoutOf(balls);
  switch (fault.fault) {
    case "size":
      return `a card needs ${height} rows of ${width} squares`;
    case "out-of-range":
      return `${fault.number} is not a number from 1 to ${ballCount(balls)}`;
    case "repeated":
      return `${makeSquare(fault.number, balls)} is repeated on the card`;
    case "wrong-column":
      return `${fault.number} is in the wrong column: ${columnHolds(fault.square % width, isTicket(balls) ? balls : MAX_NUMBER)}`;
    case "misplaced-free":
      return "only the centre square can be free or empty";
    case "row-count":
      return `a ticket's row needs 5 numbers, and this one has ${plural(fault.count, "number")}`;
  }
}

/** Past this, a title that is shrunk to fit the smallest card is too small to read. */
const MAX_TITLE_LENGTH = 80;

export function parseTitle(text: string): string {
  const control = text.match(CONTROLS)?.[0];
  if (control)
    throw new Misuse(
      `The title cannot be printed: ${codePoint(control)} is a control or invisible character. Leave it out.`,
    );
  // The font draws an accented letter better than a letter and an accent.
  const composed = text.normalize().trim();
  if ([...composed].length <= MAX_TITLE_LENGTH) return composed;
  throw new Misuse(`The title is over ${MAX_TITLE_LENGTH} characters, the limit. Shorten it.`);
}
