import {
  type Balls,
  BOARD_WIDTH,
  CENTRE,
  cardFault,
  columnOf,
  FREE,
  LAYOUTS,
  MAX_NUMBER,
} from "../../../machines/bingo/card.ts";
import { range } from "../../../machines/lists.ts";
import { plural, quote } from "../../text.ts";
import { explainCardFault } from "../card-words.ts";
import type { Block } from "./blocks.ts";
import { countOf, isNumber, squareOf } from "./cells.ts";
import { Flaw } from "./flaw.ts";
import { joinLabel, unlabel } from "./labels.ts";
import type { Row } from "./rows.ts";
import { cellsPerRow, numbersPerRow } from "./shape.ts";
import { ticketCells } from "./ticket-row.ts";

export interface Grid {
  readonly squares: readonly number[];
  readonly label?: string;
}

interface Rules {
  readonly balls: Balls;
  readonly anyColumn: boolean;
}

/** The squares of one legal card, row by row, and the label that stood beside them. */
export function readGrid(block: Block, rules: Rules): Grid {
  const { rows, label, lettered } = unlabel(block, rules.balls);
  const grid = rows.length === 1 ? readLoneRow(rows[0], label, rules) : undefined;
  return grid ?? { squares: legalSquares(rows, lettered, rules), label };
}

/** A card on one line with a number too many: that is its id, at the end that leaves a card. */
function readLoneRow(row: Row, label: string | undefined, rules: Rules): Grid | undefined {
  const { cells } = row;
  const [first, last] = [cells.findIndex(isNumber), cells.findLastIndex(isNumber)];
  const filled = rules.balls === MAX_NUMBER ? last - first + 1 : countOf(cells, isNumber);
  if (filled <= numbersPerRow([row], rules.balls) || row.id) return undefined;
  const readWithout = (at: number, rest: readonly string[]): Grid => ({
    squares: legalSquares([{ ...row, cells: rest }], false, rules),
    label: joinLabel(label, cells[at]),
  });
  const idFirst = (): Grid => readWithout(first, cells.slice(first + 1));
  const idLast = (): Grid => readWithout(last, cells.slice(0, last));
  // Under --any-column both ends may leave a card. The columns still hint, and else ids come first.
  const fit = (rest: readonly string[]): number => columnFit(rest, rules.balls);
  const onlyLastFits = fit(cells.slice(0, last)) > fit(cells.slice(first + 1)) + BOARD_WIDTH;
  return onlyLastFits ? idLast() : idFirst();
}

/** How many of a whole card's numbers stand in their columns, read by rows or by columns. */
function columnFit(cells: readonly string[], balls: Balls): number {
  const start = balls === MAX_NUMBER ? cells.findIndex(isNumber) : 0;
  const squares = cells.slice(start).map((cell) => squareOf(cell) ?? FREE);
  return Math.max(
    inPlace(squares, balls),
    balls === MAX_NUMBER ? inPlace(turned(squares), balls) : 0,
  );
}

function legalSquares(rows: Block, lettered: boolean, { balls, anyColumn }: Rules): number[] {
  const width = cellsPerRow(rows, balls);
  const written: number[] = [];
  for (const row of rows) {
    const cells =
      balls === MAX_NUMBER
        ? cardCells(row, width, CENTRE - written.length)
        : ticketCells(row, width);
    for (const cell of cells)
      written.push(readSquare(cell, row, balls === MAX_NUMBER && written.length === CENTRE));
  }
  if (!lettered && !cardFault(written, balls, anyColumn)) return written;

  const byColumn =
    balls === MAX_NUMBER &&
    (lettered || (!anyColumn && inPlace(turned(written), balls) > 2 * inPlace(written, balls)));
  const squares = byColumn ? turned(written) : written;
  const fault = cardFault(squares, balls, anyColumn);
  if (!fault) return squares;
  const { line } = rows[Math.floor((byColumn ? across(fault.square) : fault.square) / width)];
  const wayOut = fault.fault === "wrong-column" ? ". If the card is right, use --any-column" : "";
  throw new Flaw(line, explainCardFault(fault, balls) + wayOut);
}

/** A 75-ball row without its padding. `centre` is where the card's centre falls in this row. */
function cardCells(row: Row, width: number, centre: number): readonly string[] {
  if (row.cells.length === width && !row.cells.includes("")) return row.cells;
  const filled = row.cells.slice(
    row.cells.findIndex(Boolean),
    row.cells.findLastIndex(Boolean) + 1,
  );
  if (filled.length === width) return filled;
  if (filled.length === width - 1 && lacksCentre(filled, centre)) {
    return filled.toSpliced(centre, 0, "");
  }
  // Bullets, and tabs that only line the numbers up, are not squares.
  const numbers = filled.filter(isNumber);
  if (
    filled.length > width &&
    numbers.length === width &&
    filled.every((cell) => squareOf(cell) !== undefined)
  )
    return numbers;
  throw new Flaw(row.line, `this row has ${plural(filled.length, "square")}, and needs ${width}`);
}

/** A row one short has an empty centre only if the numbers around the centre show it. */
function lacksCentre(cells: readonly string[], centre: number): boolean {
  if (centre < 0 || centre >= cells.length) return false;
  const around = cells.slice(centre - 2, centre + 2).map((cell) => squareOf(cell) ?? FREE);
  const columns = around.map((number) => columnOf(number, MAX_NUMBER)).join("");
  return columns === "0134" || columns === "2222";
}

/** Any word in the centre, such as a sponsor's name, is the free square. */
function readSquare(cell: string, row: Row, isCentre: boolean): number {
  const square = squareOf(cell) ?? (isCentre && /^\D{3,}$/.test(cell) ? FREE : undefined);
  if (square === undefined) throw new Flaw(row.line, `${quote(cell)} is not a number on a card`);
  return square;
}

function inPlace(squares: readonly number[], balls: Balls): number {
  const { width } = LAYOUTS[balls];
  return squares.filter((number, at) => number !== FREE && columnOf(number, balls) === at % width)
    .length;
}

/** A 75-ball card with its rows and columns exchanged. */
function turned(squares: readonly number[]): number[] {
  return range(BOARD_WIDTH ** 2).map((square) => squares[across(square)]);
}

function across(square: number): number {
  return (square % BOARD_WIDTH) * BOARD_WIDTH + Math.floor(square / BOARD_WIDTH);
}
