import { type Level, levelOf } from "../../../../machines/battleship/events.ts";
import {
  allAreSunk,
  type Fleet,
  type Report,
  strikeAll,
  wasShot,
} from "../../../../machines/battleship/fleet.ts";
import { type Cell, cellsOf } from "../../../../machines/battleship/grid.ts";
import type { RuleSet } from "../../../../machines/battleship/rule-set.ts";
import type { View } from "../../../../machines/battleship/view.ts";
import { randomStream, shuffled } from "../../../lib/random.ts";
import { learnHabits } from "./habits.ts";
import { hardShots } from "./hard.ts";
import { normalScores } from "./normal.ts";

/** All that the computer's choice depends on. The player's fleet and shots are not in it. */
export interface Sight {
  readonly level: Level;
  readonly seed: string;
  readonly rules: RuleSet;
  readonly reports: readonly Report[];
  /** The player's fleets from earlier games under these rules. */
  readonly known: readonly Fleet[];
  /** The shots in this turn. */
  readonly due: number;
}

export function sightOf({ rules, shots, known = [], ownDue: due }: View, seed: string): Sight {
  return { level: levelOf(rules) ?? "easy", seed, rules, reports: shots, known, due };
}

/** The computer's next turn: `due` different cells that it has not shot. */
export function aim({ level, seed, rules, reports, known, due }: Sight): Cell[] {
  const random = randomStream(seed, `shot ${reports.length}`);
  if (level === "hard")
    return hardShots(rules, reports, due, seed, learnHabits(rules, known)).cells;
  const open = shuffled(
    random,
    cellsOf(rules).filter((cell) => !wasShot(reports, cell)),
  );
  if (level === "normal") {
    const scores = normalScores(rules, reports);
    open.sort((a, b) => scores[b] - scores[a]);
  }
  return open.slice(0, due);
}

/** Lets a shooter fire at a fleet until it has sunk. The shooter sees only its own reports. */
export function playOut(
  rules: RuleSet,
  fleet: Fleet,
  shoot: (reports: readonly Report[]) => readonly Cell[],
): Report[] {
  let reports: Report[] = [];
  while (!allAreSunk(rules, reports))
    reports = [...reports, ...strikeAll(rules, fleet, reports, shoot(reports))];
  return reports;
}
