import { placements, type Report } from "../../../../machines/battleship/fleet.ts";
import { type Cell, columnOf, makeCell, rowOf } from "../../../../machines/battleship/grid.ts";
import type { RuleSet } from "../../../../machines/battleship/rule-set.ts";
import { listed } from "../../../lib/text.ts";
import { someLayoutFits } from "../engine/fits.ts";
import { makeReport } from "../text/ships.ts";

/** Each check may take a while on a crowded board. With too few, a conflict is only longer. */
const MOST_CHECKS = 40;

/** For `reports` that no layout fits, since the one on `changed` was made or taken back. */
export function tellConflict(rules: RuleSet, reports: readonly Report[], changed: Cell): string {
  const conflict = conflictIn(rules, reports, changed);
  const quoted = (report: Report): string => `"${makeReport(rules, report)}"`;
  const subject = conflict.find(({ cell }) => cell === changed);
  const others = conflict.filter((report) => report !== subject);
  const named = listed(others.map(quoted));
  const what = subject
    ? `${quoted(subject)}${named && ` together with ${named}`}`
    : `${named} without the report on ${makeCell(rules, changed)}`;
  const suspect = others.findLast(({ result }) => result === "miss") ?? others.at(-1);
  const example =
    suspect && `${makeCell(rules, suspect.cell)}=${suspect.result === "miss" ? "hit" : "miss"}`;
  return [
    `No layout of the fleet fits ${what}.`,
    subject?.result === "sunk" && "A ship's other hits come before its sinking.",
    example ? `Correct the wrong one, as in ${example}.` : "Check the report.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** A few of the reports that still fit no layout. Those far from `changed` are dropped first. */
function conflictIn(rules: RuleSet, reports: readonly Report[], changed: Cell): readonly Report[] {
  let kept = reports;
  let checks = 0;
  function drop(group: readonly Report[]): void {
    const rest = kept.filter((report) => !group.includes(report));
    const spare = group.filter((hit) => !rest.some((it) => mayRestOn(rules, reports, it, hit)));
    if (spare.length === 0 || checks++ >= MOST_CHECKS) return;
    const fewer = kept.filter((report) => !spare.includes(report));
    if (!someLayoutFits(rules, fewer)) kept = fewer;
    else if (spare.length > 1) {
      drop(spare.slice(0, spare.length >> 1));
      drop(spare.slice(spare.length >> 1));
    }
  }
  const distance = ({ cell }: Report): number =>
    Math.abs(rowOf(rules, cell) - rowOf(rules, changed)) +
    Math.abs(columnOf(rules, cell) - columnOf(rules, changed));
  const others = reports
    .filter(({ cell }) => cell !== changed)
    .sort((a, b) => distance(b) - distance(a));
  // Sinkings go first, since each holds on to its hits.
  drop(others.filter(({ result }) => result === "sunk"));
  drop(others.filter(({ result }) => result !== "sunk"));
  return kept;
}

/** To drop a hit from under a sinking would make a conflict that the player never reported. */
function mayRestOn(rules: RuleSet, reports: readonly Report[], sinking: Report, hit: Report) {
  if (sinking.result !== "sunk" || hit.result !== "hit") return false;
  const earlier = reports.slice(0, reports.indexOf(sinking));
  const struck = new Set(earlier.flatMap(({ cell, result }) => (result === "hit" ? cell : [])));
  struck.add(sinking.cell);
  return rules.ships
    .filter(({ name }) => (sinking.ship ?? name) === name)
    .flatMap(({ length }) => placements(rules, length))
    .filter((cells) => cells.includes(sinking.cell) && cells.includes(hit.cell))
    .some((cells) => cells.every((cell) => struck.has(cell)));
}
