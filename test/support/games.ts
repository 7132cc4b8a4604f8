import { writeFileSync } from "node:fs";
import fc from "fast-check";
import { cellsOf, makeCell } from "../../machines/battleship/grid.ts";
import { CLASSIC } from "../../machines/battleship/rule-set.ts";
import { DECK_75 } from "../../machines/bingo/deck.ts";
import { definition } from "../../src/games/battleship/definition.ts";
import { rulesOf, setupOf } from "../../src/games/battleship/setup.ts";
import { startMatch } from "../../src/games/bingo/definition.ts";
import { narrate } from "../../src/match/narration.ts";
import { newMatch } from "../../src/match/start.ts";
import { inHome } from "../../src/storage/home.ts";
import { card, row } from "./cards.ts";

export const THREE_ROWS = [1, 2, 3].flatMap(row);

/** The cells of the usual board, and what each is called. */
export const CELLS = cellsOf(CLASSIC);
export const cellName = (cell: number) => makeCell(CLASSIC, cell);

/** Ships across rows A to E, from column 1. */
export const FLEET = [5, 4, 3, 3, 2].map((length, r) =>
  Array.from({ length }, (_, n) => r * 10 + n),
);
/** Ships down every other column, so that none touch. */
export const OTHER_FLEET = [5, 4, 3, 3, 2].map((length, c) =>
  Array.from({ length }, (_, n) => (9 - length + 1 + n) * 10 + c * 2),
);

export function bingoGame(options = {}, cards = [card()]) {
  return startMatch(
    { seed: "1", ...options },
    cards.length > 0 ? { cards, deck: DECK_75 } : undefined,
  );
}

export async function battleshipGame(options = {}, fleets = [FLEET, OTHER_FLEET]) {
  const { seed = "1", reveal } = options;
  const setup = await setupOf(rulesOf(options), { reveal }, { seed }, fleets);
  return newMatch(definition, setup, { seed });
}

/** Plays lines that must be accepted, and returns what was said of the last. */
export async function play(match, ...lines) {
  let said = "";
  for (const line of lines) {
    const reply = await match.submit([line].flat().join(" "));
    if (reply.refused) throw new Error(`${line}: ${reply.refused}`);
    said = [...narrate(match.definition, reply), ...reply.answer].join(" ");
  }
  return said;
}

export const refusalOf = async (match, line: string) => (await match.submit(line)).refused;
export const json = (match, last?) =>
  JSON.parse(JSON.stringify(match.definition.text.json(match.view, last)));

export function writeInHome(name: string, content: string | Buffer) {
  writeFileSync(inHome(name), content);
  return inHome(name);
}

const ball = fc.integer({ min: 1, max: 75 });
const cell = fc.constantFrom(...CELLS.map(cellName));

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
