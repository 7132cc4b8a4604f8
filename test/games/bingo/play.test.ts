import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { range } from "../../../machines/core/lists.ts";
import { startMatch } from "../../../src/games/bingo/definition.ts";
import { narrate } from "../../../src/match/narration.ts";
import { rematch } from "../../../src/match/start.ts";
import { card, row } from "../../support/cards.ts";
import { bingoGame, json, play, refusalOf, runs, THREE_ROWS } from "../../support/games.ts";

describe("typing calls", () => {
  test.each([
    ["7", [7]],
    ["07", [7]],
    ["B7", [7]],
    ["b-07", [7]],
    [" B  7 ", [7]],
    ["7 22,35;  n 40\tO-75", [7, 22, 35, 40, 75]],
    ["7 8 9 -8", [7, 9]],
    ["7 8 B7 = I17", [17, 8]],
    ["7 8 U", [7]],
  ])("%s", async (line, calls) => {
    const game = await bingoGame();
    await play(game, line);
    expect(json(game).calls).toEqual(calls);
  });

  test.each([
    ["0", /0 is out of range/],
    ["76", /76 is out of range/],
    ["7.5", /not a whole number/],
    ["seven", /"seven" is not a number or a command/],
    ["1", /B 1 was already called, as call 1/],
    ["B22", /wrong letter: column B holds 1–15/],
    ["-9", /B 9 has not been called/],
    ["9=10", /B 9 has not been called/],
    ["1=1", /already called/],
    ["2 3 3", /B 3 was already called/],
    ["2 quit", /on a line of its own/],
    ["2 new", /on a line of its own/],
    ["1e1", /not a number/],
    ["check 1", /Only a host/],
    ["\x1b[2J", /"\?\[2J"/],
    ["2 ".repeat(5000), /over 8 KB/],
  ])("%.12s is refused whole, by its cause", async (line, cause) => {
    const game = await bingoGame();
    await play(game, "1");
    expect(await refusalOf(game, line)).toMatch(cause);
    expect(json(game).calls).toEqual([1]);
  });

  test("a number that is not on the card is said so, and still counts", async () => {
    const game = await bingoGame();
    expect(await play(game, "1 9")).toBe("B 1 is on your card. B 9 is not on your card.");
  });

  test.each([{}, { host: true }])("any text is played or refused, in %o", async (options) => {
    const game = await bingoGame(options, options.host ? [] : [card()]);
    const piece = fc.constantFrom(
      ..."0 7 75 B n - = , ; . d u check goal new next free x / constructor".split(" "),
      " ",
    );
    const text = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.array(piece).map((pieces) => pieces.join("")),
    );
    const property = fc.asyncProperty(text, async (line) => {
      const reply = await game.submit(line);
      expect([reply.refused ?? "", ...narrate(game.definition, reply)].join("")).not.toMatch(
        /\p{Cc}|undefined|NaN/u,
      );
    });
    await fc.assert(property, runs(600));
  });
});

describe("winning", () => {
  test("takes three lines, in any mix, and as few as twelve calls", async () => {
    const game = await bingoGame();
    await play(game, row(1), "2 3 4 5", "47 33");
    expect(json(game)).toMatchObject({
      status: "playing",
      cards: [{ lines: 2, needs: 1, waitingOn: [19] }],
    });
    await play(game, "19");
    expect(json(game)).toMatchObject({
      status: "won",
      winners: ["1"],
      cards: [{ lines: 3, needs: 0, waitingOn: [] }],
    });
    expect(game.view.calls).toHaveLength(12);
  });

  test.each(["u", "-63", "63=64", "-1"])(
    "a mistyped winning number is put right by %s",
    async (line) => {
      const game = await bingoGame();
      await play(game, THREE_ROWS, line);
      expect(json(game).status).toBe("playing");
    },
  );

  test("calls after the winning one are left unplayed", async () => {
    const game = await bingoGame();
    expect(await play(game, [...THREE_ROWS, 9, 10])).toMatch(/Left unplayed.*9 and 10/);
    expect(json(game).calls).toEqual(THREE_ROWS);
    expect(await refusalOf(game, "9")).toMatch(/game is over/);
    expect(await refusalOf(game, "d")).toMatch(/game is over/);
  });

  test("cards that win on one call all win", async () => {
    const twin = { id: "twin", squares: [...row(1), ...card("", 6).squares.slice(5)] };
    const game = await bingoGame({ goal: "line" }, [card("a", 11), card("b"), twin]);
    await play(game, row(1));
    expect(json(game).winners).toEqual(["b", "twin"]);
  });

  test("a free centre is marked from the start", async () => {
    const game = await bingoGame({ goal: "line", free: true });
    await play(game, "3 18 48 63");
    expect(json(game)).toMatchObject({
      status: "won",
      cards: [{ rows: { 2: [3, 18, 0, 48, 63] } }],
    });
  });
});

describe("drawing", () => {
  test("no undo or typed call can re-roll a ball", async () => {
    const game = await bingoGame({ goal: "blackout" });
    await play(game, "d d d");
    const [first, second, third] = game.view.calls;
    await play(game, "u u u", String(second), "d d");
    expect(game.view.calls).toEqual([second, first, third]);
  });

  test("a seed fixes the deal, and without one it differs", async () => {
    const rowsOf = async (options) => json(await startMatch(options)).cards[0].rows;
    expect(await rowsOf({ seed: "5" })).toEqual(await rowsOf({ seed: "5" }));
    expect(await rowsOf({})).not.toEqual(await rowsOf({}));
  });
});

describe("stages", () => {
  test("the call after a won stage starts the next, and undo brings the win back", async () => {
    const game = await bingoGame({ goal: "line,2-lines,blackout" });
    await play(game, row(1));
    expect(json(game)).toMatchObject({ status: "won", goal: "line" });
    expect(await play(game, "2")).toBe(
      "One line: won by card 1 on call 5. Now for two lines. B 2 is on your card.",
    );
    expect(json(game)).toMatchObject({ status: "playing", goal: "2-lines" });
    await play(game, "u");
    expect(json(game)).toMatchObject({ status: "won", goal: "line" });
  });

  test("correcting the call that won the stage before takes play back to it", async () => {
    const game = await bingoGame({ goal: "line,2-lines" });
    await play(game, row(1), "9 10");
    expect(await play(game, "-9")).toBe("Took back B 9.");
    expect(await play(game, "61=75")).toMatch(/That voids the win of card 1\. Back to one line\.$/);
    expect(json(game)).toMatchObject({ status: "playing", goal: "line" });
  });

  test("before the first call, a new goal replaces every stage", async () => {
    const game = await bingoGame({ goal: "line,2-lines" });
    await play(game, "goal x");
    expect(game.view.goals).toMatchObject([{ name: "x" }]);
  });

  test("one call can win two stages", async () => {
    const game = await bingoGame({ goal: "line,2-lines" });
    await play(game, "2 3 4 5 16 31 46 61", "1");
    expect(json(game)).toMatchObject({ status: "won", goal: "2-lines" });
  });

  test("next moves on, and loses the last", async () => {
    const game = await bingoGame({ goal: "line,x" });
    await play(game, "next");
    expect(json(game)).toMatchObject({ status: "playing", goal: "x" });
    await play(game, "next");
    expect(json(game).status).toBe("lost");
    await play(game, "u");
    expect(json(game).status).toBe("playing");
  });

  test("the goal can be corrected, and that undone", async () => {
    const game = await bingoGame({ goal: "x,blackout" });
    await play(game, "1 5 61 65", "goal Four Corners");
    expect(json(game)).toMatchObject({ status: "won", goals: ["four-corners", "blackout"] });
    await play(game, "u");
    expect(json(game)).toMatchObject({ status: "playing", goal: "x" });
  });
});

test("a race against rivals goes to whoever meets the goal first", async () => {
  const outcomes = new Set();
  for (const seed of range(12)) {
    const game = await bingoGame({ seed: String(seed), rivals: 2, goal: "line,2-lines" });
    await play(game, Array(75).fill("d"));
    const { status, goal, cards, rivals } = json(game);
    expect([status, goal]).toEqual([cards[0].needs === 0 ? "won" : "lost", "2-lines"]);
    expect([...cards, ...rivals].some(({ needs }) => needs === 0)).toBe(true);
    outcomes.add(status);
  }
  expect(outcomes.size).toBe(2);
});

test("six 90-ball tickets hold every number, and play line, two lines and full house", async () => {
  const game = await startMatch({ balls: 90, cards: 6, seed: "1" });
  const { cards, goals } = json(game);
  expect(
    cards
      .flatMap(({ rows }) => rows.flat())
      .filter(Boolean)
      .sort((a, b) => a - b),
  ).toEqual(range(90, 1));
  expect(goals).toEqual(["line", "2-lines", "blackout"]);
  await play(game, cards[2].rows.flat().filter(Boolean));
  expect(json(game)).toMatchObject({ status: "won", goal: "blackout", winners: ["3"] });
});

test("a new game keeps your own cards, and deals dealt ones afresh", async () => {
  const [own, dealt] = [await bingoGame({ goal: "x" }), await startMatch({})];
  expect(json(await rematch(own))).toEqual(json(own));
  expect(json(await rematch(dealt)).cards).not.toEqual(json(dealt).cards);
});
