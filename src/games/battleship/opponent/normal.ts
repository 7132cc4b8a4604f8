import {
  type Placement,
  placements,
  type Report,
  SHIPS,
  sunkShips,
} from "../../../../machines/battleship/fleet.ts";
import {
  CELLS,
  type Cell,
  columnOf,
  rowOf,
  SIZE,
  touch,
} from "../../../../machines/battleship/grid.ts";
import { sum } from "../../../../machines/core/lists.ts";

/** How much more a placement counts for each hit that it explains, so that lines are followed. */
const WEIGHT_OF_A_HIT = 20;

/** Scores for the normal level: finish what has been hit, and otherwise hunt on a chequerboard. */
export function normalScores(reports: readonly Report[], noTouch: boolean): number[] {
  const wrecks = wreckCells(reports);
  const hits = new Set(reports.filter(({ result }) => result !== "miss").map(({ cell }) => cell));
  const closed = new Set([
    ...reports.filter(({ result }) => result === "miss").map(({ cell }) => cell),
    ...(noTouch ? CELLS.filter((cell) => wrecks.some((wreck) => touch(cell, wreck))) : wrecks),
  ]);
  const sunk = sunkShips(reports);
  const anyWounded =
    hits.size > sum(SHIPS.filter(({ name }) => sunk.includes(name)).map(({ length }) => length));
  const scores = CELLS.map(() => 0);
  for (const { length } of SHIPS.filter(({ name }) => !sunk.includes(name))) {
    for (const ship of placements(length)) {
      if (ship.some((cell) => closed.has(cell))) continue;
      const struck = anyWounded ? ship.filter((cell) => hits.has(cell)) : [];
      for (const cell of ship) {
        if (struck.some((hit) => adjoins(hit, cell))) {
          scores[cell] += WEIGHT_OF_A_HIT ** struck.length;
        } else {
          scores[cell] = Math.max(scores[cell], (rowOf(cell) + columnOf(cell)) % 2 === 0 ? 2 : 1);
        }
      }
    }
  }
  return scores;
}

/** The cells that surely belong to sunk ships. Where ships touch, some hits stay in doubt. */
function wreckCells(reports: readonly Report[]): Cell[] {
  const wrecks: Cell[] = [];
  const hits = new Set<Cell>();
  for (const report of reports) {
    if (report.result !== "miss") hits.add(report.cell);
    if (report.result !== "sunk") continue;
    const length = SHIPS.find(({ name }) => name === report.ship)?.length ?? 0;
    const fits = (ship: Placement): boolean =>
      ship.includes(report.cell) && ship.every((cell) => hits.has(cell) && !wrecks.includes(cell));
    const possible = placements(length).filter(fits);
    wrecks.push(...[...hits].filter((cell) => possible.every((ship) => ship.includes(cell))));
  }
  return wrecks;
}

/** For two cells of one placement. */
function adjoins(a: Cell, b: Cell): boolean {
  return Math.abs(a - b) === 1 || Math.abs(a - b) === SIZE;
}
