import { BOARD_WIDTH, DECK_75, DECK_90, type Deck } from "../../../../../machines/bingo/deck.ts";
import { chunks, range } from "../../../../../machines/core/lists.ts";
import { plural } from "../../../../lib/text.ts";
import { countOf, Flaw, isBlank, isNumber, isText, numbersAmong } from "./cell.ts";
import { headingsAcross } from "./ids.ts";
import type { FileRow } from "./rows.ts";

export const TICKET_NUMBERS = 15;
const ROWS_SAMPLED = 30;

/** A line with more numbers than this is a whole card. Up to four cards stand side by side. */
const longestRow = ({ hasBlanks }: Deck): number => (hasBlanks ? 2 : 4) * BOARD_WIDTH;

/** The rows of one card. */
export type Block = readonly FileRow[];

/** The kind of game, by a vote of the first rows, so that one mistyped row cannot change it. */
export function likelyDeck(rows: Iterable<FileRow>): Deck {
  let lead = 0;
  let sampled = 0;
  for (const { cells } of rows) {
    lead += isOfTicket(cells) ? 1 : -1;
    if (++sampled === ROWS_SAMPLED) break;
  }
  return lead > 0 ? DECK_90 : DECK_75;
}

/**
 * A ticket's 5 or 15 numbers, and perhaps an id, with blanks among them. Without blanks they count
 * only if they cannot be from 75-ball cards: three rows of one must not pass for a ticket.
 */
function isOfTicket(cells: readonly string[]): boolean {
  const numbers = numbersAmong(cells);
  const whole = numbers.length > longestRow(DECK_90) && numbers.length <= TICKET_NUMBERS + 1;
  const size = whole ? TICKET_NUMBERS : BOARD_WIDTH;
  if (!whole && numbers.length !== size && numbers.length !== size + 1) return false;
  const runs = [numbers.slice(0, size), numbers.slice(-size)];
  const fits = (deck: Deck): boolean =>
    runs.some((run) => Math.max(...run) <= deck.count && areRows(run, deck));
  const among = cells.slice(cells.findIndex(isNumber), cells.findLastIndex(isNumber));
  const blanks = countOf(among, isBlank);
  if (fits(DECK_75) && blanks >= numbers.length - 1) return false;
  // An id may have an empty column beside it, and so may each of three cards side by side.
  const gapped = blanks > (whole ? 3 : numbers.length - size);
  const tooHigh = whole && Math.max(...numbers) > DECK_75.count;
  return gapped || ((tooHigh || fits(DECK_90)) && !fits(DECK_75));
}

/** Whether, five at a time, each number belongs in a later column than the one before. */
export function areRows(numbers: readonly number[], deck: Deck): boolean {
  const columns = numbers.map((number) => deck.columnOf(number));
  return chunks(columns, BOARD_WIDTH).every(ascends);
}

export function ascends(numbers: readonly number[]): boolean {
  return numbers.every((number, n) => n === 0 || number > numbers[n - 1]);
}

/**
 * Counts rows off into cards. A gap may fall inside a card, as in a boxed table, but then gaps
 * must also bound it: otherwise a card that lacks a row would borrow one from the next.
 */
export function* blocksOf(rows: Iterable<FileRow>, deck: Deck): Generator<Block> {
  let block: FileRow[] = [];
  let height = 0;
  for (const row of rows) {
    if (block.length === height) {
      if (height > 0) yield* closed(block, row.afterGap, deck);
      block = [];
      height = countOf(row.cells, isNumber) > longestRow(deck) ? 1 : deck.height;
    } else if (row.id ? row.id !== block[0].id : row.heading) {
      // Rows that carry an id belong together whatever stands between them.
      throw tooFewRows(block, deck);
    }
    block.push(row);
  }
  if (block.length < height) throw tooFewRows(block, deck);
  if (height > 0) yield* closed(block, true, deck);
}

function closed(block: Block, beforeGap: boolean, deck: Deck): Block[] {
  const gap = block.findIndex((row, n) => n > 0 && row.afterGap && !row.id);
  if (gap > 0 && !(block[0].afterGap && beforeGap)) throw tooFewRows(block.slice(0, gap), deck);
  return !deck.hasBlanks && block.length > 1 ? sideBySide(block) : [block];
}

/** Cards stand side by side only if every row has the squares of the same number of them. */
function sideBySide(block: Block): Block[] {
  if (block[0].cells.length < 2 * BOARD_WIDTH) return [block];
  const filled = block.map((row) => row.cells.filter(Boolean));
  const across = filled[0].length / BOARD_WIDTH;
  const centre = Math.floor(BOARD_WIDTH / 2);
  const widths = filled.map((cells) => cells.length / across);
  const even = widths.every(
    (n, row) => n === BOARD_WIDTH || (row === centre && n === BOARD_WIDTH - 1),
  );
  if (across < 2 || !Number.isInteger(across) || !even || countOf(filled[0], isText) > 0) {
    return [block];
  }
  const headings = headingsAcross(block[0].heading ?? "", across);
  return range(across).map((card) =>
    block.map((row, n) => ({
      ...row,
      cells: filled[n].slice(card * widths[n], (card + 1) * widths[n]),
      heading: headings[card],
    })),
  );
}

function tooFewRows(block: Block, deck: Deck): Flaw {
  const rows = plural(block.length, "row");
  const cause = `the card that starts here has ${rows}, and needs ${deck.height}`;
  return new Flaw(block[0].number, cause);
}
