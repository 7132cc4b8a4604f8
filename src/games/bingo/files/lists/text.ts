/** Plain text, CSV and TSV, and the flash cards that Anki and Quizlet export as those. */

import { decodeHTML } from "entities";
import { listed, quote } from "../../../../lib/text.ts";
import { type TableRow, tableRows } from "../spreadsheet.ts";
import type { ListTable } from "./table.ts";

const ANKI_SETTING =
  /^#(separator|html|tags|columns|deck|notetype|(?:tags|deck|notetype|guid) column):(.*)$/gm;
/** A gap to fill in, with its answer and any hint. */
const CLOZE = /\{\{c\d+::(.*?)(?:::[^{}]*)?\}\}/g;
const ANKI_SEPARATORS: Record<string, string> = {
  tab: "\t",
  comma: ",",
  semicolon: ";",
  pipe: "|",
  space: " ",
  colon: ":",
};

/** What people put round each line of a list. It is taken off only if most lines have it. */
const NUMBERED = /^\d+[.)]\s+(.*)$/;
const ORNAMENTS = [
  // Word's bullets are copied as a private character, or as an "o" and a tab.
  /^(?:[-*•·◦▪●○■➢\uf0a7\uf0b7]\s+|o\t)(.*)$/,
  /^[+–]\s+(.*)$/,
  NUMBERED,
  /^(?:\[[ xX]?\]|[☐☑✓])\s*(.*)$/,
  /^'(.*)',?$/,
];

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
  if (
    rows.some(({ cells }) => cells.length > 1) ||
    touching.length === 0 ||
    touching.length * 3 > rows.length
  )
    return [];
  return [
    `Each line is an entry of its own, ${listed(
      touching.map(({ written }) => quote(written)),
      "and",
      3,
    )} too.`,
  ];
}

/** Numbers that do not count up, or that alone tell lines apart, as in dates, are part of their entries. */
function countUp(rows: readonly TableRow[]): boolean {
  const texts = new Set(rows.map(({ written }) => written.replace(NUMBERED, "$1")));
  if (texts.size * 2 < rows.length) return false;
  const numbers = rows.map(({ written }) => Number.parseInt(written, 10));
  return (
    numbers.filter((number, n) => number === 1 || number === numbers[n - 1] + 1).length >
    0.8 * rows.length
  );
}

/** A line above the first bullet, or one that ends in a colon, is a heading. Any other has lost its bullet. */
function without(table: ListTable, ornament: RegExp): ListTable {
  const has = ({ written }: TableRow): boolean => ornament.test(written);
  if (table.rows.filter(has).length * 2 <= table.rows.length) return table;
  if (ornament === NUMBERED && !countUp(table.rows.filter(has))) return table;
  const first = table.rows.findIndex(has);
  const headings = new Set(
    table.rows.filter((row, n) => !has(row) && (n < first || row.written.endsWith(":"))),
  );
  const rows = table.rows
    .filter((row) => !headings.has(row))
    .map(({ line, written }) => {
      const bare = written.replace(ornament, "$1");
      return { line, written: bare, cells: bare.split("\t") };
    });
  const names = [...headings].map(({ written }) => quote(written));
  const notes = [
    ...(table.notes ?? []),
    ...(ornament === NUMBERED ? ["Took the number off the start of each line."] : []),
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
    const fields = played(row.cells).map(plain);
    const gaps = [...(fields[0] ?? "").matchAll(CLOZE)].map(([, answer]) => answer);
    const cells = gaps.length > 0 ? [fields[0].replace(CLOZE, "…"), gaps.join(", ")] : fields;
    return { ...row, cells: cells.slice(0, cells.findLastIndex(Boolean) + 1) };
  });
  const header = settings.get("columns")?.split(separator);
  return { rows, header: header && played(header) };
}

const [DIGITS, RAISED, LOWERED] = ["0123456789+-n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ", "₀₁₂₃₄₅₆₇₈₉₊₋ₙ"];

/** Without its tags, 3² would be 32. */
export function withScripts(html: string): string {
  return html.replace(/<(sup|sub)>([^<]*)<\/\1>/gi, (_, tag: string, text: string) => {
    const [forms, sign] = /p/i.test(tag) ? [RAISED, "^"] : [LOWERED, "_"];
    if (/^(?:st|nd|rd|th|er?|o|a)$/.test(text)) return text;
    return /^[\d+n-]*$/.test(text)
      ? text.replace(/./g, (digit) => forms[DIGITS.indexOf(digit)])
      : `${sign}(${text})`;
  });
}

export function withoutHtml(html: string): string {
  return decodeHTML(
    withScripts(html)
      .replace(/<(?:br|\/?div|\/?p)\b[^<>]*>/gi, " ")
      .replace(/<\/?[a-z!][^<>]*>/gi, ""),
  );
}
