import {
  type Balls,
  BOARD_WIDTH,
  columnOf,
  LAYOUTS,
  MAX_NUMBER,
} from "../../../machines/bingo/card.ts";
import { countOf, isBlank, isNumber, squareOf } from "./cells.ts";
import type { Row } from "./rows.ts";

const ROWS_SAMPLED = 30;

/** Up to four cards side by side; a line with more numbers than that is one whole card. */
const MOST_ACROSS = 4;
const TICKET_NUMBERS = 15;

/** The kind of game, by a vote of the first rows, so that one mistyped row cannot change it. */
export function ballsOf(rows: Iterable<Row>, said: Balls = MAX_NUMBER): Balls {
  let lead = 0;
  let sampled = 0;
  for (const { cells } of rows) {
    lead += isTicketRow(cells) || isWholeTicket(cells) ? 1 : -1;
    if (++sampled === ROWS_SAMPLED) break;
  }
  if (lead === 0) return said;
  return lead > 0 ? 90 : MAX_NUMBER;
}

/** How many lines the card that starts with this row takes. */
export function heightOf({ cells }: Row, balls: Balls): number {
  const numbers = countOf(cells, isNumber);
  const most = balls === MAX_NUMBER ? MOST_ACROSS * BOARD_WIDTH : TICKET_NUMBERS - 2;
  return numbers > most ? 1 : LAYOUTS[balls].height;
}

function numbersIn(cells: readonly string[]): number[] {
  return cells.filter(isNumber).map((cell) => squareOf(cell) as number);
}

/**
 * Five numbers, and perhaps an id, with blanks among them. Without blanks, five numbers count
 * only if they cannot be from a 75-ball card: three rows of one must not pass for a ticket.
 */
function isTicketRow(cells: readonly string[]): boolean {
  const numbers = numbersIn(cells);
  if (numbers.length < BOARD_WIDTH || numbers.length > BOARD_WIDTH + 1) return false;
  const fives = [numbers.slice(0, BOARD_WIDTH), numbers.slice(-BOARD_WIDTH)];
  const fits = (balls: Balls): boolean => fives.some((five) => rises(five, balls));
  const blanks = blanksAmong(cells);
  const spacedOut = blanks >= numbers.length - 1 && fits(MAX_NUMBER);
  // An id may have an empty column of its own between it and the squares.
  const gapped = blanks > numbers.length - BOARD_WIDTH && !spacedOut;
  return gapped || (fits(90) && !fits(MAX_NUMBER));
}

/** Its middle row alone has four blanks, which three cards side by side do not. */
function isWholeTicket(cells: readonly string[]): boolean {
  const blanksInARow = LAYOUTS[90].width - BOARD_WIDTH;
  return (
    Math.abs(countOf(cells, isNumber) - TICKET_NUMBERS) <= 1 && blanksAmong(cells) >= blanksInARow
  );
}

function blanksAmong(cells: readonly string[]): number {
  const among = cells.slice(cells.findIndex(isNumber), cells.findLastIndex(isNumber));
  return countOf(among, isBlank);
}

/** Whether each number belongs in a later column than the one before. */
function rises(numbers: readonly number[], balls: Balls): boolean {
  return numbers.every(
    (number, n) =>
      number <= balls && (n === 0 || columnOf(number, balls) > columnOf(numbers[n - 1], balls)),
  );
}

/** The squares on each line of a card that takes `height` lines. */
export function squaresPerRow(height: number, balls: Balls): number {
  return (LAYOUTS[balls].width * LAYOUTS[balls].height) / height;
}

/** The same, less a ticket's blanks. */
export function filledPerRow(height: number, balls: Balls): number {
  return balls === MAX_NUMBER ? squaresPerRow(height, balls) : TICKET_NUMBERS / height;
}
