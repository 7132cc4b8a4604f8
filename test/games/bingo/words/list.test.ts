import { describe, expect, test } from "vitest";
import { range } from "../../../../machines/core/lists.ts";
import { readWords } from "../../../../src/games/bingo/files/lists/read.ts";
import { writeInHome } from "../../../support/games.ts";
import { listFile, numbered } from "./samples.ts";

const listAt = async (words: string, options = {}) => (await readWords({ words, ...options })).list;
const read = (content: string | Buffer, options = {}, name = "list.csv") =>
  listAt(writeInHome(name, content), options);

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
      "under a title that stands apart": `The list for week four\n\n${each(String)}`,
      "under a comment": `# for Friday\n${each(String)}`,
      "in quotation marks": each((word) => `"${word}"`),
      "among empty columns": each((word) => `;${word};;`),
      "with bullets": each((word) => `• ${word}`),
      "with the bullets of Word": each((word) => `\uf0b7\t${word}`),
      "with numbers": each((word, n) => `${n + 1}. ${word}`),
      "beside an index": `#,word\n${each((word, n) => `${n + 1},${word}`)}`,
      "beside notes": `word,notes\n${each((word) => `${word},checked`)}`,
      "in a Markdown fence": `\`\`\`csv\n${each(String)}\n\`\`\``,
      "on one line": words.join(", "),
    }),
  )("is read %s", async (_, content) => {
    expect(await read(content)).toEqual({ size: 3, words });
  });

  test("keeps a comma inside a phrase", async () => {
    expect((await read(`Ready, steady, go\n${each(String)}`)).words[0]).toBe("Ready, steady, go");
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
  )("is read %s", async (_, content) => {
    expect(await read(content)).toEqual({ size: 3, clues, words });
  });

  test.each([
    ["7 × 8,fifty-six", /line 11: the clue "7 × 8" has another answer on line 2/],

    ["9 × 9", /line 11: other rows have a clue and an answer/],
    ["red, white and blue,flag", /line 11: there are 3 columns/],
  ])("is refused with the row %j", async (row, cause) => {
    await expect(read(`clue,answer\n${pairs()}\n${row}`)).rejects.toThrow(cause);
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
])("%i entries with %j make cards of side %i", async (count, options, size) => {
  expect((await listAt(listFile(numbered(count)), options)).size).toBe(size);
});

test.each([
  ["no entry", [], {}, /0 entries, too few for a 3×3 card, which needs 9/],
  ["too few for its size", numbered(24), { size: 5 }, /24 entries, too few for a 5×5 card/],
  ["too many", numbered(1001), {}, /line 1001: there are over 1,000 entries/],
  ["a long entry", ["y".repeat(150), "x".repeat(151)], {}, /line 2: .* is over 150 characters/],
  ["a control character", ["owl", "a\x1b[2J"], {}, /line 2: U\+001B is a control character/],
])("a list with %s is refused", async (_, lines, options, cause) => {
  await expect(listAt(listFile(lines), options)).rejects.toThrow(cause);
});

test("a list that is not UTF-8 is refused, with the way to save it", async () => {
  await expect(read(Buffer.from("owl\ncafé", "latin1"))).rejects.toThrow(/line 2: .*CSV UTF-8/);
});

test("the example is found by its name", async () => {
  expect(await listAt("seaside")).toMatchObject({ size: 5, words: { length: 36 } });
});

describe("each format", () => {
  const words = ["no", "007", "salt & pepper, please", ...numbered(7)];
  const clues = words.map((_, n) => `clue ${n}`);
  const each = (make, between = "\n") =>
    words.map((word, n) => make(word, clues[n], n)).join(between);
  const json = (value) => JSON.stringify(value, null, 2);

  test.each(
    Object.entries({
      "array.json": json(words),
      "among-settings.json": json({ title: "T", colours: ["red", "blue"], options: words }),
      "categories.json": json({ first: words.slice(0, 4), second: words.slice(4) }),
      "groups.json": json([
        { name: "A", items: words.slice(0, 2) },
        { name: "B", items: words.slice(2) },
      ]),
      "records.json": json(words.map((text, id) => ({ id, text, done: false, tags: ["a"] }))),
      "numbered.json": json({ ...words }),
      "no-ending": json(words),
      "fenced.json": `\`\`\`json\n${json(words)}\n\`\`\`\n`,
      "lines.jsonl": each((word) => JSON.stringify({ word })),
      "list.yml": `title: T\nwords:\n${each((word) => `  - ${word}`)}`,
      "tasks.md": `---\ntitle: T\n---\n# T\n\nTick them off.\n\n${each((word) => `- [ ] **${word}**`)}`,
      "nested.md": `- Things\n${each((word) => `  1. [${word}](https://example.org)`)}`,
      "remarks.md": each((word, _, n) => `- ${word}${n % 2 ? "\n  - a remark" : ""}`),
      "lines.md": `# T\n${each(String)}`,
      "table.md": `| Thing | Note |\n|---|---|\n${each((word) => `| ${word} | |`)}`,
      "forgotten.md": each((word, _, n) => (n === 4 ? word : `- ${word}`)),
      "titled.txt": `Week 3\n\n${each((word, _, n) => `${n + 1}. ${word}`)}`,
      "forgotten.txt": `Things:\n${each((word, _, n) => (n === 4 ? word : `* ${word}`))}`,
      "songs.m3u": `#EXTM3U\n${each((word, _, n) => `#EXTINF:${n - 1},${word}\n${n}.mp3`)}`,
      "paths.m3u": each((word) => `C:\\Music\\${word}.mp3`),
      "songs.pls": `[playlist]\n${each((word, _, n) => `File${n + 1}=${n}.mp3\nTitle${n + 1}=${word}`)}`,
      "songs.csv": `Artist,Title,Year\n${each((word, clue) => `${clue},"${word}",1984`)}`,
      "foreign.csv": `numero;cosa\n${each((word, _, n) => `${n + 1};${word}`)}`,
      "grid.csv": `B,I,N,G,O\n${words.slice(0, 5).map(JSON.stringify)}\n${words.slice(5)}`,
    }),
  )("gives the entries of %s", async (name, content) => {
    expect(await read(content, {}, name)).toEqual({ size: 3, words });
  });

  test.each(
    Object.entries({
      "pairs.json": json(Object.fromEntries(clues.map((clue, n) => [clue, words[n]]))),
      "topics.yaml": each((word, clue, n) => `${n % 5 ? "" : `topic ${n}:\n`}  ${clue}: ${word}`),
      "pairs.yaml": each((word, clue) => `- ${clue}: ${word}`),
      "rows.json": json(clues.map((clue, n) => [clue, words[n]])),
      "records.yaml": each((word, clue) => `- answer: ${word}\n  question: ${clue}`),
      "anki.txt": `#separator:tab\n#html:true\n#deck column:1\n#tags column:4\n${each((word, clue) => `Deck\t<b>${clue}</b>[sound:a.mp3]\t${word.replace("&", "&amp;")}\ttag`)}`,
    }),
  )("gives the clues and answers of %s", async (name, content) => {
    expect(await read(content, {}, name)).toEqual({ size: 3, words, clues });
  });

  test.each([
    ["phrases.txt", each((_, clue) => `Well, ${clue}`), /1 "Well" and 2 "clue 0".*--column line/],
    ["thousands.txt", each((_, __, n) => `${n + 1}2,${n}50`), /--column line/],
    ["prices.txt", each((_, __, n) => `£${n + 1},${n}50`), /--column line/],
    ["counted.csv", each((_, clue, n) => `${n + 1},${clue}`), /not clear what to play/],
    [
      "wide.csv",
      each((_, clue, n) => `a${n},${clue},c${n}`),
      /1 "a0", 2 "clue 0" and 3 "c0".*--column/,
    ],
    ["broken.json", '[\n"a",\n"b" "c"]', /line 3: this is not JSON/],
    ["broken.yaml", "a: [1\nb: 2", /this is not YAML/],
    [
      "aliases.yaml",
      `a0: &a0 [x]\n${range(30, 1)
        .map((n) => `a${n}: &a${n} [*a${n - 1}, *a${n - 1}]`)
        .join("\n")}`,
      /far more than a list|not YAML/,
    ],
    ["words.js", `const words = [\n${each((word) => `"${word}",`)}\n];`, /not a kind of list/],
  ])("refuses %s", async (name, content, cause) => {
    await expect(read(content, {}, name)).rejects.toThrow(cause);
  });

  test.each([
    [{ column: "2" }, { words: ["Tier", ...clues] }],
    [{ column: "tier" }, { words: clues }],
    [
      { column: "2", clueColumn: "3", header: true },
      { words: clues, clues: range(10).map((n) => `c${n}`) },
    ],
    [{ column: "line", header: true }, { words: clues.map((clue, n) => `a${n},${clue},c${n}`) }],
  ])("takes the columns that %j names", async (options, wanted) => {
    const content = `Eins,Tier,Drei\n${each((_, clue, n) => `a${n},${clue},c${n}`)}`;
    expect(await read(content, options)).toEqual({ size: 3, ...wanted });
  });
});

test("lines of two halves are played whole, with a note, unless a column is asked for", async () => {
  const words = listFile(range(9).map((n) => `door ${n} - Tür ${n}`));
  expect(await readWords({ words })).toMatchObject({
    list: { words: { 0: "door 0 - Tür 0" } },
    notes: [expect.stringContaining("--clue-column 1")],
  });
  expect(await listAt(words, { clueColumn: "1" })).toMatchObject({
    words: { 0: "Tür 0" },
    clues: { 0: "door 0" },
  });
});

test.each([
  ["dates.txt", "", (n) => `${3 * n + 2}. Mai`],
  ["days.txt", "", (n) => `${n + 1}. Mai`],
  ["sums.md", "- ", (n) => `${n}*2*3`],
])("what only looks like a bullet or emphasis stays, in %s", async (name, bullet, make) => {
  const words = range(9).map(make);
  expect((await read(words.map((word) => bullet + word).join("\n"), {}, name)).words).toEqual(
    words,
  );
});

test("under a header that is asked for, two columns are a clue and its answer", async () => {
  const content = `Country,Capital\n${range(9)
    .map((n) => `land ${n},town ${n}`)
    .join("\n")}`;
  expect(await read(content, { header: true })).toMatchObject({
    clues: { 0: "land 0" },
    words: { length: 9 },
  });
});

test.each([
  ["sums", (n) => `${n + 9} - 4 = ${n + 5}`, { clueColumn: "1" }, "9 - 4", "5"],
  [
    "thousands",
    (n) => `${n + 1} x 1100 = ${n + 1},${n + 1}00`,
    { column: "line", clueColumn: "1" },
    "1 x 1100",
    "1,100",
  ],
  [
    "powers",
    (n) => `${n ? "" : "#html:true\n"}${n} squared\t${n}<sup>2</sup>`,
    {},
    "0 squared",
    "0²",
  ],
])("%s keep their signs", async (_, make, options, clue, word) => {
  expect(await read(range(9).map(make).join("\n"), options)).toMatchObject({
    clues: { 0: clue },
    words: { 0: word },
  });
});

test("numbers beside their names in a language are clues", async () => {
  const content = `Number,French\n${range(9, 1)
    .map((n) => `${n},mot ${n}`)
    .join("\n")}`;
  expect((await read(content)).clues).toEqual(range(9, 1).map(String));
});

test("a number in JSON stays as it is written", async () => {
  const words = range(9, 1).map((n) => `0.${n}0`);
  expect((await read(`[${words}]`, {}, "prices.json")).words).toEqual(words);
});

test("rows that are all wider than their header are refused", async () => {
  const rows = range(9, 1).map((n) => `${n} x 1000,${n},000`);
  await expect(read(`Question,Answer\n${rows.join("\n")}`)).rejects.toThrow("there are 3 columns");
});

test("a few records are counted, though they are too few", async () => {
  await expect(read('[{"word":"a"},{"word":"b"}]', {}, "few.json")).rejects.toThrow(
    "has 2 entries",
  );
});

test("an exact repeat is dropped with a note, and another case is another entry", async () => {
  const { list, notes } = await readWords({
    words: listFile([...numbered(9), "thing 2", "THING 2"]),
  });
  expect([list.words, notes]).toEqual([
    [...numbered(9), "THING 2"],
    ['Dropped 1 repeat: "thing 2".'],
  ]);
});
