import type { Report } from "../../../../machines/battleship/fleet.ts";
import type { RuleSet } from "../../../../machines/battleship/rule-set.ts";
import { takeCensus } from "./count.ts";
import { sweepCovers } from "./sweep/census.ts";

/** Whether any fleet could have given these reports. */
export function someLayoutFits(rules: RuleSet, reports: readonly Report[]): boolean {
  return !sweepCovers(rules) || takeCensus(rules, reports).layouts > 0;
}
