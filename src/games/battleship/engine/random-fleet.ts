import { type Fleet, placements } from "../../../../machines/battleship/fleet.ts";
import type { RuleSet } from "../../../../machines/battleship/rule-set.ts";
import { pick, type Random, shuffled } from "../../../lib/random.ts";
import { readEvidence } from "./evidence.ts";
import { packFleet } from "./fits.ts";
import { scanDraw } from "./scan/scan.ts";
import { type Footprint, footprint, overlap, puzzleOf } from "./spots.ts";

/** Sea-battle needs 3,600 tries on average, so it runs out of these once in 17 million deals. */
const TRIES = 60_000;
const SCAN_STEPS = 500_000;

/**
 * A fleet that is uniform over all layouts; or nearly so, if the board is both too crowded for
 * trial and too large for an exact scan. The fleet must fit the board.
 */
export function randomFleet(rules: RuleSet, random: Random): Fleet {
  return byTrial(rules, random) ?? byScan(rules, random);
}

/** A clash throws the whole fleet away: retrying only the ship that clashed would favour some. */
function byTrial(rules: RuleSet, random: Random): Fleet | undefined {
  const options = rules.ships.map(({ length }) => placements(rules, length));
  if (options.some(({ length }) => length === 0)) return undefined;
  for (let tries = 0; tries < TRIES; tries++) {
    const fleet = options.map((all) => pick(random, all));
    if (liesApart(rules, fleet)) return fleet;
  }
  return undefined;
}

function liesApart(rules: RuleSet, fleet: Fleet): boolean {
  const kept: Footprint[] = [];
  for (const cells of fleet) {
    const next = footprint(rules, cells);
    if (kept.some((earlier) => overlap(earlier, next))) return false;
    kept.push(next);
  }
  return true;
}

function byScan(rules: RuleSet, random: Random): Fleet {
  const puzzle = puzzleOf(readEvidence(rules, []));
  const layout =
    scanDraw(puzzle, { steps: SCAN_STEPS }, random) ??
    scanDraw(puzzle, { steps: SCAN_STEPS, thinning: random }, random) ??
    packFleet(puzzle);
  if (!layout) throw new Error("The fleet does not fit the board.");
  // A scan does not tell ships of one length apart, so they take their places by lot.
  const places = shuffled(random, layout).map(({ cells }) => cells);
  return rules.ships.flatMap(({ length }) =>
    places.splice(
      places.findIndex((cells) => cells.length === length),
      1,
    ),
  );
}
