import type { Placement } from "../../../../machines/battleship/fleet.ts";
import { randomStream } from "../../../lib/random.ts";
import type { Census, Share, Weights } from "./census.ts";
import { type Evidence, isFree, markCells, optionsOn, without } from "./evidence.ts";
import { Survey } from "./sample/survey.ts";
import { scanCount } from "./scan/scan.ts";
import { searchLayout } from "./search.ts";
import { type Chart, chartSpots, EXACT, type Finding, noLayouts } from "./spots.ts";

/** These allowances bound the time of a count without a clock, so its answer never varies. */
const QUICK_SCAN_STEPS = 200_000;
const THINNED_SCAN_STEPS = 250_000;
const SURVEY_WORK = 40e6;
const LESSON_WORK = SURVEY_WORK / 4;
/** Boards up to this many cells are the most crowded, and leave time for larger allowances. */
const SMALL_BOARD = 81;
const LONG_SCAN_STEPS = 700_000;
const LONG_SURVEY_WORK = 60e6;

/** A fifth of a point, so that a whole point is five standard errors. */
const STANDARD_ERROR = 0.002;
/** Where a sample is worth less than this, samples need more time or the help of a scan. */
const POOR_EFFICIENCY = 0.2;
/** In layouts drawn fairly: enough for half a survey, and so few that it has all but failed. */
const AMPLE_WORTH = 15_000;
const LEAST_WORTH = 20;
/**
 * The share that an estimate leaves for a kind's options, seen or not: none of them is ruled out.
 */
const DOUBT = 1e-6;

/** The census under any rules: exact where that is quick, and otherwise an estimate. */
export function generalCensus(evidence: Evidence, weights: Weights): Census {
  const { position, wrecks } = setWrecksAside(evidence);
  const chart = chartSpots(position, weights);
  const finding = scanCount(chart, { steps: QUICK_SCAN_STEPS }) ?? estimate(chart);
  const scale = wrecks.reduce((product, cells) => product * weights(cells), evidence.swaps);
  const found = finding.layouts * scale;
  // Beyond this a double cannot hold every whole number.
  const exact = finding.worth === EXACT && found <= Number.MAX_SAFE_INTEGER;
  const layouts = exact ? found : found || 1;
  const doubt = found > 0 ? DOUBT : 1;

  const isSinking = markCells(evidence.rules, evidence.sinkings);
  const afloat: Share[] = [];
  const sunk: Share[] = wrecks.map((cells) => ({ cells, layouts }));
  for (const { index, kind, cells } of chart.spots) {
    const { count, options } = chart.kinds[kind];
    const floor = exact ? 0 : (doubt * layouts * count) / options.length;
    const share = { cells, layouts: finding.bySpot[index] * scale + floor };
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
function estimate(chart: Chart): Finding {
  const random = randomStream("engine", "estimate");
  const survey = new Survey(chart, random, LESSON_WORK);
  const { rows, columns, noTouch } = chart.rules;
  const isSmall = rows * columns <= SMALL_BOARD;
  if (survey.efficiency === 0 && searchLayout(chart) === "none") return noLayouts(chart, EXACT);
  const sampled = survey.run(STANDARD_ERROR, SURVEY_WORK / 2);
  // A lesson can miss the rare, heavy samples that a longer run meets.
  const isPoor = survey.efficiency < POOR_EFFICIENCY || (isSmall && sampled.worth < AMPLE_WORTH);
  if (!isPoor) return survey.run(STANDARD_ERROR, SURVEY_WORK);
  if (noTouch && sampled.worth >= LEAST_WORTH) {
    return survey.run(STANDARD_ERROR, isSmall ? LONG_SURVEY_WORK : SURVEY_WORK);
  }
  const steps = isSmall ? LONG_SCAN_STEPS : THINNED_SCAN_STEPS;
  const scanned = scanCount(chart, { steps, thinning: random });
  if (scanned?.worth === EXACT) return scanned;
  return scanned?.worth ? blend(sampled, scanned) : sampled;
}

/** The mean of two estimates, each counting by its worth. `b` must have found a layout. */
function blend(a: Finding, b: Finding): Finding {
  const worth = a.worth + b.worth;
  const layouts = (a.layouts * a.worth + b.layouts * b.worth) / worth;
  const part = (finding: Finding, spot: number) =>
    finding.worth > 0 ? (finding.bySpot[spot] / finding.layouts) * (finding.worth / worth) : 0;
  const bySpot = a.bySpot.map((_, spot) => (part(a, spot) + part(b, spot)) * layouts);
  return { layouts, bySpot, worth };
}
