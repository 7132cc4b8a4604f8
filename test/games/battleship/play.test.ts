import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LEVELS } from "../../../machines/battleship/events.ts";
import { fleetFault, wasShot } from "../../../machines/battleship/fleet.ts";
import { CLASSIC } from "../../../machines/battleship/rule-set.ts";
import { viewFor } from "../../../machines/battleship/view.ts";
import { range, sum } from "../../../machines/core/lists.ts";
import { randomFleet } from "../../../src/games/battleship/engine/random-fleet.ts";
import { shotsToWin } from "../../../src/games/battleship/opponent/arena.ts";
import { allSavedGames, openMatch, openRecording } from "../../../src/games/saved.ts";
import { randomStream } from "../../../src/lib/random.ts";
import { branch } from "../../../src/match/recording.ts";
import {
  battleshipGame,
  CELLS,
  cellName,
  FLEET,
  json,
  OTHER_FLEET,
  play,
  refusalOf,
  runs,
} from "../../support/games.ts";

const TARGETS = OTHER_FLEET.flat().map(cellName);

/** Fires at the first cells not yet shot until the game ends. */
async function finish(game) {
  while (json(game).status === "playing") {
    const { shots, due } = viewFor(
      game.look((position) => position),
      game.view.shooter,
    );
    await play(
      game,
      CELLS.filter((cell) => !wasShot(shots, cell))
        .slice(0, due)
        .map(cellName)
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
    expect(game.count).toBe(1);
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

test.each(GAMES)("a whole game of %o", async (options) => {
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
});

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

  test("go-again says to fire again", async () => {
    expect(await play(await battleshipGame({ goAgain: true }), "I9")).toMatch(/hit\. +Fire again/);
  });

  test("no-touch refuses ships that meet, and has hints", async () => {
    expect(fleetFault({ ...CLASSIC, noTouch: true }, FLEET)).toMatchObject({
      fault: "touch",
      ship: { name: "battleship" },
      other: { name: "carrier" },
    });
    expect(await refusalOf(await battleshipGame({ touch: false }, []), "hint")).toBeUndefined();
  });
});

describe("what is hidden changes nothing that is seen", () => {
  const fleets = fc.nat().map((n) => randomFleet(CLASSIC, randomStream(String(n), "test")));

  test("a seat's view is the same whatever the unhit part of the other fleet is", async () => {
    const property = fc.asyncProperty(fleets, fleets, async (one, another) => {
      const games = [
        await battleshipGame({}, [FLEET, one]),
        await battleshipGame({}, [FLEET, another]),
      ];
      const clear = CELLS.filter((cell) => ![...one, ...another].flat().includes(cell)).slice(0, 8);
      for (const game of games) await play(game, ...clear.map(cellName));
      const [first, second] = games.map((game) => [
        viewFor(
          game.look((position) => position),
          0,
        ),
        json(game),
        game.definition.text.overview(game.view),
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
        await play(game, ...range(10, 50 + 20 * index).map(cellName));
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
    expect(game.definition.text.overview(game.view).join()).not.toContain("carrier");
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
  expect(await game.definition.replay.review(unfinished.steps)).toBeUndefined();
  await expect(branch(unfinished, 0)).rejects.toThrow(/cannot be branched/);

  await play(game, ...TARGETS);
  const finished = await openRecording(game.sitting.store);
  const { remarks, verdict } = await game.definition.replay.review(finished.steps);
  expect(remarks.get(1)).toMatch(/^A1 had 8%; the hint, [A-J]\d+, had (1[6-9]|2[01])%\.$/);
  expect(verdict[0]).toMatch(/^Costliest shots: turn \d+ /);
  expect(json(await branch(finished, 1))).toMatchObject({
    status: "playing",
    shots: { length: 1 },
  });
  expect((await allSavedGames()).map(({ assisted }) => assisted).sort()).toEqual([false, true]);
});

test("the review finds no fault with a game that followed every hint", async () => {
  const game = await battleshipGame({ solo: true, seed: "5" }, []);
  while (game.view.status === "playing") {
    const { steps } = await game.submit("hint");
    await play(game, json(game, steps[0]).hint.best);
  }
  const { steps } = await openRecording(game.sitting.store);
  expect(await game.definition.replay.review(steps)).toMatchObject({
    verdict: ["Every shot was as good as the hint's."],
    landmarks: [],
  });
});

describe("questions", () => {
  test.each([
    [
      "ships",
      "Targets for you: 4 afloat, 1 sunk: carrier (5), battleship (4), cruiser (3) and submarine (3).",
    ],
    ["hits", "Hit, and not known to be sunk: J1. Sunk: I9 and J9."],
    ["last", "You: J2, miss."],
    ["row j", "Row J: hit 1; sunk 9; miss 2; open 3, 4, 5, 6, 7, 8, 10."],
    ["row A", "Row A: open throughout."],
  ])("%s is answered, and is no turn", async (line, answer) => {
    const game = await battleshipGame({ solo: true });
    await play(game, "I9", "J9", "J1", "J2");
    expect(await play(game, line)).toBe(answer);
    expect(game.count).toBe(4);
  });

  test("last repeats the whole of a salvo", async () => {
    const game = await battleshipGame({ salvo: true });
    expect(await play(game, "last")).toBe("No shots yet.");
    const said = await play(game, "A1,A2,A3,A4,J1");
    expect(said).toContain(await play(game, "B1,B2,B3,B4,B5", "u", "last"));
    expect(await play(game, "last")).toMatch(/^You: A1, miss;.*J1, hit\. +Computer:( [^;]+;){4}/);
  });

  test.each([
    ["row", /row B/],
    ["row z", /rows are A–J/],
  ])("%s is refused with a way out", async (line, cause) => {
    expect(await refusalOf(await battleshipGame(), line)).toMatch(cause);
  });

  test("a hint starts with its advice, and only map reads out the chances", async () => {
    const game = await battleshipGame();
    const said = async (line) =>
      game.definition.text.status((await game.submit(line)).steps[0]).join(" ");
    expect(await said("hint")).toMatch(/^Best shot: .{0,200}$/);
    expect(await said("map")).toMatch(/^Best shot: .*A {2}8 11 14/);
  });
});

describe("placing by lines", () => {
  test("moves the ships named, and any that are in their way", async () => {
    const game = await battleshipGame();
    expect(await play(game, "place J1-J5, destroyer B1 down")).toMatch(
      /carrier J1-J5.*destroyer B1-C1/,
    );
    expect(fleetFault(CLASSIC, game.view.fleet)).toBeUndefined();
    game.close();
    expect(json(await openMatch(game.sitting.store))).toEqual(json(game));
  });

  test.each([
    ["place", /Say where/],
    ["place carrier A8 across", /run off the board/],
    ["place A1-B5", /straight/],
    ["place canoe A1", /not a ship's position/],
    ["place J1-J5, J2-J3", /destroyer overlaps the carrier/],
    ["place last", /no earlier fleet/],
  ])("%s is refused", async (line, cause) => {
    expect(await refusalOf(await battleshipGame(), line)).toMatch(cause);
  });

  test("last is the fleet of the game before, however this one has been arranged", async () => {
    await play(await battleshipGame({}, [OTHER_FLEET, FLEET]), "A1");
    const game = await battleshipGame();
    await play(game, "place J1-J5", "place last");
    expect(game.view.fleet).toEqual(OTHER_FLEET);
    await play(game, "A1");
    expect(await refusalOf(game, "place last")).toMatch(/before the first shot/);
  });
});

test("hard knows the fleets of finished games against the computer, and no others", async () => {
  await play(await battleshipGame({ level: "easy" }), ...TARGETS);
  await play(await battleshipGame({}, [OTHER_FLEET, FLEET]), "A1");
  await finish(await battleshipGame({ twoPlayer: true }, [OTHER_FLEET, FLEET]));
  expect(
    (await battleshipGame({ level: "hard" })).look((position) => position).context.deal.known,
  ).toEqual([FLEET]);
});

test("easy shoots at random, and normal far better", () => {
  const mean = (level) =>
    sum(range(100).map((seed) => shotsToWin(CLASSIC, level, String(seed)))) / 100;
  expect(Math.abs(mean("easy") - 95.4)).toBeLessThan(1.5);
  expect(mean("normal")).toBeLessThan(55);
});

test("random fleets hold a corner and the centre as often as all layouts do", () => {
  const random = randomStream("1", "uniform");
  const cells = range(20_000).flatMap(() => randomFleet(CLASSIC, random).flat());
  const share = (group) =>
    cells.filter((cell) => group.includes(cell)).length / 20_000 / group.length;
  expect(share([0, 9, 90, 99])).toBeCloseTo(0.08, 2);
  expect(share([44, 45, 54, 55])).toBeCloseTo(0.214, 2);
});
