import { expect, test } from "vitest";
import { allAreSunk, type Report, wasShot } from "../../../../machines/battleship/fleet.ts";
import { columnOf, makeCell, rowOf } from "../../../../machines/battleship/grid.ts";
import { CLASSIC } from "../../../../machines/battleship/rule-set.ts";
import { range } from "../../../../machines/core/lists.ts";
import { countLayouts } from "../../../../src/games/battleship/engine/count.ts";
import { hardShots } from "../../../../src/games/battleship/opponent/hard.ts";
import { playOut } from "../../../../src/games/battleship/opponent/levels.ts";
import { randomStream } from "../../../../src/lib/random.ts";
import { fireAt, latePosition, told } from "../engine/positions.ts";
import { hard, likeliest, type Shooter } from "./players.ts";

const shotFor = (reports: readonly Report[], seed = "hard") => {
  const { cells, tally } = hardShots(CLASSIC, reports, 1, seed);
  return { cell: cells[0], tally };
};

test("after anybody's shots it takes a new cell that may hold a ship, and gives the exact count", () => {
  const random = randomStream("hard", "positions");
  const positions = range(100).map(() => latePosition(random));
  for (const reports of positions.filter((position) => !allAreSunk(CLASSIC, position))) {
    const { cell, tally } = shotFor(reports);
    expect(wasShot(reports, cell)).toBe(false);
    expect(tally.counts[cell]).toBeGreaterThan(0);
    expect(tally).toEqual(countLayouts(CLASSIC, reports));
  }
});

test("its shot depends only on the reports and the seed", () => {
  const reports = told("E5 miss, F6 miss, C3 hit, C4 sunk destroyer");
  const first = shotFor(reports);
  shotFor(told("A1 hit"));
  expect(shotFor(reports)).toEqual(first);
});

test("it takes a certain hit", () => {
  expect(makeCell(CLASSIC, shotFor(told("A1 hit, B1 miss")).cell)).toBe("A2");
});

test("it follows up a hit", () => {
  expect(makeCell(CLASSIC, shotFor(told("E5 hit")).cell)).toMatch(/^(E[3467]|[CDFG]5)$/);
});

test("its opening varies from game to game", () => {
  const openings = range(40).map((game) => {
    const misses: Report[] = [];
    while (misses.length < 6)
      misses.push({ cell: shotFor(misses, `game ${game}`).cell, result: "miss" });
    return misses.map(({ cell }) => cell);
  });
  expect(new Set(openings.map(String)).size).toBeGreaterThan(12);
  const uses = (cell: number) => openings.filter((cells) => cells.includes(cell)).length;
  expect(Math.max(...openings.flat().map(uses))).toBeLessThan(24);
});

test("a hint's own shots have full merit, and a cell known to be empty has none", () => {
  for (const text of ["A2 miss, B1 miss", "A2 miss, B1 miss, E5 hit"]) {
    for (const due of [1, 5]) {
      const { cells, merits } = hardShots(CLASSIC, told(text), due, "advice");
      expect(cells.map((cell) => merits[cell])).toEqual(range(due).map(() => 1));
      expect(Array.from(merits).every((merit) => merit >= 0 && merit <= 1)).toBe(true);
      expect(merits[0]).toBe(0);
    }
  }
});

test("an opening salvo spreads out, where the likeliest cells huddle", () => {
  const huddles = (cells: readonly number[]) =>
    cells.some((a) => cells.includes(a + 1) || cells.includes(a + CLASSIC.columns));
  expect(huddles(hard()(CLASSIC, [], 5, "salvo"))).toBe(false);
  expect(huddles(likeliest()(CLASSIC, [], 5, "salvo"))).toBe(true);
});

// Four ships packed into the top three rows, which leaves the destroyer an open sea.
const FOUR_SHIPS = [range(5, 0), range(4, 5), range(3, 10), range(3, 13)];
const FOUR_SUNK = fireAt(FOUR_SHIPS, range(30));

/** The shots of a hunt for the destroyer that finds it only when nowhere else is left. */
function longestHunt(shooter: Shooter, seed: string): number[] {
  const reports = [...FOUR_SUNK];
  for (;;) {
    const [cell] = shooter(CLASSIC, reports, 1, seed);
    reports.push({ cell, result: "miss" });
    if (countLayouts(CLASSIC, reports).layouts === 0)
      return reports.slice(30).map((report) => report.cell);
  }
}

test("it hunts a lone destroyer on one colour of the chequers, where the likeliest cell does not", () => {
  const colours = (shooter: Shooter) =>
    range(5).map((seed) => {
      const cells = longestHunt(shooter, `${seed}`);
      return new Set(cells.map((cell) => (rowOf(CLASSIC, cell) + columnOf(CLASSIC, cell)) % 2))
        .size;
    });
  expect(colours(hard())).toEqual([1, 1, 1, 1, 1]);
  expect(colours(likeliest())).toContain(2);
});

test("it sinks a fleet of ships that all touch, without a shot at a cell known to be empty", () => {
  const reports = playOut(CLASSIC, [...FOUR_SHIPS, [16, 17]], (sofar) => [shotFor(sofar).cell]);
  expect(new Set(reports.map(({ cell }) => cell)).size).toBe(reports.length);
  for (const [turn, { cell }] of reports.entries()) {
    expect(countLayouts(CLASSIC, reports.slice(0, turn)).counts[cell]).toBeGreaterThan(0);
  }
});
