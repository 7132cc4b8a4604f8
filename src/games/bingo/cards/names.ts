import {
  type Balls,
  type CardFault,
  columnOf,
  isBall,
  LAYOUTS,
  LETTERS,
  MAX_NUMBER,
} from "../../../../machines/bingo/card.ts";
import { Refused } from "../../../lib/errors.ts";
import { clip, plural, quote } from "../../../lib/text.ts";

/** "B 7" in a 75-ball game, "7" in a 90-ball one. */
export function makeBall(ball: number, balls: Balls): string {
  return balls === MAX_NUMBER ? `${LETTERS[columnOf(ball, balls)]} ${ball}` : String(ball);
}

/** A ball as people type it: 7, 07, B7, b-07 or B 7. */
export function parseBall(text: string, balls: Balls): number {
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
export function columnHolds(column: number, balls: Balls): string {
  const numbers = LAYOUTS[balls].columns[column];
  const name = balls === MAX_NUMBER ? LETTERS[column] : column + 1;
  return `column ${name} holds ${numbers[0]}–${numbers.at(-1)}`;
}

/** The cause alone, to follow a place such as a line of a file. */
export function explainCardFault(fault: CardFault, balls: Balls): string {
  const { width, height } = LAYOUTS[balls];
  switch (fault.fault) {
    case "size":
      return `a card needs ${height} rows of ${width} squares`;
    case "out-of-range":
      return `${fault.number} is not a number from 1 to ${balls}`;
    case "repeated":
      return `${fault.number} is repeated on the card`;
    case "wrong-column":
      return `${fault.number} is in the wrong column: ${columnHolds(fault.square % width, balls)}`;
    case "misplaced-free":
      return "only the centre square can be free or empty";
    case "row-count":
      return `a ticket's row needs 5 numbers, and this one has ${plural(fault.count, "number")}`;
  }
}
