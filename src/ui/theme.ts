import chalk, { type ChalkInstance } from "chalk";

/** Ink on paper, by their numbers among the terminal's 256 colours. */
function on(paper: number, ink: number): ChalkInstance {
  return chalk.bgAnsi256(paper).ansi256(ink);
}

const [BLACK, WHITE, SEA] = [16, 231, 24];

/**
 * The one palette, in Chalk, as Ink's own styles are. A style that sets the paper sets the ink too, and no
 * other has white or yellow ink, so they suit light and dark terminals. Colour never carries
 * meaning alone: without it, the glyphs say the same.
 */
export const STYLES = {
  plain: chalk,
  bold: chalk.bold,
  dim: chalk.dim,
  selected: on(SEA, WHITE).bold,
  good: chalk.bold.green,
  bad: chalk.bold.red,
  marked: chalk.bgYellow.black,
  newest: chalk.underline.bold.bgYellowBright.black,
  winning: on(28, WHITE).bold,
  hot: on(160, WHITE).bold,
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

  ink0: chalk.ansi256(32),
  ink1: chalk.ansi256(162),
  ink2: chalk.ansi256(98),
  ink3: chalk.ansi256(35),
  ink4: chalk.ansi256(166),
  column0: on(25, WHITE).bold,
  column1: on(125, WHITE).bold,
  column2: on(91, WHITE).bold,
  column3: on(29, WHITE).bold,
  column4: on(130, WHITE).bold,
} satisfies Record<string, ChalkInstance>;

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
