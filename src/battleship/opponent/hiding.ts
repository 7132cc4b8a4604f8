import type { Fleet } from "../../../machines/battleship/fleet.ts";
import type { Random } from "../../random.ts";
import { randomFleet } from "../random-fleet.ts";

/** The hard level's own fleet. */
export function hideFleet(random: Random): Fleet {
  return randomFleet(random);
}
