import { type Fleet, type Report, SHIPS } from "../../../machines/battleship/fleet.ts";
import { CELLS, type Cell } from "../../../machines/battleship/grid.ts";
import type { Level } from "../../../machines/battleship/types.ts";
import { randomStream, shuffled } from "../../random.ts";
import { likeliest } from "../advice/advise.ts";
import { learnHabits } from "./habits.ts";
import { hardShot } from "./hard.ts";
import { normalScores } from "./normal.ts";

/** All that the computer's choice depends on. The player's fleet and shots are not in it. */
export interface Sight {
  readonly level: Level;
  readonly seed: string;
  readonly reports: readonly Report[];
  readonly known: readonly Fleet[];
  readonly noTouch: boolean;
}

/** The computer's next shots, the best first: enough for the largest salvo. */
export function aim(sight: Sight): Cell[] {
  return ranking(sight).slice(0, SHIPS.length);
}

function ranking({ level, seed, reports, known, noTouch }: Sight): Cell[] {
  const random = randomStream(seed, `shot ${reports.length}`);
  if (level === "hard") {
    const { cell, tally } = hardShot(reports, random, learnHabits(known));
    return [...new Set([cell, ...likeliest(tally, reports)])];
  }
  const shot = new Set(reports.map(({ cell }) => cell));
  const open = shuffled(
    random,
    CELLS.filter((cell) => !shot.has(cell)),
  );
  if (level === "easy") return open;
  const scores = normalScores(reports, noTouch);
  return open.sort((a, b) => scores[b] - scores[a]);
}
