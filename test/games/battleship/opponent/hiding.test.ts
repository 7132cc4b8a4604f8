import { expect, test } from "vitest";
import { type Fleet, fleetFault, type Report } from "../../../../machines/battleship/fleet.ts";
import { range } from "../../../../machines/core/lists.ts";
import { randomFleet } from "../../../../src/games/battleship/engine/random-fleet.ts";
import { ringShare } from "../../../../src/games/battleship/opponent/habits.ts";
import { hideFleet } from "../../../../src/games/battleship/opponent/hiding.ts";
import { randomStream } from "../../../../src/lib/random.ts";
import { likeliest } from "./players.ts";

const hidden = (seed: number) => hideFleet(randomStream(`${seed}`, "fleet"));
const FLEETS = range(300).map(hidden);

test("every fleet is legal, fixed by its seed, and unlike the others", () => {
  for (const fleet of FLEETS) expect(fleetFault(fleet, false)).toBeUndefined();
  expect(hidden(0)).toEqual(FLEETS[0]);
  expect(new Set(FLEETS.map(String)).size).toBe(FLEETS.length);
});

test("neither the edge nor any one cell gives it away", () => {
  const cells = FLEETS.flat(2);
  expect(ringShare(cells)).toBeLessThan(0.35);
  const uses = CELLS.map((cell) => cells.filter((used) => used === cell).length / FLEETS.length);
  expect(Math.min(...uses)).toBeGreaterThan(0.02);
  expect(Math.max(...uses)).toBeLessThan(0.33);
});

test("its short ships escape the 20 likeliest shots more often than a random fleet's do", () => {
  const hunts = range(6).map((seed) => {
    const random = randomStream(`${seed}`, "hunt");
    const misses: Report[] = [];
    while (misses.length < 20) misses.push({ cell: likeliest()(misses, random), result: "miss" });
    return misses.map(({ cell }) => cell);
  });
  const escapes = (fleets: readonly Fleet[]) =>
    hunts.flatMap((shots) =>
      fleets
        .flat()
        .filter((ship) => ship.length <= 3 && !ship.some((cell) => shots.includes(cell))),
    ).length;
  const random = randomStream("hiding", "uniform");
  expect(escapes(FLEETS)).toBeGreaterThan(1.1 * escapes(FLEETS.map(() => randomFleet(random))));
});
