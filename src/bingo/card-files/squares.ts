import {
  type Balls,
  BOARD_WIDTH,
  CENTRE,
  cardFault,
  columnOf,
  FREE,
  MAX_NUMBER,
} from "../../../machines/bingo/card.ts";
import { quote } from "../../text.ts";
import { explainCardFault } from "../card-words.ts";
import { squareOf } from "./cells.ts";
import { Flaw } from "./flaw.ts";
import { type BareRow, inLetterOrder } from "./labels.ts";
import { cardCells, ticketCells } from "./padding.ts";
import { squaresPerRow } from "./shape.ts";

/** Any word in the centre, such as a sponsor's name, is the free square. */
const WORD = /^\D{3,}$/;

/** A card's squares, row by row, whether it was written by rows or by columns. */
export function legalSquares(
  block: readonly BareRow[],
  balls: Balls,
  anyColumn: boolean,
): number[] {
  const lettered = inLetterOrder(block);
  const rows = lettered ?? block;
  const width = squaresPerRow(rows.length, balls);
  const written = writtenSquares(rows, width, balls);
  if (!lettered && !cardFault(written, balls, anyColumn)) return written;

  const byColumn = lettered || (balls === MAX_NUMBER && !anyColumn && looksTurned(written));
  const squares = byColumn ? turned(written) : written;
  const fault = cardFault(squares, balls, anyColumn);
  if (!fault) return squares;
  const { line } = rows[Math.floor((byColumn ? mirrorOf(fault.square) : fault.square) / width)];
  const wayOut = fault.fault === "wrong-column" ? ". If the card is right, use --any-column" : "";
  throw new Flaw(line, explainCardFault(fault, balls) + wayOut);
}

function writtenSquares(rows: readonly BareRow[], width: number, balls: Balls): number[] {
  const squares: number[] = Array(rows.length * width);
  rows.forEach((row, n) => {
    const centre = balls === MAX_NUMBER ? CENTRE - n * width : undefined;
    const cells = centre === undefined ? ticketCells(row, width) : cardCells(row, width, centre);
    cells.forEach((cell, at) => {
      const square = squareOf(cell) ?? (at === centre && WORD.test(cell) ? FREE : undefined);
      if (square === undefined) {
        throw new Flaw(row.line, `${quote(cell)} is not a number from 1 to ${balls}`);
      }
      squares[n * width + at] = square;
    });
  });
  return squares;
}

/** By a wide margin, so that a card with mistakes has them named the way that it was written. */
function looksTurned(squares: readonly number[]): boolean {
  return countInColumn(turned(squares)) > 2 * countInColumn(squares);
}

function countInColumn(squares: readonly number[]): number {
  return squares.filter((number, at) => columnOf(number, MAX_NUMBER) === at % BOARD_WIDTH).length;
}

/** A 75-ball card with its rows and columns exchanged. */
function turned(squares: readonly number[]): number[] {
  return squares.map((_, square) => squares[mirrorOf(square)]);
}

function mirrorOf(square: number): number {
  return (square % BOARD_WIDTH) * BOARD_WIDTH + Math.floor(square / BOARD_WIDTH);
}
