import { type Balls, LAYOUTS, MAX_NUMBER } from "../../../../machines/bingo/card.ts";
import type { Goal } from "../../../../machines/bingo/goal.ts";
import { has, type Squares } from "../../../../machines/bingo/squares.ts";
import { chunks, range } from "../../../../machines/core/lists.ts";

export const COUNT_WORDS =
  "no one two three four five six seven eight nine ten eleven twelve".split(" ");

/** A goal as it is said: "three lines", "letter T". */
export function goalTitle(goal: Goal, balls: Balls): string {
  if ("lines" in goal) return `${COUNT_WORDS[goal.lines]} ${goal.lines === 1 ? "line" : "lines"}`;
  if (goal.name === "blackout" && balls !== MAX_NUMBER) return "full house";
  return goal.name.replaceAll("-", " ").replace(/(?<=^| )[a-z]$/, (letter) => letter.toUpperCase());
}

export function goalsTitle(goals: readonly Goal[], balls: Balls): string {
  return goals.map((goal) => goalTitle(goal, balls)).join(", then ");
}

/** A shape as rows of text. */
export function makeDrawing(shape: Squares, balls: Balls, mark: string, blank: string): string[] {
  const { width, height } = LAYOUTS[balls];
  const squares = range(width * height).map((square) => (has(shape, square) ? mark : blank));
  return chunks(squares, width).map((row) => row.join(" "));
}
