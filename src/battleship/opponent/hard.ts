import { type Report, wasShot } from "../../../machines/battleship/fleet.ts";
import { CELLS, type Cell } from "../../../machines/battleship/grid.ts";
import { minBy } from "../../../machines/lists.ts";
import { type Random, shuffled } from "../../random.ts";
import { countLayouts, type Tally } from "../engine/count.ts";
import type { Habits } from "./habits.ts";

/** The hard level's shot, and the count behind it. A ship must be afloat and a layout must fit. */
export function hardShot(
  reports: readonly Report[],
  random: Random,
  habits?: Habits,
): { cell: Cell; tally: Tally } {
  const tally = countLayouts(reports, habits?.weights);
  const unshot = CELLS.filter((cell) => !wasShot(reports, cell));
  return { cell: minBy(shuffled(random, unshot), (cell) => -tally.counts[cell]), tally };
}
