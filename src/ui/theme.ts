import chalk from "chalk";
import type { TextProps } from "ink";

/** Ink on paper, by their numbers among the terminal's 256 colours. */
function on(paper: number, ink: number, bold = false): TextProps {
  return { backgroundColor: `ansi256(${paper})`, color: `ansi256(${ink})`, bold };
}

const [BLACK, WHITE, SEA] = [16, 231, 24];

/**
 * The one palette, as props of Ink's `Text`. A style that sets the paper sets the ink too, and no
 * other has white or yellow ink, so they suit light and dark terminals. Colour never carries
 * meaning alone: without it, the glyphs say the same.
 */
export const STYLES = {
  plain: {},
  bold: { bold: true },
  dim: { dimColor: true },
  selected: on(SEA, WHITE, true),
  good: { bold: true, color: "green" },
  bad: { bold: true, color: "red" },
  marked: { color: "black", backgroundColor: "yellow" },
  newest: { color: "black", backgroundColor: "yellowBright", bold: true, underline: true },
  winning: on(28, WHITE, true),
  hot: on(160, WHITE, true),
  code: on(BLACK, WHITE),
  shaded: on(153, BLACK),

  sea: on(SEA, 74),
  splash: on(SEA, WHITE),
  ruledOut: on(17, 74),
  hull: on(252, BLACK),
  darkHull: on(248, BLACK),
  wreck: on(236, 174),
  heat0: on(SEA, 153),
  heat1: on(31, WHITE),
  heat2: on(74, BLACK),
  heat3: on(117, BLACK),
  heat4: on(195, BLACK),

  ink0: { color: "ansi256(32)" },
  ink1: { color: "ansi256(162)" },
  ink2: { color: "ansi256(98)" },
  ink3: { color: "ansi256(35)" },
  ink4: { color: "ansi256(166)" },
  column0: on(25, WHITE, true),
  column1: on(125, WHITE, true),
  column2: on(91, WHITE, true),
  column3: on(29, WHITE, true),
  column4: on(130, WHITE, true),
} satisfies Record<string, TextProps>;

export type Style = keyof typeof STYLES;

/**
 * Ink leaves this to Chalk, which ignores `NO_COLOR`, and turns colour off wherever `CI` is set.
 */
export function chooseColours(): void {
  chalk.level = process.env.NO_COLOR ? 0 : 2;
}

export function hasColour(): boolean {
  return chalk.level > 0;
}
