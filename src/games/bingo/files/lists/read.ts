/** Word lists, as people save them: each format to a table, and the table to a list. */

import { existsSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { extname } from "node:path";
import {
  MAX_CLUE_LENGTH,
  MAX_ENTRY_LENGTH,
  MAX_WORDS,
  type WordList,
} from "../../../../../machines/bingo/deck.ts";
import { Misuse, Problem } from "../../../../lib/errors.ts";
import { figure, listed, plural, printable, quote } from "../../../../lib/text.ts";
import type { FileKind } from "../../../../storage/files.ts";
import { readText } from "../../../../storage/text-file.ts";
import { Flaw, placingFlaws } from "../cards/cell.ts";
import { textIn, tidyText } from "../spreadsheet.ts";
import { type ColumnOptions, entriesIn, type ListEntry } from "./columns.ts";
import type { Picture } from "./pictures.ts";
import type { ListTable } from "./table.ts";

export interface ListOptions extends ColumnOptions {
  /** A file or a folder; or else the text of a list that was typed in. */
  readonly words?: string;
  readonly typedWords?: string;
  readonly size?: WordList["size"];
  readonly free?: boolean;
  readonly captions?: boolean;
}

/** A list that has been parsed, but whose columns are still to be chosen. */
export interface Source {
  readonly name: string;
  readonly table: ListTable;
  readonly pictures?: readonly Picture[];
}

export interface Reading {
  readonly list: WordList;
  readonly notes: readonly string[];
  readonly pictures?: readonly Picture[];
}

const WORD_FILE: FileKind = { noun: "a word list", megabytes: 4 };
/** The name of the list that comes with Parlor. */
export const EXAMPLE = "seaside";
const SIZES = [5, 4, 3] as const;

type Parser = (text: string) => ListTable;

/** A format is known by its file's ending, or failing that by how it starts. Each loads only if used. */
const FORMATS: [ending: RegExp, start: RegExp, load: () => Promise<Parser>][] = [
  [/^json[cl5]?$/, /^\s*(?:\{\s*"|\[\s*["{[])/, async () => (await import("./tree.ts")).jsonTable],
  [/^ya?ml$/, /^(?:%YAML|---\n\w+:)/, async () => (await import("./tree.ts")).yamlTable],
  [
    /^(?:md|markdown)$/,
    /^ *\|.*\n *\|? *:?-+:? *\|/m,
    async () => (await import("./markdown.ts")).markdownTable,
  ],
  [/^m3u8?$/, /^#EXTM3U/, async () => (await import("./playlist.ts")).m3uTable],
  [/^pls$/, /^\[playlist\]/i, async () => (await import("./playlist.ts")).plsTable],
];

/** Read as lines, these would play their markup or their code. */
const NOT_LISTS =
  /^(?:xlsx?|ods|numbers|docx?|odt|pages|rtf|pdf|apkg|zip|png|jpe?g|html?|xml|xspf|toml|ini|tex|[cm]?[jt]sx?|py|rb|php|go|rs|java|r)$/;

export async function sourceOf({ words: path = "", typedWords }: ListOptions): Promise<Source> {
  if (typedWords !== undefined) return parsed("Your list", typedWords, "");
  const file =
    path === EXAMPLE && !existsSync(path)
      ? createRequire(import.meta.url).resolve("#seaside")
      : path;
  const name = printable(path);
  if (!existsSync(file))
    throw new Problem(
      `There is no file ${name}. Give a file of your own words, or "${EXAMPLE}" for an example.`,
    );
  if (statSync(file).isDirectory()) {
    const { pictures, notes } = (await import("./pictures.ts")).picturesIn(file);
    const rows = pictures.map((picture, n) => ({
      line: n + 1,
      cells: [picture.name],
      written: picture.name,
    }));
    return { name, pictures, table: { rows, notes } };
  }
  const ending = extname(file).slice(1).toLowerCase();
  if (NOT_LISTS.test(ending))
    throw new Problem(
      `${name} is not a kind of list that Parlor reads. Save the entries as text or as "CSV UTF-8", or give a folder of pictures.`,
    );
  return parsed(name, readText(file, WORD_FILE), ending);
}

async function parsed(name: string, raw: string, ending: string): Promise<Source> {
  // A list that was copied from a chat or a web page may still be in its fence.
  const text = placingFlaws(name, () => tidyText(raw)).replace(/^```.*(\n[^`]*)```\s*$/, "$1");
  const format =
    FORMATS.find(([endings]) => endings.test(ending)) ??
    FORMATS.find(([, start]) => start.test(text.slice(0, 5000)));
  const parse = format ? await format[2]() : (await import("./text.ts")).textTable;
  return { name, table: placingFlaws(name, () => parse(text)) };
}

export function readingOf({ name, table, pictures }: Source, options: ListOptions): Reading {
  if (options.captions === false && !pictures)
    throw new Misuse("--no-captions is for a folder of pictures.");
  const { clues, notes } = placingFlaws(name, () => {
    const found = entriesIn(table, options);
    const gathered = gather(found.entries);
    return { ...gathered, notes: [...found.notes, ...gathered.notes] };
  });
  const words = [...clues.keys()];
  const all = [...clues.values()];
  const fileOf = new Map(pictures?.map((picture) => [picture.name, picture.file]));
  const list: WordList = {
    size: sizeFor(words.length, options, name, notes),
    words,
    clues: all.some(({ length }) => length > 0)
      ? all.map((some) => (some.length === 1 ? some[0] : some))
      : undefined,
    pictures: pictures && words.map((word) => fileOf.get(word) ?? ""),
    captions: pictures && options.captions !== false,
  };
  return { list, notes, pictures };
}

export async function readWords(options: ListOptions): Promise<Reading> {
  return readingOf(await sourceOf(options), options);
}

/** Each entry with its clues. Several clues may share an answer, but one clue cannot have two. */
function gather(entries: readonly ListEntry[]): { clues: Map<string, string[]>; notes: string[] } {
  const clues = new Map<string, string[]>();
  const seen = new Map<string, ListEntry>();
  const repeats: string[] = [];
  for (const { line, ...cells } of entries) {
    const swap = cells.clue ? ", or make it the clue with --clue-column" : "";
    const word = textIn(cells.word, line, MAX_ENTRY_LENGTH, `. Shorten it${swap}`);
    const clue = cells.clue && textIn(cells.clue, line, MAX_CLUE_LENGTH, ". Shorten it");
    const earlier = seen.get(clue ?? word);
    if (earlier && earlier.word !== word)
      throw new Flaw(
        line,
        `the clue ${quote(clue ?? "")} has another answer on line ${earlier.line}. Keep one of them`,
      );
    if (earlier) repeats.push(clue ?? word);
    else if (seen.size === MAX_WORDS)
      throw new Flaw(line, `there are over ${figure(MAX_WORDS)} entries, the limit`);
    else if (word) {
      seen.set(clue ?? word, { line, word });
      clues.set(word, [...(clues.get(word) ?? []), ...(clue ? [clue] : [])]);
    }
  }
  const names = [...new Set(repeats)].map(quote);
  return {
    clues,
    notes:
      repeats.length > 0
        ? [`Dropped ${plural(repeats.length, "repeat")}: ${listed(names, "and", 4)}.`]
        : [],
  };
}

/** The size that was asked for, or else the largest that the list can fill. */
function sizeFor(
  count: number,
  { size, free }: ListOptions,
  source: string,
  notes: readonly string[],
): WordList["size"] {
  const needed = (side: number): number => side ** 2 - Number(free === true && side !== 4);
  const chosen = size ?? SIZES.find((side) => needed(side) <= count && !(free && side === 4)) ?? 3;
  if (needed(chosen) <= count) return chosen;
  throw new Problem(
    `${source} has ${plural(count, "entry", "entries")}, too few for a ${chosen}×${chosen} card, which needs ${needed(chosen)}. ${notes.join(" ")}`.trim(),
  );
}
