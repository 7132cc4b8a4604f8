import { expect, test } from "vitest";
import { type Fleet, isDown, placements } from "../../../../machines/battleship/fleet.ts";
import { cellsOf } from "../../../../machines/battleship/grid.ts";
import { CLASSIC } from "../../../../machines/battleship/rule-set.ts";
import { range, sum } from "../../../../machines/core/lists.ts";
import { countLayouts } from "../../../../src/games/battleship/engine/count.ts";
import { randomFleet } from "../../../../src/games/battleship/engine/random-fleet.ts";
import {
  learnHabits,
  REMEMBERED_FLEETS,
  ringShare,
} from "../../../../src/games/battleship/opponent/habits.ts";
import { type Random, randomStream } from "../../../../src/lib/random.ts";
import { edgeFleet, hard, turnsToSink } from "./players.ts";

const RING = cellsOf(CLASSIC).filter((cell) => ringShare(CLASSIC, [cell]) === 1);

/** The share of ship cells that the hard level expects on the outer ring, after these fleets. */
function expectedOnRing(fleets: readonly Fleet[]): number {
  const { layouts, counts } = countLayouts(CLASSIC, [], learnHabits(CLASSIC, fleets));
  return sum(RING.map((cell) => counts[cell])) / layouts / 17;
}

function meanAfterTenGames(place: (random: Random) => Fleet): number {
  const random = randomStream("habits", "players");
  return sum(range(20).map(() => expectedOnRing(range(10).map(() => place(random))))) / 20;
}

test("there is nothing to learn from no games", () => {
  expect(learnHabits(CLASSIC, [])).toBeUndefined();
});

test("it comes to expect an edge player's ships on the edge, and a random player's anywhere", () => {
  expect(meanAfterTenGames(edgeFleet)).toBeGreaterThan(0.44);
  expect(
    Math.abs(meanAfterTenGames((random) => randomFleet(CLASSIC, random)) - expectedOnRing([])),
  ).toBeLessThan(0.01);
});

test("it notices a player who lays every ship across", () => {
  const random = randomStream("habits", "across");
  const fleets = range(300)
    .map(() => randomFleet(CLASSIC, random))
    .filter((fleet) => !fleet.some(isDown));
  const weigh = (down: boolean) =>
    sum(
      placements(CLASSIC, 5)
        .filter((cells) => isDown(cells) === down)
        .map((cells) => learnHabits(CLASSIC, fleets)?.(cells) ?? 0),
    );
  expect(weigh(false)).toBeGreaterThan(4 * weigh(true));
});

test("a fleet used twice before is sunk with hardly a miss", () => {
  const fleet = randomFleet(CLASSIC, randomStream("habits", "repeat"));
  // A save holds copies of the placements, not the same arrays.
  const habits = learnHabits(CLASSIC, structuredClone([fleet, fleet]));
  expect(turnsToSink(CLASSIC, fleet, hard(habits), "repeat")).toBeLessThanOrEqual(20);
});

test("no habit is so firm that a new fleet cannot be found", () => {
  const random = randomStream("habits", "change");
  const old = randomFleet(CLASSIC, random);
  const habits = learnHabits(
    CLASSIC,
    range(REMEMBERED_FLEETS).map(() => old),
  );
  for (const length of [2, 3, 4, 5]) {
    for (const cells of placements(CLASSIC, length)) expect(habits?.(cells)).toBeGreaterThan(0);
  }
  expect(turnsToSink(CLASSIC, randomFleet(CLASSIC, random), hard(habits), "change")).toBeLessThan(
    80,
  );
});
