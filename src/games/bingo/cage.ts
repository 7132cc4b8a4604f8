import { CENTRE, columnOf, LAYOUTS } from "../../../machines/bingo/card.ts";
import type { Rules } from "../../../machines/bingo/events.ts";
import { type Goal, partsOf } from "../../../machines/bingo/goal.ts";
import { has } from "../../../machines/bingo/squares.ts";
import type { View } from "../../../machines/bingo/view.ts";
import { range } from "../../../machines/core/lists.ts";
import { randomStream, shuffled } from "../../lib/random.ts";

/**
 * The ball that a draw takes: the first of the round's order that has not been called. The seed
 * fixes that order, so no undo or correction can re-roll it.
 */
export function nextBall(view: View, seed: string): number | undefined {
  const goal = view.goals[view.results.length];
  const { balls } = view.rules;
  const columns = view.skip ? columnsThatMatter(goal, view.rules) : undefined;
  return shuffled(randomStream(seed, `balls ${view.round}`), range(balls, 1)).find(
    (ball) => !view.calls.includes(ball) && (columns?.includes(columnOf(ball, balls)) ?? true),
  );
}

/** The columns whose balls could mark a square of the goal on some card. */
export function columnsThatMatter(goal: Goal, { balls, free, anyColumn }: Rules): number[] {
  const { width, height } = LAYOUTS[balls];
  const used = partsOf(goal, balls).parts.reduce((all, part) => all | part);
  const matters = (square: number): boolean => has(used, square) && !(free && square === CENTRE);
  return range(width).filter(
    (column) => anyColumn || range(height).some((row) => matters(row * width + column)),
  );
}
