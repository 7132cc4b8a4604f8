import { range } from "../../../../machines/core/lists.ts";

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
  B: "XXX. X..X XXX. X..X XXX.",
  I: "XXX .X. .X. .X. XXX",
  N: "X..X XX.X X.XX X..X X..X",
  G: ".XXX X... X.XX X..X .XXX",
  O: ".XX. X..X X..X X..X .XX.",
  " ": ". . . . .",
};

export const GLYPH_HEIGHT = 5;
/** The width in pixels of the widest call, such as "N 44". */
export const CALL_WIDTH = 14;

/** A character is twice as tall as it is wide, so it holds two square pixels. */
const HALVES = " ▀▄█";

/** Text in large figures, each pixel `scale` columns wide. */
export function figures(text: string, scale: number): string[] {
  const glyphs = [...text].map((char) => GLYPHS[char].split(" "));
  const pixels = range(GLYPH_HEIGHT).map((row) => glyphs.map((glyph) => glyph[row]).join("."));
  const isSet = (halfRow: number, x: number): number =>
    Number(pixels[Math.floor(halfRow / scale)]?.[x] === "X");
  return range(Math.ceil((GLYPH_HEIGHT * scale) / 2)).map((row) =>
    [...pixels[0]]
      .map((_, x) => HALVES[isSet(2 * row, x) + 2 * isSet(2 * row + 1, x)].repeat(scale))
      .join(""),
  );
}
