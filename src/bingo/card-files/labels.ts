import { type Balls, LETTERS, MAX_NUMBER } from "../../../machines/bingo/card.ts";
import { quote } from "../../text.ts";
import type { Block } from "./blocks.ts";
import { bareName, countOf, isBlank, isNumber, isText } from "./cells.ts";
import { Flaw } from "./flaw.ts";
import type { Row } from "./rows.ts";
import { filledPerRow, squaresPerRow } from "./shape.ts";

const EDGES = [firstFilled, lastFilled];
const NUMERAL = /^\d+$/;
const ROW_NAME = /^(?:row|line)\d*$/;

/** Such as "4l" or "630": where a square is missing, this is that square and not a label. */
const SLIP = /^(?=.*\d)\S{1,4}$/;

/** A row with its labels taken off. Their cells are emptied, so that the rest stay in line. */
export interface BareRow extends Row {
  readonly before?: string;
  readonly after?: string;
}

/** Takes off what stands beside a card's squares: text at either end, or a number that is none. */
export function unlabel(block: Block, balls: Balls): readonly BareRow[] {
  const crowded = (row: Row): boolean => isCrowded(row, block.length, balls);
  const hasText = block.some(({ cells }) => cells.some(isText));
  const rows = hasText ? block.map((row) => takeText(row, crowded(row))) : block;
  if (rows.length === 1 || !crowded(rows[0])) return rows;
  return takeSharedNumber(rows) ?? takeLoneNumber(rows, squaresPerRow(rows.length, balls)) ?? rows;
}

/** Whether a row has more in it than its squares, on a card of `height` lines. */
export function isCrowded({ cells }: Row, height: number, balls: Balls): boolean {
  const most = filledPerRow(height, balls);
  if (cells.length <= most) return false;
  if (balls !== MAX_NUMBER) return cells.length - countOf(cells, isBlank) > most;
  const among = cells.slice(cells.findIndex(isNumber), cells.findLastIndex(isNumber));
  const emptyCentre = countOf(among, (cell) => cell === "") === 1 ? 1 : 0;
  return countOf(cells, Boolean) + emptyCentre > most;
}

/** The row with its first or last filled cell, the one at `at`, moved to its label. */
export function takeCell(row: BareRow, at: number): BareRow {
  const { cells, before = "", after = "" } = row;
  // Spaces part "Table 2" into two cells.
  const label =
    at <= cells.findIndex(isNumber)
      ? { before: `${before} ${cells[at]}`.trim() }
      : { after: `${cells[at]} ${after}`.trim() };
  return { ...row, ...label, cells: cells.with(at, "") };
}

/** The rows in the order B, I, N, G, O, if that is what they are called. */
export function inLetterOrder(rows: readonly BareRow[]): BareRow[] | undefined {
  if (!rows[0].before) return undefined;
  const ordered = [...LETTERS.toLowerCase()].flatMap(
    (letter) => rows.find(({ before = "" }) => bareName(before) === letter) ?? [],
  );
  return ordered.length === LETTERS.length ? ordered : undefined;
}

/** The label before a card's rows, or failing that, the one after. */
export function labelOf(rows: readonly BareRow[]): string | undefined {
  if (inLetterOrder(rows)) return undefined;
  return sharedLabel(rows, "before") ?? sharedLabel(rows, "after");
}

function takeText(row: Row, crowded: boolean): BareRow {
  const { cells } = row;
  const isLabel = (cell: string): boolean => isText(cell) && (crowded || !SLIP.test(cell));
  const [first, last] = [cells.findIndex(isNumber), cells.findLastIndex(isNumber)];
  const start = cells.findLastIndex((cell, at) => at < first && isLabel(cell)) + 1;
  const found = cells.findIndex((cell, at) => at > last && isLabel(cell));
  const end = found < 0 ? cells.length : found;
  return {
    ...row,
    cells: cells.slice(0, end).fill("", 0, start),
    before: cells.slice(0, start).filter(Boolean).join(" "),
    after: cells.slice(end).filter(Boolean).join(" "),
  };
}

/** A card's numbers all differ, so one that starts or ends every row is not of the card. */
function takeSharedNumber(rows: readonly BareRow[]): readonly BareRow[] | undefined {
  const edge = EDGES.find((end) => {
    const value = rows[0].cells[end(rows[0])];
    return NUMERAL.test(value) && rows.every((row) => row.cells[end(row)] === value);
  });
  return edge && rows.map((row) => takeCell(row, edge(row)));
}

/** Nor is one that has a column to itself beyond the card's `width`, as a merged cell has. */
function takeLoneNumber(rows: readonly BareRow[], width: number): readonly BareRow[] | undefined {
  const [top, ...rest] = rows;
  const at = EDGES.map((end) => end(top)).find(
    (column) =>
      (column >= width || column + width < top.cells.length) &&
      NUMERAL.test(top.cells[column]) &&
      rest.every((row) => row.cells[column] === ""),
  );
  return at === undefined ? undefined : [takeCell(top, at), ...rest];
}

export function firstFilled({ cells }: Row): number {
  return cells.findIndex(Boolean);
}

export function lastFilled({ cells }: Row): number {
  return cells.findLastIndex(Boolean);
}

function sharedLabel(rows: readonly BareRow[], side: "before" | "after"): string | undefined {
  let shared: string | undefined;
  for (const { line, [side]: label } of rows) {
    if (!label || ROW_NAME.test(bareName(label))) continue;
    if (shared && label !== shared) {
      const labels = `${quote(shared)} and ${quote(label)}`;
      throw new Flaw(line, `${labels} stand beside one card. Look for a missing row above`);
    }
    shared = label;
  }
  return shared?.replace(/ ?:$/, "");
}
