import { expect, test } from "vitest";
import { range } from "../../../../machines/core/lists.ts";
import { countLayouts } from "../../../../src/games/battleship/engine/count.ts";
import { someLayoutFits } from "../../../../src/games/battleship/engine/fits.ts";
import { randomStream } from "../../../../src/lib/random.ts";
import { garbled, latePosition, told } from "./positions.ts";

test("says yes exactly when the count is above zero", () => {
  const random = randomStream("fits", "garbled");
  const positions = range(400).map(() => garbled(latePosition(random), random));
  const answers = positions.map(someLayoutFits);
  expect(answers).toEqual(positions.map((reports) => countLayouts(reports).layouts > 0));
  expect(new Set(answers)).toEqual(new Set([true, false]));
});

test.each([
  ["a hit walled in by misses", "A1 hit, A2 miss, B1 miss"],
  ["a sinking with too few hits", "A1 hit, A2 sunk cruiser"],
  ["a ship sunk twice", "A1 hit, A2 sunk destroyer, C1 hit, C2 sunk destroyer"],
  ["a ship that is all hit but not sunk", "A1 hit, A2 hit, A3 miss, B1 miss, B2 miss"],
  ["six hits that no two can share a ship", "A1 hit, B3 hit, C5 hit, D7 hit, E9 hit, G2 hit"],
  ["a cell that is both a miss and a hit", "E5 miss, E5 hit"],
])("refuses %s", (_, text) => {
  expect(someLayoutFits(told(text))).toBe(false);
  expect(countLayouts(told(text)).layouts).toBe(0);
});

test("accepts the empty board, and a scattered hit on every ship", () => {
  expect(someLayoutFits([])).toBe(true);
  expect(someLayoutFits(told("A1 hit, B3 hit, C5 hit, D7 hit, E9 hit"))).toBe(true);
});
