import type { Report } from "../../../../machines/battleship/fleet.ts";
import type { RuleSet } from "../../../../machines/battleship/rule-set.ts";
import { sum } from "../../../../machines/core/lists.ts";
import { randomStream } from "../../../lib/random.ts";
import { EVEN } from "./census.ts";
import { readEvidence } from "./evidence.ts";
import { scanCount, scanDraw } from "./scan/scan.ts";
import { searchLayout } from "./search.ts";
import { type Puzzle, puzzleOf, type Spot } from "./spots.ts";
import { canSweep, sweepCensus } from "./sweep/census.ts";

const SCAN_STEPS = 400_000;

/**
 * Whether any fleet could have given these reports, or with none, whether the fleet fits the board.
 * The work is bounded, so the answer may stay open. Then reports get the benefit of the doubt, but
 * a fleet does not, since nobody could deal it.
 */
export function someLayoutFits(rules: RuleSet, reports: readonly Report[]): boolean {
  const evidence = readEvidence(rules, reports);
  const puzzle = puzzleOf(evidence);
  if (reports.length === 0) return packFleet(puzzle) !== undefined;
  const found = searchLayout(puzzle);
  if (found !== "undecided") return found !== "none";
  if (canSweep(rules)) return sweepCensus(evidence, EVEN).layouts > 0;
  return scanCount(puzzle, { steps: SCAN_STEPS })?.layouts !== 0;
}

/** A layout of the empty board, always the same one, if any can be found. */
export function packFleet(puzzle: Puzzle): Spot[] | undefined {
  if (!hasTheArea(puzzle.rules)) return undefined;
  const found = searchLayout(puzzle);
  if (found !== "undecided") return found === "none" ? undefined : found;
  const random = randomStream("engine", "pack");
  return scanDraw(puzzle, { steps: SCAN_STEPS, thinning: random }, random);
}

/** Under no-touch, each ship is a block one larger each way, on a board one larger each way. */
function hasTheArea({ rows, columns, ships, noTouch }: RuleSet): boolean {
  const margin = noTouch ? 1 : 0;
  const needed = sum(ships.map(({ length }) => (length + margin) * (1 + margin)));
  return needed <= (rows + margin) * (columns + margin);
}
