import chalk from "chalk";
import type { TextProps } from "ink";

/**
 * Every style, as props of Ink's `Text`. One that sets a background sets the ink too, and no other
 * has white or yellow ink, so that they suit light and dark terminals. Colour never carries meaning
 * alone: without it, the glyphs say the same.
 */
export const STYLES = {
  plain: {},
  bold: { bold: true },
  dim: { dimColor: true },
  selected: { inverse: true },
  latest: { bold: true, underline: true },
  good: { bold: true, color: "green" },
  bad: { bold: true, color: "red" },
  marked: { color: "black", backgroundColor: "yellow" },
  winning: { color: "black", backgroundColor: "green" },
  water: { color: "cyan" },
  warm: { color: "black", backgroundColor: "cyan" },
  hot: { color: "whiteBright", backgroundColor: "red" },
} as const satisfies Record<string, TextProps>;

export type Style = keyof typeof STYLES;

/** Ink leaves this to Chalk, which ignores `NO_COLOR`, and turns colour off wherever `CI` is set. */
export function chooseColours(): void {
  chalk.level = process.env.NO_COLOR ? 0 : 2;
}
