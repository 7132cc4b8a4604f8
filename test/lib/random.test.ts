import { expect, test } from "vitest";
import { range, sum } from "../../machines/core/lists.ts";
import { freshSeed, randomStream, shuffled } from "../../src/lib/random.ts";

const take = (seed, name) => {
  const random = randomStream(seed, name);
  return range(200).map(() => random(1000));
};

test("a stream repeats, and differs from every other", () => {
  expect(take("1", "cards")).toEqual(take("1", "cards"));
  expect(take("1", "cards")).not.toEqual(take("1", "balls"));
  expect(take("1", "cards")).not.toEqual(take("2", "cards"));
  expect(freshSeed()).toMatch(/^[0-9a-f]{32}$/);
  expect(freshSeed()).not.toBe(freshSeed());
});

test("a bound that does not divide 2^32 favours no result", () => {
  // Taking a remainder would put half of these in the first third.
  const random = randomStream("1", "bias");
  const low = range(9000).filter(() => random(3 * 2 ** 30) < 2 ** 30).length;
  expect(Math.abs(low - 3000)).toBeLessThan(180);
});

test("every order of a shuffle is equally likely", () => {
  const random = randomStream("1", "orders");
  const counts = new Map();
  for (const _ of range(24_000)) {
    const order = shuffled(random, [1, 2, 3, 4]).join("");
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(24);
  // Chi-squared with 23 degrees of freedom passes 49.7 once in a thousand times.
  expect(sum([...counts.values()].map((count) => (count - 1000) ** 2 / 1000))).toBeLessThan(49.7);
});
