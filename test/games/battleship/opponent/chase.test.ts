import { expect, test } from "vitest";
import { chaseRegrets } from "../../../../src/games/battleship/opponent/chase.ts";

const EITHER_END = [
  { rest: [1], chance: 0.6 },
  { rest: [2], chance: 0.4 },
];

test("with equal costs, the likelier end comes first", () => {
  const regrets = chaseRegrets(EITHER_END, () => 1);
  expect(regrets.get(1)).toBe(0);
  expect(regrets.get(2)).toBeCloseTo(0.2);
});

test("a cheap miss can put the other end first", () => {
  expect(chaseRegrets(EITHER_END, (cell) => (cell === 2 ? 0.5 : 1)).get(2)).toBe(0);
});

test("a sinking spares the shot beyond it", () => {
  const lies = [
    { rest: [1], chance: 0.3 },
    { rest: [1, 2], chance: 0.3 },
    { rest: [3], chance: 0.4 },
  ];
  const regrets = chaseRegrets(lies, () => 1);
  expect(regrets.get(1)).toBe(0);
  expect(regrets.get(3)).toBeCloseTo(0.2);
});
