import { type Balls, LETTERS, MAX_NUMBER } from "../../../machines/bingo/card.ts";
import { quote } from "../../text.ts";
import type { Block } from "./blocks.ts";
import { bareName, countOf, isNumber, isText } from "./cells.ts";
import { Flaw } from "./flaw.ts";
import type { Row } from "./rows.ts";
import { cellsPerRow, numbersPerRow } from "./shape.ts";

const ROW_NAME = /^(?:row|line)\d*$/;

/** Such as "4l" or "630": where a square is missing, this is that square and not a label. */
const SLIP = /^(?=.*\d)\S{1,4}$/;

/** A card's rows with their labels taken off. */
export interface Unlabelled {
  readonly rows: Block;
  readonly label?: string;
  /** Whether the rows were named B, I, N, G and O, which makes them columns. */
  readonly lettered: boolean;
}

interface Labelled {
  readonly row: Row;
  readonly label: string;
}

/** Takes off what stands beside the squares: text at either end, or a number that is no square. */
export function unlabel(block: Block, balls: Balls): Unlabelled {
  const width = cellsPerRow(block, balls);
  if (block.every(({ cells }) => cells.length === width && !cells.some(isText))) {
    return { rows: block, lettered: false };
  }
  const isCrowded = (cells: readonly string[]): boolean =>
    countOf(cells, balls === MAX_NUMBER ? Boolean : (cell) => isNumber(cell) || isText(cell)) >
    numbersPerRow(block, balls) - (balls === MAX_NUMBER && hasHole(cells) ? 1 : 0);
  const parts = takeNumber(
    block.map((row) => takeText(row, isCrowded)),
    isCrowded,
  );

  const byLetter = [...LETTERS.toLowerCase()].flatMap((letter) =>
    parts.filter(({ label }) => bareName(label) === letter).slice(0, 1),
  );
  if (byLetter.length === LETTERS.length) {
    return { rows: byLetter.map(({ row }) => row), lettered: true };
  }
  return { rows: parts.map(({ row }) => row), label: sharedLabel(parts), lettered: false };
}

/** Whether an empty cell, a free centre, stands between filled ones. */
function hasHole(cells: readonly string[]): boolean {
  return cells.slice(cells.findIndex(isNumber), cells.findLastIndex(isNumber)).includes("");
}

/** Text before the squares is the label; text after them is, if there is none before. */
function takeText(row: Row, isCrowded: (cells: readonly string[]) => boolean): Labelled {
  const { cells } = row;
  const crowded = isCrowded(cells);
  const isLabel = (cell: string): boolean => isText(cell) && (crowded || !SLIP.test(cell));
  const start = cells.slice(0, cells.findIndex(isNumber)).findLastIndex(isLabel) + 1;
  const last = cells.findLastIndex(isNumber);
  const after = cells.findIndex((cell, n) => n > last && isLabel(cell));
  const end = after < 0 ? cells.length : after;
  const beside = start > 0 ? cells.slice(0, start) : cells.slice(end);
  // Blanking the label, not cutting it out, keeps the row in line with those that have none.
  const squares = cells.slice(0, end).map((cell, n) => (n < start ? "" : cell));
  return { row: { ...row, cells: squares }, label: beside.filter(Boolean).join(" ") };
}

/**
 * A card's numbers all differ, so in rows with a cell too many, an outer column that holds only
 * one value is not of the card. A card on one line has no such proof: `grid.ts` tries both ends.
 */
function takeNumber(
  parts: Labelled[],
  isCrowded: (cells: readonly string[]) => boolean,
): Labelled[] {
  if (parts.length === 1 || !isCrowded(parts[0].row.cells)) return parts;
  const top = parts[0].row.cells;
  const rows = parts.map(({ row }) => row.cells);
  for (const edge of [firstFilled, lastFilled]) {
    const value = top[edge(top)];
    const onEveryRow = rows.every((cells) => cells[edge(cells)] === value);
    const alone = rows.slice(1).every((cells) => cells[edge(top)] === "");
    if (!isNumber(value) || !(onEveryRow || alone)) continue;
    return parts.map(({ row, label }, n) => {
      const at = n === 0 || onEveryRow ? edge(row.cells) : -1;
      const cells = row.cells.map((cell, column) => (column === at ? "" : cell));
      return { row: { ...row, cells }, label: at < 0 ? label : joinLabel(label, value) };
    });
  }
  return parts;
}

/** "Table" and "2", which spaces had parted. */
export function joinLabel(text: string | undefined, number: string): string {
  return text ? `${text} ${number}` : number;
}

function firstFilled(cells: readonly string[]): number {
  return cells.findIndex(Boolean);
}

function lastFilled(cells: readonly string[]): number {
  return cells.findLastIndex(Boolean);
}

function sharedLabel(parts: readonly Labelled[]): string | undefined {
  const [first, ...rest] = parts.filter(({ label }) => label && !ROW_NAME.test(bareName(label)));
  const odd = rest.find(({ label }) => label !== first.label);
  if (odd) {
    const labels = `${quote(first.label)} and ${quote(odd.label)}`;
    throw new Flaw(odd.row.line, `${labels} stand beside one card: is a row missing above?`);
  }
  return first?.label.replace(/\s*:$/, "");
}
