import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LEVELS } from "../../../machines/battleship/events.ts";
import { fleetFault, wasShot } from "../../../machines/battleship/fleet.ts";
import { makeCell } from "../../../machines/battleship/grid.ts";
import { viewFor } from "../../../machines/battleship/view.ts";
import { range, sum } from "../../../machines/core/lists.ts";
import { shotsToWin } from "../../../src/games/battleship/arena.ts";
import { randomFleet } from "../../../src/games/battleship/engine/random-fleet.ts";
import { parseFleet } from "../../../src/games/battleship/fleet-file.ts";
import { allSavedGames, openMatch, openRecording } from "../../../src/games/saved.ts";
import { Refused } from "../../../src/lib/errors.ts";
import { randomStream } from "../../../src/lib/random.ts";
import { branch } from "../../../src/match/recording.ts";
import {
  battleshipGame,
  FLEET,
  json,
  OTHER_FLEET,
  play,
  refusalOf,
  runs,
} from "../../support/games.ts";

const TARGETS = OTHER_FLEET.flat().map(makeCell);

/** Fires at the first cells not yet shot until the game ends. */
async function finish(game) {
  while (json(game).status === "playing") {
    const { shots, due } = viewFor(game.now.position, game.view.shooter);
    await play(
      game,
      CELLS.filter((cell) => !wasShot(shots, cell))
        .slice(0, due)
        .map(makeCell)
        .join(","),
    );
  }
}

describe("typing a shot", () => {
  test.each(["B7", "b 7", "7b", "2 7", "s B7", "sb7", "shot b-7"])("%s is B7", async (line) => {
    const game = await battleshipGame();
    await play(game, line);
    expect(json(game)).toMatchObject({
      shots: [{ cell: "B7", result: "miss" }],
      incoming: { length: 1 },
    });
  });

  test.each([
    ["K1", /off the board/],
    ["A11", /off the board/],
    ["A0", /off the board/],
    ["S7", /off the board/],
    ["a1", /A1 has already been shot/],
    ["x", /not a cell/],
    ["B1, B2", /one shot/],
  ])("%s costs no turn", async (line, cause) => {
    const game = await battleshipGame();
    await play(game, "A1");
    expect(await refusalOf(game, line)).toMatch(cause);
    expect(game.now.count).toBe(1);
  });

  test("s asks for a cell, and a sinking is named", async () => {
    const game = await battleshipGame({ solo: true });
    expect(await play(game, "S")).toMatch(/Which cell/);
    expect(await play(game, "I9")).toBe("You: I9, hit.");
    expect(await play(game, "J9")).toBe("You: J9, sunk the destroyer.");
  });

  test("any text is played or refused", async () => {
    const game = await battleshipGame({ solo: true });
    const pieces = fc
      .array(fc.constantFrom(..."a j k s 0 1 10 , - shot".split(" "), " "))
      .map((all) => all.join(""));
    const property = fc.asyncProperty(
      fc.oneof(fc.string({ unit: "binary" }), pieces),
      async (line) => {
        expect((await game.submit(line)).refused ?? "").not.toMatch(/\p{Cc}|undefined|NaN/u);
        expect(game.view.shots.every(({ cell }) => CELLS.includes(cell))).toBe(true);
      },
    );
    await fc.assert(property, runs(500));
  });
});

const MODES = [{ solo: true }, { twoPlayer: true }, ...LEVELS.map((level) => ({ level }))];
const HOUSE_RULES = [
  {},
  { salvo: true },
  { goAgain: true },
  { touch: false },
  { salvo: true, goAgain: true },
];
const GAMES = MODES.flatMap((mode) => HOUSE_RULES.map((rules) => ({ ...mode, ...rules })));

test.each(GAMES.filter(({ level, touch }) => level !== "hard" || touch !== false))(
  "a whole game of %o",
  async (options) => {
    const game = await battleshipGame(options, []);
    await finish(game);
    const { status, shots, incoming, enemyFleet } = json(game);
    const sunk = (reports) => reports.filter(({ result }) => result === "sunk").length;
    expect([sunk(shots), sunk(incoming)].filter((count) => count === 5)).toHaveLength(1);
    expect(status).toBe(sunk(shots) === 5 || options.twoPlayer ? "won" : "lost");
    expect(new Set(incoming.map(({ cell }) => cell)).size).toBe(incoming.length);
    for (const { cell, result } of shots) {
      expect(Object.values(enemyFleet).flat().includes(cell)).toBe(result !== "miss");
    }
    game.close();
    expect(json(await openMatch(game.sitting.store))).toEqual(json(game));
  },
);

describe("house rules", () => {
  test("a salvo is a shot for each ship afloat", async () => {
    const game = await battleshipGame({ twoPlayer: true, salvo: true });
    expect(await refusalOf(game, "A1")).toMatch(/salvo is 5 shots/);
    expect(await refusalOf(game, "A1,A2,A3,A4,A1")).toMatch(/A1 is in that salvo twice/);
    await play(game, "I9, J9, A1, A2, A3");
    expect(json(game)).toMatchObject({ turn: 2, salvo: 4 });
  });

  test("a hit earns another turn", async () => {
    const game = await battleshipGame({ goAgain: true });
    await play(game, "I9");
    expect(json(game).incoming).toEqual([]);
    await play(game, "A1");
    expect(
      json(game)
        .incoming.map(({ result }) => result)
        .lastIndexOf("miss"),
    ).toBe(json(game).incoming.length - 1);
  });

  test("hard and hint say that they do not cover no-touch", async () => {
    await expect(battleshipGame({ level: "hard", touch: false })).rejects.toThrow(
      /does not cover the no-touch rule/,
    );
    expect(await refusalOf(await battleshipGame({ touch: false }, []), "hint")).toMatch(
      /does not cover/,
    );
    expect(fleetFault(FLEET, true)).toEqual({
      fault: "touch",
      ship: "battleship",
      other: "carrier",
    });
  });
});

describe("what is hidden changes nothing that is seen", () => {
  const fleets = fc.nat().map((n) => randomFleet(randomStream(String(n), "test")));

  test("a seat's view is the same whatever the unhit part of the other fleet is", async () => {
    const property = fc.asyncProperty(fleets, fleets, async (one, another) => {
      const games = [
        await battleshipGame({}, [FLEET, one]),
        await battleshipGame({}, [FLEET, another]),
      ];
      const clear = CELLS.filter((cell) => ![...one, ...another].flat().includes(cell)).slice(0, 8);
      for (const game of games) await play(game, ...clear.map(makeCell));
      const [first, second] = games.map((game) => [
        viewFor(game.now.position, 0),
        json(game),
        game.definition.overview(game.view),
      ]);
      expect(first).toEqual(second);
    });
    await fc.assert(property, runs(10));
  });

  test.each(LEVELS)("%s shoots the same until it is told something different", async (level) => {
    const property = fc.asyncProperty(fleets, fleets, async (one, another) => {
      const games = [
        await battleshipGame({ level }, [one, FLEET]),
        await battleshipGame({ level }, [another, FLEET]),
      ];
      for (const [index, game] of games.entries()) {
        await play(game, ...range(10, 50 + 20 * index).map(makeCell));
      }
      const [first, second] = games.map((game) => game.view.incoming);
      const told = first.findIndex(
        (report, n) => JSON.stringify(report) !== JSON.stringify(second[n]),
      );
      const cells = (reports) =>
        reports.slice(0, told < 0 ? undefined : told + 1).map(({ cell }) => cell);
      expect(cells(first)).toEqual(cells(second));
    });
    await fc.assert(property, runs(4));
  });

  test("two players' fleets stay out of all text until the end", async () => {
    const game = await battleshipGame({ twoPlayer: true });
    expect(game.view).toMatchObject({ fleet: undefined, enemyFleet: undefined });
    expect(game.definition.overview(game.view).join()).not.toContain("carrier");
  });

  test("--reveal lasts for one sitting", async () => {
    const game = await battleshipGame({ reveal: true });
    expect(json(game).enemyFleet.destroyer).toEqual(["I9", "J9"]);
    game.close();
    expect(json(await openMatch(game.sitting.store)).enemyFleet).toBeUndefined();
  });
});

test("undo takes back the reply too, and the same shot gets the same reply", async () => {
  const game = await battleshipGame();
  await play(game, "A1", "A2");
  const before = json(game);
  await play(game, "u");
  expect(json(game).incoming).toHaveLength(1);
  await play(game, "A2");
  expect(json(game)).toEqual(before);
});

test.each([
  [{}, ["A1"], false],
  [{}, ["A1", "u", "r"], true],
  [{}, ["hint", "A1"], true],
  [{ reveal: true }, ["A1"], true],
])("with %o and %j, assisted is %s", async (options, typed, assisted) => {
  await play(await battleshipGame(options), ...typed);
  expect(await allSavedGames()).toMatchObject([{ assisted }]);
});

test("only a finished game is reviewed or branched", async () => {
  const game = await battleshipGame({ solo: true });
  await play(game, "A1");
  const unfinished = await openRecording(game.sitting.store);
  expect(await game.definition.review(unfinished.steps)).toBeUndefined();
  await expect(branch(unfinished, 0)).rejects.toThrow(/cannot be branched/);

  await play(game, ...TARGETS);
  const finished = await openRecording(game.sitting.store);
  const { remarks, verdict } = await game.definition.review(finished.steps);
  expect(remarks.get(1)).toBe("A1 had 8%; the best, E5, had 21%.");
  expect(verdict[0]).toMatch(/^Costliest shots: turn \d+ /);
  expect(json(await branch(finished, 1))).toMatchObject({
    status: "playing",
    shots: { length: 1 },
  });
  expect((await allSavedGames()).map(({ assisted }) => assisted).sort()).toEqual([false, true]);
});

test("hard knows the fleets of finished games against the computer, and no others", async () => {
  await play(await battleshipGame({ level: "easy" }), ...TARGETS);
  await play(await battleshipGame({}, [OTHER_FLEET, FLEET]), "A1");
  await finish(await battleshipGame({ twoPlayer: true }, [OTHER_FLEET, FLEET]));
  expect((await battleshipGame({ level: "hard" })).now.position.context.deal.known).toEqual([
    FLEET,
  ]);
});

test("easy shoots at random, and normal far better", () => {
  const mean = (level) => sum(range(100).map((seed) => shotsToWin(level, String(seed)))) / 100;
  expect(Math.abs(mean("easy") - 95.4)).toBeLessThan(1.5);
  expect(mean("normal")).toBeLessThan(55);
});

test("random fleets hold a corner and the centre as often as all layouts do", () => {
  const random = randomStream("1", "uniform");
  const cells = range(20_000).flatMap(() => randomFleet(random).flat());
  const share = (group) =>
    cells.filter((cell) => group.includes(cell)).length / 20_000 / group.length;
  expect(share([0, 9, 90, 99])).toBeCloseTo(0.08, 2);
  expect(share([44, 45, 54, 55])).toBeCloseTo(0.214, 2);
});

describe("a fleet file", () => {
  const named = Object.fromEntries(SHIPS.map(({ name }, n) => [name, FLEET[n].map(makeCell)]));

  test("may be in any case and order, or a whole state", () => {
    expect(
      parseFleet(JSON.stringify({ ...named, destroyer: "e2, 1e" }).toUpperCase(), false),
    ).toEqual(FLEET);
    expect(parseFleet(`// mine\n${JSON.stringify(named).replace("}", ",}")}`, false)).toEqual(
      FLEET,
    );
    expect(parseFleet(JSON.stringify({ game: "battleship", fleet: named }), false)).toEqual(FLEET);
  });

  test.each([
    [{ destroyer: undefined }, /destroyer is missing/],
    [{ destroyer: ["E1", "F2"] }, /2 cells in a straight/],
    [{ destroyer: ["F10", "G1"] }, /2 cells in a straight/],
    [{ destroyer: ["A1", "A2"] }, /destroyer overlaps the carrier/],
    [{ destroyer: ["K1", "K2"] }, /off the board/],
    [{ canoe: ["J1"] }, /no ship called "canoe"/],
  ])("with %j is refused", (change, cause) => {
    expect(() => parseFleet(JSON.stringify({ ...named, ...change }), false)).toThrow(cause);
  });

  test("with any value for a ship is legal or refused by name", () => {
    const value = fc.oneof(
      fc.jsonValue(),
      fc.array(fc.constantFrom(...CELLS.map(makeCell)), { maxLength: 3 }),
    );
    const property = fc.property(value, (destroyer) => {
      try {
        expect(
          fleetFault(parseFleet(JSON.stringify({ ...named, destroyer }), false), false),
        ).toBeUndefined();
      } catch (error) {
        expect(error).toBeInstanceOf(Refused);
      }
    });
    fc.assert(property, runs(300));
  });
});
