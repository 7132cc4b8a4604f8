import { CENTRE, columnOf, LAYOUTS } from "../../machines/bingo/card.ts";
import { type Goal, partsOf } from "../../machines/bingo/goal.ts";
import { has } from "../../machines/bingo/squares.ts";
import type { Rules, State } from "../../machines/bingo/types.ts";
import { range } from "../../machines/lists.ts";
import { randomStream, shuffled } from "../random.ts";

/**
 * The ball that a draw takes: the first of the round's order that has not been called. The seed
 * fixes that order, so no undo or correction can re-roll it.
 */
export function nextBall(state: State, goal: Goal, seed: string): number | undefined {
  const { balls } = state.rules;
  const columns = state.skip ? columnsThatMatter(goal, state.rules) : undefined;
  return shuffled(randomStream(seed, `balls ${state.round}`), range(balls, 1)).find(
    (ball) => !state.calls.includes(ball) && (columns?.includes(columnOf(ball, balls)) ?? true),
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
