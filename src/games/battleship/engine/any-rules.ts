import type { Placement } from "../../../../machines/battleship/fleet.ts";
import { randomStream } from "../../../lib/random.ts";
import type { Census, Share, Weights } from "./census.ts";
import { type Evidence, isFree, markCells, optionsOn, without } from "./evidence.ts";
import { Survey } from "./sample/survey.ts";
import { scanCount } from "./scan/scan.ts";
import { searchLayout } from "./search.ts";
import { EXACT, noLayouts, type Puzzle, puzzleOf, type SpotCount } from "./spots.ts";

/** These allowances bound the time of a count without a clock, so its answer never varies. */
const QUICK_SCAN_STEPS = 200_000;
const THINNED_SCAN_STEPS = 250_000;
const SURVEY_WORK = 40e6;
const TRAINING_WORK = SURVEY_WORK / 4;
/** Boards up to this many cells are the most crowded, and leave time for larger allowances. */
const SMALL_BOARD = 81;
const LONG_SCAN_STEPS = 700_000;
const LONG_SURVEY_WORK = 60e6;

/** Where a sample is worth less than this, samples need more time or the help of a scan. */
const POOR_EFFICIENCY = 0.2;
/** Sample sizes, in layouts drawn fairly. */
const SIZES = {
  /** These put a cell's standard error near a fifth of a point. */
  enough: 35_000,
  enoughIfSmall: 60_000,
  /** Half of a survey's work should yield this many. */
  halfway: 15_000,
  /** With fewer, sampling has all but failed. */
  least: 20,
};
/**
 * The share that an estimate leaves for a kind's options, seen or not: none of them is ruled out.
 */
const LEAST_SHARE = 1e-6;

/** The census under any rules: exact where that is quick, and otherwise an estimate. */
export function anyRulesCensus(evidence: Evidence, weights: Weights): Census {
  const { position, wrecks } = setWrecksAside(evidence);
  const puzzle = puzzleOf(position, weights);
  const counted = scanCount(puzzle, { steps: QUICK_SCAN_STEPS }) ?? estimate(puzzle);
  const scale = wrecks.reduce((product, cells) => product * weights(cells), evidence.namings);
  const found = counted.layouts * scale;
  // Beyond this a double cannot hold every whole number.
  const exact = counted.sampleSize === EXACT && found <= Number.MAX_SAFE_INTEGER;
  const layouts = exact ? found : found || 1;
  const leastShare = found > 0 ? LEAST_SHARE : 1;

  const isSinking = markCells(evidence.rules, evidence.sinkings);
  const afloat: Share[] = [];
  const sunk: Share[] = wrecks.map((cells) => ({ cells, layouts }));
  for (const { index, kind, cells } of puzzle.spots) {
    const { count, options } = puzzle.kinds[kind];
    const floor = exact ? 0 : (leastShare * layouts * count) / options.length;
    const share = { cells, layouts: counted.bySpot[index] * scale + floor };
    (isFree(cells, isSinking) ? afloat : sunk).push(share);
  }
  return { exact, layouts, afloat, sunk, certain: evidence.hits };
}

/** Takes out each sunk ship that can be of only one kind and lie in only one place. */
function setWrecksAside(evidence: Evidence): { position: Evidence; wrecks: Placement[] } {
  let position = evidence;
  const wrecks: Placement[] = [];
  for (const sinking of evidence.sinkings) {
    const options = optionsOn(position, sinking);
    if (options.length !== 1) continue;
    position = without(position, options[0].kind, options[0].cells);
    wrecks.push(options[0].cells);
  }
  return { position, wrecks };
}

/**
 * Samples suit an open board. Where ships or hits are crowded most go to waste, and a scan helps.
 * Under no-touch it guesses badly which states to keep, so there it is the last resort.
 */
function estimate(puzzle: Puzzle): SpotCount {
  const survey = new Survey(puzzle, TRAINING_WORK);
  const { rows, columns, noTouch } = puzzle.rules;
  const isSmall = rows * columns <= SMALL_BOARD;
  const enough = isSmall ? SIZES.enoughIfSmall : SIZES.enough;
  if (survey.efficiency === 0 && searchLayout(puzzle) === "none") return noLayouts(puzzle, EXACT);
  const sampled = survey.run(enough, SURVEY_WORK / 2);
  // Training can miss the rare, heavy samples that a longer run meets.
  const isPoor =
    survey.efficiency < POOR_EFFICIENCY || (isSmall && sampled.sampleSize < SIZES.halfway);
  if (!isPoor) return survey.run(enough, SURVEY_WORK);
  if (noTouch && sampled.sampleSize >= SIZES.least) {
    return survey.run(enough, isSmall ? LONG_SURVEY_WORK : SURVEY_WORK);
  }
  const steps = isSmall ? LONG_SCAN_STEPS : THINNED_SCAN_STEPS;
  const scanned = scanCount(puzzle, { steps, thinning: randomStream("engine", "estimate") });
  if (scanned?.sampleSize === EXACT) return scanned;
  return scanned?.sampleSize ? blend(sampled, scanned) : sampled;
}

/** The mean of two estimates, each counting by its sample size. `b` must have found a layout. */
function blend(a: SpotCount, b: SpotCount): SpotCount {
  const sampleSize = a.sampleSize + b.sampleSize;
  const layouts = (a.layouts * a.sampleSize + b.layouts * b.sampleSize) / sampleSize;
  const part = (counted: SpotCount, spot: number) =>
    counted.sampleSize > 0
      ? (counted.bySpot[spot] / counted.layouts) * (counted.sampleSize / sampleSize)
      : 0;
  const bySpot = a.bySpot.map((_, spot) => (part(a, spot) + part(b, spot)) * layouts);
  return { layouts, bySpot, sampleSize };
}
