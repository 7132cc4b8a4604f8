import fc from "fast-check";
import { expect, test } from "vitest";
import { squaresOf } from "../../../machines/bingo/card.ts";
import { DECK_75, deckOf } from "../../../machines/bingo/deck.ts";
import { allSquares, meets } from "../../../machines/bingo/goal.ts";
import { range } from "../../../machines/core/lists.ts";
import { goalNames, parseGoals } from "../../../src/games/bingo/goals/names.ts";
import { marksAtTheDeal, oddsOf } from "../../../src/games/bingo/odds/exact.ts";
import { outlookOf } from "../../../src/games/bingo/odds/outlook.ts";
import { openRecording } from "../../../src/games/saved.ts";
import { card, row } from "../../support/cards.ts";
import { bingoGame, play, runs, THREE_ROWS, writeInHome } from "../../support/games.ts";

const odds = (name, free = false, balls = 75) =>
  oddsOf(
    parseGoals(name, deckOf(balls))[0],
    deckOf(balls),
    marksAtTheDeal(deckOf(balls), free),
    balls,
  );

test.each([
  ["line", 43.5455813979, 41.3685738643],
  ["2-lines", 51.4480012627, 49.7706898728],
  ["3-lines", 56.1706526267, 54.7894636537],
  ["blackout", 73.0769230769, 72.96],
  // The last of k given balls among 75 comes at 76k / (k + 1) on average.
  ["four-corners", (76 * 4) / 5, (76 * 4) / 5],
  ["x", (76 * 9) / 10, (76 * 8) / 9],
])("%s takes the known mean of calls", (goal, plain, free) => {
  expect(odds(goal).mean).toBeCloseTo(plain, 9);
  expect(odds(goal, true).mean).toBeCloseTo(free, 9);
});

test("the curve has the known values, and runs from exactly 0 to exactly 1", () => {
  const { byCall } = odds("3-lines");
  expect(byCall.findIndex((chance) => chance > 0)).toBe(12);
  expect(byCall[40]).toBeCloseTo(0.014793146738, 11);
  expect(byCall[50]).toBeCloseTo(0.188405997577, 11);
  expect(byCall[60]).toBeCloseTo(0.728469811841, 11);
  expect(byCall.slice(73)).toEqual([1, 1, 1]);
  expect(byCall).toEqual(byCall.toSorted((a, b) => a - b));
  expect(odds("line", true).byCall[20]).toBeCloseTo(0.022874453346, 11);
});

test("a 90-ball ticket has fifteen numbers in three rows", () => {
  const last = (k) => (91 * k) / (k + 1);
  expect(odds("full-house", false, 90).mean).toBeCloseTo(last(15), 9);
  expect(odds("line", false, 90).mean).toBeCloseTo(3 * last(5) - 3 * last(10) + last(15), 9);
});

test("from any position, the odds are those of trying every set of balls", () => {
  const open = fc.uniqueArray(fc.nat(24), { minLength: 1, maxLength: 8 });
  const property = fc.property(
    fc.constantFrom(
      ...goalNames(DECK_75),
      "7-lines",
      "line or four-corners",
      "2-lines or six-pack",
    ),
    open,
    (name, squares) => {
      const [goal] = parseGoals(name, DECK_75);
      const marks = allSquares(DECK_75) & ~squaresOf(squares);
      const left = squares.length + 2;
      const tallies = range(left + 1).map(() => ({ won: 0, all: 0 }));
      for (const drawn of range(2 ** left)) {
        const tally = tallies[drawn.toString(2).replaceAll("0", "").length];
        tally.all++;
        if (meets(goal, marks | squaresOf(squares.filter((_, n) => (drawn >> n) & 1)), DECK_75)) {
          tally.won++;
        }
      }
      expect(oddsOf(goal, DECK_75, marks, left).byCall).toEqual(
        tallies.map(({ won, all }) => expect.closeTo(won / all, 12)),
      );
    },
  );
  fc.assert(property, runs(150));
});

test("a ball that would win on two cards counts once", async () => {
  const twin = { id: "2", squares: [...row(1), ...card("", 6).squares.slice(5)] };
  const game = await bingoGame({ goal: "line" }, [card(), twin, card("3", 11)]);
  await play(game, row(1).slice(1), row(11).slice(1));
  expect(outlookOf(game.view)).toMatchObject({ waitingOn: [1, 11], nextCallWins: 2 / 67 });
});

test("replay says how lucky a win was, and owns up to simulating", async () => {
  const verdictOf = async (cards) => {
    const game = await bingoGame({}, cards);
    await play(
      game,
      [...range(10, 6), ...range(10, 21), ...range(5, 36)].filter((n) => n % 15 !== 8),
      "41 42",
      THREE_ROWS,
    );
    return (await game.definition.replay.review((await openRecording(game.sitting.store)).steps))
      .verdict[0];
  };
  expect(await verdictOf([card()])).toBe(
    "Luck: one card makes three lines by call 39 in 1.1% of games (mean 56.2).",
  );
  expect(await verdictOf([card(), card("2", 6)])).toMatch(/2 cards in about 2% \(simulated\)/);
});

test("a six-pack is met on call 18 with the chance that the Wizard of Odds gives", () => {
  const drawing = writeInHome("block.txt", "turns, anywhere\n.....\n.XX..\n.XX..\n.XX..\n.....");
  for (const goal of ["six-pack", drawing]) {
    const { byCall } = odds(goal, true);
    expect(byCall[18] - byCall[17]).toBeCloseTo(0.00177471, 8);
  }
});

test("any 64 shapes have the odds of trying every set of words", () => {
  const list = { size: 3, words: range(11).map(String) };
  const anyShapes = fc.uniqueArray(fc.integer({ min: 1, max: 511 }), {
    minLength: 64,
    maxLength: 64,
  });
  const property = fc.property(anyShapes, (shapes) => {
    const [won, all] = [Array(12).fill(0), Array(12).fill(0)];
    for (const drawn of range(2 ** 11)) {
      const calls = drawn.toString(2).replaceAll("0", "").length;
      all[calls]++;
      if (shapes.some((shape) => (drawn & shape) === shape)) won[calls]++;
    }
    expect(oddsOf({ name: "any", shapes }, list, 0, 11).byCall).toEqual(
      won.map((count, calls) => expect.closeTo(count / all[calls], 12)),
    );
  });
  fc.assert(property, runs(30));
});

test("the longest word list keeps its precision", () => {
  const list = { size: 5, words: range(1000).map(String) };
  const [goal] = parseGoals("four-corners", list);
  expect(oddsOf(goal, list, 0, 1000).mean).toBeCloseTo((1001 * 4) / 5, 8);
});
