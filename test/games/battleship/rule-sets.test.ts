import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LEVELS } from "../../../machines/battleship/events.ts";
import {
  fleetFault,
  isSunk,
  placements,
  strike,
  strikeAll,
  wasShot,
} from "../../../machines/battleship/fleet.ts";
import { cellsOf, makeCell } from "../../../machines/battleship/grid.ts";
import { TELLINGS } from "../../../machines/battleship/rule-set.ts";
import { deduce } from "../../../src/games/battleship/engine/deduction.ts";
import { randomFleet } from "../../../src/games/battleship/engine/random-fleet.ts";
import { knownFleets } from "../../../src/games/battleship/files/past-fleets.ts";
import { ruleSetOf, rulesOf } from "../../../src/games/battleship/setup.ts";
import { allSavedGames, openMatch } from "../../../src/games/saved.ts";
import { statisticsOf } from "../../../src/games/statistics.ts";
import { randomStream, shuffled } from "../../../src/lib/random.ts";
import {
  battleshipGame,
  cellName,
  FLEET,
  json,
  OTHER_FLEET,
  play,
  runs,
} from "../../support/games.ts";

const SMALL = { board: { rows: 6, columns: 7 }, ships: [3, 2, 2, 1] };

async function finish(game) {
  const { rules } = game.view;
  while (game.view.status === "playing") {
    const open = cellsOf(rules).find((cell) => !wasShot(game.view.shots, cell));
    await play(game, makeCell(rules, open));
  }
}

test("a named set is amended by the other options", () => {
  const lengths = ({ ships }) => ships.map(({ length }) => length);
  const sea = rulesOf({ rules: "sea-battle" });
  expect(sea).toMatchObject({ noTouch: true, goAgain: true, tell: "unnamed-sinking" });
  expect(lengths(sea)).toEqual([4, 3, 3, 2, 2, 2, 1, 1, 1, 1]);
  const amended = rulesOf({ rules: "sea-battle", ...SMALL, touch: true, goAgain: false });
  expect(amended).toMatchObject({ rows: 6, columns: 7, noTouch: false, goAgain: false });
  expect(lengths(amended)).toEqual([3, 2, 2, 1]);
});

test.each([
  [{ ships: [6] }, false],
  [{ ships: [5, 5, 5, 5, 5] }, true],
  [{ ships: [5, 5, 5, 5, 5, 1] }, false],
  [{ ships: [5, 5, 5], touch: false }, true],
  [{ ships: [5, 5, 5, 1], touch: false }, false],
])("on 5×5, whether %j fits is %s", async (options, fits) => {
  const game = battleshipGame({ board: { rows: 5, columns: 5 }, ...options }, []);
  if (fits) expect((await game).view.fleet).toHaveLength(options.ships.length);
  else await expect(game).rejects.toThrow(/do not fit on 5×5/);
});

test.each([
  ["every-hit", "hit the destroyer", "sunk the destroyer"],
  ["sinking", "hit", "sunk the destroyer"],
  ["unnamed-sinking", "hit", "sunk a ship"],
  ["nothing", "hit", "hit"],
])("told of %s, a shooter hears %s and then %s", async (tell, first, second) => {
  const game = await battleshipGame({ solo: true, tell });
  expect(await play(game, "I9")).toBe(`You: I9, ${first}.`);
  expect(await play(game, "J9")).toBe(`You: J9, ${second}.`);
});

test.each([
  // The cruiser and the submarine change places.
  ["unnamed-sinking", [0, 1, 3, 2, 4], ["H5", "I5", "J5"]],
  // The same two hits sink the destroyer, or wound the carrier.
  ["nothing", undefined, ["I9", "J9"]],
])("told of %s, two fleets that answer alike look alike", async (tell, order, shots) => {
  const twin =
    order?.map((n) => OTHER_FLEET[n]) ?? OTHER_FLEET.with(0, [58, 68, 78, 88, 98]).with(4, [0, 1]);
  const seen = [];
  for (const hidden of [OTHER_FLEET, twin]) {
    const game = await battleshipGame({ tell }, [FLEET, hidden]);
    const said = [];
    for (const line of [...shots, "ships", "hits", "row J", "show"])
      said.push(await play(game, line));
    seen.push([said, game.view, json(game)]);
  }
  expect(seen[0]).toEqual(seen[1]);
});

test.each(
  LEVELS.flatMap((level) =>
    [
      { rules: "hasbro" },
      { rules: "sea-battle" },
      ...TELLINGS.map((tell) => ({ ...SMALL, tell })),
    ].map((options) => ({ level, ...options })),
  ),
)("a whole game of %j ends, and loads as it was", async (options) => {
  const game = await battleshipGame(options, []);
  await finish(game);
  const { status, shots, incoming, fleet, enemyFleet } = game.view;
  expect(enemyFleet.every((ship) => isSunk(ship, shots))).toBe(status === "won");
  expect(fleet.every((ship) => isSunk(ship, incoming))).toBe(status === "lost");
  game.close();
  expect((await openMatch(game.sitting.store)).view).toEqual(game.view);
});

describe("what a board marks", () => {
  test("no-touch rules out the corners of a hit, and all round a wreck", async () => {
    const game = await battleshipGame({ solo: true, touch: false });
    const ruledOut = () => [...deduce(game.view.rules, game.view.shots).ruledOut].map(cellName);
    await play(game, "I9");
    expect(ruledOut()).toEqual(["H8", "H10", "J8", "J10"]);
    await play(game, "J9");
    expect(ruledOut()).toEqual(["H8", "H9", "H10", "I8", "I10", "J8", "J10"]);
    expect(await play(game, "show")).toContain("J  .  .  .  .  .  .  .  -  X  -");
  });

  test("a sinking that could only be of a ship already sunk is of the next longer one", () => {
    const reports = [
      [0, "hit"],
      [1, "sunk"],
      [44, "hit"],
      [45, "hit"],
      [46, "sunk"],
    ].map(([cell, result]) => ({ cell, result }));
    expect([...deduce(ruleSetOf({}), reports).wrecks].map(cellName).sort()).toEqual([
      "A1",
      "A2",
      "E5",
      "E6",
      "E7",
    ]);
  });

  test("is all that every fitting layout agrees on", () => {
    const property = fc.property(
      fc.nat(),
      fc.constantFrom(...TELLINGS),
      fc.integer({ min: 8, max: 24 }),
      (seed, tell, count) => {
        const rules = ruleSetOf({ board: { rows: 5, columns: 5 }, ships: [3, 2, 2], tell });
        const random = randomStream(String(seed), "test");
        const cells = shuffled(random, cellsOf(rules)).slice(0, count);
        const reports = strikeAll(rules, randomFleet(rules, random), [], cells);
        const dry = ({ length }) =>
          placements(rules, length).filter(
            (ship) => !reports.some(({ cell, result }) => result === "miss" && ship.includes(cell)),
          );
        const layouts = rules.ships
          .reduce(
            (fleets, ship) => fleets.flatMap((fleet) => dry(ship).map((next) => [...fleet, next])),
            [[]],
          )
          .filter(
            (fleet) =>
              !fleetFault(rules, fleet) &&
              JSON.stringify(strikeAll(rules, fleet, [], cells)) === JSON.stringify(reports),
          );
        const wrecked = layouts.map((fleet) => fleet.filter((ship) => isSunk(ship, reports)));
        const { wrecks, sunk } = deduce(rules, reports);
        expect(wrecks).toEqual(
          new Set(cells.filter((cell) => wrecked.every((ships) => ships.flat().includes(cell)))),
        );
        for (const size of [2, 3]) {
          const fewest = Math.min(
            ...wrecked.map((ships) => ships.filter(({ length }) => length === size).length),
          );
          expect(rules.ships.filter(({ length }, n) => length === size && sunk[n])).toHaveLength(
            fewest,
          );
        }
      },
    );
    fc.assert(property, runs(150));
  });

  test("is true of the hidden fleet, under any rules", () => {
    const telling = fc.constantFrom(...TELLINGS);
    const property = fc.property(
      fc.nat(),
      telling,
      fc.boolean(),
      fc.nat(42),
      (seed, tell, touch, count) => {
        const rules = ruleSetOf({ ...SMALL, tell, touch });
        const random = randomStream(String(seed), "test");
        const fleet = randomFleet(rules, random);
        const reports = [];
        for (const cell of shuffled(random, cellsOf(rules)).slice(0, count))
          reports.push(strike(rules, fleet, reports, cell));
        const { sunk, wrecks, ruledOut } = deduce(rules, reports);
        const isWreck = fleet.map((ship) => isSunk(ship, reports));
        const among = (flags, name) =>
          rules.ships.filter((ship, n) => flags[n] && ship.name === name).length;
        expect(fleet.filter((_, n) => isWreck[n]).flat()).toEqual(
          expect.arrayContaining([...wrecks]),
        );
        expect(fleet.flat().filter((cell) => ruledOut.has(cell))).toEqual([]);
        for (const { name } of rules.ships)
          expect(among(sunk, name)).toBeLessThanOrEqual(among(isWreck, name));
      },
    );
    fc.assert(property, runs(300));
  });
});

test("statistics and learning keep rule sets apart", async () => {
  const sets = [{}, { rules: "hasbro" }, { tell: "nothing" }, SMALL];
  for (const options of sets) await finish(await battleshipGame({ level: "easy", ...options }, []));
  const { kinds } = statisticsOf(await allSavedGames()).games.battleship;
  expect(kinds.map(({ kind }) => kind).sort()).toEqual([
    "against easy",
    "against easy, 6×7, ships 3-2-2-1",
    "against easy, hasbro",
    "against easy, sinkings untold",
  ]);
  for (const options of sets) expect(await knownFleets(ruleSetOf(options))).toHaveLength(1);
  expect(await knownFleets(ruleSetOf({ touch: false }))).toEqual([]);
});
