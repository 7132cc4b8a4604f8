import { cardFault, FREE } from "../../../../../machines/bingo/card.ts";
import type { Deck } from "../../../../../machines/bingo/deck.ts";
import { BOARD_WIDTH, CENTRE, DECK_75, DECK_90 } from "../../../../../machines/bingo/deck.ts";
import { chunks, minBy, range } from "../../../../../machines/core/lists.ts";
import { plural, quote } from "../../../../lib/text.ts";
import { columnHolds, explainCardFault } from "../../text/cards.ts";
import { areRows, ascends, type Block, TICKET_NUMBERS } from "./blocks.ts";
import { Flaw, squareOf } from "./cell.ts";
import {
  inLetterOrder,
  labelOn,
  type Parting,
  partingsOf,
  type Stretch,
  textOn,
} from "./labels.ts";

/** A list's bullet, a dash between numbers, or a tab that only lines them up. */
const SPACER = /^[-*•>]?$/;

/** Any word in the centre, such as a sponsor's name, is the free square. */
const WORD = /^\D{3,}$/;

/** The columns of the four numbers around the centre, on a card written by rows or by columns. */
const AROUND_CENTRE = ["0134", "2222"];

/** A parting with its squares laid out as they are written. */
interface Reading extends Parting {
  readonly squares: number[];
}

interface Grid extends Reading {
  readonly label?: string;
  /** Whether a number at an end could have been either a square or the label. */
  readonly endsInDoubt: boolean;
}

/** The squares of one legal card, row by row, and the label that stood beside them. */
export function readGrid(block: Block, deck: Deck, anyColumn: boolean): Grid {
  const width = (deck.width * deck.height) / block.length;
  const lettered = inLetterOrder(block);
  const partings = partingsOf(lettered ?? block, width, deck);
  const reading = likeliest(partings, width, deck, anyColumn);
  const { spans, labelColumn } = reading;
  const squares = legalSquares(reading, deck, anyColumn, lettered !== undefined);
  const label = lettered ? undefined : (labelOn("before", spans) ?? labelOn("after", spans));
  const shownWhole = block.length > 1 || block[0].fitsHeader || block[0].id || label;
  if (deck.hasBlanks && !shownWhole && !rises(squares)) {
    const cause = "this could be one ticket, or a row of three that stand side by side";
    throw new Flaw(block[0].number, `${cause}. Write each ticket as three rows, below the last`);
  }
  return { spans, squares, label, labelColumn, endsInDoubt: partings.length > 1 };
}

/**
 * An id taken for a square pushes the numbers out of their columns, so the columns choose, even
 * with --any-column. Where they say nothing, only one reading may be legal.
 */
function likeliest(partings: Parting[], width: number, deck: Deck, anyColumn: boolean): Reading {
  const readings: Reading[] = [];
  let misfit: unknown;
  for (const parting of partings) {
    try {
      const reading = layOut(parting, width, deck);
      if (partings.length === 1 || !cardFault(reading.squares, deck, false)) return reading;
      readings.push(reading);
    } catch (error) {
      if (!(error instanceof Flaw)) throw error;
      misfit ??= error;
    }
  }
  if (readings.length === 0) throw misfit;
  const inPlace = ({ squares }: Reading): number =>
    Math.max(countInColumn(squares, deck), countTurned(squares, deck));
  const best = minBy(readings, (reading) => -inPlace(reading));
  if (2 * inPlace(best) > best.squares.filter(Boolean).length) return best;
  const legal = readings.filter(({ squares }) => !cardFault(squares, deck, anyColumn));
  if (legal.length < 2) return legal[0] ?? best;
  const { line, cells } = best.spans[0];
  const ids = legal.flatMap(({ labelColumn = -1 }) => cells[labelColumn] ?? []);
  const wayOut = `Put it on the line above, as "Card ${ids[0]}"`;
  throw new Flaw(line, `the card's id could be ${ids.join(" or ")}. ${wayOut}`);
}

function layOut({ spans, labelColumn }: Parting, width: number, deck: Deck): Reading {
  const squares: number[] = Array(spans.length * width);
  spans.forEach((span, n) => {
    const row = deck.hasBlanks ? ticketRow(span, width) : cardRow(span, width, CENTRE - n * width);
    for (let at = 0; at < width; at++) squares[n * width + at] = row[at] ?? FREE;
  });
  return { spans, labelColumn, squares };
}

function parseSquares(cells: readonly string[], line: number, deck: Deck, centre = -1): number[] {
  return cells.map((cell, at) => {
    const square = squareOf(cell) ?? (at === centre && WORD.test(cell) ? FREE : undefined);
    if (square !== undefined) return square;
    throw new Flaw(line, `${quote(cell)} is not a number from 1 to ${deck.count}`);
  });
}

/** A 75-ball row, which may be padded. The card's centre is at `centre`, counted from its start. */
function cardRow(span: Stretch, width: number, centre: number): number[] {
  const { cells, start, end, line } = span;
  const all = end - start === cells.length ? cells : cells.slice(start, end);
  const padded = all[0] === "" || all.at(-1) === "";
  const inner = padded ? all.slice(all.findIndex(Boolean), all.findLastIndex(Boolean) + 1) : all;
  const filled = inner.length > width ? inner.filter((cell) => !SPACER.test(cell)) : inner;
  const squares = parseSquares(filled, line, DECK_75, centre);
  if (squares.length === width) return squares;
  // A row one short has an empty centre only if the numbers around the centre show it.
  const around = centre < 0 ? [] : squares.slice(centre - 2, centre + 2);
  const columns = around.map((number) => DECK_75.columnOf(number)).join("");
  if (squares.length === width - 1 && AROUND_CENTRE.includes(columns)) {
    return squares.toSpliced(centre, 0, FREE);
  }
  const label = textOn("before", span) || textOn("after", span);
  const found = plural(inner.length, "square") + (label ? ` beside ${quote(label)}` : "");
  throw new Flaw(line, `this row has ${found}, and needs ${width}`);
}

/** A ticket's row or a whole ticket, which may be padded, cut short or closed up. */
function ticketRow({ cells, start, end, line }: Stretch, width: number): number[] {
  const squares = parseSquares(cells.slice(start, end), line, DECK_90);
  if (squares.length === width) return squares;
  const [first, last] = [squares.findIndex(Boolean), squares.findLastIndex(Boolean)];
  const inner = squares.slice(first, last + 1);
  if (inner.length > width) throw new Flaw(line, `this row has over ${width} squares`);
  if (inner.every(Boolean)) return spreadOut(inner, line, width);

  // Blanks at the ends may be squares or padding, so the columns of the numbers place them.
  const earliest = Math.max(0, last + 1 - width);
  const placings = range(first + 1 - earliest, earliest).map((at) => squares.slice(at));
  return minBy(placings, (placed) => -countInColumn(placed, DECK_90));
}

/** Numbers written without the blanks between them, each put in its own column. */
function spreadOut(numbers: number[], line: number, width: number): number[] {
  const whole = width > DECK_90.width;
  const complete = numbers.length === TICKET_NUMBERS;
  if (whole && !(complete && areRows(numbers, DECK_90))) {
    const found = `${numbers.length} numbers${complete ? " in this order" : ""}`;
    throw new Flaw(line, `${found} do not give a ticket its rows. Write three rows of five`);
  }
  return (whole ? chunks(numbers, BOARD_WIDTH) : [numbers]).flatMap((row) => {
    const squares: number[] = Array(DECK_90.width).fill(FREE);
    for (const number of row) {
      const column = DECK_90.columnOf(number);
      const earlier = squares.slice(column).find(Boolean);
      if (earlier) {
        const cause = `${number} cannot follow ${earlier} in a row`;
        throw new Flaw(line, `${cause}: ${columnHolds(column, DECK_90)}`);
      }
      squares[column] = number;
    }
    return squares;
  });
}

/** A card's squares, row by row, whether it was written by rows or by columns. */
function legalSquares(
  reading: Reading,
  deck: Deck,
  anyColumn: boolean,
  byLetter: boolean,
): number[] {
  const { spans, squares: written } = reading;
  if (!byLetter && !cardFault(written, deck, anyColumn)) return written;

  // By a wide margin, so that a card with mistakes has them named the way that it was written.
  const turned =
    byLetter || (!anyColumn && countTurned(written, deck) > 2 * countInColumn(written, deck));
  const squares = turned ? written.map((_, square) => written[mirrorOf(square)]) : written;
  const fault = cardFault(squares, deck, anyColumn);
  if (!fault) return squares;
  const place = turned ? mirrorOf(fault.square) : fault.square;
  const { line } = spans[Math.floor((place * spans.length) / squares.length)];
  const wayOut = fault.fault === "wrong-column" ? ". If the card is right, use --any-column" : "";
  throw new Flaw(line, explainCardFault(fault, deck) + wayOut);
}

function countInColumn(squares: readonly number[], deck: Deck): number {
  const { width } = deck;
  return squares.filter((number, at) => number && deck.columnOf(number) === at % width).length;
}

/** The same, if the card was written by columns. A ticket never is. */
function countTurned(squares: readonly number[], deck: Deck): number {
  if (deck.hasBlanks) return 0;
  return squares.filter((n, at) => deck.columnOf(n) === Math.floor(at / BOARD_WIDTH)).length;
}

function mirrorOf(square: number): number {
  return (square % BOARD_WIDTH) * BOARD_WIDTH + Math.floor(square / BOARD_WIDTH);
}

/** A ticket's numbers rise down its columns. Those of three tickets' top rows hardly ever will. */
function rises(squares: readonly number[]): boolean {
  const rows = chunks(squares, DECK_90.width);
  return rows[0].every((_, column) => ascends(rows.flatMap((row) => row[column] || [])));
}
