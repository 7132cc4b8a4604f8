import { expect, test } from "vitest";
import { deckOf } from "../../../../machines/bingo/deck.ts";
import { range } from "../../../../machines/core/lists.ts";
import { startMatch } from "../../../../src/games/bingo/definition.ts";
import { spoken } from "../../../../src/games/bingo/text/spoken.ts";
import { pixelsOf } from "../../../../src/ui/glyphs.ts";
import { play } from "../../../support/games.ts";
import { show } from "../../../support/screen.tsx";

test("no two words are drawn alike, and what the font lacks is not drawn at all", () => {
  const letters = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZáàâãäǎéíñÑÉüß"];
  expect(new Set(letters.map((letter) => `${pixelsOf(`x${letter}`)}`)).size).toBe(letters.length);
  for (const word of ["ça", "øl", "ệ", "猫", "a&b"]) expect(pixelsOf(word)).toBeUndefined();
});

test("the projector tells año from ano, and from Ano", async () => {
  const words = ["año", "ano", "Ano", ...range(6).map((n) => `word ${n}`)];
  const drawings = new Set();
  for (const ball of [1, 2, 3]) {
    const match = await startMatch({ host: true }, { deck: deckOf({ size: 3, words }) });
    await match.submit({ moveIn: () => ({ intent: "", event: { type: "called", ball } }) });
    const frame = await (await show(() => match.screen())).frame();
    expect(frame).toMatch(new RegExp(`[█▀▄].*\\n.* ${words[ball - 1]} `));
    drawings.add(frame.replace(/[^█▀▄\n ]/g, " "));
  }
  expect(drawings.size).toBe(3);
});

test.each(["check 1", "look 1"])(
  "%s gives away no answer that has not been shown",
  async (line) => {
    const [words, clues] = ["answer", "clue"].map((kind) => range(9, 1).map((n) => `${kind}${n}`));
    const frames = [];
    for (const hidden of ["clue2", "clue4"]) {
      const cards = [{ id: "1", squares: range(9, 1) }];
      const match = await startMatch(
        { host: true },
        { deck: deckOf({ size: 3, words, clues }), cards },
      );
      await play(match, "clue1", "answer", hidden);
      const { type, styled } = await show(() => match.screen());
      expect(await type(`${line}\r`)).toMatch(/\[answer1\].*lacks 1 answer/s);
      const reply = await match.submit(line);
      frames.push([styled(), match.definition.text.status(reply.steps[0], reply.steps[0])]);
    }
    expect(frames[0]).toEqual(frames[1]);
  },
);

test.each([
  ["12 - 5", "12 minus 5"],
  ["12-5", "12 minus 5"],
  ["What is 12 – 5?", "What is 12 minus 5?"],
  ["x - 3 = 4", "x minus 3 = 4"],
  ["2000-1500", "2000 minus 1500"],
  ["£5 - £2", "£5 minus £2"],
  ["50% - 20%", "50% minus 20%"],
  ["5 cm - 2 cm", "5 cm minus 2 cm"],
  ["? - 4 = 2", "what minus 4 = 2"],
  ["10 - _ = 2", "10 minus what = 2"],
  ["7x8", "7 times 8"],
  ["7 * 8", "7 times 8"],
  ["8 / 2", "8 divided by 2"],
  ["3/4", "3 over 4"],
  ["3² + 2³", "3 squared + 2 cubed"],
  ["10²³", "10 to the power of 23"],
  ["2^5", "2 to the power of 5"],
  ["3 < 4", "3 is less than 4"],
  ["1914-1918", "1914 to 1918"],
  ...["B 7", "7-Eleven", "Abba - Waterloo", "T-shirt", "10:30", "1/2/2020", "a 24-7 shop"].map(
    (text) => [text, text],
  ),
])("the voice is given %s as %s", (text, said) => {
  expect(spoken(text)).toBe(said);
});
