import { expect, test } from "vitest";
import type { Placement, Report } from "../../../../machines/battleship/fleet.ts";
import { cellAt, cellsOf, columnOf, rowOf } from "../../../../machines/battleship/grid.ts";
import {
  CLASSIC,
  fleetSize,
  RULE_SETS,
  type RuleSet,
  TELLINGS,
} from "../../../../machines/battleship/rule-set.ts";
import { range, sum } from "../../../../machines/core/lists.ts";
import { anyRulesCensus } from "../../../../src/games/battleship/engine/any-rules.ts";
import type { Weights } from "../../../../src/games/battleship/engine/census.ts";
import { EVEN } from "../../../../src/games/battleship/engine/census.ts";
import { countLayouts, takeCensus } from "../../../../src/games/battleship/engine/count.ts";
import { readEvidence } from "../../../../src/games/battleship/engine/evidence.ts";
import { pick, randomStream } from "../../../../src/lib/random.ts";
import {
  enumerate,
  garbled,
  houseRules,
  latePosition,
  randomShots,
  smallRules,
  told,
} from "./positions.ts";

const uneven = (cells: Placement) => 1 + ((cells[0] + 3 * cells[cells.length - 1]) % 5);

function counted(rules: RuleSet, reports: readonly Report[], weights?: Weights) {
  const tally = countLayouts(rules, reports, weights);
  return { ...tally, counts: Array.from(tally.counts) };
}

function expectEnumerated(rules: RuleSet, reports: readonly Report[], weights?: Weights) {
  expect(counted(rules, reports, weights)).toEqual(enumerate(rules, reports, weights));
}

test("the empty board has its known number of layouts, each covering 17 cells", () => {
  const { exact, layouts, counts } = counted(CLASSIC, []);
  const turned = (cell: number) =>
    cellAt(CLASSIC, columnOf(CLASSIC, cell), 9 - rowOf(CLASSIC, cell));
  expect([exact, layouts]).toEqual([true, 30_093_975_536]);
  expect(sum(counts)).toBe(17 * layouts);
  expect(counts).toEqual(cellsOf(CLASSIC).map((cell) => counts[turned(cell)]));
});

test("ships that share a name count once", () => {
  expect(countLayouts(houseRules(10, [5, 4, 3, 3, 2]), []).layouts).toBe(15_046_987_768);
});

test.each(TELLINGS)("the classic fleet agrees with enumeration when the rules tell %s", (tell) => {
  const random = randomStream("count", tell);
  for (const n of range(24)) {
    const rules = { ...pick(random, [CLASSIC, RULE_SETS.hasbro]), tell };
    const reports = latePosition(random, rules);
    const heard = n % 3 === 0 ? garbled(reports, random, rules) : reports;
    expectEnumerated(rules, heard, n % 2 === 0 ? uneven : EVEN);
  }
});

test("random small boards, fleets and ways of telling agree with enumeration", () => {
  const random = randomStream("count", "small");
  for (const n of range(300)) {
    const rules = smallRules(random);
    const reports = latePosition(random, rules);
    const heard = n % 3 === 0 ? garbled(reports, random, rules) : reports;
    expectEnumerated(rules, heard, n % 2 === 0 ? uneven : EVEN);
  }
});

test.each([
  ["a ship of six", houseRules(10, [6, 5])],
  ["two ships of five", houseRules(10, [5, 5])],
  ["a ship of one", houseRules(10, [2, 1])],
  ["a board of twelve", houseRules(12, [5, 4])],
  ["a board of fifteen under no-touch", houseRules(15, [7], { noTouch: true })],
])("%s, which the sweep does not cover, is counted exactly", (_, rules) => {
  expectEnumerated(rules, []);
});

test("the sweep and the scan agree on boards too open to enumerate", () => {
  const random = randomStream("count", "both");
  for (const tell of TELLINGS) {
    const rules = { ...CLASSIC, rows: 7, columns: 6, tell };
    const reports = randomShots(random, 6, rules);
    const { exact, layouts } = anyRulesCensus(readEvidence(rules, reports), EVEN);
    expect([exact, layouts]).toEqual([true, countLayouts(rules, reports).layouts]);
  }
});

test("on an open board, a cell's count is what a miss there takes away", () => {
  const random = randomStream("count", "early");
  for (const shots of range(30, 1)) {
    const rules = { ...CLASSIC, tell: pick(random, TELLINGS) };
    const reports = randomShots(random, shots, rules);
    const [earlier, { cell }] = [reports.slice(0, -1), reports[shots - 1]];
    const before = countLayouts(rules, earlier);
    const after = countLayouts(rules, [...earlier, { cell, result: "miss" }]);
    expect(before.counts[cell]).toBe(before.layouts - after.layouts);
  }
});

test("the empty board without any one ship fits in the sweep's buffers", () => {
  for (const ship of CLASSIC.ships) {
    const rules = { ...CLASSIC, ships: CLASSIC.ships.filter((other) => other !== ship) };
    const { layouts, counts } = counted(rules, []);
    expect(layouts).toBeGreaterThan(0);
    expect(sum(counts)).toBe(fleetSize(rules) * layouts);
  }
});

test("a ship sinks on its last unhit cell, so the order of shots matters", () => {
  const layouts = (text: string) => countLayouts(CLASSIC, told(text)).layouts;
  const early = layouts("A1 hit, A2 sunk destroyer, A3 hit");
  expect(early).toBeGreaterThan(0);
  expect(layouts("A2 sunk destroyer, A1 hit, A3 hit")).toBe(0);
  // With both neighbours hit first, the destroyer may lie on either side.
  expect(layouts("A1 hit, A3 hit, A2 sunk destroyer")).toBeGreaterThan(early);
});

test.each([CLASSIC, RULE_SETS["sea-battle"]])("a census lists a sunk ship apart", (rules) => {
  const { layouts, sunk } = takeCensus(rules, told("A1 hit, A2 sunk"));
  expect(sunk).toEqual([{ cells: [0, 1], layouts }]);
});

test("a later count leaves an earlier tally alone", () => {
  const first = countLayouts(CLASSIC, told("E5 hit"));
  const copy = Array.from(first.counts);
  countLayouts(CLASSIC, told("E5 miss"));
  expect(Array.from(first.counts)).toEqual(copy);
});
