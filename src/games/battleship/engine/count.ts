import type { Report } from "../../../../machines/battleship/fleet.ts";
import type { RuleSet } from "../../../../machines/battleship/rule-set.ts";
import { type Census, EVEN, type Weights } from "./census.ts";
import { readEvidence } from "./evidence.ts";
import { sweepCensus, sweepCovers } from "./sweep/census.ts";

export type { Census, Share, Weights } from "./census.ts";

export interface Tally {
  readonly exact: boolean;
  /** How many layouts agree with the reports. */
  readonly layouts: number;
  /** For each cell, how many of them have a ship there: none or all only when that is certain. */
  readonly counts: ArrayLike<number>;
}

export function countLayouts(rules: RuleSet, reports: readonly Report[], weights?: Weights): Tally {
  return tallyCells(rules, takeCensus(rules, reports, weights));
}

export function takeCensus(rules: RuleSet, reports: readonly Report[], weights = EVEN): Census {
  if (!sweepCovers(rules)) throw new Error("The count does not cover these rules.");
  return sweepCensus(readEvidence(rules, reports), weights);
}

export function tallyCells(rules: RuleSet, { exact, layouts, afloat, sunk }: Census): Tally {
  const counts = new Float64Array(rules.rows * rules.columns);
  for (const share of afloat.concat(sunk)) {
    for (const cell of share.cells) counts[cell] += share.layouts;
  }
  return { exact, layouts, counts };
}
