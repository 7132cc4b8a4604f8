import { afloat, type Fleet, type Report, strike } from "../../../machines/battleship/fleet.ts";
import type { Cell } from "../../../machines/battleship/grid.ts";

/** Lets a shooter fire at a fleet until it has sunk. The shooter sees only its own reports. */
export function playOut(fleet: Fleet, shoot: (reports: readonly Report[]) => Cell): Report[] {
  const reports: Report[] = [];
  while (afloat(reports) > 0) reports.push(strike(fleet, reports, shoot(reports)));
  return reports;
}
