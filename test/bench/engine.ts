import { type Report, strike } from "../../machines/battleship/fleet.ts";
import { cellsOf, makeCell } from "../../machines/battleship/grid.ts";
import { CLASSIC, RULE_SETS, type RuleSet, shipsOf } from "../../machines/battleship/rule-set.ts";
import { range, sum } from "../../machines/core/lists.ts";
import { randomFleet } from "../../src/games/battleship/engine/random-fleet.ts";
import { aim, playOut } from "../../src/games/battleship/opponent/levels.ts";
import { freshSeed, type Random, randomStream, shuffled } from "../../src/lib/random.ts";
import { lineTime, medians, report } from "./measure.ts";

const OPENING = 15;
const GAMES = 40;
const WARM_UP = 10;

const LARGEST: RuleSet = {
  ...CLASSIC,
  rows: 15,
  columns: 15,
  ships: shipsOf([7, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1], []),
};

const HOUSE_RULES: Record<string, RuleSet> = {
  hasbro: RULE_SETS.hasbro,
  "no-touch": { ...CLASSIC, noTouch: true },
  "sea-battle": RULE_SETS["sea-battle"],
  "15×15, 12 ships": LARGEST,
  "15×15, 12 ships, told nothing": { ...LARGEST, tell: "nothing" },
};

const makeReport = ({ cell, result, ship = "" }: Report) =>
  `${makeCell(CLASSIC, cell)} ${result} ${ship}`;

export async function engine() {
  const random = randomStream(freshSeed(), "bench");
  await adviseOpenings(random);

  hardMoves(CLASSIC, WARM_UP, random);
  const { times } = hardMoves(CLASSIC, 200, random);
  report("hard: the mean move of 200 games, warm", sum(times) / times.length, "ms", 10);
  report("hard: the slowest of those moves", Math.max(...times), "ms", 100);

  for (const [name, rules] of Object.entries(HOUSE_RULES)) {
    const { times, peak } = hardMoves(rules, 2, random);
    report(`${name}: hard's slowest move`, Math.max(...times), "ms", 250);
    report(`${name}: peak memory`, peak / 2 ** 20, "MB", 250);
  }
}

async function adviseOpenings(random: Random) {
  const openings = range(GAMES).flatMap(() => {
    const fleet = randomFleet(CLASSIC, random);
    const reports: Report[] = [];
    for (const cell of shuffled(random, cellsOf(CLASSIC), OPENING)) {
      reports.push(strike(CLASSIC, fleet, reports, cell));
    }
    return reports.map((shot, n) => (n === 0 ? "new, " : "") + makeReport(shot));
  });
  const times = await medians(3, {
    idle: () => lineTime("battleship advise --json"),
    busy: () => lineTime("battleship advise --json", openings.join("\n")),
  });
  report(
    `advise: a position in the first ${OPENING} random shots`,
    (times.busy - times.idle) / openings.length,
    "ms",
  );
}

/**
 * The time of each move in some games, and the most memory that this whole process held after one.
 */
function hardMoves(rules: RuleSet, games: number, random: Random) {
  const times: number[] = [];
  let peak = 0;
  for (const seed of range(games).map(freshSeed)) {
    playOut(rules, randomFleet(rules, random), (reports) => {
      const began = performance.now();
      const cells = aim({ level: "hard", seed, rules, reports, known: [], due: 1 });
      times.push(performance.now() - began);
      peak = Math.max(peak, process.memoryUsage.rss());
      return cells;
    });
  }
  return { times, peak };
}
