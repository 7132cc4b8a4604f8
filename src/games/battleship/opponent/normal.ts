import { hitCount, placements, type Report } from "../../../../machines/battleship/fleet.ts";
import {
  type Cell,
  cellsOf,
  columnOf,
  rowOf,
  touch,
} from "../../../../machines/battleship/grid.ts";
import type { RuleSet } from "../../../../machines/battleship/rule-set.ts";
import { sum } from "../../../../machines/core/lists.ts";
import { deduce } from "../engine/deduction.ts";

/** How much more a placement counts for each hit that it explains, so that lines are followed. */
const WEIGHT_OF_A_HIT = 20;

/** Scores for the normal level: finish what has been hit, and otherwise hunt on a chequerboard. */
export function normalScores(rules: RuleSet, reports: readonly Report[]): number[] {
  const { sunk, wrecks, ruledOut } = deduce(rules, reports);
  const misses = reports.filter(({ result }) => result === "miss").map(({ cell }) => cell);
  const closed = new Set([...misses, ...wrecks, ...ruledOut]);
  const anyWounded =
    hitCount(reports) > sum(rules.ships.map(({ length }, n) => (sunk[n] ? length : 0)));
  const wounds = anyWounded ? reports.filter(({ result }) => result === "hit") : [];
  const chequer = (cell: Cell): number => 2 - ((rowOf(rules, cell) + columnOf(rules, cell)) % 2);

  const scores = cellsOf(rules).map(() => 0);
  for (const { name, length } of rules.ships.filter((_, n) => !sunk[n])) {
    const own = new Set(wounds.filter(({ ship = name }) => ship === name).map(({ cell }) => cell));
    for (const cells of placements(rules, length)) {
      if (cells.some((cell) => closed.has(cell))) continue;
      const struck = cells.filter((cell) => own.has(cell));
      for (const cell of cells) {
        if (struck.some((hit) => touch(rules, hit, cell))) {
          scores[cell] += WEIGHT_OF_A_HIT ** struck.length;
        } else {
          scores[cell] = Math.max(scores[cell], chequer(cell));
        }
      }
    }
  }
  return scores;
}
