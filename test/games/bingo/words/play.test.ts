import { chmodSync, readFileSync, rmSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { deckOf } from "../../../../machines/bingo/deck.ts";
import { parseGoals } from "../../../../src/games/bingo/goals/names.ts";
import { patternNames } from "../../../../src/games/bingo/goals/patterns.ts";
import { Caller } from "../../../../src/games/bingo/text/speech.ts";
import { openMatch, openRecording } from "../../../../src/games/saved.ts";
import { inHome } from "../../../../src/storage/home.ts";
import { json, play, refusalOf, writeInHome } from "../../../support/games.ts";
import { show } from "../../../support/screen.tsx";
import { numbered, SUMS, WORDS, wordGame } from "./samples.ts";

describe("typing a word", () => {
  test.each([
    ["CAFÉ", ["café"]],
    ["cafe", ["café"]],
    ["strasse", ["Straße"]],
    ["cat", ["cat"]],
    ["catt", ["cattle"]],
    ["ice cream", ["Ice cream"]],
    ["ice-c", ["Ice cream"]],
    ["call next", ["next"]],
    ["-5", ["-5"]],
    ["x = 2", ["x = 2"]],
    ["owl, ice cream; cat", ["owl", "Ice cream", "cat"]],
    ["owl, cat, -owl", ["cat"]],
    ["owl, cat, owl=cafe", ["café", "cat"]],
  ])("%j calls %j", async (line, calls) => {
    const game = await wordGame({ goal: "blackout" });
    await play(game, line);
    expect(json(game).calls).toEqual(calls);
  });

  test.each([
    ["ca", /Which one: "café", "cat" or "cattle"\?/],
    ["cattel", /not on the list. The nearest is "cattle"/],
    ["zebra", /"zebra" is not on the list\.$/],
    ["owl, OWL", /owl was already called/],
  ])("%j is refused, and calls nothing", async (line, cause) => {
    const game = await wordGame();
    expect(await refusalOf(game, line)).toMatch(cause);
    expect(game.view.calls).toEqual([]);
  });

  test("an accent tells two words apart", async () => {
    const game = await wordGame({}, ["pâte", "pâté", ...numbered(7)]);
    expect(await refusalOf(game, "pate")).toMatch(/Which one/);
    await play(game, "PÂTÉ");
    expect(json(game).calls).toEqual(["pâté"]);
  });

  test("an unclear word is asked about on screen", async () => {
    const game = await wordGame();
    const { type } = await show(() => game.screen());
    expect(await type("ca\r")).toMatch(/Which one: "café", "cat" or "cattle"\?/);
    expect(json(game).calls).toEqual([]);
    await type("caf\r");
    expect(json(game).calls).toEqual(["café"]);
  });

  test("the start of a number calls no longer one", async () => {
    const game = await wordGame({ goal: "blackout" }, SUMS);
    expect(await refusalOf(game, "5")).toMatch(/not on the list/);
    await play(game, "56", "7x2", "7 * 3");
    expect(json(game)).toMatchObject({
      calls: ["56", "14", "21"],
      clues: ["7 × 8", "7 × 2", "7 × 3"],
    });
  });
});

describe.each([3, 4, 5])("a card of side %i", (size) => {
  const list = { size, words: numbered(30) };

  test("is won by one line", async () => {
    const game = await wordGame({ size }, list.words);
    const { rows } = json(game).cards[0];
    const diagonal = rows.map((row, n) => row[n]);
    expect(new Set(rows.flat()).size).toBe(size ** 2);
    await play(game, ...diagonal.slice(1));
    expect(json(game)).toMatchObject({ goal: "line", cards: [{ waitingOn: [diagonal[0]] }] });
    await play(game, diagonal[0]);
    expect(json(game).status).toBe("won");
  });

  test("has patterns that stay on it, and all its lines", () => {
    const shapes = patternNames(size).flatMap((name) => parseGoals(name, deckOf(list))[0].shapes);
    expect(Math.max(...shapes)).toBeLessThan(2 ** (size ** 2));
    expect(() => parseGoals("13-lines", deckOf(list))).toThrow(`from 1 to ${2 * size + 2} lines`);
  });
});

test("a free centre is 0, and a card with no centre has none", async () => {
  expect(json(await wordGame({ free: true })).cards[0].rows[1][1]).toBe(0);
  await expect(wordGame({ free: true, size: 4 }, numbered(20))).rejects.toThrow(
    "4×4 card has no free square",
  );
});

test("a pattern that does not fit is refused by name", async () => {
  await expect(wordGame({ goal: "kite" })).rejects.toThrow("kite does not fit a 3×3 card");
});

test("rivals race on cards of the same words", async () => {
  const game = await wordGame({ rivals: 2, goal: "blackout" });
  expect(json(game).rivals[1].rows.flat().toSorted()).toEqual(WORDS.toSorted());
});

test("the room sees an answer only when the host shows it", async () => {
  const game = await wordGame({ host: true }, SUMS);
  expect(await refusalOf(game, "answer")).toMatch(/No clue has been called/);
  expect(await play(game, "7x8")).toBe("7 × 8.");
  for (const question of ["last", "calls", "show"])
    expect(await play(game, question)).not.toContain("56");
  const { type, frame } = await show(() => game.screen());
  expect(await frame()).toContain("7 × 8");
  expect(await frame()).not.toContain("56");
  expect(await type("answer\r")).toContain("7 × 8: 56");
  expect(await play(game, "last")).toBe("7 × 8: 56, call 1.");
});

test("a claim without a card file is checked by its words", async () => {
  const game = await wordGame({ host: true });
  await play(game, "cat, owl");
  expect(await play(game, "check cat, owl, ice cream")).toMatch(/not valid: it lacks Ice cream/);
  expect(await play(game, "ice", "check cat, owl, ice cream")).toMatch(/is valid/);
});

test("a save resumes and replays after its list is deleted", async () => {
  const game = await wordGame({ goal: "blackout" }, SUMS);
  await play(game, "56", "d d");
  game.close();
  rmSync(inHome("list.txt"));
  const { timeline } = await openRecording(game.sitting.store);
  expect(timeline[1].label).toBe("7 × 8");
  const resumed = await openMatch(game.sitting.store);
  expect(json(resumed)).toEqual(json(game));
  await play(resumed, "d");
  expect(resumed.view.calls).toHaveLength(4);
});

test("a long phrase wraps within its square", async () => {
  const game = await wordGame({}, ["an extraordinarily long phrase to call", ...numbered(8)]);
  const shown = await (await show(() => game.screen())).frame();
  expect(shown).toMatch(/extraordinarily[\s\S]*to call/);
  const rows = shown.split("\n").filter((line) => /[│├]/.test(line));
  expect(new Set(rows.map((line) => line.trimEnd().length)).size).toBe(1);
});

test.skipIf(process.platform === "win32")(
  "no word is an option or a command to the voice",
  async () => {
    const heard = inHome("heard");
    chmodSync(writeInHome("say", `#!/bin/sh\nprintf '%s\\n' "$#:$1" >> "${heard}"\n`), 0o755);
    vi.stubEnv("PATH", inHome());
    onTestFinished(() => void vi.unstubAllEnvs());
    const words = ["--help", `Jo's "$HOME"`, "[[rate 1]]"];
    const before = { deck: deckOf({ size: 3, words }), round: 1, calls: [] };
    const caller = new Caller(before);
    caller.hear({ steps: [{ after: { ...before, calls: [1, 2, 3] } }] });
    await caller.caughtUp();
    expect(readFileSync(heard, "utf8")).toBe(`1: --help\n1:Jo's "$HOME"\n1:[ [rate 1]]\n`);
  },
);

test.skipIf(process.platform === "win32")("the voice that was chosen speaks", async () => {
  const heard = inHome("heard");
  chmodSync(writeInHome("say", `#!/bin/sh\necho "$@" > "${heard}"\n`), 0o755);
  vi.stubEnv("PATH", inHome());
  onTestFinished(() => void vi.unstubAllEnvs());
  const before = { deck: deckOf({ size: 3, words: ["кот"] }), round: 1, calls: [] };
  const caller = new Caller(before, "ru");
  caller.hear({ steps: [{ after: { ...before, calls: [1] } }] });
  await caller.caughtUp();
  expect(readFileSync(heard, "utf8")).toBe("-v ru кот\n");
});
