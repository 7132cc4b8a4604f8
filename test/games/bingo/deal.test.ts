import { describe, expect, test } from "vitest";
import { cardFault, FREE } from "../../../machines/bingo/card.ts";
import { CENTRE, DECK_75, DECK_90 } from "../../../machines/bingo/deck.ts";
import { range, sum } from "../../../machines/core/lists.ts";
import { initCard, initSheet } from "../../../src/games/bingo/deal.ts";
import { randomStream } from "../../../src/lib/random.ts";

/** Pearson's statistic for how far `values` are from falling evenly among `kinds` values. */
function unevenness(values: readonly (number | string)[], kinds: number): number {
  const counts = new Map<number | string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return (
    (sum([...counts.values()].map((count) => count ** 2)) * kinds) / values.length - values.length
  );
}

describe("75-ball cards", () => {
  const random = randomStream("deal", "cards");
  const cards = range(6000).map(() => initCard(random, false));

  test("are legal, with a free centre only when asked", () => {
    expect(cards.filter((card) => cardFault(card, DECK_75, false) || card.includes(FREE))).toEqual(
      [],
    );
    expect(initCard(random, true).indexOf(FREE)).toBe(CENTRE);
  });

  // Each bound is passed by chance once in 10,000 times.
  test("have each of a column's numbers equally often in every square", () => {
    for (const square of range(25)) {
      expect(
        unevenness(
          cards.map((card) => card[square]),
          15,
        ),
      ).toBeLessThan(42.6);
    }
  });

  test("have each pair of numbers equally often at the top of a column", () => {
    expect(
      unevenness(
        cards.map((card) => `${card[0]} ${card[5]}`),
        15 * 14,
      ),
    ).toBeLessThan(294);
  });
});

describe("90-ball strips", () => {
  const random = randomStream("deal", "strips");
  const strips = range(600).map(() => initSheet(random, DECK_90, false));

  test("are six legal tickets that hold every number once", () => {
    for (const strip of strips) {
      expect(strip.map((ticket) => cardFault(ticket, DECK_90, false))).toEqual(
        Array(6).fill(undefined),
      );
      expect(
        strip
          .flat()
          .filter(Boolean)
          .sort((a, b) => a - b),
      ).toEqual(range(90, 1));
    }
  });

  test("have a number in every column of a ticket, rising downwards", () => {
    const { width } = DECK_90;
    const columns = strips
      .flat()
      .flatMap((ticket) =>
        range(width).map((column) => ticket.filter((n, at) => n !== FREE && at % width === column)),
      );
    const isLegal = (column: number[]): boolean =>
      column.length > 0 && column.every((n, at) => at === 0 || n > column[at - 1]);
    expect(columns.filter((column) => !isLegal(column))).toEqual([]);
  });

  test("put a number on each ticket equally often", () => {
    for (const number of [1, 45, 90]) {
      const holders = strips.map((strip) => strip.findIndex((ticket) => ticket.includes(number)));
      expect(unevenness(holders, 6)).toBeLessThan(25.7);
    }
  });
});
