import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { allSavedGames, openMatch, openRecording } from "../../src/games/saved.ts";
import { Problem } from "../../src/lib/errors.ts";
import { inHome } from "../../src/storage/home.ts";
import { deleteSave } from "../../src/storage/save-file.ts";
import { card } from "../support/cards.ts";
import { battleshipGame, bingoGame, json, play, runs, writeInHome } from "../support/games.ts";

async function saved(start, ...typed) {
  const match = await start();
  await play(match, ...typed);
  match.close();
  return readFileSync(match.sitting.store.path, "utf8");
}

const open = (text) => openMatch({ path: writeInHome("game.jsonl", text) });

describe("a save that cannot be opened says why, and is left alone", () => {
  test.each([
    [
      "a broken line",
      (text) => text.replace('"ball":2}', '"ball":'),
      /damaged at line 4\. It is not JSON/,
    ],
    ["a broken last line", (text) => `${text}oops\n`, /damaged at line 6/],
    [
      "a wrong field",
      (text) => text.replace('"ball":2', '"ball":"2"'),
      /line 4\. Its field turn\.0\.ball/,
    ],
    [
      "a repeated call",
      (text) => text.replace('"ball":3', '"ball":1'),
      /line 5\. B 1 was already called/,
    ],
    [
      "a ball that does not exist",
      (text) => text.replace('"ball":3', '"ball":76'),
      /line 5\. There is no ball 76/,
    ],
    [
      "an illegal card",
      (text) => text.replace("[1,16,", "[16,1,"),
      /line 2\. Card "1" is not legal/,
    ],
    ["an escape code in an id", (text) => text.replace('"id":"1"', '"id":"\\u001b[2J"'), /line 2/],
    [
      "a redo of nothing",
      (text) => `${text}{"at":"2027-01-01T00:00:00.000Z","redo":true}\n`,
      /line 6\. There is nothing to redo/,
    ],
    ["no deal", (text) => text.slice(0, text.indexOf("\n") + 20), /The deal is missing/],
    ["a newer format", (text) => text.replace('"version":3', '"version":4'), /from a newer Parlor/],
    ["an unknown game", (text) => text.replace('"bingo"', '"chess"'), /game of "chess"/],
    ["a foreign file", () => "name,score\nAda,7", /is not a Parlor save/],
    ["an empty file", () => "", /is not a Parlor save/],
  ])("%s", async (_, spoil, message) => {
    const text = spoil(await saved(bingoGame, "1 2 3"));
    await expect(open(text)).rejects.toThrow(message);
    expect(readFileSync(inHome("game.jsonl"), "utf8")).toBe(text);
  });
});

test("a torn last line is reported, and stays until the next turn", async () => {
  const torn = (await saved(bingoGame, "1 2")).slice(0, -9);
  const game = await open(torn);
  expect(game.sitting.notice).toMatch(/cut short/);
  expect(readFileSync(inHome("game.jsonl"), "utf8")).toBe(torn);
  expect(game.view.calls).toEqual([1]);
});

test("a save that an editor has touched opens the same, and plays on", async () => {
  const edited = `\ufeff${(await saved(bingoGame, "1 2")).replaceAll("\n", "\r\n\r\n").trimEnd()}`;
  const game = await open(edited);
  await play(game, "3");
  game.close();
  expect((await openMatch(game.sitting.store)).view.calls).toEqual([1, 2, 3]);
});

test("a save has one writer, under any name, but any number of readers", async () => {
  const game = await bingoGame();
  const { path } = game.sitting.store;
  symlinkSync(path, inHome("link.jsonl"));
  await expect(openMatch({ path: inHome("link.jsonl") })).rejects.toThrow(
    /open in another terminal/,
  );
  await expect(deleteSave(path)).rejects.toThrow(/open in another terminal/);
  expect((await openRecording({ path })).steps).toHaveLength(1);
  game.close();
  await deleteSave(path);
  expect(existsSync(path)).toBe(false);
});

test("a game whose folder vanishes is written again, whole", async () => {
  const game = await bingoGame();
  await play(game, "1 2");
  rmSync(inHome(), { recursive: true });
  await play(game, "3");
  game.close();
  expect((await openMatch(game.sitting.store)).view.calls).toEqual([1, 2, 3]);
});

test("a turn is not played on a save that something else has written to", async () => {
  const game = await bingoGame();
  appendFileSync(game.sitting.store.path, "\n");
  await expect(game.submit("1")).rejects.toThrow(/changed by another program/);
  expect(game.view.calls).toEqual([]);
});

test("a new game never overwrites, and says when its folder is no folder", async () => {
  const path = writeInHome("mine.txt", "keep me");
  await expect(bingoGame({ save: path })).rejects.toThrow(/already exists/);
  expect(readFileSync(path, "utf8")).toBe("keep me");
  process.env.PARLOR_HOME = path;
  await expect(bingoGame()).rejects.toThrow(/Cannot make the folder/);
});

test("the list has every save with a turn or a placed fleet, and survives damaged and foreign files", async () => {
  writeInHome("copy", await saved(bingoGame, "1", "u"));
  writeInHome("bad.jsonl", "{");
  writeInHome("notes.txt", "hello");
  mkdirSync(inHome("folder.jsonl"));
  symlinkSync(inHome("nowhere"), inHome("broken.jsonl"));
  await saved(battleshipGame);
  const listed = (await allSavedGames()).map(
    ({ name, status }) => `${name.replace(/-.*/, "")} ${status}`,
  );
  expect(listed.sort()).toEqual([
    "bad damaged",
    "battleship playing",
    "bingo playing",
    "copy playing",
  ]);
});

describe("with any one value of a save replaced", () => {
  const values = fc.constantFrom(
    "null",
    "0",
    "-1",
    "1.5",
    "7",
    "99",
    "1e9",
    "true",
    '""',
    '"x"',
    "[]",
    "[0]",
    "{}",
  );
  test.each([
    [
      "Bingo",
      () => bingoGame({ goal: "line,x", rivals: 1 }),
      ["1 16 31 46 61 2", "2=3", "u", "goal kite", "-1", "next"],
    ],
    [
      "an evening",
      () => bingoGame({ host: true }, [card()]),
      ["1 16 31 46", "check 1", "61", "check 1", "new x", "skip", "d"],
    ],
    ["Battleship", () => battleshipGame({ goAgain: true }), ["A1", "J1", "hint", "u", "B5"]],
  ])("%s is refused by name or opens and can be shown", async (_, start, typed) => {
    const text = await saved(start, ...typed);
    const spots = [...text.matchAll(/(?<=[:[,])(?:\d+|true|false|"[^"]*"(?!:)|\[[\d,]*\])/g)];
    const property = fc.asyncProperty(fc.constantFrom(...spots), values, async (spot, value) => {
      const path = writeInHome(
        "game.jsonl",
        text.slice(0, spot.index) + value + text.slice(spot.index + spot[0].length),
      );
      const opened = await openMatch({ path }).catch((error) => error);
      if (opened instanceof Error) return void expect(opened).toBeInstanceOf(Problem);
      opened.close();
      expect(json(opened).status).toMatch(/playing|won|lost/);
      expect(opened.definition.text.overview(opened.view).join()).not.toMatch(/undefined|NaN/);
      expect(JSON.stringify((await openRecording({ path })).timeline)).not.toMatch(/undefined|NaN/);
    });
    await fc.assert(property, runs(200));
  });
});
