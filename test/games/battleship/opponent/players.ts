/** The stand-ins that the hard level is measured against, in its tests and in the strength table. */

import {
  type Fleet,
  fleetFault,
  type Placement,
  placements,
  type Report,
  wasShot,
} from "../../../../machines/battleship/fleet.ts";
import type { Cell } from "../../../../machines/battleship/grid.ts";
import { minBy } from "../../../../machines/core/lists.ts";
import type { Weights } from "../../../../src/games/battleship/engine/census.ts";
import { countLayouts } from "../../../../src/games/battleship/engine/count.ts";
import type { Habits } from "../../../../src/games/battleship/opponent/habits.ts";
import { ringShare } from "../../../../src/games/battleship/opponent/habits.ts";
import { playOut } from "../../../../src/games/battleship/opponent/levels.ts";
import { pick, type Random, randomStream, shuffled } from "../../../../src/lib/random.ts";

export type Shooter = (reports: readonly Report[], random: Random) => Cell;

export function hard(habits?: Habits): Shooter {
  return (reports, random) => hardShot(reports, random, habits).cell;
}

/** Always takes the likeliest cell, with ties broken at random. */
export function likeliest(weights?: Weights): Shooter {
  return (reports, random) => {
    const { counts } = countLayouts(reports, weights);
    const unshot = CELLS.filter((cell) => !wasShot(reports, cell));
    return minBy(shuffled(random, unshot), (cell) => -counts[cell]);
  };
}

export const edgeSeeker = likeliest((cells) => 3 ** ringShare(cells));

export function shotsToSink(fleet: Fleet, shooter: Shooter, seed: string): number {
  return playOut(fleet, (reports) => shooter(reports, randomStream(seed, `shot ${reports.length}`)))
    .length;
}

/** This much liking for the edge puts half of all ship cells on the outer ring. */
const EDGE_LIKING = 4.2;

export function edgeFleet(random: Random): Fleet {
  const edgeShip = (length: number): Placement => {
    for (;;) {
      const cells = pick(random, placements(length));
      if (random(1000) < 1000 * EDGE_LIKING ** (ringShare(cells) - 1)) return cells;
    }
  };
  for (;;) {
    const fleet = SHIPS.map(({ length }) => edgeShip(length));
    if (!fleetFault(fleet, false)) return fleet;
  }
}
