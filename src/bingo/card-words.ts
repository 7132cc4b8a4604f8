import {
  type Balls,
  type CardFault,
  columnOf,
  LAYOUTS,
  LETTERS,
  MAX_NUMBER,
} from "../../machines/bingo/card.ts";
import { plural } from "../text.ts";

/** "B 7" in a 75-ball game, "7" in a 90-ball one. */
export function makeBall(ball: number, balls: Balls): string {
  return balls === MAX_NUMBER ? `${LETTERS[columnOf(ball, balls)]} ${ball}` : String(ball);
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
