import { describe, expect, test } from "vitest";
import { readWords } from "../../../../src/games/bingo/files/word-list.ts";
import { writeInHome } from "../../../support/games.ts";
import { listFile, numbered } from "./samples.ts";

const read = (content: string | Buffer, options = {}) =>
  readWords(writeInHome("list.csv", content), options);

describe("a list of one column", () => {
  const words = ["café", "fish and chips", ...numbered(7)];
  const each = (make: (word: string, n: number) => string) => words.map(make).join("\n");

  test.each(
    Object.entries({
      "as plain lines": each(String),
      "from Windows": `\uFEFF${words.join("\r\n")}\r\n`,
      "in UTF-16": Buffer.from(`\uFEFF${each(String)}`, "utf16le"),
      "with accents apart from their letters": each(String).normalize("NFD"),
      "with blank rows and stray spaces": each((word) => `  ${word.replace(" ", "  ")} \n`),
      "under a title and a header": `Seaside\nWords:\n${each(String)}`,
      "under the header of the answers": `Answer\n${each(String)}`,
      "under a comment": `# for Friday\n${each(String)}`,
      "in quotation marks": each((word) => `"${word}"`),
      "among empty columns": each((word) => `;${word};;`),
      "with bullets": each((word) => `• ${word}`),
      "with numbers": each((word, n) => `${n + 1}. ${word}`),
      "beside an index": `#,word\n${each((word, n) => `${n + 1},${word}`)}`,
      "beside notes": `word,notes\n${each((word) => `${word},checked`)}`,
      "in a Markdown fence": `\`\`\`csv\n${each(String)}\n\`\`\``,
      "on one line": words.join(", "),
    }),
  )("is read %s", (_, content) => {
    expect(read(content)).toEqual({ size: 3, words });
  });

  test("keeps a comma inside a phrase", () => {
    expect(read(`Ready, steady, go\n${each(String)}`).words[0]).toBe("Ready, steady, go");
  });
});

describe("a list of clues and answers", () => {
  const clues = ["7 × 8", ...numbered(8).map((thing) => `a ${thing}`)];
  const words = ["56", ...numbered(8)];
  const each = (make: (clue: string, word: string, n: number) => string) =>
    clues.map((clue, n) => make(clue, words[n], n)).join("\n");
  const pairs = (separator = ",") => each((clue, word) => `${clue}${separator}${word}`);

  test.each(
    Object.entries({
      "between commas": pairs(),
      "between tabs": pairs("\t"),
      "from Excel": `sep=;\nQuestion;Answer\n${pairs(";")}`,
      "under a title": `Quiz\n${pairs()}`,
      "under two languages": `French,English\n${pairs()}`,
      "with the answers first": `word,definition\n${each((clue, word) => `${word},${clue}`)}`,
      "beside an index": each((clue, word, n) => `${n + 1},${clue},${word}`),
      "beside other columns": `level,clue,answer,by\n${each((clue, word) => `2,${clue},${word},Jo`)}`,
      "as a Markdown table": `| Clue | Answer |\n|---|---|\n${each((clue, word) => `| ${clue} | ${word} |`)}`,
    }),
  )("is read %s", (_, content) => {
    expect(read(content)).toEqual({ size: 3, clues, words });
  });

  test.each([
    ["7 × 8,fifty-six", /line 11: "7 × 8" repeats the clue on line 2/],
    ["8 × 7,56", /line 11: "56" repeats the answer on line 2/],
    ["9 × 9", /line 11: other rows have a clue and an answer/],
    ["red, white and blue,flag", /line 11: there are 3 columns/],
  ])("is refused with the row %j", (row, cause) => {
    expect(() => read(`clue,answer\n${pairs()}\n${row}`)).toThrow(cause);
  });
});

test.each([
  [9, {}, 3],
  [15, {}, 3],
  [16, {}, 4],
  [24, {}, 4],
  [25, {}, 5],
  [1000, {}, 5],
  [8, { free: true }, 3],
  [23, { free: true }, 3],
  [24, { free: true }, 5],
  [30, { size: 3 }, 3],
])("%i entries with %j make cards of side %i", (count, options, size) => {
  expect(readWords(listFile(numbered(count)), options).size).toBe(size);
});

test.each([
  ["a repeat", [...numbered(9), "THING 2"], {}, /line 10: "THING 2" repeats the entry on line 2/],
  ["no entry", [], {}, /0 entries, too few for a 3×3 card, which needs 9/],
  ["too few for its size", numbered(24), { size: 5 }, /24 entries, too few for a 5×5 card/],
  ["too many", numbered(1001), {}, /line 1001: there are over 1,000 entries/],
  ["a long entry", ["y".repeat(60), "x".repeat(61)], {}, /line 2: .* is over 60 characters/],
  ["a control character", ["owl", "a\x1b[2J"], {}, /line 2: U\+001B is a control character/],
])("a list with %s is refused", (_, lines, options, cause) => {
  expect(() => readWords(listFile(lines), options)).toThrow(cause);
});

test("a list that is not UTF-8 is refused, with the way to save it", () => {
  expect(() => read(Buffer.from("owl\ncafé", "latin1"))).toThrow(/line 2: .*CSV UTF-8/);
});

test("the example is found by its name", () => {
  expect(readWords("seaside", {})).toMatchObject({ size: 5, words: { length: 36 } });
});
