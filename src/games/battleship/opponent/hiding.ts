import { type Fleet, placements } from "../../../../machines/battleship/fleet.ts";
import { cellsOf, type Grid } from "../../../../machines/battleship/grid.ts";
import type { RuleSet } from "../../../../machines/battleship/rule-set.ts";
import { minBy, sum } from "../../../../machines/core/lists.ts";
import { type Random, shuffled } from "../../../lib/random.ts";
import { randomFleet } from "../engine/random-fleet.ts";
import { Coverage } from "./coverage.ts";
import { ringShare } from "./habits.ts";

const CANDIDATES = 40;

/** A crowded board takes many tries for each fleet, so it gets fewer candidates. */
const MOST_DRAWS = 150_000;

/**
 * How much more each imagined hunter expects a ship along the edge than one inland. Hiding from
 * plain hunters alone would drive ships to the edge, where a player would learn to look.
 */
const EDGE_LIKINGS = [1, 1, 3, 3, 3];

/** Long ships are found early wherever they lie, so the hunt that matters is for the short ones. */
const URGENCY_POWER = -1.5;

/** The hard level's own fleet: of some random ones, the one that imagined hunters find last. */
export function hideFleet(rules: RuleSet, random: Random): Fleet {
  const all = rules.ships.flatMap(({ length }) => placements(rules, length));
  const hunts = EDGE_LIKINGS.map((liking) => {
    const coverage = new Coverage(rules);
    for (const cells of all) {
      const worth = liking ** ringShare(rules, cells) * cells.length ** URGENCY_POWER;
      // Whole numbers add up exactly, so that cells which tie by symmetry are chosen at random.
      coverage.add(cells, Math.round(1000 * worth));
    }
    return rehearseHunt(rules, coverage, random);
  });
  const fleets = candidates(rules, random);
  return minBy(fleets, (fleet) => -sum(hunts.map((turns) => lateness(fleet, turns))));
}

function candidates(rules: RuleSet, random: Random): Fleet[] {
  let draws = 0;
  const counted: Random = (bound) => {
    draws++;
    return random(bound);
  };
  const fleets: Fleet[] = [];
  while (fleets.length < CANDIDATES && draws < MOST_DRAWS) fleets.push(randomFleet(rules, counted));
  return fleets;
}

/** For each cell, the turn on which a hunter who always takes the densest cell would shoot it. */
function rehearseHunt(grid: Grid, coverage: Coverage, random: Random): number[] {
  const cells = cellsOf(grid);
  const turns = cells.map(() => Number.POSITIVE_INFINITY);
  const order = shuffled(random, cells);
  for (let turn = 0; ; turn++) {
    const shot = minBy(order, (cell) => -coverage.at(cell));
    if (coverage.at(shot) === 0) return turns;
    turns[shot] = turn;
    coverage.scale(shot, 0);
  }
}

/** Like the turn on which the last ship is found, but with some credit for a close runner-up. */
function lateness(fleet: Fleet, turns: readonly number[]): number {
  return Math.hypot(...fleet.map((ship) => Math.min(...ship.map((cell) => turns[cell]))));
}
