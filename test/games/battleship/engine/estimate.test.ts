import { expect, test } from "vitest";
import type { Placement } from "../../../../machines/battleship/fleet.ts";
import { cellsOf } from "../../../../machines/battleship/grid.ts";
import { CLASSIC, RULE_SETS, TELLINGS } from "../../../../machines/battleship/rule-set.ts";
import { anyRulesCensus } from "../../../../src/games/battleship/engine/any-rules.ts";
import { EVEN } from "../../../../src/games/battleship/engine/census.ts";
import {
  countLayouts,
  type Tally,
  tallyCells,
} from "../../../../src/games/battleship/engine/count.ts";
import { readEvidence } from "../../../../src/games/battleship/engine/evidence.ts";
import { scanCount } from "../../../../src/games/battleship/engine/scan/scan.ts";
import { EXACT, puzzleOf } from "../../../../src/games/battleship/engine/spots.ts";
import { randomStream } from "../../../../src/lib/random.ts";
import { houseRules, randomShots, told } from "./positions.ts";

const SEA_BATTLE = RULE_SETS["sea-battle"];
const POINT = 0.01;

const chances = ({ counts, layouts }: Tally) => Array.from(counts, (count) => count / layouts);

function worstGap(a: readonly number[], b: readonly number[]): number {
  return Math.max(...a.map((value, n) => Math.abs(value - b[n])));
}

test.each([
  ["no-touch", { ...CLASSIC, noTouch: true }, 2 * 1_925_751_392, 0.119285],
  ["sea-battle", SEA_BATTLE, 1_855_545_978_831_780, 0.236312],
])("the empty board under %s is near its known answers", (_, rules, layouts, corner) => {
  const tally = countLayouts(rules, []);
  expect(Math.abs(tally.layouts / layouts - 1)).toBeLessThan(POINT);
  expect(Math.abs(chances(tally)[0] - corner)).toBeLessThan(POINT);
});

test.each(TELLINGS)("an estimate is within a point of the sweep when the rules tell %s", (tell) => {
  const random = randomStream("estimate", tell);
  const rules = { ...CLASSIC, tell };
  const uneven = (cells: Placement) => 1 + (cells[0] % 7);
  for (const [shots, weights] of [
    [3, EVEN],
    [6, uneven],
    [9, EVEN],
  ] as const) {
    const reports = randomShots(random, shots, rules);
    const estimate = tallyCells(rules, anyRulesCensus(readEvidence(rules, reports), weights));
    const exact = countLayouts(rules, reports, weights);
    expect(worstGap(chances(estimate), chances(exact))).toBeLessThan(POINT);
  }
});

test("a thinned scan is near the exact one", () => {
  const rules = houseRules(6, [4, 3, 3, 2, 1]);
  const puzzle = puzzleOf(readEvidence(rules, told("C3 hit", rules)), EVEN);
  const thinning = randomStream("estimate", "thinned");
  const [exact, thinned] = [{ steps: 1e6 }, { steps: 100_000, thinning }].map((allowance) => {
    const { sampleSize, layouts, bySpot } = scanCount(puzzle, allowance) ?? expect.unreachable();
    return {
      isExact: sampleSize === EXACT,
      shares: Array.from(bySpot, (share) => share / layouts),
    };
  });
  expect([exact.isExact, thinned.isExact]).toEqual([true, false]);
  expect(worstGap(exact.shares, thinned.shares)).toBeLessThan(2 * POINT);
});

test("an estimate says none or all only where that is certain", () => {
  const tally = countLayouts(SEA_BATTLE, told("A1 miss, E5 hit"));
  const where = (chance: number) => cellsOf(SEA_BATTLE).filter((n) => chances(tally)[n] === chance);
  expect(tally.exact).toBe(false);
  expect(where(0)).toEqual([0, 33, 35, 53, 55]);
  expect(where(1)).toEqual([44]);
});

test("the same reports give the same estimate, whatever was counted in between", () => {
  const rules = houseRules(15, [7, 7, 7, 7, 6, 6, 6, 6, 5, 5, 5, 5], { noTouch: true });
  const first = countLayouts(rules, told("H8 hit", rules));
  countLayouts(SEA_BATTLE, told("E5 miss"));
  expect(countLayouts(rules, told("H8 hit", rules))).toEqual(first);
});

// The true chances in these two tests are from an exact counter in C++.
test("a small board that is crowded with hits is within a fifth of a point", () => {
  const rules = houseRules(7, [5, 4, 3, 3, 3, 2, 1, 1], { tell: "nothing" });
  const hits = "E3 D4 D1 G3 G4 A3 E5 D7 E4 G5 C4 F5 E2 C3 B3".replaceAll(" ", " hit, ");
  const tally = countLayouts(rules, told(`${hits} hit, C6 miss, G7 miss, B2 miss, G1 miss`, rules));
  expect(Math.abs(chances(tally)[38] - 0.4014)).toBeLessThan(POINT / 5);
});

test("a nearly full no-touch board is within three points", () => {
  const rules = houseRules(9, [5, 4, 4, 3, 3, 3, 2, 2, 2, 1], {
    noTouch: true,
    tell: "unnamed-sinking",
  });
  const reports = told(
    "E5 miss, I4 miss, H5 miss, D4 hit, A1 hit, I8 miss, H8 miss, B3 miss, H6 miss, G3 miss, F9 hit",
    rules,
  );
  const thousandths = [
    "1000 584 636 646 497 511 614 437 616",
    "416 0 0 176 93 163 241 101 437",
    "557 163 0 415 0 299 451 240 611",
    "551 271 380 1000 348 333 429 94 442",
    "391 154 0 366 0 204 379 0 566",
    "533 330 343 626 339 254 498 44 1000",
    "448 190 0 323 235 282 556 0 837",
    "431 222 330 150 0 0 273 0 815",
    "571 441 494 0 580 652 773 0 616",
  ];
  const truth = thousandths.flatMap((row) => row.split(" ").map((figure) => Number(figure) / 1000));
  expect(worstGap(chances(countLayouts(rules, reports)), truth)).toBeLessThan(3 * POINT);
});
