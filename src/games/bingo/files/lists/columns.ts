/** The one rule that picks a table's header and columns. docs/words.md states it. */

import { range } from "../../../../../machines/core/lists.ts";
import { clip, listed, plural, quote } from "../../../../lib/text.ts";
import { Flaw } from "../cards/cell.ts";
import type { TableRow } from "../spreadsheet.ts";
import { kindOfHeading, namesEntries } from "./headings.ts";
import type { ListTable } from "./table.ts";

export interface ColumnOptions {
  /** A name, a number from 1, "line" or "all". */
  readonly column?: string;
  readonly clueColumn?: string;
  readonly header?: boolean;
}

export interface ListEntry {
  readonly line: number;
  readonly word: string;
  readonly clue?: string;
}

/** A table once its header is known. */
interface Headed {
  readonly header?: readonly string[];
  readonly rows: readonly TableRow[];
  readonly width: number;
  readonly notes: readonly string[];
}

/** The columns that go on the cards, and the one that is called. */
interface Chosen {
  readonly words: readonly number[];
  readonly clue?: number;
}

/** A header has at most this many rows of titles above it. */
const TITLE_ROWS = 3;
const LIST_HEADING =
  /^(?:(?:bingo )?words?(?: ?list)?|phrases?|terms?|items?|entries|vocabulary):?$/i;
/** The first of these that nearly every line has parts them all, so the sign in a sum does not. */
const HALVES = [/^(.+) = (.+)$/, /^(.+?) [-–—] (.+)$/, /^(.+?): (.+)$/];
const IN_A_NUMBER = /^-?\d+(?:,\d+)+$|\d,\d{3}$| = -?\d+,\d+$/;
const NUMBER = /^[-+$€£]?\d[\d.,:/%-]*$/;

export function entriesIn(
  table: ListTable,
  options: ColumnOptions,
): { entries: ListEntry[]; notes: string[] } {
  if (table.rows.length === 0) return { entries: [], notes: [] };
  const headed = withHeader(shaped(table, options), options);
  const { header, rows, width } = headed;
  const { words, clue } = chosenBy(options, headed, table);
  const tooWide =
    table.isText && words.length === 1 && rows.find(({ cells }) => cells.length > width);
  if (tooWide)
    throw new Flaw(
      tooWide.line,
      `there are ${tooWide.cells.length} columns, and other rows have ${width}. Put quotation marks round an entry with a comma, or give --column line`,
    );
  const lame = clue !== undefined && rows.find(({ cells }) => !cells[clue] !== !cells[words[0]]);
  if (lame)
    throw new Flaw(
      lame.line,
      "other rows have a clue and an answer, and this one lacks one of them",
    );

  const entryAt = ({ line, cells }: TableRow, n: number): ListEntry[] =>
    cells[n] ? [{ line, word: cells[n], clue: clue === undefined ? undefined : cells[clue] }] : [];
  const entries = table.isStacked
    ? words.flatMap((n) => rows.flatMap((row) => entryAt(row, n)))
    : rows.flatMap((row) => words.flatMap((n) => entryAt(row, n)));
  const name = (n: number): string => (header?.[n] ? quote(header[n]) : `${n + 1}`);
  const unused = range(width).filter((n) => n !== clue && !words.includes(n));
  const notes = [
    ...headed.notes,
    table.isText &&
      !header &&
      clue !== undefined &&
      !/\d/.test(rows[0].written) &&
      `Played ${quote(rows[0].cells.join(", "))}. If that is a header, give --header.`,
    words.length > 1 && `Took every entry of the columns ${listed(words.map(name), "and", 6)}.`,
    unused.length > 0 &&
      `Left out the ${unused.length > 1 ? "columns" : "column"} ${listed(unused.map(name), "and", 6)}.`,
    words.length === 1 &&
      entries.length < rows.length &&
      !table.isStacked &&
      `Passed over ${plural(rows.length - entries.length, "row")} with no entry.`,
  ];
  return { entries, notes: notes.filter((note) => typeof note === "string") };
}

/** Each column by its number and what tops it, for a person to choose from. */
export function columnsOf({ header, rows }: Pick<ListTable, "header" | "rows">): string[] {
  const width = widthOf(rows);
  const top = header ?? rows.find(({ cells }) => cells.length === width)?.cells ?? [];
  return top.map((cell, n) => `${n + 1} ${quote(clip(cell, 22))}`);
}

/** "door - Tür" may be one entry or two columns. It is one unless a column is asked for. */
export function inHalves(table: ListTable): ListTable {
  const { rows, header } = table;
  if (header || rows.some(({ cells }) => cells.length > 1)) return table;
  const halves = HALVES.find(
    (form) => rows.filter(({ cells }) => form.test(cells[0])).length > 0.9 * rows.length,
  );
  if (!halves) return table;
  return {
    ...table,
    rows: rows.map((row) => ({ ...row, cells: halves.exec(row.cells[0])?.slice(1) ?? row.cells })),
  };
}

/** That of most rows, so that a title or a stray comma does not count. */
function widthOf(rows: readonly TableRow[]): number {
  return rows.map(({ cells }) => cells.length).sort((a, b) => a - b)[rows.length >> 1] ?? 1;
}

/** One line of text is a list by itself. Where few lines have a comma, it is part of its phrase. */
function shaped(table: ListTable, { column, clueColumn }: ColumnOptions): ListTable {
  const { rows, isText } = table;
  if (isText && rows.length === 1)
    return { ...table, rows: rows[0].cells.map((cell) => ({ ...rows[0], cells: [cell] })) };
  const isHeaded = rows
    .slice(0, TITLE_ROWS + 1)
    .some(({ cells }) => cells.length > 1 && cells.every(kindOfHeading));
  const isLines = column === "line" || (isText && widthOf(rows) === 1 && !isHeaded);
  const whole = (row: TableRow): TableRow =>
    row.cells.length > 1 ? { ...row, cells: [row.written] } : row;
  const lines = isLines ? { ...table, header: undefined, rows: rows.map(whole) } : table;
  const halves = inHalves(lines);
  if (halves === lines) return lines;
  if (clueColumn || (column && column !== "line")) return halves;
  const note =
    "Each line is one entry. To call its first half and play its second, give --clue-column 1.";
  return { ...lines, notes: [...(table.notes ?? []), note] };
}

function withHeader(
  { header, rows, isText, notes = [] }: ListTable,
  options: ColumnOptions,
): Headed {
  const usual = widthOf(rows);
  if (header) return { header, rows, width: header.length, notes };
  const first =
    isText && options.header !== false && hasTitle(rows)
      ? 1
      : Math.max(
          0,
          rows.slice(0, TITLE_ROWS + 1).findIndex(({ cells }) => cells.length >= usual),
        );
  const wanted = [options.column, options.clueColumn].flatMap((name) =>
    name && !NUMBER.test(name) ? name.toLowerCase() : [],
  );
  const isKnown = (cell: string): boolean =>
    (!!kindOfHeading(cell) && !/^no$/i.test(cell)) || wanted.includes(cell.toLowerCase());
  const isHeader = ({ cells }: TableRow, at: number): boolean => {
    const known = cells.filter(isKnown);
    // Further down a list of one column, "answer" or "name" is more likely a word to play.
    if (cells.length === 1) {
      const isFirst =
        at === 0 &&
        (namesEntries(cells[0]) ||
          kindOfHeading(cells[0]) === "clue" ||
          wanted.includes(cells[0].toLowerCase()));
      return (
        !!isText && usual === 1 && (isFirst || (at < TITLE_ROWS && LIST_HEADING.test(cells[0])))
      );
    }
    const topsNumbers = (cell: string, n: number): boolean =>
      /\p{L}/u.test(cell) && rows.slice(at + 1).every((row) => NUMBER.test(row.cells[n] ?? ""));
    const looksIt = at === first && (known.length > 0 || isBingo(cells) || cells.some(topsNumbers));
    return known.length > 1 || (!!isText && looksIt);
  };
  const found = options.header === false ? -1 : rows.slice(0, TITLE_ROWS + 1).findIndex(isHeader);
  const at = options.header && found < 0 ? first : found;
  const titles = rows.slice(0, at < 0 ? first : at).map(({ written }) => quote(written));
  const top = at < 0 ? undefined : rows[at].cells;
  return {
    header: top,
    rows: rows.slice(at < 0 ? first : at + 1),
    width: top?.length ?? usual,
    notes: [
      ...notes,
      ...(titles.length > 0 ? [`Took ${listed(titles)} for a title.`] : []),
      ...(top ? [`Took ${quote(top.join(", "))} for a header.`] : []),
    ],
  };
}

/** A first line that stands apart from the rest, and has more words than any of them. */
function hasTitle([first, ...rest]: readonly TableRow[]): boolean {
  const wordsIn = ({ written }: TableRow): number => written.split(" ").length;
  const isApart = first.cells.length === 1 && rest.length > 0 && rest[0].line > first.line + 1;
  return isApart && rest.every((row) => row.cells.length === 1 && wordsIn(row) < wordsIn(first));
}

/** The top of a card that has been filled in. */
function isBingo(header: readonly string[] = []): boolean {
  return header.length > 2 && /^(?:bingo|)$/i.test(header.join(""));
}

function chosenBy(
  { column, clueColumn, header: isTold }: ColumnOptions,
  headed: Headed,
  table: ListTable,
): Chosen {
  const { header, rows, width } = headed;
  const shown = `The columns are ${listed(columnsOf(headed), "and", 12)}`;
  const find = (name: string): number => {
    const named =
      header?.findIndex((heading) => heading.toLowerCase() === name.toLowerCase()) ?? -1;
    const index = named < 0 ? Number(name) - 1 : named;
    if (range(width).includes(index)) return index;
    throw new Flaw(rows[0]?.line ?? 1, `there is no column ${quote(name)}. ${shown}`);
  };
  if (column === "all")
    return { words: range(Math.max(width, ...rows.map(({ cells }) => cells.length))) };
  const clue = clueColumn === undefined ? undefined : find(clueColumn);
  if (column !== undefined && column !== "line" && find(column) !== clue)
    return { words: [find(column)], clue };
  if (clue !== undefined && (width === 1 || (column ?? "line") !== "line"))
    throw new Flaw(rows[0]?.line ?? 1, `a column cannot be its own clue. ${shown}`);
  const chosen = byTheRule(headed, table, clue, isTold);
  if (chosen) return chosen;
  const wayOut = [
    "Give --column for the one that goes on the cards, and --clue-column for one that is called",
    table.isText && "--column line if each line is one entry",
    "--column all for every cell",
  ];
  const heading = header ? "" : " Add --header if the first row is no entry";
  throw new Flaw(
    rows[0]?.line ?? 1,
    `it is not clear what to play. ${shown}. ${wayOut.filter(Boolean).join("; or ")}.${heading}`.replace(
      /\.$/,
      "",
    ),
  );
}

function byTheRule(
  { header, rows, width }: Headed,
  { isStacked, isText }: ListTable,
  clue?: number,
  isTold = false,
): Chosen | undefined {
  const kindOf = (n: number) => kindOfHeading(header?.[n]);
  const cellsOf = (n: number): string[] => rows.map(({ cells }) => cells[n] ?? "");
  const counts = (n: number): boolean =>
    cellsOf(n).every(
      (cell, row, [start]) => Number(start) <= 1 && Number(cell) === Number(start) + row,
    );
  const isIdle = (n: number): boolean =>
    (n === 0 && counts(n)) ||
    cellsOf(n).filter((cell) => cell && !/^https?:\/\//.test(cell)).length * 2 <= rows.length;
  const all = range(width).filter((n) => n !== clue);
  if (all.length === 1) return { words: all, clue };
  if (isBingo(header)) return { words: all };
  if (isStacked) {
    const named = all.filter((n) => namesEntries(header?.[n] ?? ""));
    return { words: named.length > 0 ? named : all.filter((n) => kindOf(n) !== "aside") };
  }

  const named = all.filter((n) => kindOf(n) && kindOf(n) !== "aside" && cellsOf(n).some(Boolean));
  // Beside their names in a language, or their squares, numbers that count up are the clues.
  const isDrill =
    width === 2 &&
    /^numbers?$/i.test(header?.[0] ?? "") &&
    ["language", "answer"].includes(kindOf(1) ?? "");
  if (isDrill && clue === undefined) return { words: [1], clue: 0 };
  const useful = all.filter((n) => named.includes(n) || (!kindOf(n) && !isIdle(n)));
  const isLoneWord = named.length === 1 && kindOf(named[0]) === "word";
  const played = named.length > 1 || isLoneWord ? named : useful;
  // With no header, "1,one" may be a numbered list or a clue, and "Oh, really?" or "2,500" one entry.
  const isOneText = ({ written, cells }: TableRow): boolean =>
    cells.length < 2 ||
    IN_A_NUMBER.test(written) ||
    (written.includes(`${cells[0]}, `) && !NUMBER.test(cells[1]));
  const isProse = isText && rows.every(isOneText);
  if (!header && ((width === 2 && counts(0)) || isProse)) return undefined;
  if (played.length === 1) return { words: played, clue };
  if (played.length !== 2 || clue !== undefined) return undefined;
  const [first, second] = played.map(kindOf);
  // Two names that say nothing are a clue and its answer only on the word of the user.
  if (header && first === second && first !== "language" && !isTold) return undefined;
  const [called, word] = second === "clue" || first === "answer" ? played.toReversed() : played;
  return { words: [word], clue: called };
}
