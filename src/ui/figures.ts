import { range, sum } from "../../machines/core/lists.ts";
import { centred } from "../lib/text.ts";
import type { Size } from "./size.ts";

/** Glyphs five pixels tall, a row to a word. */
const GLYPHS: Record<string, string> = {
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

export const GLYPH_HEIGHT = 5;

/** A character is twice as tall as it is wide, so it holds two square pixels. */
const HALVES = " ▀▄█";

/** Text in large figures, each pixel `scale` columns wide. */
export function figures(text: string, scale: number): string[] {
  const glyphs = [...text].map((char) => GLYPHS[char].split(" "));
  const pixels = range(GLYPH_HEIGHT).map((row) => glyphs.map((glyph) => glyph[row]).join("."));
  return blocks(
    pixels.map((row) => [...row].map((pixel) => pixel === "X")),
    scale,
  );
}

/** Square pixels as rows of text, each pixel `scale` columns wide. */
export function blocks(pixels: readonly (readonly boolean[])[], scale: number): string[] {
  const isSet = (halfRow: number, x: number): number =>
    Number(pixels[Math.floor(halfRow / scale)]?.[x] ?? false);
  return range(Math.ceil((pixels.length * scale) / 2)).map((row) =>
    pixels[0]
      .map((_, x) => HALVES[isSet(2 * row, x) + 2 * isSet(2 * row + 1, x)].repeat(scale))
      .join(""),
  );
}

function pixelsIn(text: string): number {
  return sum([...text].map((char) => GLYPHS[char].indexOf(" ") + 1)) - 1;
}

/**
 * Capitals in the largest figures that fit `room`, wrapped at spaces; nothing if they cannot be
 * drawn there. They are no larger than a line of `pixels` could be.
 */
export function largestFigures(text: string, room: Size, pixels = 0): string[] | undefined {
  if (![...text].every((char) => char in GLYPHS)) return undefined;
  for (let scale = Math.floor((2 * room.rows) / GLYPH_HEIGHT); scale > 0; scale--) {
    const fitsAcross = (line: string): boolean =>
      Math.max(pixelsIn(line), pixels) * scale <= room.columns;
    const lines: string[] = [];
    for (const word of text.split(" ")) {
      const joined = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && (pixels > 0 || fitsAcross(joined))) lines[lines.length - 1] = joined;
      else lines.push(word);
    }
    if (!lines.every(fitsAcross) || lines.length * GLYPH_HEIGHT * scale > 2 * room.rows) continue;
    const drawn = lines.flatMap((line, n) => [
      ...(n > 0 && scale % 2 === 0 ? [""] : []),
      ...figures(line, scale),
    ]);
    if (drawn.length <= room.rows) return drawn.map((row) => centred(row, pixels * scale));
  }
  return undefined;
}
