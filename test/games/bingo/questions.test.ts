import { expect, test } from "vitest";
import { card, row } from "../../support/cards.ts";
import { bingoGame, play, refusalOf } from "../../support/games.ts";

test.each([
  ["last", "I 17, call 2."],
  ["again", "I 17, call 2."],
  ["calls", "2 calls: B 9, I 17."],
  ["needs", "0 lines made; your card needs 4."],
  ["row 2", "Row 2: 2, 17 marked, 32, 47, 62."],
  ["column i", "Column I: 16, 17 marked, 18, 19, 20."],
])("%j is answered in a sentence, and is no turn", async (question, answer) => {
  const game = await bingoGame({ goal: "line" });
  expect(await play(game, "9 17", question)).toBe(answer);
  await play(game, "u");
  expect(game.view.calls).toEqual([9]);
});

test("a row that the card lacks is refused, and calls nothing", async () => {
  const game = await bingoGame();
  expect(await refusalOf(game, "row 6")).toMatch(/from 1 to 5/);
  expect(await play(game, "last")).toBe("Nothing has been called yet.");
});

test("of two cards that need as many calls, the nearest has more ways", async () => {
  const game = await bingoGame({ goal: "line" }, [card("1"), card("2", 6)]);
  await play(game, row(1).slice(1), row(6).slice(1), row(7).slice(1));
  expect(await play(game, "needs")).toMatch(/^The nearest, card 2, needs 1: 6 or 7\./);
});

test("after a call, only what has changed is said", async () => {
  const game = await bingoGame({ goal: "line" });
  const status = async (line: string) => {
    const { steps } = await game.submit(line);
    return game.definition.text.status(steps.at(-1), steps[0]);
  };
  expect(await status("1")).toEqual(["0 lines made; your card needs 4."]);
  expect(await status("9")).toEqual([]);
});
