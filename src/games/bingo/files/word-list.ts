/** Word lists, as people save them. */

import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { MAX_ENTRY_LENGTH, MAX_WORDS, type WordList } from "../../../../machines/bingo/deck.ts";
import { Problem } from "../../../lib/errors.ts";
import { figure, listed, plural, printable, quote } from "../../../lib/text.ts";
import type { FileKind } from "../../../storage/files.ts";
import { readText } from "../../../storage/text-file.ts";
import { Flaw } from "./cards/cell.ts";
import { parseTable, type TableRow, textIn } from "./spreadsheet.ts";

export interface ListOptions {
  readonly size?: WordList["size"];
  readonly free?: boolean;
}

const WORD_FILE: FileKind = { noun: "a word list", megabytes: 1 };
/** The name of the list that comes with Parlor. */
const EXAMPLE = "seaside";
const SIZES = [5, 4, 3] as const;

const CLUE_HEADING = /^(?:clue|question|call|prompt|definition|meaning|hint|problem|sum|front)s?$/i;
const WORD_HEADING =
  /^(?:(?:bingo )?words?(?: ?list)?|phrases?|entry|entries|terms?|items?|vocabulary)$/i;
const ANSWER_HEADING = /^(?:answer|solution|result|card|square|back)s?$/i;
const LANGUAGE_HEADING =
  /^(?:translation|english|french|german|spanish|italian|portuguese|dutch|welsh|latin)$/i;
/** A column that is there for the list's keeper, and is not played. */
const ASIDE_HEADING = /^(?:#|no\.?|nr\.?|id|index|notes?|comments?|remarks?|category|topic)$/i;
/** A header has at most this many rows of titles above it. */
const TITLE_ROWS = 3;
const BULLET = /^(?:[-*•]|\d+[.)])\s+/;

interface ListEntry {
  readonly line: number;
  readonly word: string;
  readonly clue?: string;
}

export function readWords(path: string, options: ListOptions): WordList {
  const file =
    path === EXAMPLE && !existsSync(path)
      ? createRequire(import.meta.url).resolve("#seaside")
      : path;
  if (!existsSync(file))
    throw new Problem(
      `There is no file ${printable(path)}. Give a file of your own words, or "${EXAMPLE}" for an example.`,
    );
  const entries = parseTable(readText(file, WORD_FILE), path, (rows) => checked(entriesIn(rows)));
  const clues = entries.flatMap(({ clue }) => clue ?? []);
  return {
    size: sizeFor(entries.length, options, printable(path)),
    words: entries.map(({ word }) => word),
    clues: clues.length > 0 ? clues : undefined,
  };
}

function entriesIn(all: readonly TableRow[]): ListEntry[] {
  if (all.length === 1)
    return all[0].cells.filter(Boolean).map((word) => ({ line: all[0].line, word }));
  const inColumns = all.filter(({ cells }) => cells.length > 1).length * 2 > all.length;
  return inColumns ? pairsIn(all) : phrasesIn(all);
}

/** In a list of one column, a comma is part of its phrase. */
function phrasesIn(all: readonly TableRow[]): ListEntry[] {
  // Further down, "answer" is more likely a word to play than a heading.
  const header = all
    .slice(0, TITLE_ROWS)
    .findIndex(
      ({ cells }, n) =>
        WORD_HEADING.test(bare(cells[0])) || (n === 0 && /^answers?$/i.test(bare(cells[0]))),
    );
  const entries = all
    .slice(header + 1)
    .map(({ line, cells, written }) => ({ line, word: cells.length > 1 ? written : cells[0] }));
  const bulleted = entries.every(({ word }) => BULLET.test(word));
  return entries.map(({ line, word }) => ({
    line,
    word: bulleted ? word.replace(BULLET, "") : word,
  }));
}

/** The columns that a header gives to play, the clue's first; or nothing, if this is no header. */
function columnsUnder({ cells }: TableRow): number[] | undefined {
  const headings = cells.map(bare);
  const under = (...kinds: RegExp[]): number[] =>
    headings.flatMap((heading, n) => (kinds.some((kind) => kind.test(heading)) ? n : []));
  const played = under(CLUE_HEADING, WORD_HEADING, ANSWER_HEADING, LANGUAGE_HEADING);
  const known = played.length + under(ASIDE_HEADING, /^$/).length;
  if (played.length !== 2 && (played.length !== 1 || known < Math.max(2, cells.length)))
    return undefined;
  return CLUE_HEADING.test(headings[played[1]] ?? "") ? played.toReversed() : played;
}

function pairsIn(all: readonly TableRow[]): ListEntry[] {
  const at = all.slice(0, TITLE_ROWS + 1).findIndex(columnsUnder);
  const columns = at < 0 ? undefined : columnsUnder(all[at]);
  // Without a header, only a first row with one cell can be told from an entry.
  const rows = all.slice(at < 0 ? Number(all[0].cells.length === 1) : at + 1);
  const counted = rows.every(({ cells }, n) => cells.length > 2 && cells[0] === String(n + 1));
  const width = columns?.length ?? 2;
  return rows.map(({ line, cells: whole }) => {
    // A row that is wider than its header has been cut at a comma, and is refused.
    const cells =
      columns && whole.length <= Math.max(2, all[at].cells.length)
        ? columns.map((n) => whole[n] ?? "")
        : whole.slice(Number(counted && !columns));
    if (cells.length > 2) {
      throw new Flaw(
        line,
        `there are ${cells.length} columns. A list has words, or clues and answers; put quotation marks round an entry with a comma`,
      );
    }
    if (cells.filter(Boolean).length < width) {
      const cause = "other rows have a clue and an answer, and this one lacks one of them";
      throw new Flaw(line, width === 1 ? "this row has no word" : cause);
    }
    const [first, second] = cells;
    return width === 1 ? { line, word: first } : { line, clue: first, word: second };
  });
}

function bare(heading: string): string {
  return heading.replace(/:$/, "");
}

function checked(entries: readonly ListEntry[]): ListEntry[] {
  const extra = entries.at(MAX_WORDS);
  if (extra) throw new Flaw(extra.line, `there are over ${figure(MAX_WORDS)} entries, the limit`);
  const lineOf = new Map<string, number>();
  const repeats: [line: number, cause: string][] = [];
  const once = (cell: string, line: number, column: string): string => {
    const text = textIn(cell, line, MAX_ENTRY_LENGTH);
    const key = `${column} ${text.toLowerCase()}`;
    const earlier = lineOf.get(key);
    if (earlier) repeats.push([line, `${quote(text)} repeats the ${column} on line ${earlier}`]);
    else lineOf.set(key, line);
    return text;
  };
  const tidy = entries.map(({ line, word, clue }) => ({
    line,
    clue: clue && once(clue, line, "clue"),
    word: once(word, line, clue ? "answer" : "entry"),
  }));
  if (repeats.length === 0) return tidy;
  const [[line, cause], ...more] = repeats;
  const others =
    more.length > 0
      ? `. There are more repeats, on line ${listed(
          more.map(([at]) => at),
          "and",
          20,
        )}`
      : "";
  throw new Flaw(line, `${cause}. Keep one of them${others}`);
}

/** The size that was asked for, or else the largest that the list can fill. */
function sizeFor(count: number, { size, free }: ListOptions, source: string): WordList["size"] {
  const needed = (side: number): number => side ** 2 - Number(free === true && side !== 4);
  const chosen = size ?? SIZES.find((side) => needed(side) <= count && !(free && side === 4)) ?? 3;
  if (needed(chosen) <= count) return chosen;
  throw new Problem(
    `${source} has ${plural(count, "entry", "entries")}, too few for a ${chosen}×${chosen} card, which needs ${needed(chosen)}.`,
  );
}
