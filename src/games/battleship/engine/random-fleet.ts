import type { Fleet } from "../../../../machines/battleship/fleet.ts";
import { fleetFault, placements } from "../../../../machines/battleship/fleet.ts";
import type { RuleSet } from "../../../../machines/battleship/rule-set.ts";
import type { Random } from "../../../lib/random.ts";
import { pick } from "../../../lib/random.ts";

/**
 * A fleet that is uniform over all layouts. A clash throws the whole fleet away: retrying only
 * the ship that clashed would favour some layouts.
 */
export function randomFleet(rules: RuleSet, random: Random): Fleet {
  for (;;) {
    const fleet = rules.ships.map(({ length }) => pick(random, placements(rules, length)));
    if (!fleetFault(rules, fleet)) return fleet;
  }
}
