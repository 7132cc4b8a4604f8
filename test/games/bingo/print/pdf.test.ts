import PDFDocument from "pdfkit";
import { afterEach, expect, test, vi } from "vitest";
import { deckOf } from "../../../../machines/bingo/deck.ts";
import { range } from "../../../../machines/core/lists.ts";
import type { PrintedSet } from "../../../../src/games/bingo/files/kept.ts";
import type { PrintOptions } from "../../../../src/games/bingo/print/batch.ts";
import { layOutPage } from "../../../../src/games/bingo/print/page.ts";
import { pagesOf, whyUnprintable } from "../../../../src/games/bingo/print/pdf.ts";
import { parseTitle } from "../../../../src/games/bingo/text/cards.ts";
import { SECOND, TICKET } from "../cards/samples.ts";

afterEach(() => vi.restoreAllMocks());

function setOf(balls: 75 | 90, count: number): PrintedSet {
  const squares = (balls === 75 ? SECOND : TICKET).flat();
  return {
    deck: deckOf(balls),
    code: "WWWWW",
    cards: range(count, 99_990).map((id) => ({ id: String(id), squares })),
  };
}

/** The file, and each piece of text in it with the stretch of the page that it covers. */
async function printed(set: PrintedSet, options: Partial<PrintOptions>) {
  const texts: { text: string; left: number; right: number; y: number }[] = [];
  const original = PDFDocument.prototype.text;
  vi.spyOn(PDFDocument.prototype, "text").mockImplementation(function (
    this: PDFKit.PDFDocument,
    ...call: unknown[]
  ) {
    const [text, left, y] = call as [string, number, number];
    texts.push({ text, left, right: left + this.widthOfString(text), y });
    return Reflect.apply(original, this, call);
  });
  const printing = { ...options, title: parseTitle(options.title ?? "") };
  const lack = whyUnprintable(set.deck, printing);
  if (lack) throw new Error(lack);
  const pieces = [];
  for await (const piece of pagesOf(set, printing, () => {})) pieces.push(piece);
  return { texts, file: Buffer.concat(pieces).toString("latin1") };
}

test("a card shows its title, squares, number and set", async () => {
  const { texts } = await printed(setOf(75, 1), { title: "Fe\u0302te, Γιορτή, Ёлка" });
  const squares = SECOND.flat().map((number) => String(number || "FREE"));
  const expected = ["F\u00eate, Γιορτή, Ёлка", ..."BINGO", ...squares, "Card 99990", "Set WWWWW"];
  expect(texts.map(({ text }) => text)).toEqual(expected);
});

test("the file is whole, with as many pages as its cards need on the paper asked for", async () => {
  const { file } = await printed(setOf(90, 7), { paper: "letter" });
  expect(file).toMatch(/^%PDF-.*%%EOF\n$/s);
  expect(file.match(/\/MediaBox \[0 0 612 792\]/g)).toHaveLength(2);
  const table = Number(/startxref\n(\d+)/.exec(file)?.[1]);
  expect(file.slice(table, table + 4)).toBe("xref");
});

const layouts = ([75, 90] as const).flatMap((balls) =>
  (["a4", "letter"] as const).flatMap((paper) =>
    ([1, 2, 4, 6] as const).map((perPage) => ({ balls, paper, perPage })),
  ),
);

test.each(layouts)(
  "$balls balls, $perPage on $paper: no text leaves its card or meets another",
  async ({ balls, paper, perPage }) => {
    const { texts } = await printed(setOf(balls, perPage), {
      paper,
      perPage,
      title: "W".repeat(80),
    });
    const { slots } = layOutPage(deckOf(balls), paper, perPage);
    const strays = texts.filter(({ left, right, y }, n) => {
      const slot = slots[Math.floor((n * perPage) / texts.length)];
      const inside =
        left > slot.x && right < slot.x + slot.width && y > slot.y && y < slot.y + slot.height;
      const next = texts[n + 1];
      return !inside || (next && Math.abs(next.y - y) < 8 && next.left < right);
    });
    expect(strays).toEqual([]);
  },
);

test.each([
  ["Bingo 🎱", '"🎱" (U+1F3B1) is an emoji'],
  ["בינגו", '"ב" (U+05D1) is written from right to left'],
  ["a\u001b[2J", "U+001B is a control"],
  ["a\u202eb", "U+202E is a control"],
  ["x".repeat(81), "over 80 characters"],
])("the title %j is refused", async (title, cause) => {
  await expect(printed(setOf(75, 1), { title })).rejects.toThrow(cause);
});

test("a ticket is called a ticket", async () => {
  expect((await printed(setOf(90, 1), {})).texts.map(({ text }) => text)).toContain("Ticket 99990");
});

test.each([3, 4, 5] as const)(
  "long phrases stay whole within squares of a side of %i",
  async (size) => {
    const words = range(size ** 2, 10).map((n) =>
      n % 2 ? `${n}${"W".repeat(58)}` : `${n} ${"a rather long phrase ".repeat(3)}`.slice(0, 59),
    );
    const cards = [{ id: "1", squares: range(size ** 2, 1) }];
    const { texts } = await printed(
      { deck: deckOf({ size, words }), code: "WWWWW", cards },
      { perPage: 6 },
    );
    const [slot] = layOutPage({ size, words }, "a4", 6).slots;
    const onCard = texts.slice(
      texts.findIndex(({ text }) => text.startsWith("10")),
      texts.findIndex(({ text }) => text === "Card 1"),
    );
    expect(
      onCard
        .map(({ text }) => text)
        .join("")
        .replaceAll(" ", ""),
    ).toBe(words.join("").replaceAll(" ", ""));
    expect(Math.max(...onCard.map(({ left, right }) => right - left))).toBeLessThan(
      slot.width / size,
    );
  },
);

test("the caller's list has every clue with its answer, and the cards have no clue", async () => {
  const words = range(200, 1).map((n) => String(2 * n));
  const clues = range(200, 1).map((n) => `twice ${n}`);
  const cards = [{ id: "1", squares: range(9, 1) }];
  const set: PrintedSet = { deck: deckOf({ size: 3, words, clues }), code: "WWWWW", cards };
  const texts = (await printed(set, { title: "Sums" })).texts.map(({ text }) => text);
  const list = texts.indexOf("Caller's list: Sums, set WWWWW");
  expect(texts.slice(0, list).join()).not.toContain("twice");
  expect(texts.slice(list).filter((text) => text.startsWith("twice"))).toEqual(
    clues.map((clue, n) => `${clue}: ${words[n]}`),
  );
});
