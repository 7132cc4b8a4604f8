import { PassThrough, Readable } from "node:stream";
import fc from "fast-check";
import { expect, test } from "vitest";
import { inputLines } from "../../src/cli/input-lines.ts";
import { readKeys } from "../../src/ui/terminal/keys.ts";
import { runs } from "../support/games.ts";
import { click, KEY, paste } from "../support/keys.ts";

function keysFrom(chunks) {
  const input = new PassThrough();
  const keys = [];
  readKeys(input, (key) => keys.push(key));
  for (const chunk of chunks) input.emit("data", chunk);
  return keys;
}

async function linesFrom(chunks) {
  const lines = [];
  for await (const line of inputLines(Readable.from(chunks))) lines.push(line);
  return lines;
}

/** `whole` cut into pieces at any places. */
const cuts = (whole) =>
  fc.uniqueArray(fc.integer({ min: 1, max: whole.length - 1 })).map((places) => {
    const ends = [0, ...places.sort((a, b) => a - b), whole.length];
    return ends.slice(1).map((end, n) => whole.slice(ends[n], end));
  });

test("keys are the same however their bytes are split", () => {
  const bytes = Buffer.from(
    `Bé\r\n${KEY.up}\x1bOM${KEY.backspace}\x1b[1;5R${click(3, 40)}${paste("q\r7")}\x1b[<64;1;1M\x03`,
  );
  const property = fc.property(cuts(bytes), (chunks) => {
    expect(keysFrom(chunks)).toEqual([
      { name: "b", text: "B" },
      { name: "é", text: "é" },
      ...["enter", "up", "enter", "backspace", "ctrl+f3"].map((name) => ({ name })),
      { name: "click", at: { x: 3, y: 40 } },
      { name: "paste", text: "q", endsLine: true, continues: false },
      { name: "paste", text: "7", endsLine: false, continues: true },
      { name: "ctrl+c" },
    ]);
  });
  fc.assert(property, runs(100));
});

test.each([
  ["7", "7"],
  ["😀", "😀"],
  [KEY.enter, "enter"],
  ["\x03", "ctrl+c"],
  [KEY.up, "up"],
  ["\x1bOA", "up"],
  [click(51, 7), "click"],
  [paste("7"), "paste"],
])("Esc and %j straight after it are two keys", (bytes, name) => {
  expect(keysFrom([KEY.escape + bytes]).map((key) => key.name)).toEqual(["escape", name]);
});

test("a paste ends even if its last character is Esc", () => {
  expect(keysFrom([`${paste(KEY.escape)}7`]).map(({ name }) => name)).toEqual(["paste", "7"]);
});

test("lines are the same however they are split, with any line ending", async () => {
  const property = fc.asyncProperty(cuts("1\r\n2\n\n3\r4"), async (chunks) => {
    expect(await linesFrom(chunks)).toEqual(["1", "2", "", "3", "4"]);
  });
  await fc.assert(property, runs(50));
});

test("an endless line is given out once, just past the limit", async () => {
  const lines = await linesFrom([...Array(50).fill("7".repeat(1000)), "\n8\n"]);
  expect(lines.map(({ length }) => length)).toEqual([8193, 1]);
});
