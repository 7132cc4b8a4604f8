/**
 * The stand-ins that the hard level is measured against, in its tests and in the strength table.
 */

import {
  type Fleet,
  fleetFault,
  type Placement,
  placements,
  type Report,
  wasShot,
} from "../../../../machines/battleship/fleet.ts";
import { type Cell, cellsOf } from "../../../../machines/battleship/grid.ts";
import { CLASSIC, type RuleSet } from "../../../../machines/battleship/rule-set.ts";
import type { Weights } from "../../../../src/games/battleship/engine/census.ts";
import { countLayouts } from "../../../../src/games/battleship/engine/count.ts";
import { ringShare } from "../../../../src/games/battleship/opponent/habits.ts";
import { hardShots } from "../../../../src/games/battleship/opponent/hard.ts";
import { playOut } from "../../../../src/games/battleship/opponent/levels.ts";
import { pick, type Random, randomStream, shuffled } from "../../../../src/lib/random.ts";

export type Shooter = (
  rules: RuleSet,
  reports: readonly Report[],
  due: number,
  seed: string,
) => Cell[];

export function hard(habits?: Weights): Shooter {
  return (rules, reports, due, seed) => hardShots(rules, reports, due, seed, habits).cells;
}

/** Always takes the likeliest cells, with ties broken at random. */
export function likeliest(weights?: Weights): Shooter {
  return (rules, reports, due, seed) => {
    const { counts } = countLayouts(rules, reports, weights);
    const unshot = cellsOf(rules).filter((cell) => !wasShot(reports, cell));
    return shuffled(randomStream(seed, `shot ${reports.length}`), unshot)
      .sort((a, b) => counts[b] - counts[a])
      .slice(0, due);
  };
}

export const edgeSeeker = likeliest((cells) => 3 ** ringShare(CLASSIC, cells));

/** With `salvo` shots in every turn. */
export function turnsToSink(
  rules: RuleSet,
  fleet: Fleet,
  shooter: Shooter,
  seed: string,
  salvo = 1,
): number {
  const due = (reports: readonly Report[]) =>
    Math.min(salvo, rules.rows * rules.columns - reports.length);
  return Math.ceil(
    playOut(rules, fleet, (reports) => shooter(rules, reports, due(reports), seed)).length / salvo,
  );
}

/** This much liking for the edge puts half of all ship cells on the outer ring. */
const EDGE_LIKING = 4.2;

export function edgeFleet(random: Random): Fleet {
  const edgeShip = (length: number): Placement => {
    for (;;) {
      const cells = pick(random, placements(CLASSIC, length));
      if (random(1000) < 1000 * EDGE_LIKING ** (ringShare(CLASSIC, cells) - 1)) return cells;
    }
  };
  for (;;) {
    const fleet = CLASSIC.ships.map(({ length }) => edgeShip(length));
    if (!fleetFault(CLASSIC, fleet)) return fleet;
  }
}
