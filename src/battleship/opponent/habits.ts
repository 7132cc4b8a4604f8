import type { Fleet } from "../../../machines/battleship/fleet.ts";
import { CELLS } from "../../../machines/battleship/grid.ts";
import { sum } from "../../../machines/lists.ts";
import type { Weights } from "../engine/berths.ts";

export const REMEMBERED_FLEETS = 20;

export interface Habits {
  readonly weights: Weights;
}

/** What a player's earlier fleets, oldest first, say about their next one. */
export function learnHabits(fleets: readonly Fleet[]): Habits | undefined {
  if (fleets.length === 0) return undefined;
  const uses = CELLS.map(() => 5);
  for (const cell of fleets.flat(2)) uses[cell]++;
  return { weights: (cells) => sum(cells.map((cell) => uses[cell])) / cells.length };
}
