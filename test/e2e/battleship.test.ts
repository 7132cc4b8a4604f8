import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { range } from "../../machines/core/lists.ts";
import { CELLS, cellName } from "../support/games.ts";
import { parlor, states } from "../support/program.ts";

const EVERY_CELL = `${CELLS.map(cellName).join("\n")}\n`;

test("a seeded game at hard neither learns nor teaches", () => {
  const seeded = () => states("battleship --level hard --seed 5", EVERY_CELL).at(-1).incoming;
  const known = () =>
    JSON.parse(readFileSync(states("saves")[0].path, "utf8").split("\n")[1]).turn[0].known;
  const first = seeded();
  for (const _ of range(2)) states("battleship --level hard", EVERY_CELL);
  expect(known()).toHaveLength(1);
  for (const _ of range(3)) expect(seeded()).toEqual(first);
  expect(known()).toEqual([]);
});

test("a list gives the winner of two players, by name and with their own shots", () => {
  const command = "battleship --two-player --names Ana,Bo --seed 1 --go-again";
  const { fleet, enemyFleet } = states(`${command} --reveal`)[0];
  const water = CELLS.map(cellName).find(
    (cell) => !Object.values(enemyFleet).flat().includes(cell),
  );
  expect(
    states(command, `${[water, ...Object.values(fleet).flat()].join("\n")}\n`).at(-1).winner,
  ).toBe(2);
  expect(parlor("saves").stdout).toMatch(/won in 17 shots +Ana against Bo, go again: Bo won/);
});
