import { describe, expect, test } from "vitest";
import { startMatch } from "../../../src/games/bingo/definition.ts";
import { openRecording } from "../../../src/games/saved.ts";
import { card, row } from "../../support/cards.ts";
import { bingoGame, json, play, refusalOf } from "../../support/games.ts";

const ROOM = [card("7"), card("8", 6), card("Table 9", 11)];
const evening = (options = {}, cards = ROOM) => bingoGame({ host: true, ...options }, cards);

async function claim(game, what) {
  const { steps, refused } = await game.submit(`check ${what}`);
  return refused ?? json(game, steps.at(-1)).claim;
}

test("the game goes on until a claim, which says when the card won", async () => {
  const game = await evening();
  await play(game, row(1), "6 7");
  expect(json(game)).toMatchObject({ status: "playing", goal: "line", winners: ["7"] });
  expect(json(game).cards).toBeUndefined();
  expect(await claim(game, "8")).toEqual({ id: "8", valid: false, wonAt: null });
  expect(await play(game, "check 8")).toBe("Card 8 is not valid: it lacks 8, 9 and 10.");
  expect(await claim(game, "#007")).toEqual({ id: "7", valid: true, wonAt: 5, late: true });
  expect(json(game).status).toBe("won");
  expect(await refusalOf(game, "d")).toMatch(/round is over/);
  expect(await claim(game, "7")).toEqual({ id: "7", valid: true, wonAt: 5, late: true });
  expect(await claim(game, "117")).toMatch(/no card "117"/);
});

test("ties, stages and rounds end in one summary, and every check is in the replay", async () => {
  const game = await evening({ goal: "line,2-lines" });
  await play(
    game,
    row(1),
    row(11),
    "check 8",
    "check 7",
    "check table 9",
    row(2),
    "check 7",
    "new four-corners",
    "6 10 66 70",
    "check 8",
  );
  expect(game.definition.text.farewell(game.view)).toEqual([
    "The winners:",
    "Round 1. One line: a tie between cards 7 (call 5) and Table 9 (call 10).",
    "Round 1. Two lines: won by card 7 on call 15.",
    "Round 2. Four corners: won by card 8 on call 4.",
  ]);
  const { timeline } = await openRecording(game.sitting.store);
  expect(timeline.filter(({ kind }) => kind === "note").map(({ label }) => label)).toEqual([
    "card 8: false claim",
  ]);
});

test("a claim falls with the call that it stood on", async () => {
  const game = await evening();
  await play(game, row(1), "check 7", "61=75", "61");
  expect(json(game)).toMatchObject({ status: "playing", claims: [] });
});

test("ties can be checked together, and a goal changed after a claim is the next one", async () => {
  const game = await evening({ goal: "line,blackout" });
  await play(game, row(1), row(6), "check 7, 8", "goal x");
  expect(json(game)).toMatchObject({ goals: ["line", "x"], stage: 2 });
  expect(await play(game, "summary")).toMatch(/a tie between cards 7 .* and 8/);
  expect(await play(game, "-66")).toBe(
    "Took back O 66. That voids the win of card 8. One line: won by card 7 on call 5.",
  );
});

test("the host can ask who has won or is one away", async () => {
  const game = await evening();
  expect(await play(game, row(1), row(6).slice(1), "winners")).toBe("Won (1): 7. One away (1): 8.");
});

test("balls that cannot matter can be left out, and each round has its own order", async () => {
  const game = await evening({ goal: "four-corners", skipUnused: true });
  await play(game, Array(30).fill("d"));
  const { calls } = game.view;
  expect(calls.filter((ball) => ball > 15 && ball < 61)).toEqual([]);
  expect(await refusalOf(game, "d")).toBe("Every ball that can matter has been called.");
  await play(game, "skip", "d", "skip", "new", Array(30).fill("d"));
  expect(game.view.calls).not.toEqual(calls);
});

describe("without a card file, a claim is checked by its numbers", () => {
  test.each([
    ["a row", {}, "61 46 31 16 1", { valid: true, wonAt: 5 }],
    ["a column", {}, "1,2,3,4,5", { valid: true, wonAt: 9 }],
    ["a line through a free centre", {}, "1 16 free 46 61", { valid: true }],
    ["four numbers, where centres are free", { free: true }, "1 16 46 61", { valid: true }],
    ["an uncalled number", {}, "1 16 31 46 62", { valid: false, wonAt: null }],
    ["a whole card", {}, card().squares.join(" "), { valid: true, wonAt: 5 }],
    ["a whole card that has not won", { goal: "x" }, card().squares.join(" "), { valid: false }],
  ])("%s", async (_, options, numbers, verdict) => {
    const game = await evening(options, []);
    await play(game, row(1), "2 3 4 5");
    expect(await claim(game, numbers)).toMatchObject(verdict);
  });

  test.each(["1 16 31 46", "1 2 31 46 61", "1 1 1 1 1"])("%s cannot be a line", async (numbers) => {
    const game = await evening({}, []);
    await play(game, row(1), "2");
    expect(await refusalOf(game, `check ${numbers}`)).toMatch(/cannot make one line|twice/);
  });

  test("a 90-ball line is five numbers from five columns", async () => {
    const game = await startMatch({ host: true, balls: 90, goal: "line" });
    await play(game, "1 2 12 23 34 90");
    expect(await claim(game, "1 2 12 23 34")).toMatch(/cannot make/);
    expect(await claim(game, "1 12 23 34 45")).toMatchObject({ valid: false });
    expect(await claim(game, "1 12 23 34 90")).toMatchObject({ valid: true, wonAt: 6 });
  });
});
