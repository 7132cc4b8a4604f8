import { writeFileSync } from "node:fs";
import fc from "fast-check";
import { CELLS, makeCell } from "../../machines/battleship/grid.ts";
import { kit as battleshipKit } from "../../src/battleship/kit.ts";
import { makeSetup, rulesOf } from "../../src/battleship/setup.ts";
import { deal } from "../../src/bingo/start.ts";
import { inHome } from "../../src/folder.ts";
import { narrate } from "../../src/narration.ts";
import { newGame } from "../../src/saves/start.ts";

/** A card whose squares are easy to name: row r holds r, 15 + r, 30 + r, 45 + r and 60 + r. */
export const row = (r: number) => [0, 15, 30, 45, 60].map((base) => base + r);
export const card = (id = "1", firstRow = 1) => ({
  id,
  squares: [0, 1, 2, 3, 4].flatMap((r) => row(firstRow + r)),
});
export const THREE_ROWS = [1, 2, 3].flatMap(row);

/** Ships across rows A to E, from column 1. */
export const FLEET = [5, 4, 3, 3, 2].map((length, r) =>
  Array.from({ length }, (_, n) => r * 10 + n),
);
/** Ships down every other column, so that none touch. */
export const OTHER_FLEET = [5, 4, 3, 3, 2].map((length, c) =>
  Array.from({ length }, (_, n) => (9 - length + 1 + n) * 10 + c * 2),
);

export function bingoGame(options = {}, cards = [card()]) {
  return deal({ seed: "1", ...options }, cards.length > 0 ? { cards, balls: 75 } : undefined);
}

export function battleshipGame(options = {}, fleets = [FLEET, OTHER_FLEET]) {
  const { seed = "1", reveal } = options;
  return newGame(
    battleshipKit,
    makeSetup(battleshipKit, rulesOf(options), { reveal }, seed, fleets),
    { seed },
  );
}

/** Plays lines that must be accepted, and returns what was said of the last. */
export async function play(runner, ...lines) {
  let said = "";
  for (const line of lines) {
    const reply = await runner.submit([line].flat().join(" "));
    if (reply.refused) throw new Error(`${line}: ${reply.refused}`);
    said = [...narrate(runner.kit, reply), ...reply.answer].join(" ");
  }
  return said;
}

export const refusalOf = async (runner, line: string) => (await runner.submit(line)).refused;
export const json = (runner, last?) =>
  JSON.parse(JSON.stringify(runner.kit.lines.json(runner.state, runner.sitting.settings, last)));

export function writeInHome(name: string, content: string | Buffer) {
  writeFileSync(inHome(name), content);
  return inHome(name);
}

const ball = fc.integer({ min: 1, max: 75 });
const cell = fc.constantFrom(...CELLS.map(makeCell));

/** Lines that a person might type, legal or not. */
export const bingoLine = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom("d", "d d d d d d d d d d d d") },
  { weight: 3, arbitrary: ball.map(String) },
  {
    weight: 3,
    arbitrary: fc.constantFrom(
      "u",
      "r",
      "u u",
      "next",
      "goal line",
      "goal x,blackout",
      "skip",
      "new",
      "check 1",
      "check 2",
    ),
  },
  ball.map((n) => `-${n}`),
  fc.tuple(ball, ball).map((pair) => pair.join("=")),
);
export const battleshipLine = fc.oneof(
  { weight: 6, arbitrary: cell },
  { weight: 2, arbitrary: fc.uniqueArray(cell, { minLength: 4, maxLength: 5 }).map(String) },
  { weight: 2, arbitrary: fc.constantFrom("u", "r", "hint") },
);
export const lines = (line) => fc.array(line, { maxLength: 40, size: "max" });

/** Property tests repeat; set PARLOR_RUNS to run them longer, on fresh cases. */
export const runs = (count: number) =>
  process.env.PARLOR_RUNS
    ? { numRuns: count * Number(process.env.PARLOR_RUNS) }
    : { numRuns: count, seed: 2027 };
