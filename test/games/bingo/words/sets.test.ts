import { readFileSync, rmSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { deckOf } from "../../../../machines/bingo/deck.ts";
import { range } from "../../../../machines/core/lists.ts";
import { startBingo } from "../../../../src/games/bingo/cli.ts";
import { makeCardFile } from "../../../../src/games/bingo/files/cards/csv.ts";
import { findCards, readCards } from "../../../../src/games/bingo/files/kept.ts";
import { printCards } from "../../../../src/games/bingo/print/cli.ts";
import { keptSets, makeSets } from "../../../../src/games/bingo/print/sets.ts";
import { openRecording } from "../../../../src/games/saved.ts";
import { inHome } from "../../../../src/storage/home.ts";
import { play, runs, writeInHome } from "../../../support/games.ts";
import { listFile, numbered, SUMS } from "./samples.ts";

const print = (options) =>
  printCards({ csv: inHome("out.csv"), force: true, ...options }, () => {});
const printSums = (options = {}) =>
  print({ words: listFile(SUMS), count: 12, seed: "1", ...options });
/** A deck's functions are its own, so two sets are compared by what a save would hold. */
const asSaved = (set) => ({ ...set, deck: set.deck.saved });
const printed = () => readCards(inHome("out.csv"), false);

test("a kept set holds its words and clues, so it is hosted after the list is deleted", async () => {
  const { code } = await printSums({ title: "Class 4" });
  rmSync(inHome("list.txt"));
  for (const cards of [code, inHome("out.csv")]) {
    const game = await startBingo({ host: true, cards });
    const { squares } = printed().cards[4];
    await play(game, ...squares.slice(0, 3).map((ball) => `7x${ball + 1}`));
    expect(await play(game, "check 5")).toMatch(/Card 5 is valid/);
    expect((await openRecording(game.sitting.store)).header.settings.title).toBe("Class 4");
  }
});

test("a set is extended with new cards of the same words", async () => {
  const { code } = await printSums();
  rmSync(inHome("list.txt"));
  expect(await print({ extend: code, count: 8 })).toMatchObject({ code, firstId: 13, lastId: 20 });
  const { cards, deck } = findCards(code, false);
  expect(new Set(cards.map(({ squares }) => String(squares))).size).toBe(20);
  expect(deck.list.clues).toHaveLength(9);
});

test("a set is reprinted whole or in part, and stays as it was", async () => {
  const { code, kept } = await printSums();
  const first = readFileSync(inHome("out.csv"), "utf8");
  await print({ reprint: code.toLowerCase() });
  expect(readFileSync(inHome("out.csv"), "utf8")).toBe(first);
  await print({
    reprint: code,
    only: [
      [5, 7],
      [12, 12],
    ],
  });
  expect(printed().cards).toEqual([4, 5, 6, 11].map((n) => findCards(code, false).cards[n]));
  expect(readFileSync(kept, "utf8")).toBe(first);
  await expect(print({ reprint: code, only: [[12, 13]] })).rejects.toThrow("cards 1 to 12");
  await expect(print({ reprint: "WWWWW" })).rejects.toThrow(/No set "WWWWW" is kept/);
  await expect(print({ count: 1, only: [[1, 1]] })).rejects.toThrow("Add --reprint");
});

test("kept sets are listed with their title, size and date", async () => {
  expect(makeSets(keptSets())[0]).toMatch(/No set is kept yet/);
  const { code } = await printSums({ title: "Class 4" });
  await print({ count: 1, balls: 90 });
  const listed = makeSets(keptSets()).join("\n");
  expect(listed).toMatch(
    new RegExp(`${code} +\\d{4}-\\d\\d-\\d\\d +12 cards +9 words, 3×3 +Class 4`),
  );
  expect(listed).toMatch(/6 tickets +90-ball/);
});

test("a list that is too short for so many different cards is refused", async () => {
  await expect(print({ words: listFile(numbered(8)), free: true, count: 40_321 })).rejects.toThrow(
    "only 40,320 different cards",
  );
});

test("a word that the font lacks is named, and no set is kept", async () => {
  const words = listFile(["宾果", ...numbered(8)]);
  await expect(print({ words, count: 1, pdf: inHome("a.pdf") })).rejects.toThrow(
    '"宾果" cannot be printed in a PDF: the font has no "宾" (U+5BBE). Give --html',
  );
  expect(keptSets()).toEqual([]);
});

test.each(
  Object.entries({
    "with semicolons": (rows) => rows.map((row) => row.join(";")),
    "with its columns in another order": (rows) => rows.map((row) => `${row.toReversed()}`),
    "with 1.0 for 1": (rows) => rows.map((row) => `${row}`.replace(/^\d+/, "$&.0")),
    "under a title": (rows) => ["Class 4", "", ...rows],
  }),
)("a CSV of word cards is read %s", async (_, change) => {
  await printSums();
  const rows = readFileSync(inHome("out.csv"), "utf8").split("\n");
  const text = change(rows.map((row) => row.split(","))).join("\n");
  expect(asSaved(readCards(writeInHome("saved.csv", text), false))).toEqual(asSaved(printed()));
});

test.each([
  ["1,a,b,c\n1,d,e,f", /line 2: card "1" needs 3 rows/],
  ["1,a,b,c\n1,d,e,f\n1,g,h,a", /line 2: a is repeated/],
  ["1,a,,c\n1,d,e,f\n1,g,h,i", /only the centre square/],
])("the word card %j is refused", (rows, cause) => {
  const path = writeInHome("bad.csv", `id,word 1,word 2,word 3\n${rows}`);
  expect(() => readCards(path, false)).toThrow(cause);
});

test("any words survive their CSV, and none is a formula", () => {
  const word = fc
    .string({ unit: fc.constantFrom(..."=+-@'\",;| 01é#`x"), minLength: 1, maxLength: 8 })
    .filter((text) => text === text.replace(/ +/g, " ").trim());
  const property = fc.property(fc.uniqueArray(word, { minLength: 9, maxLength: 9 }), (words) => {
    const set = { deck: deckOf({ size: 3, words }), cards: [{ id: "1", squares: range(9, 1) }] };
    const text = makeCardFile({ ...set, code: "FHKLM" });
    expect(text.replace(/"(?:[^"]|"")*"/g, (cell) => cell[1])).not.toMatch(/,[=+\-@]/);
    const read = readCards(writeInHome("any.csv", text), false);
    expect(asSaved(read)).toEqual(asSaved({ ...set, code: "FHKLM" }));
  });
  fc.assert(property, runs(200));
});
