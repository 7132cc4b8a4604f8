import { type Area, cut, inset } from "./page.ts";

export type Pdf = PDFKit.PDFDocument;

/** The height of the font's capitals and digits, as a share of its size. */
const CAP_HEIGHT = 0.73;

const LINE_HEIGHT = 1.15;

/** A phrase broken into lines, and the size at which they fit. */
export interface Fitted {
  readonly lines: readonly string[];
  readonly size: number;
}

/** One line of text, shrunk to fit its box. `align` runs from 0, the left, to 1, the right. */
export function write(pdf: Pdf, text: string, box: Area, largest: number, align = 0.5): void {
  if (!text) return;
  // pdfkit keeps the layout of every word unless it is given features. Long ids would pile up.
  const features = /\d{4}$/.test(text) ? [] : undefined;
  const widthAtOne = pdf.fontSize(1).widthOfString(text, { features });
  const size = Math.min(largest, box.width / widthAtOne);
  const x = box.x + (box.width - widthAtOne * size) * align;
  const y = box.y + (box.height + size * CAP_HEIGHT) / 2;
  pdf.fontSize(size).text(text, x, y, { features, lineBreak: false, baseline: "alphabetic" });
}

/** Under this size, in points, it is better to break a word than to shrink it. */
const SMALLEST_WHOLE = 5;

/** The largest size, up to `largest`, at which a phrase fits its box when wrapped. */
export function fitPhrase(pdf: Pdf, text: string, box: Area, largest: number): Fitted {
  const measured = (parts: readonly string[]): [string, number][] =>
    parts.map((part) => [part, pdf.fontSize(1).widthOfString(part)]);
  const words = measured(text.split(/(?<=[ /-])/));
  let letters: typeof words | undefined;
  for (let size = largest; ; size *= 0.94) {
    const width = box.width / size;
    const tooLong = words.some(([, length]) => length > width);
    if (tooLong && size > SMALLEST_WHOLE) continue;
    if (tooLong) letters ??= measured([...text]);
    const lines = wrapped(tooLong && letters ? letters : words, width);
    if (lines.length * size * LINE_HEIGHT <= box.height) return { lines, size };
  }
}

function wrapped(parts: readonly (readonly [string, number])[], width: number): string[] {
  const lines = [""];
  let used = 0;
  for (const [part, length] of parts) {
    if (used > 0 && used + length > width) [lines[lines.length], used] = ["", 0];
    lines[lines.length - 1] += part;
    used += length;
  }
  return lines.map((line) => line.trim());
}

export function writeFitted(pdf: Pdf, { lines, size }: Fitted, box: Area, align = 0.5): void {
  const block = inset(box, 0, (box.height - lines.length * size * LINE_HEIGHT) / 2);
  for (const [n, row] of cut(block, 1, lines.length).entries())
    write(pdf, lines[n], row, size, align);
}
