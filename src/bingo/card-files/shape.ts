import {
  type Balls,
  BOARD_WIDTH,
  columnOf,
  LAYOUTS,
  MAX_NUMBER,
} from "../../../machines/bingo/card.ts";
import { isNumber, squareOf } from "./cells.ts";
import type { Row } from "./rows.ts";

const ROWS_SAMPLED = 30;

/** Up to four cards side by side; a line with more numbers than that is one whole card. */
const MOST_ACROSS = 4;
const TICKET_NUMBERS = 15;

/** The kind of game, by a vote of the first rows, so that one mistyped row cannot change it. */
export function ballsOf(rows: Iterable<Row>): Balls {
  let lead = 0;
  let sampled = 0;
  for (const { cells } of rows) {
    lead += isTicketRow(cells) || isWholeTicket(cells) ? 1 : -1;
    if (++sampled === ROWS_SAMPLED) break;
  }
  return lead > 0 ? 90 : MAX_NUMBER;
}

/** How many lines the card that starts with this row takes. */
export function heightOf({ cells }: Row, balls: Balls): number {
  const numbers = numbersIn(cells).length;
  const most = balls === MAX_NUMBER ? MOST_ACROSS * BOARD_WIDTH : TICKET_NUMBERS - 2;
  return numbers > most ? 1 : LAYOUTS[balls].height;
}

export function numbersIn(cells: readonly string[]): number[] {
  return cells.filter(isNumber).map((cell) => squareOf(cell) as number);
}

/**
 * Five numbers, and perhaps an id, with blanks among them. Without blanks, five numbers count
 * only if they cannot be from a 75-ball card: three rows of one must not pass for a ticket.
 */
function isTicketRow(cells: readonly string[]): boolean {
  const numbers = numbersIn(cells);
  if (numbers.length < BOARD_WIDTH || numbers.length > BOARD_WIDTH + 1) return false;
  // An id may have an empty column of its own between it and the squares.
  if (blanksAmong(cells) > numbers.length - BOARD_WIDTH) return true;
  const fives = [numbers.slice(0, BOARD_WIDTH), numbers.slice(-BOARD_WIDTH)];
  const fits = (balls: Balls): boolean => fives.some((five) => rises(five, balls));
  return fits(90) && !fits(MAX_NUMBER);
}

function isWholeTicket(cells: readonly string[]): boolean {
  return (
    Math.abs(numbersIn(cells).length - TICKET_NUMBERS) <= 1 && blanksAmong(cells) > BOARD_WIDTH
  );
}

function blanksAmong(cells: readonly string[]): number {
  const among = cells.slice(cells.findIndex(isNumber), cells.findLastIndex(isNumber));
  return among.filter((cell) => squareOf(cell) === 0).length;
}

/** Whether each number belongs in a later column than the one before. */
function rises(numbers: readonly number[], balls: Balls): boolean {
  return numbers.every(
    (number, n) =>
      number <= balls && (n === 0 || columnOf(number, balls) > columnOf(numbers[n - 1], balls)),
  );
}

/** The squares on each line of a card, blanks included. */
export function cellsPerRow(rows: readonly Row[], balls: Balls): number {
  return (LAYOUTS[balls].width * LAYOUTS[balls].height) / rows.length;
}

/** The same, less a ticket's blanks. */
export function numbersPerRow(rows: readonly Row[], balls: Balls): number {
  return balls === MAX_NUMBER ? cellsPerRow(rows, balls) : TICKET_NUMBERS / rows.length;
}
