import { expect, test } from "vitest";
import type { Placement, Report } from "../../../../machines/battleship/fleet.ts";
import { cellAt, columnOf, rowOf } from "../../../../machines/battleship/grid.ts";
import { range, sum } from "../../../../machines/core/lists.ts";
import type { Weights } from "../../../../src/games/battleship/engine/census.ts";
import { countLayouts } from "../../../../src/games/battleship/engine/count.ts";
import { randomFleet } from "../../../../src/games/battleship/engine/random-fleet.ts";
import { randomStream, shuffled } from "../../../../src/lib/random.ts";
import { enumerate, fireAt, garbled, latePosition, told } from "./positions.ts";

function counted(reports: readonly Report[], weights?: Weights) {
  const { layouts, counts } = countLayouts(reports, weights);
  return { layouts, counts: Array.from(counts) };
}

test("the empty board has its known number of layouts, each covering 17 cells", () => {
  const { layouts, counts } = counted([]);
  expect(layouts).toBe(30_093_975_536);
  expect(sum(counts)).toBe(17 * layouts);
  expect(counts).toEqual(CELLS.map((cell) => counts[cellAt(columnOf(cell), 9 - rowOf(cell))]));
});

test("agrees with plain enumeration in every cell, with any number of ships afloat", () => {
  const random = randomStream("count", "late");
  const positions = range(120).map(() => latePosition(random));
  expect(new Set(positions.map(afloat))).toEqual(new Set([0, 1, 2, 3, 4, 5]));
  for (const reports of positions) expect(counted(reports)).toEqual(enumerate(reports));
});

test("agrees with plain enumeration when a report is wrong", () => {
  const random = randomStream("count", "garbled");
  for (const reports of range(60).map(() => garbled(latePosition(random), random))) {
    expect(counted(reports)).toEqual(enumerate(reports));
  }
});

test("agrees with plain enumeration when placements are weighted", () => {
  const random = randomStream("count", "weighted");
  const weights = (cells: Placement) => 1 + ((cells[0] + 3 * cells[1] + cells.length) % 5);
  for (const reports of range(40).map(() => latePosition(random))) {
    expect(counted(reports, weights)).toEqual(enumerate(reports, weights));
  }
});

test("on boards too open to enumerate, a cell's count is what a miss there takes away", () => {
  const random = randomStream("count", "early");
  for (const shots of range(30)) {
    const [cell, ...earlier] = shuffled(random, CELLS, shots + 1);
    const reports = fireAt(randomFleet(random), earlier);
    const before = countLayouts(reports);
    const after = countLayouts([...reports, { cell, result: "miss" }]);
    expect(before.counts[cell]).toBe(before.layouts - after.layouts);
  }
});

test("the most open board with each ship sunk fits in the count's buffers", () => {
  for (const [ship, { length }] of SHIPS.entries()) {
    const wreck = range(length);
    const fleet = SHIPS.map((_, other) => (other === ship ? wreck : []));
    const { layouts, counts } = counted(fireAt(fleet, wreck));
    expect(layouts).toBeGreaterThan(0);
    expect(sum(counts)).toBe(17 * layouts);
  }
});

test("a ship sinks on its last unhit cell, so the order of shots matters", () => {
  const early = countLayouts(told("A1 hit, A2 sunk destroyer, A3 hit"));
  expect(early.layouts).toBeGreaterThan(0);
  expect(countLayouts(told("A2 sunk destroyer, A1 hit, A3 hit")).layouts).toBe(0);
  // With both neighbours hit first, the destroyer may lie on either side.
  expect(countLayouts(told("A1 hit, A3 hit, A2 sunk destroyer")).layouts).toBeGreaterThan(
    early.layouts,
  );
});

test("a later count leaves an earlier tally alone", () => {
  const first = countLayouts(told("E5 hit"));
  const copy = Array.from(first.counts);
  countLayouts(told("E5 miss"));
  expect(Array.from(first.counts)).toEqual(copy);
});
