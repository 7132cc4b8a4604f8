import fc from "fast-check";
import { expect, test } from "vitest";
import type { CardSet } from "../../../../machines/bingo/card.ts";
import { cardFault } from "../../../../machines/bingo/card.ts";
import { DECK_75, DECK_90 } from "../../../../machines/bingo/deck.ts";
import { chunks, range } from "../../../../machines/core/lists.ts";
import { initSheet } from "../../../../src/games/bingo/deal.ts";
import { makeCardFile } from "../../../../src/games/bingo/files/cards/csv.ts";
import { parseCards } from "../../../../src/games/bingo/files/cards/read.ts";
import { Problem } from "../../../../src/lib/errors.ts";
import { randomStream } from "../../../../src/lib/random.ts";
import { printable } from "../../../../src/lib/text.ts";
import { written } from "./samples.ts";

/** Set FUZZ_RUNS for a longer search. */
const RUNS = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 400) };

const anySet = fc
  .tuple(fc.nat(), fc.constantFrom(DECK_75, DECK_90), fc.boolean(), fc.integer({ min: 1, max: 4 }))
  .map(([seed, deck, free, count]): CardSet => {
    const random = randomStream(String(seed), "cards");
    const dealt = range(deck === DECK_75 ? count : 1).flatMap(() => initSheet(random, deck, free));
    const cards = dealt.slice(0, count).map((squares, n) => ({ id: String(n + 1), squares }));
    return { cards, deck };
  });

const anyStyle = fc.record({
  separator: fc.constantFrom(" ", ",", ";", "\t", ", ", " | "),
  blank: fc.constantFrom("", "0", "-", "*", "."),
  between: fc.constantFrom("", "\n", "-----\n"),
  label: fc.constantFrom("none", "above", "before", "after"),
  title: fc.constantFrom("", "Spring fair 2027\n", "Fair; round 1, hall B\n\n"),
});

const anyFile = fc.oneof(
  {
    weight: 1,
    arbitrary: anySet.map((set) => ({ set, text: makeCardFile({ ...set, code: "FHKLM" }) })),
  },
  {
    weight: 1,
    arbitrary: anySet.map((set) => ({
      set,
      text: JSON.stringify(set.cards).replaceAll("},", "},\n"),
    })),
  },
  {
    weight: 6,
    arbitrary: fc.tuple(anySet, anyStyle).map(([set, style]) => {
      const texts = set.cards.map(({ id, squares }) => {
        const rows = chunks(squares, set.deck === DECK_75 ? 5 : 9).map((row) => [
          ...(style.label === "before" ? [id] : []),
          ...row,
          ...(style.label === "after" ? [id] : []),
        ]);
        const above = style.label === "above" ? `Card ${id}\n` : "";
        return above + written(rows, style.separator, style.blank);
      });
      return { set, text: style.title + texts.join(style.between) };
    }),
  },
);

/** Undefined for a named refusal; anything else that is thrown fails the test. */
function tryToRead(text: string, anyColumn: boolean): CardSet | undefined {
  try {
    return parseCards(text, anyColumn);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    expect(error.message).toMatch(/, line [1-9]\d*: /);
    expect(printable(error.message)).toBe(error.message);
    return undefined;
  }
}

test("any cards in any style read as themselves", () => {
  fc.assert(
    fc.property(anyFile, fc.boolean(), ({ set, text }, anyColumn) => {
      expect(parseCards(text, anyColumn)).toMatchObject(set);
    }),
    RUNS,
  );
});

test("a file that has lost or doubled a line is refused, or still holds the same squares", () => {
  fc.assert(
    fc.property(anyFile, fc.nat(), fc.constantFrom(0, 2), ({ set, text }, place, times) => {
      // Here a line of the JSON is a whole card, which can go without a trace.
      fc.pre(!text.startsWith("["));
      const lines = text.split("\n");
      const at = place % lines.length;
      const changed = lines.toSpliced(at, 1, ...range(times).map(() => lines[at])).join("\n");
      const squaresOf = ({ cards }: CardSet) => cards.map(({ squares }) => squares);
      expect(squaresOf(tryToRead(changed, false) ?? set)).toEqual(squaresOf(set));
    }),
    RUNS,
  );
});

test("a damaged file is refused by line, or gives as many legal cards", () => {
  const junk = fc.string({
    unit: fc.constantFrom(...'019 ,;\t\n"[]{}:#-Bx\u001b\uFEFF'),
    maxLength: 3,
  });
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), junk), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(anyFile, edits, fc.boolean(), ({ set, text }, changes, anyColumn) => {
      const damaged = changes.reduce((so, [place, cut, put]) => {
        const at = place % so.length;
        return so.slice(0, at) + put + so.slice(at + cut);
      }, text);
      const read = tryToRead(damaged, anyColumn) ?? set;
      expect(read.cards).toHaveLength(set.cards.length);
      for (const { id, squares } of read.cards) {
        expect(cardFault(squares, read.deck, anyColumn)).toBeUndefined();
        expect(printable(id)).toBe(id);
      }
    }),
    RUNS,
  );
});

test("any text or JSON is refused by line", () => {
  const anything = fc.oneof(fc.string({ unit: "binary" }), fc.json());
  fc.assert(
    fc.property(anything, (text) => tryToRead(text, true) === undefined),
    RUNS,
  );
});

test("any id survives being written and read, and is no formula", () => {
  const anyId = fc
    .string({ unit: fc.constantFrom(..."=+-@'\",;|: 012Bé`[{#x"), minLength: 1, maxLength: 12 })
    .filter((id) => id === id.replace(/ +/g, " ").trim());
  fc.assert(
    fc.property(anySet, anyId, ({ cards, deck }, id) => {
      const set = { deck, cards: [{ ...cards[0], id }] };
      expect(makeCardFile(set)).not.toMatch(/^"?[=+\-@]/m);
      expect(parseCards(makeCardFile(set), false)).toEqual(set);
    }),
    RUNS,
  );
});
