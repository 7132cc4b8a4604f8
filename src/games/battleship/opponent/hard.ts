import type { Report } from "../../../../machines/battleship/fleet.ts";
import { CELLS, type Cell } from "../../../../machines/battleship/grid.ts";
import { minBy, sum } from "../../../../machines/core/lists.ts";
import { type Random, shuffled } from "../../../lib/random.ts";
import { type Tally, takeCensus, tallyCells } from "../engine/count.ts";
import { isFree } from "../engine/evidence.ts";
import type { Habits } from "./habits.ts";
import { huntValues } from "./hunt.ts";

/** How much of a miss is forgiven on the cell that the hunt most needs. Tuned by play. */
const FORGIVEN = 0.72;

/** The first few shots are marked up by a random share, so that no player can learn the opening. */
const OPENING_SHOTS = 4;
const OPENING_WHIM = 0.3;

/**
 * The hard level's shot, and the count behind it. A ship must be afloat and a layout must fit.
 *
 * Every game takes the same number of hits, so only misses cost anything, and a miss that the hunt
 * for another ship would have spent anyway costs less. The shot is the one with the most hits for
 * its cost.
 */
export function hardShot(
  reports: readonly Report[],
  random: Random,
  habits?: Habits,
): { cell: Cell; tally: Tally } {
  const census = takeCensus(reports, habits?.weights);
  const tally = tallyCells(census);
  const shot = new Uint8Array(CELLS.length);
  for (const { cell } of reports) shot[cell] = 1;
  const candidates = shuffled(
    random,
    CELLS.filter((cell) => !shot[cell] && tally.counts[cell] > 0),
  );

  const hidden = census.afloat.filter(({ cells, layouts }) => layouts > 0 && isFree(cells, shot));
  const shipsHidden = sum(hidden.map(({ layouts }) => layouts)) / tally.layouts;
  const forgiven = FORGIVEN * Math.min(1, shipsHidden);
  const hunt = huntValues(hidden, candidates);

  const cell = minBy(candidates, (cell) => {
    const hits = tally.counts[cell];
    const cost = (tally.layouts - hits) * (1 - forgiven * hunt[cell]);
    const whim = reports.length < OPENING_SHOTS ? 1 + (OPENING_WHIM * random(100)) / 100 : 1;
    return (cost / hits) * whim;
  });
  return { cell, tally };
}
