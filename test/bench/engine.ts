import { type Report, strike } from "../../machines/battleship/fleet.ts";
import { makeCell } from "../../machines/battleship/grid.ts";
import { range, sum } from "../../machines/core/lists.ts";
import { randomFleet } from "../../src/games/battleship/engine/random-fleet.ts";
import { aim, playOut } from "../../src/games/battleship/opponent/levels.ts";
import { freshSeed, randomStream, shuffled } from "../../src/lib/random.ts";
import { lineTime, medians, report } from "./measure.ts";

const OPENING = 15;
const GAMES = 40;
const WARM_UP = 10;

const makeReport = (shot: Report) =>
  `${makeCell(shot.cell)} ${shot.result} ${"ship" in shot ? shot.ship : ""}`;

export async function engine() {
  const random = randomStream(freshSeed(), "bench");
  const openings = range(GAMES).flatMap(() => {
    const [fleet, reports] = [randomFleet(random), []];
    for (const cell of shuffled(random, CELLS, OPENING)) reports.push(strike(fleet, reports, cell));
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

  const moves = range(WARM_UP + 200).flatMap((game) => {
    const [seed, taken] = [freshSeed(), []];
    playOut(randomFleet(random), (reports) => {
      const began = performance.now();
      const [cell] = aim({ level: "hard", seed, reports, known: [], noTouch: false });
      taken.push(performance.now() - began);
      return cell;
    });
    return game < WARM_UP ? [] : taken;
  });
  report("hard: the mean move of 200 games, warm", sum(moves) / moves.length, "ms", 10);
  report("hard: the slowest of those moves", Math.max(...moves), "ms", 100);
}
