import type { Fleet } from "../../../../machines/battleship/fleet.ts";
import { fleetFault, placements, SHIPS } from "../../../../machines/battleship/fleet.ts";
import type { Random } from "../../../lib/random.ts";
import { pick } from "../../../lib/random.ts";

/**
 * A fleet that is uniform over all layouts. A clash throws the whole fleet away: retrying only
 * the ship that clashed would favour some layouts.
 */
export function randomFleet(random: Random, noTouch = false): Fleet {
  for (;;) {
    const fleet = SHIPS.map(({ length }) => pick(random, placements(length)));
    if (!fleetFault(fleet, noTouch)) return fleet;
  }
}
