import { expect, test } from "vitest";
import { CLASSIC } from "../../../../machines/battleship/rule-set.ts";
import { range } from "../../../../machines/core/lists.ts";
import { countLayouts } from "../../../../src/games/battleship/engine/count.ts";
import { someLayoutFits } from "../../../../src/games/battleship/engine/fits.ts";
import { randomStream } from "../../../../src/lib/random.ts";
import { garbled, houseRules, latePosition, smallRules, told } from "./positions.ts";

test("says yes exactly when the count is above zero", () => {
  const random = randomStream("fits", "garbled");
  const answers = range(600).map((n) => {
    const rules = n % 2 === 0 ? CLASSIC : smallRules(random);
    const reports = garbled(latePosition(random, rules), random, rules);
    const fits = someLayoutFits(rules, reports);
    expect(fits).toBe(countLayouts(rules, reports).layouts > 0);
    return fits;
  });
  expect(new Set(answers)).toEqual(new Set([true, false]));
});

test.each([
  ["a hit walled in by misses", "A1 hit, A2 miss, B1 miss"],
  ["a sinking with too few hits", "A1 hit, A2 sunk cruiser"],
  ["a ship sunk twice", "A1 hit, A2 sunk destroyer, C1 hit, C2 sunk destroyer"],
  ["a ship that is all hit but not sunk", "A1 hit, A2 hit, A3 miss, B1 miss, B2 miss"],
  ["six hits that no two can share a ship", "A1 hit, B3 hit, C5 hit, D7 hit, E9 hit, G2 hit"],
  ["a cell that is both a miss and a hit", "E5 miss, E5 hit"],
  ["one ship named in two far corners", "A1 hit carrier, J10 hit carrier"],
  ["a ship that is not in the fleet", "A1 hit flagship"],
])("refuses %s", (_, text) => {
  for (const rules of [CLASSIC, { ...CLASSIC, noTouch: true }, { ...CLASSIC, rows: 15 }]) {
    expect(someLayoutFits(rules, told(text))).toBe(false);
    expect(countLayouts(rules, told(text)).layouts).toBe(0);
  }
});

test("accepts the empty board, and a scattered hit on every ship", () => {
  expect(someLayoutFits(CLASSIC, [])).toBe(true);
  expect(someLayoutFits(CLASSIC, told("A1 hit, B3 hit, C5 hit, D7 hit, E9 hit"))).toBe(true);
});

test.each([
  [5, [5, 5, 5, 5, 5], false, true],
  [5, [5, 5, 5, 5, 5, 1], false, false],
  [5, [6], false, false],
  [5, Array(9).fill(1), true, true],
  [6, Array(10).fill(1), true, false],
  [6, Array(9).fill(4), false, false],
  [11, Array(9).fill(7), true, false],
  [15, Array(12).fill(7), true, true],
])("a board of %i with ships %j, no-touch %s: %s", (side, lengths, noTouch, fits) => {
  expect(someLayoutFits(houseRules(side, lengths, { noTouch }), [])).toBe(fits);
});
