import { MAX_NAME_LENGTH } from "../../machines/core/network.ts";
import { CONTROLS } from "../../machines/core/schemas.ts";

const QUOTE_LENGTH = 40;

/** Users' text, made safe to show: it can neither move the cursor nor start an escape code. */
export function printable(text: string): string {
  return text.replace(CONTROLS, "?");
}

/** Users' text inside a message: safe, short and in quotation marks. */
export function quote(text: string): string {
  return `"${clip(printable(text), QUOTE_LENGTH)}"`;
}

export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${[...text].slice(0, length - 1).join("")}…`;
}

/** One line of JSON. `JSON.stringify` alone would let 8-bit controls through to a terminal. */
export function jsonLine(value: unknown): string {
  const escaped = (char: string): string =>
    `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(CONTROLS, escaped);
}

/** 12345 as "12,345". `toLocaleString` would load the locale data, which slows the start. */
export function figure(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 card", "2 cards". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

/** "a, b and c", or past `most` items "a, b and 7 more". Only that many of the `count` are needed. */
export function listed(
  items: readonly (string | number)[],
  word = "and",
  most = 8,
  count = items.length,
): string {
  const shown =
    count > most ? [...items.slice(0, most - 1), `${figure(count - most + 1)} more`] : items;
  return shown.length < 2
    ? shown.join("")
    : `${shown.slice(0, -1).join(", ")} ${word} ${shown[shown.length - 1]}`;
}

/** A chance as a percentage that never rounds to impossible or certain. */
export function percent(chance: number, digits = 0): string {
  const step = 10 ** -digits;
  const value = chance * 100;
  if (value > 0 && value < step) return `<${step.toFixed(digits)}%`;
  if (value < 100 && value > 100 - step) return `>${(100 - step).toFixed(digits)}%`;
  return `${value.toFixed(digits)}%`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A line broken at spaces into rows that fit, all but the first after `indent`. */
export function fold(line: string, columns: number, indent = ""): string[] {
  if (line.length <= columns) return [line];
  const width = columns - indent.length;
  const rows = line.match(new RegExp(`.{1,${width}}(?: +|$)|.{${width}}`, "gu")) ?? [];
  return rows.map((row, index) => (index > 0 ? indent : "") + row.trimEnd());
}

/** `text` in the middle of `width` columns, leaning right as numbers do. */
export function centred(text: string, width: number): string {
  return text.padStart(Math.ceil((width + text.length) / 2)).padEnd(width);
}

/** Text as one word of a shell's command line. */
export function shellWord(text: string): string {
  return /^[\w./:\\-]+$/.test(text) && !(text.includes("\\") && process.platform !== "win32")
    ? text
    : `'${text.replaceAll("'", "'\\''")}'`;
}

/** "U+00E9". */
export function codePoint(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}

/** What takes no room or shows as a blank, such as a soft hyphen or an empty cell of Braille. */
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Cs}\u2800\u{1d159}]/gu;

/** Of those, the joiners and selectors that shape an emoji or a letter before them. */
const SHAPING = /\u200c|\u200d|\ufe0f|[\u{e0020}-\u{e007f}]/u;

/**
 * A person's name as it is shown: on one line, with nothing that a terminal would obey, and empty
 * if nothing of it could be seen.
 */
export function tidyName(text: string): string {
  const visible = text
    .replace(UNSEEN, (char, at) => (SHAPING.test(char) && text[at - 1] > "\u05ff" ? char : ""))
    .normalize()
    .replace(/\s+/g, " ")
    .replace(CONTROLS, "")
    .replace(/(\p{M}{3})\p{M}+/gu, "$1");
  const name = [...visible.replace(/ +/g, " ").trim()].slice(0, MAX_NAME_LENGTH).join("").trim();
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(likenessOfName(name)) ? name : "";
}

/** The same for two names that would be read alike. */
export function likenessOfName(name: string): string {
  return name.replace(UNSEEN, "").normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
}
