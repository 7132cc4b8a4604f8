/** Plain text, CSV and TSV, and the flash cards that Anki and Quizlet export as those. */

import { decodeHTML } from "entities";
import { listed, quote } from "../../../../lib/text.ts";
import { type TableRow, tableRows } from "../spreadsheet.ts";
import type { ListTable } from "./table.ts";

const ANKI_SETTING =
  /^#(separator|html|tags|columns|deck|notetype|(?:tags|deck|notetype|guid) column):(.*)$/gm;
const ANKI_SEPARATORS: Record<string, string> = {
  tab: "\t",
  comma: ",",
  semicolon: ";",
  pipe: "|",
  space: " ",
  colon: ":",
};

/** What people put round each line of a list. It is taken off only if most lines have it. */
const ORNAMENTS = [/^(?:[-*+•–]|\d+[.)])\s+(.*)$/, /^(?:\[[ xX]?\]|[☐☑✓])\s*(.*)$/, /^'(.*)',?$/];

export function textTable(text: string): ListTable {
  const settings = new Map(
    [...text.matchAll(ANKI_SETTING)].map(([, name, value]) => [name, value.trim()]),
  );
  if (settings.has("separator") || settings.has("html")) return ankiTable(text, settings);
  const rows = tableRows(text).filter(({ written }) => !/^(?:#{2,6}|\/\/) /.test(written));
  return ORNAMENTS.reduce(without, { rows, isText: true, notes: spacingNotes(rows) });
}

/** Where blank lines part nearly every entry, two lines that touch may have been meant as one. */
function spacingNotes(rows: readonly TableRow[]): string[] {
  const touching = rows.filter(({ line }, n) => n > 0 && rows[n - 1].line === line - 1);
  if (touching.length === 0 || touching.length * 3 > rows.length) return [];
  return [
    `Each line is an entry of its own, ${listed(
      touching.map(({ written }) => quote(written)),
      "and",
      3,
    )} too.`,
  ];
}

/** In a list with bullets, a line that ends in a colon is a heading, and any other has lost its bullet. */
function without(table: ListTable, ornament: RegExp): ListTable {
  const has = ({ written }: TableRow): boolean => ornament.test(written);
  if (table.rows.filter(has).length * 2 <= table.rows.length) return table;
  const headings = new Set(table.rows.filter((row) => !has(row) && row.written.endsWith(":")));
  const rows = table.rows
    .filter((row) => !headings.has(row))
    .map(({ line, written }) => {
      const bare = written.replace(ornament, "$1");
      return { line, written: bare, cells: bare.split("\t") };
    });
  const names = [...headings].map(({ written }) => quote(written));
  const notes = [
    ...(table.notes ?? []),
    ...(names.length > 0 ? [`Passed over the headings ${listed(names, "and", 4)}.`] : []),
  ];
  return { ...table, rows, notes };
}

function ankiTable(text: string, settings: Map<string, string>): ListTable {
  const named = settings.get("separator") ?? "tab";
  const separator = ANKI_SEPARATORS[named.toLowerCase()] ?? (named || "\t");
  const asides = [...settings].flatMap(([name, value]) =>
    name.endsWith(" column") ? Number(value) - 1 : [],
  );
  const played = (cells: readonly string[]): string[] =>
    cells.filter((_, n) => !asides.includes(n));
  const plain = (cell: string): string =>
    (settings.get("html") === "true" ? withoutHtml(cell) : cell)
      .replace(/\[sound:[^\]]*\]/g, "")
      .trim();
  const rows = tableRows(text.replace(ANKI_SETTING, ""), separator).map((row) => {
    const cells = played(row.cells).map(plain);
    return { ...row, cells: cells.slice(0, cells.findLastIndex(Boolean) + 1) };
  });
  const header = settings.get("columns")?.split(separator);
  return { rows, header: header && played(header) };
}

export function withoutHtml(html: string): string {
  return decodeHTML(
    html.replace(/<(?:br|\/?div|\/?p)\b[^<>]*>/gi, " ").replace(/<\/?[a-z!][^<>]*>/gi, ""),
  );
}
