import type { Level } from "../../../../machines/battleship/events.ts";
import { levelOf } from "../../../../machines/battleship/events.ts";
import {
  afloat,
  type Fleet,
  type Report,
  SHIPS,
  strike,
} from "../../../../machines/battleship/fleet.ts";
import { CELLS, type Cell } from "../../../../machines/battleship/grid.ts";
import type { View } from "../../../../machines/battleship/view.ts";
import { randomStream, shuffled } from "../../../lib/random.ts";
import { likeliest } from "../coach/advice.ts";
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

export function sightOf({ rules, shots, known }: View, seed: string): Sight {
  return { level: levelOf(rules) ?? "easy", seed, reports: shots, known, noTouch: rules.noTouch };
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

/** Lets a shooter fire at a fleet until it has sunk. The shooter sees only its own reports. */
export function playOut(fleet: Fleet, shoot: (reports: readonly Report[]) => Cell): Report[] {
  const reports: Report[] = [];
  while (afloat(reports) > 0) reports.push(strike(fleet, reports, shoot(reports)));
  return reports;
}
