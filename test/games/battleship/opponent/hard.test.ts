import { expect, test } from "vitest";
import { type Report, wasShot } from "../../../../machines/battleship/fleet.ts";
import { columnOf, makeCell, rowOf } from "../../../../machines/battleship/grid.ts";
import { range } from "../../../../machines/core/lists.ts";
import { countLayouts } from "../../../../src/games/battleship/engine/count.ts";
import { playOut } from "../../../../src/games/battleship/opponent/levels.ts";
import { randomStream } from "../../../../src/lib/random.ts";
import { fireAt, latePosition, told } from "../engine/positions.ts";
import { hard, likeliest, type Shooter } from "./players.ts";

const shotFor = (reports: readonly Report[], seed = "hard") =>
  hardShot(reports, randomStream(seed, `shot ${reports.length}`));

test("after anybody's shots it takes a new cell that may hold a ship, and gives the exact count", () => {
  const random = randomStream("hard", "positions");
  const positions = range(100).map(() => latePosition(random));
  for (const reports of positions.filter((position) => afloat(position) > 0)) {
    const { cell, tally } = shotFor(reports);
    expect(wasShot(reports, cell)).toBe(false);
    expect(tally.counts[cell]).toBeGreaterThan(0);
    expect(tally).toEqual(countLayouts(reports));
  }
});

test("its shot depends only on the reports and the random stream", () => {
  const reports = told("E5 miss, F6 miss, C3 hit, C4 sunk destroyer");
  const first = shotFor(reports);
  shotFor(told("A1 hit"));
  expect(shotFor(reports)).toEqual(first);
});

test("it takes a certain hit", () => {
  expect(makeCell(shotFor(told("A1 hit, B1 miss")).cell)).toBe("A2");
});

test("it follows up a hit", () => {
  expect(["D5", "F5", "E4", "E6"]).toContain(makeCell(shotFor(told("E5 hit")).cell));
});

test("its opening varies from game to game", () => {
  const firstShots = range(40).map((game) => shotFor([], `game ${game}`).cell);
  expect(new Set(firstShots).size).toBeGreaterThan(8);
});

// Four ships packed into the top three rows, which leaves the destroyer an open sea.
const FOUR_SHIPS = [range(5, 0), range(4, 5), range(3, 10), range(3, 13)];
const FOUR_SUNK = fireAt(FOUR_SHIPS, range(30));

/** The shots of a hunt for the destroyer that finds it only when nowhere else is left. */
function longestHunt(shooter: Shooter, seed: string): number[] {
  const reports = [...FOUR_SUNK];
  const random = randomStream(seed, "hunt");
  for (;;) {
    const cell = shooter(reports, random);
    reports.push({ cell, result: "miss" });
    if (countLayouts(reports).layouts === 0) return reports.slice(30).map((report) => report.cell);
  }
}

test("it hunts a lone destroyer on one colour of the chequers, where the likeliest cell does not", () => {
  const colours = (shooter: Shooter) =>
    range(5).map((seed) => {
      const cells = longestHunt(shooter, `${seed}`);
      return new Set(cells.map((cell) => (rowOf(cell) + columnOf(cell)) % 2)).size;
    });
  expect(colours(hard())).toEqual([1, 1, 1, 1, 1]);
  expect(colours(likeliest())).toContain(2);
});

test("it sinks a fleet of ships that all touch, without a shot at a cell known to be empty", () => {
  const reports = playOut([...FOUR_SHIPS, [16, 17]], (sofar) => shotFor(sofar).cell);
  expect(new Set(reports.map(({ cell }) => cell)).size).toBe(reports.length);
  for (const [turn, { cell }] of reports.entries()) {
    expect(countLayouts(reports.slice(0, turn)).counts[cell]).toBeGreaterThan(0);
  }
});
