/** Pixels drawn with the block characters of a terminal. */

import { range } from "../../machines/core/lists.ts";
import { centred } from "../lib/text.ts";
import { isAllCapitals, pixelsOf } from "./glyphs.ts";
import type { Size } from "./size.ts";

export const GLYPH_HEIGHT = 5;

/** A character is twice as tall as it is wide, so it holds two square pixels. */
const HALVES = " ▀▄█";

/** Text in large figures, each pixel `scale` columns wide. */
export function figures(text: string, scale: number): string[] {
  return blocks(pixelsOf(text) ?? [], scale);
}

/** Square pixels, set where a row has an `X`, as text. Each is `scale` columns wide. */
export function blocks(pixels: readonly string[], scale: number): string[] {
  const isSet = (halfRow: number, x: number): number =>
    Number(pixels[Math.floor(halfRow / scale)]?.[x] === "X");
  return range(Math.ceil((pixels.length * scale) / 2)).map((row) =>
    range(pixels[0].length)
      .map((x) => HALVES[isSet(2 * row, x) + 2 * isSet(2 * row + 1, x)].repeat(scale))
      .join(""),
  );
}

/**
 * Text in the largest figures that fit `room`, wrapped at spaces; nothing if it cannot be drawn
 * there as it is written. They are no larger than a line of `pixels` could be.
 */
export function largestFigures(text: string, room: Size, pixels = 0): string[] | undefined {
  if (!pixelsOf(text)) return undefined;
  const isMixed = !isAllCapitals(text);
  const rowsOf = (line: string): string[] => pixelsOf(line, isMixed) ?? [];
  for (let scale = Math.floor((2 * room.rows) / GLYPH_HEIGHT); scale > 0; scale--) {
    const fitsAcross = (line: string): boolean =>
      Math.max(rowsOf(line).at(0)?.length ?? 0, pixels) * scale <= room.columns;
    const lines: string[] = [];
    for (const word of text.split(" ")) {
      const joined = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && (pixels > 0 || fitsAcross(joined))) lines[lines.length - 1] = joined;
      else lines.push(word);
    }
    if (!lines.every(fitsAcross)) continue;
    const drawn = lines.flatMap((line, n) => {
      const touchesAbove = n > 0 && (rowsOf(lines[n - 1]).length * scale) % 2 === 0;
      return [...(touchesAbove ? [""] : []), ...blocks(rowsOf(line), scale)];
    });
    if (drawn.length <= room.rows) return drawn.map((row) => centred(row, pixels * scale));
  }
  return undefined;
}
