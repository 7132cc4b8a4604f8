import { chunks, oncePer, range } from "../core/lists.ts";
import { covers, type Squares, squaresOf } from "./card.ts";
import type { Deck } from "./deck.ts";

/** The lines that win a plain game. */
export const LINE_THRESHOLD = 3;

/** Each card is held against every shape on every call. Six lines can be made in 924 ways. */
export const MAX_SHAPES = 1000;
export const MAX_STAGES = 12;

/** Some number of lines, or any one of some shapes. A save holds the shapes, not just the name. */
export type Goal = { readonly name: string; readonly prize?: string } & (
  | { readonly lines: number }
  | { readonly shapes: readonly Squares[] }
);

const linesByWidth: Squares[][] = [];

/** Rows, columns and diagonals on a card; rows alone on a 90-ball ticket. */
export function linesOf({ width, height }: Deck): readonly Squares[] {
  linesByWidth[width] ??= drawLines(width, height);
  return linesByWidth[width];
}

function drawLines(width: number, height: number): Squares[] {
  const rows = chunks(range(width * height), width);
  if (width !== height) return rows.map(squaresOf);
  const columns = range(width).map((column) => rows.map((row) => row[column]));
  const diagonals = [rows.map((row, n) => row[n]), rows.map((row, n) => row[width - 1 - n])];
  return [...rows, ...columns, ...diagonals].map(squaresOf);
}

export function allSquares({ width, height }: Deck): Squares {
  return 2 ** (width * height) - 1;
}

export function linesGoal(lines: number): Goal {
  return { name: lines === 1 ? "line" : `${lines}-lines`, lines };
}

export function blackout(deck: Deck): Goal {
  return { name: "blackout", shapes: [allSquares(deck)] };
}

/** Whether a goal needs a drawing, as lines and a full card do not. */
export function isPattern(goal: Goal, deck: Deck): boolean {
  return "shapes" in goal && goal.shapes[0] !== allSquares(deck);
}

export function isPlayable(goal: Goal, deck: Deck): boolean {
  return "lines" in goal
    ? goal.lines <= linesOf(deck).length
    : goal.shapes.every((shape) => covers(allSquares(deck), shape));
}

/** A goal is met when `count` of its `parts` are fully marked. */
export function partsOf(goal: Goal, deck: Deck): { parts: readonly Squares[]; count: number } {
  return "lines" in goal
    ? { parts: linesOf(deck), count: goal.lines }
    : { parts: goal.shapes, count: 1 };
}

export function countCovered(marks: Squares, parts: readonly Squares[]): number {
  let covered = 0;
  for (const part of parts) if (covers(marks, part)) covered++;
  return covered;
}

export function meets(goal: Goal, marks: Squares, deck: Deck): boolean {
  const { parts, count } = partsOf(goal, deck);
  return countCovered(marks, parts) >= count;
}

/** The squares of the goal's parts that are complete: what a screen picks out. */
export function completed(goal: Goal, marks: Squares, deck: Deck): Squares {
  const { parts } = partsOf(goal, deck);
  return parts.reduce((all, part) => (covers(marks, part) ? all | part : all), 0);
}

/** Each set of squares that meets the goal by itself: 220 of them for three lines. */
export const waysOf = oncePer((goal: Goal, deck: Deck): readonly Squares[] => {
  const { parts, count } = partsOf(goal, deck);
  return [...new Set(unions(parts, count))];
});

function unions(parts: readonly Squares[], count: number): Squares[] {
  if (count === 0) return [0];
  return parts.flatMap((part, n) =>
    unions(parts.slice(n + 1), count - 1).map((rest) => part | rest),
  );
}
