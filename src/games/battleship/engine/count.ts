import type { Report } from "../../../../machines/battleship/fleet.ts";
import type { RuleSet } from "../../../../machines/battleship/rule-set.ts";
import { anyRulesCensus } from "./any-rules.ts";
import { type Census, EVEN, type Weights } from "./census.ts";
import { readEvidence } from "./evidence.ts";
import { canSweep, sweepCensus } from "./sweep/census.ts";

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
  const evidence = readEvidence(rules, reports);
  return canSweep(rules) ? sweepCensus(evidence, weights) : anyRulesCensus(evidence, weights);
}

/** The nearest that an estimate comes to saying that a cell must hold a ship. */
const ALMOST_SURE = 1 - 1e-6;

export function tallyCells(rules: RuleSet, census: Census): Tally {
  const { exact, layouts, afloat, sunk, certain = [] } = census;
  const counts = new Float64Array(rules.rows * rules.columns);
  for (const share of afloat.concat(sunk)) {
    for (const cell of share.cells) counts[cell] += share.layouts;
  }
  if (exact) return { exact, layouts, counts };
  const capped = counts.map((count) => Math.min(count, layouts * ALMOST_SURE));
  for (const cell of certain) capped[cell] = layouts;
  return { exact, layouts, counts: capped };
}
