import { BOARD_WIDTH, LETTERS } from "../../../../../machines/bingo/deck.ts";
import { range } from "../../../../../machines/core/lists.ts";
import { bareName, type FileLine } from "./cell.ts";

/** What an id's column may be called, the likeliest first. */
const ID_NAMES = [
  /^(?:card|ticket)?id$/,
  /^(?:card|ticket)(?:number|no|nr|num|#)?$/,
  /^(?:number|no|nr|num|#|serial(?:number|no)?)$/,
  /^(?:name|label)$/,
];
const CODE_NAME = /^set(?:code)?$/;
const LETTER_NAMES = [...LETTERS.toLowerCase()];

/** B1, I1 … O5: the squares of a card that is written on one line, row by row. */
const SQUARE_NAMES = range(BOARD_WIDTH, 1).flatMap((row) => LETTER_NAMES.map((name) => name + row));

/** The cells of a ticket's row, and of a whole ticket without its blanks and with them. */
const TICKET_WIDTHS = [9, 15, 27];
const NUMBERED_NAME = /^(\D*)(\d+)$/;

/** Which column holds what. A column that the header lacks is -1. */
export interface Headings {
  /** In the order of the squares, whatever their order in the file. */
  readonly squares: readonly number[];
  readonly id: number;
  readonly code: number;
  /** The columns that are none of the above, such as "Player". */
  readonly extras: readonly (readonly [name: string, column: number])[];
  /** Up to the last column that has a name. */
  readonly width: number;
}

export function idColumn(cells: readonly string[]): number {
  const names = cells.map(bareName);
  const columns = ID_NAMES.map((pattern) => names.findIndex((name) => pattern.test(name)));
  return columns.find((column) => column >= 0) ?? -1;
}

export function codeColumn(cells: readonly string[]): number {
  return cells.findIndex((cell) => CODE_NAME.test(bareName(cell)));
}

/** A header is a line that names the squares: by letter, as B1 … O5, or by counting them. */
export function headerIn(cells: readonly string[]): Headings | undefined {
  if (cells.length < BOARD_WIDTH) return undefined;
  const names = cells.map(bareName);
  const squares = letterColumns(names) ?? squareColumns(names) ?? countedColumns(names);
  if (!squares) return undefined;
  const [id, code] = [idColumn(cells), codeColumn(cells)];
  const known = new Set([...squares, id, code]);
  const width = names.findLastIndex((name) => name !== "") + 1;
  const unknown = range(width).filter((column) => !known.has(column));
  const extras = unknown.map((n) => [cells[n] || `column ${n + 1}`, n] as const);
  return { squares, id, code, width, extras };
}

/** Cells past the header's end stay with the squares, so that a long row is seen to be long. */
export function applyHeader(header: Headings, line: FileLine, cells: readonly string[]): FileLine {
  const squares: string[] = [];
  for (const column of header.squares) if (column < cells.length) squares.push(cells[column]);
  for (let column = header.width; column < cells.length; column++) squares.push(cells[column]);
  const extras = header.extras[0] && header.extras.map(([name, at]) => [name, cells[at] ?? ""]);
  return {
    number: line.number,
    cells: squares,
    id: (header.id >= 0 && cells[header.id]) || line.id,
    code: (header.code >= 0 && cells[header.code]) || line.code,
    extras: extras ? Object.fromEntries(extras) : line.extras,
  };
}

/** Over cards side by side, the letters come more than once and are taken as they stand. */
function letterColumns(names: readonly string[]): number[] | undefined {
  const first = LETTER_NAMES.map((letter) => names.indexOf(letter));
  if (first.includes(-1)) return undefined;
  const all = range(names.length).filter((column) => LETTER_NAMES.includes(names[column]));
  return all.length === BOARD_WIDTH ? first : all;
}

/** The centre's column may be left out. */
function squareColumns(names: readonly string[]): number[] | undefined {
  const columns = SQUARE_NAMES.map((name) => names.indexOf(name)).filter((column) => column >= 0);
  return columns.length >= SQUARE_NAMES.length - 1 ? columns : undefined;
}

/** "C1, C2 …" or "1, 2 …". With --any-column, bare numbers from 1 could also be a card's. */
function countedColumns(names: readonly string[]): number[] | undefined {
  const numbered = names
    .flatMap((name, column) => {
      const match = NUMBERED_NAME.exec(name);
      return match ? [{ column, stem: match[1], count: Number(match[2]) }] : [];
    })
    .sort((a, b) => a.count - b.count);
  if (numbered.length < BOARD_WIDTH) return undefined;
  const { stem, count: start } = numbered[0];
  const counts = start <= 1 && numbered.every((n, at) => n.stem === stem && n.count === start + at);
  const besideWord = names.filter(Boolean).length > numbered.length;
  const notARow =
    stem !== "" ||
    start === 0 ||
    idColumn(names) >= 0 ||
    TICKET_WIDTHS.includes(numbered.length) ||
    (besideWord && numbered.length >= SQUARE_NAMES.length - 1);
  return counts && notARow ? numbered.map(({ column }) => column) : undefined;
}
