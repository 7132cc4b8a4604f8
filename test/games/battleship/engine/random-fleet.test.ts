import { expect, test } from "vitest";
import { fleetFault, placements } from "../../../../machines/battleship/fleet.ts";
import { CLASSIC, RULE_SETS } from "../../../../machines/battleship/rule-set.ts";
import { range, sum } from "../../../../machines/core/lists.ts";
import { EVEN } from "../../../../src/games/battleship/engine/census.ts";
import { countLayouts } from "../../../../src/games/battleship/engine/count.ts";
import { readEvidence } from "../../../../src/games/battleship/engine/evidence.ts";
import { randomFleet } from "../../../../src/games/battleship/engine/random-fleet.ts";
import { scanDraw } from "../../../../src/games/battleship/engine/scan/scan.ts";
import { puzzleOf } from "../../../../src/games/battleship/engine/spots.ts";
import { pick, randomStream } from "../../../../src/lib/random.ts";
import { houseRules } from "./positions.ts";

test.each([false, true])("a seed deals its first sound classic fleet, no-touch %s", (noTouch) => {
  const rules = { ...CLASSIC, noTouch };
  const [plain, random] = range(2).map(() => randomStream("deal", "classic"));
  const tries = range(200).map(() =>
    rules.ships.map(({ length }) => pick(plain, placements(rules, length))),
  );
  const sound = tries.filter((fleet) => !fleetFault(rules, fleet));
  expect(sound.map(() => randomFleet(rules, random))).toEqual(sound);
});

test.each([
  ["sea-battle", RULE_SETS["sea-battle"]],
  ["a full board", houseRules(6, [5, 5, 4, 4, 3, 3, 3, 3, 2, 2, 1, 1])],
  ["the largest fleet under no-touch", houseRules(15, Array(12).fill(7), { noTouch: true })],
])("deals a sound fleet for %s", (name, rules) => {
  expect(fleetFault(rules, randomFleet(rules, randomStream("deal", name)))).toBeUndefined();
});

test("a scan draws every layout of a crowded board equally often", () => {
  const rules = houseRules(5, [5, 4, 4, 2], { noTouch: true, columns: 6 });
  const { layouts } = countLayouts(rules, []);
  const puzzle = puzzleOf(readEvidence(rules, []), EVEN);
  const random = randomStream("deal", "uniform");
  const each = 8;
  const seen = new Map<string, number>();
  for (const _ of range(each * layouts)) {
    const key = `${scanDraw(puzzle, { steps: 1e5 }, random)?.map(({ index }) => index)}`;
    seen.set(key, (seen.get(key) ?? 0) + 1);
  }
  const chiSquared = sum([...seen.values()].map((times) => times ** 2)) / each - each * layouts;
  expect(chiSquared).toBeLessThan(layouts + 4 * Math.sqrt(2 * layouts));
});
