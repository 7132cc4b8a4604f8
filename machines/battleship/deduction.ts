/** What a shooter can tell from the reports at a glance. All of it is certain. */

import type { Placement, Report } from "./fleet.ts";
import { allAreSunk, clash, placements, wasShot } from "./fleet.ts";
import type { Cell, Grid } from "./grid.ts";
import { cellsOf, columnOf, rowOf, touch } from "./grid.ts";
import type { RuleSet } from "./rule-set.ts";

export interface Deduction {
  /** For each of the rules' ships, whether it is known to have sunk. */
  readonly sunk: readonly boolean[];
  /** The cells that surely belong to sunk ships. Where ships touch, some hits stay in doubt. */
  readonly wrecks: ReadonlySet<Cell>;
  /** The cells not yet shot where the no-touch rule leaves no room for a ship. */
  readonly ruledOut: ReadonlySet<Cell>;
}

export function deduce(rules: RuleSet, reports: readonly Report[]): Deduction {
  const over = allAreSunk(rules, reports);
  const hits = reports.flatMap(({ cell, result }) => (result === "miss" ? [] : cell));
  const sunk = rules.ships.map(() => over);
  const wrecks = new Set(over ? hits : []);
  const sinkings = reports.flatMap((report, turn) =>
    report.result === "sunk" ? [{ ...report, turn }] : [],
  );
  // A wreck that is pinned down can pin down one beside it, earlier or later.
  const certain = sinkings.map((): Cell[] => []);
  for (let pass = 0; pass < Math.min(3, sinkings.length); pass++) {
    for (const [index, sinking] of sinkings.entries()) {
      const taken = certain.flatMap((cells, other) => (other === index ? [] : cells));
      const possible = wrecksFor(rules, reports, sinking.turn, taken);
      certain[index] =
        possible
          .at(0)
          ?.cells.filter((cell) => possible.every(({ cells }) => cells.includes(cell))) ?? [];
      if (pass < Math.min(3, sinkings.length) - 1) continue;
      for (const cell of certain[index]) wrecks.add(cell);
      const names = new Set(possible.map(({ name }) => name));
      const ship = rules.ships.findIndex(({ name }, n) => names.has(name) && !sunk[n]);
      if (names.size === 1 && ship >= 0) sunk[ship] = true;
    }
  }
  const isClosed = (cell: Cell): boolean =>
    hits.some((hit) => touch(rules, cell, hit) && (wrecks.has(hit) || !inLine(rules, cell, hit)));
  const open = rules.noTouch ? cellsOf(rules).filter((cell) => !wasShot(reports, cell)) : [];
  return { sunk, wrecks, ruledOut: new Set(open.filter(isClosed)) };
}

function inLine(grid: Grid, a: Cell, b: Cell): boolean {
  return rowOf(grid, a) === rowOf(grid, b) || columnOf(grid, a) === columnOf(grid, b);
}

/** The ships and places that the sinking on some turn could have been of. */
function wrecksFor(
  rules: RuleSet,
  reports: readonly Report[],
  turn: number,
  taken: readonly Cell[],
): { name: string; cells: Placement }[] {
  const { cell: last, ship: told } = reports[turn];
  const kinds = new Map(rules.ships.map(({ name, length }) => [name, length]));
  return [...kinds].flatMap(([name, length]) => {
    if ((told ?? name) !== name) return [];
    const own = reports
      .slice(0, turn)
      .filter(({ result, ship = name }) => result === "hit" && ship === name);
    const standsAlone = (cells: Placement): boolean =>
      reports.every(
        ({ cell, result }) =>
          result === "miss" || cells.includes(cell) || !clash(rules, [cell], cells),
      );
    return placements(rules, length)
      .filter((cells) => cells.includes(last))
      .filter((cells) =>
        cells.every((cell) => cell === last || (wasShot(own, cell) && !taken.includes(cell))),
      )
      .filter(standsAlone)
      .map((cells) => ({ name, cells }));
  });
}
