/** What a shooter's reports make certain: what holds in every layout that fits them. */

import { allAreSunk, type Report, wasShot } from "../../../../machines/battleship/fleet.ts";
import type { Cell, Grid } from "../../../../machines/battleship/grid.ts";
import { cellsOf, columnOf, rowOf, touch } from "../../../../machines/battleship/grid.ts";
import type { RuleSet } from "../../../../machines/battleship/rule-set.ts";
import { oncePer, range, sum } from "../../../../machines/core/lists.ts";
import { readEvidence } from "./evidence.ts";
import { searchLayout } from "./search.ts";
import { type Puzzle, puzzleOf, type Spot } from "./spots.ts";

/** A frame waits for this, so a search that is not soon decided leaves its point in doubt. */
const PATIENCE = 50_000;

export interface Deduction {
  /** For each of the rules' ships, whether it is known to have sunk. */
  readonly sunk: readonly boolean[];
  /** The cells that surely belong to sunk ships. Where ships touch, some hits stay in doubt. */
  readonly wrecks: ReadonlySet<Cell>;
  /** The cells not yet shot where the no-touch rule leaves no room for a ship. */
  readonly ruledOut: ReadonlySet<Cell>;
}

export function deduce(rules: RuleSet, reports: readonly Report[]): Deduction {
  return deduceOnce(reports, rules);
}

const deduceOnce = oncePer((reports: readonly Report[], rules: RuleSet): Deduction => {
  const hits = reports.flatMap(({ cell, result }) => (result === "miss" ? [] : cell));
  const { sunk, wrecks } = allAreSunk(rules, reports)
    ? { sunk: rules.ships.map(() => true), wrecks: new Set(hits) }
    : sinkingsIn(rules, reports, hits);
  const isClosed = (cell: Cell): boolean =>
    hits.some((hit) => touch(rules, cell, hit) && (wrecks.has(hit) || !inLine(rules, cell, hit)));
  const open = rules.noTouch ? cellsOf(rules).filter((cell) => !wasShot(reports, cell)) : [];
  return { sunk, wrecks, ruledOut: new Set(open.filter(isClosed)) };
});

function inLine(grid: Grid, a: Cell, b: Cell): boolean {
  return rowOf(grid, a) === rowOf(grid, b) || columnOf(grid, a) === columnOf(grid, b);
}

function isWreck({ hits, cells }: Spot): boolean {
  return hits === cells.length;
}

/** Each point is proved by finding that no layout denies it. */
function sinkingsIn(
  rules: RuleSet,
  reports: readonly Report[],
  hits: readonly Cell[],
): Omit<Deduction, "ruledOut"> {
  const sunk = rules.ships.map(() => false);
  const wrecks = new Set(reports.flatMap(({ cell, result }) => (result === "sunk" ? cell : [])));
  if (wrecks.size === 0 && rules.tell !== "nothing") return { sunk, wrecks };
  // Most of the time, the ships that were named as they sank account for every hit.
  const isNamed = rules.ships.map(({ name }, n) => {
    const namesakesBefore = rules.ships.slice(0, n).filter((ship) => ship.name === name);
    const sinkings = reports.filter(({ result, ship }) => result === "sunk" && ship === name);
    return sinkings.length > namesakesBefore.length;
  });
  if (sum(rules.ships.map(({ length }, n) => (isNamed[n] ? length : 0))) === hits.length)
    return { sunk: isNamed, wrecks: new Set(hits) };

  const puzzle = puzzleOf(readEvidence(rules, reports));
  // A duel's other side may have given answers that nothing fits, and from those anything follows.
  if (searchLayout(puzzle, PATIENCE) === "none") return { sunk, wrecks };

  const afloat = new Set<Cell>();
  for (const hit of hits) {
    if (wrecks.has(hit) || afloat.has(hit)) continue;
    const spots = puzzle.spots.filter((spot) => !(isWreck(spot) && spot.cells.includes(hit)));
    const counterexample = searchLayout({ ...puzzle, spots }, PATIENCE);
    if (counterexample === "none") wrecks.add(hit);
    else if (counterexample !== "undecided")
      for (const spot of counterexample)
        if (!isWreck(spot)) for (const cell of spot.cells) afloat.add(cell);
  }

  for (const [kind, { ships }] of puzzle.kinds.entries()) {
    // Ships of several names can be of one kind, and any of them may be among those afloat.
    const mayBeAfloat = ships.length - fewestSunk(puzzle, kind);
    for (const name of new Set(ships.map((ship) => ship.name))) {
      const namesakes = range(sunk.length).filter((n) => rules.ships[n].name === name);
      for (const n of namesakes.slice(0, Math.max(0, namesakes.length - mayBeAfloat)))
        sunk[n] = true;
    }
  }
  return { sunk, wrecks };
}

/** How many ships of a kind have sunk in every layout. */
function fewestSunk(puzzle: Puzzle, kind: number): number {
  const { kinds, spots } = puzzle;
  const own = spots.filter((spot) => spot.kind === kind);
  if (!own.some(isWreck)) return 0;
  // The ships that must be afloat become a kind of their own, which has no wreck among its spots.
  const floating = own.flatMap((spot) => (isWreck(spot) ? [] : { ...spot, kind: kinds.length }));
  const { count } = kinds[kind];
  const atMost = (most: number): Puzzle => ({
    ...puzzle,
    kinds: [
      ...kinds.with(kind, { ...kinds[kind], count: most }),
      { ...kinds[kind], count: count - most },
    ],
    spots: [...spots, ...floating],
  });
  return range(count).find((most) => searchLayout(atMost(most), PATIENCE) !== "none") ?? count;
}
