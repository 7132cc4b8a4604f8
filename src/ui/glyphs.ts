/** A font of pixels. It draws a text as it is written, accents and case included, or not at all. */

import { range } from "../../machines/core/lists.ts";

/** Five pixels tall, a row to a word. */
const CAPITALS: Record<string, string> = {
  0: "XXX X.X X.X X.X XXX",
  1: ".X. XX. .X. .X. XXX",
  2: "XXX ..X XXX X.. XXX",
  3: "XXX ..X XXX ..X XXX",
  4: "X.X X.X XXX ..X ..X",
  5: "XXX X.. XXX ..X XXX",
  6: "XXX X.. XXX X.X XXX",
  7: "XXX ..X ..X ..X ..X",
  8: "XXX X.X XXX X.X XXX",
  9: "XXX X.X XXX ..X XXX",
  A: ".XX. X..X XXXX X..X X..X",
  B: "XXX. X..X XXX. X..X XXX.",
  C: ".XXX X... X... X... .XXX",
  D: "XXX. X..X X..X X..X XXX.",
  E: "XXX X.. XX. X.. XXX",
  F: "XXX X.. XX. X.. X..",
  G: ".XXX X... X.XX X..X .XXX",
  H: "X..X X..X XXXX X..X X..X",
  I: "XXX .X. .X. .X. XXX",
  J: "..X ..X ..X X.X .X.",
  K: "X..X X.X. XX.. X.X. X..X",
  L: "X.. X.. X.. X.. XXX",
  M: "X...X XX.XX X.X.X X...X X...X",
  N: "X..X XX.X X.XX X..X X..X",
  O: ".XX. X..X X..X X..X .XX.",
  P: "XXX. X..X XXX. X... X...",
  Q: ".XX. X..X X..X X.X. .X.X",
  R: "XXX. X..X XXX. X.X. X..X",
  S: ".XX X.. .X. ..X XX.",
  T: "XXX .X. .X. .X. .X.",
  U: "X..X X..X X..X X..X .XX.",
  V: "X...X X...X .X.X. .X.X. ..X..",
  W: "X...X X...X X.X.X XX.XX X...X",
  X: "X.X X.X .X. X.X X.X",
  Y: "X.X X.X .X. .X. .X.",
  Z: "XXXX ...X .XX. X... XXXX",
  "+": "... .X. XXX .X. ...",
  "-": "... ... XXX ... ...",
  "−": "... ... XXX ... ...",
  "×": "... X.X .X. X.X ...",
  "÷": ".X. ... XXX ... .X.",
  "=": "... XXX ... XXX ...",
  "/": "..X ..X .X. X.. X..",
  "?": "XX. ..X .X. ... .X.",
  "!": "X X X . X",
  "'": "X X . . .",
  ".": ". . . . X",
  ",": ". . . X X",
  " ": ". . . . .",
};

/** Seven pixels tall down to the line that they stand on. Some have a tail of two more. */
const SMALL: Record<string, string> = {
  a: ".... .... .XX. ...X .XXX X..X .XXX",
  b: "X... X... XXX. X..X X..X X..X XXX.",
  c: "... ... .XX X.. X.. X.. .XX",
  d: "...X ...X .XXX X..X X..X X..X .XXX",
  e: ".... .... .XX. X..X XXXX X... .XXX",
  f: ".XX X.. XXX X.. X.. X.. X..",
  g: ".... .... .XXX X..X X..X X..X .XXX ...X XXX.",
  h: "X... X... XXX. X..X X..X X..X X..X",
  i: "X . X X X X X",
  ı: ". . X X X X X",
  j: ".X .. .X .X .X .X .X .X X.",
  k: "X... X... X..X X.X. XX.. X.X. X..X",
  l: "X. X. X. X. X. X. .X",
  m: "..... ..... XXXX. X.X.X X.X.X X.X.X X.X.X",
  n: ".... .... XXX. X..X X..X X..X X..X",
  o: ".... .... .XX. X..X X..X X..X .XX.",
  p: ".... .... XXX. X..X X..X X..X XXX. X... X...",
  q: ".... .... .XXX X..X X..X X..X .XXX ...X ...X",
  r: "... ... X.X XX. X.. X.. X..",
  s: ".... .... .XXX X... .XX. ...X XXX.",
  t: ".X. .X. XXX .X. .X. .X. ..X",
  u: ".... .... X..X X..X X..X X..X .XXX",
  v: "..... ..... X...X X...X .X.X. .X.X. ..X..",
  w: "..... ..... X...X X...X X.X.X X.X.X .X.X.",
  x: "..... ..... X...X .X.X. ..X.. .X.X. X...X",
  y: ".... .... X..X X..X X..X X..X .XXX ...X XXX.",
  z: ".... .... XXXX ...X .XX. X... XXXX",
  ß: ".XX. X..X X.X. X..X X..X X..X X.X.",
};

/** Acute, grave, circumflex, tilde, diaeresis and caron, each two pixels tall. */
const ACCENTS: Record<string, string> = {
  "\u0301": "..X .X.",
  "\u0300": "X.. .X.",
  "\u0302": ".X. X.X",
  "\u0303": ".X.X X.X.",
  "\u0308": ".... X..X",
  "\u030c": "X.X .X.",
};

/** The rows of a glyph from the top of a line. Those above a capital are for its accent. */
const ABOVE = 3;
const LINE = ABOVE + 9;

/** Beside small letters, a capital is stretched to seven pixels by taking these of its rows. */
const STRETCHED = [0, 1, 1, 2, 3, 3, 4];

/** A line of text as rows of `X` and `.`; nothing if the font lacks any of its characters. */
export function pixelsOf(text: string, isMixed = !isAllCapitals(text)): string[] | undefined {
  const glyphs = isMixed
    ? (text.normalize("NFD").match(/\P{M}\p{M}*|\p{M}+/gu) ?? []).map(tallGlyph)
    : [...text].map((char) => CAPITALS[char].split(" "));
  if (!glyphs.every((glyph) => glyph !== undefined)) return undefined;
  const rows = range(glyphs.at(0)?.length ?? 0).map((row) =>
    glyphs.map((glyph) => glyph[row]).join("."),
  );
  const hasInk = (row: string): boolean => row.includes("X");
  return isMixed ? rows.slice(rows.findIndex(hasInk), rows.findLastIndex(hasInk) + 1) : rows;
}

/** Whether the glyphs of five pixels are enough for a text. */
export function isAllCapitals(text: string): boolean {
  return [...text].every((char) => char in CAPITALS);
}

function tallGlyph(character: string): string[] | undefined {
  const [letter, ...marks] = character;
  const capital = CAPITALS[letter]?.split(" ");
  const body =
    SMALL[letter === "i" && marks.length > 0 ? "ı" : letter]?.split(" ") ??
    (capital && STRETCHED.map((row) => capital[row]));
  const accent = marks.length === 0 ? [] : ACCENTS[marks.join("")]?.split(" ");
  if (!body || !accent) return undefined;
  const rows = range(LINE).map((row) => body[row - ABOVE] ?? "");
  const top = rows.findIndex((row) => row.includes("X"));
  if (accent.length > 0) rows.splice(top - 3, 2, ...accent);
  const width = Math.max(...rows.map(({ length }) => length));
  return rows.map((row) => row.padStart((width + row.length) >> 1, ".").padEnd(width, "."));
}
