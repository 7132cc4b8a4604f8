import { expect, test } from "vitest";
import { type Fleet, fleetFault, type Report } from "../../../../machines/battleship/fleet.ts";
import { cellsOf } from "../../../../machines/battleship/grid.ts";
import { CLASSIC, RULE_SETS } from "../../../../machines/battleship/rule-set.ts";
import { range } from "../../../../machines/core/lists.ts";
import { randomFleet } from "../../../../src/games/battleship/engine/random-fleet.ts";
import { ringShare } from "../../../../src/games/battleship/opponent/habits.ts";
import { hideFleet } from "../../../../src/games/battleship/opponent/hiding.ts";
import { randomStream } from "../../../../src/lib/random.ts";
import { likeliest } from "./players.ts";

const hidden = (seed: number) => hideFleet(CLASSIC, randomStream(`${seed}`, "fleet"));
const FLEETS = range(300).map(hidden);

test("every fleet is legal, fixed by its seed, and unlike the others", () => {
  for (const fleet of FLEETS) expect(fleetFault(CLASSIC, fleet)).toBeUndefined();
  expect(hidden(0)).toEqual(FLEETS[0]);
  expect(new Set(FLEETS.map(String)).size).toBe(FLEETS.length);
});

test("it hides a legal fleet under each named set", () => {
  for (const rules of Object.values(RULE_SETS)) {
    expect(fleetFault(rules, hideFleet(rules, randomStream("hiding", "named")))).toBeUndefined();
  }
});

test("neither the edge nor any one cell gives it away", () => {
  const cells = FLEETS.flat(2);
  expect(ringShare(CLASSIC, cells)).toBeLessThan(0.35);
  const uses = cellsOf(CLASSIC).map(
    (cell) => cells.filter((used) => used === cell).length / FLEETS.length,
  );
  expect(Math.min(...uses)).toBeGreaterThan(0.02);
  expect(Math.max(...uses)).toBeLessThan(0.33);
});

test("its short ships escape the 20 likeliest shots more often than a random fleet's do", () => {
  const hunts = range(6).map((seed) => {
    const misses: Report[] = [];
    while (misses.length < 20)
      misses.push({ cell: likeliest()(CLASSIC, misses, 1, `${seed}`)[0], result: "miss" });
    return misses.map(({ cell }) => cell);
  });
  const escapes = (fleets: readonly Fleet[]) =>
    hunts.flatMap((shots) =>
      fleets
        .flat()
        .filter((ship) => ship.length <= 3 && !ship.some((cell) => shots.includes(cell))),
    ).length;
  const random = randomStream("hiding", "uniform");
  expect(escapes(FLEETS)).toBeGreaterThan(
    1.1 * escapes(FLEETS.map(() => randomFleet(CLASSIC, random))),
  );
});
