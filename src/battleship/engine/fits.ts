import type { Report } from "../../../machines/battleship/fleet.ts";
import { listLayouts } from "./layouts.ts";
import { readPosition } from "./position.ts";

/** Whether any fleet could have given these reports. */
export function someLayoutFits(reports: readonly Report[]): boolean {
  return listLayouts(readPosition(reports), 1).length > 0;
}
