import { type Placement, placements, type Report } from "../../../../machines/battleship/fleet.ts";
import {
  type Cell,
  cellAt,
  columnOf,
  type Grid,
  rowOf,
} from "../../../../machines/battleship/grid.ts";
import type { RuleSet, Ship } from "../../../../machines/battleship/rule-set.ts";

/** Ships that the reports give no way to tell apart. */
export interface Kind {
  readonly length: number;
  readonly count: number;
  readonly ships: readonly Ship[];
  /** Where one of them could lie if it were the only ship. */
  readonly options: readonly Placement[];
}

/**
 * What the reports say, without their order. A layout fits them exactly when every ship takes one
 * of its options, no two clash, and every hit is covered.
 */
export interface Evidence {
  readonly rules: RuleSet;
  /** The longest first. */
  readonly kinds: readonly Kind[];
  /** Includes the `sinkings`. */
  readonly hits: readonly Cell[];
  readonly sinkings: readonly Cell[];
  /** How many layouts each choice of options stands for, since a kind can span several names. */
  readonly namings: number;
}

/** By cell, the turn of its first hit and of a sinking there, counted from 1; or 0. */
interface Turns {
  readonly hit: Int16Array;
  readonly sunk: Int16Array;
}

export function readEvidence(rules: RuleSet, reports: readonly Report[]): Evidence {
  const turns = readTurns(rules, reports);
  const hits = [...new Set(cellsWhere(reports, ({ result }) => result !== "miss"))];
  const sinkings = cellsWhere(reports, ({ result }) => result === "sunk");

  const kinds: Kind[] = [];
  let namings = 1;
  for (const ships of groupShips(rules, reports)) {
    const { name, length } = ships[0];
    const named = cellsWhere(reports, ({ ship }) => ship === name);
    const mustCover = ships.length === 1 ? named : [];
    const barred = markCells(
      rules,
      cellsWhere(reports, ({ result, ship = name }) => result === "miss" || ship !== name),
    );
    const options = placements(rules, length).filter(
      (cells) =>
        isFree(cells, barred) &&
        mustCover.every((cell) => cells.includes(cell)) &&
        sinksAsTold(rules, cells, turns) &&
        !(rules.noTouch && bordersHit(rules, cells, turns)),
    );
    kinds.push({ length, count: ships.length, ships, options });
    namings *= orderings(ships);
  }
  return { rules, kinds, hits, sinkings, namings };
}

function cellsWhere(reports: readonly Report[], holds: (report: Report) => boolean): Cell[] {
  return reports.filter(holds).map(({ cell }) => cell);
}

function readTurns({ rows, columns }: Grid, reports: readonly Report[]): Turns {
  const turns = { hit: new Int16Array(rows * columns), sunk: new Int16Array(rows * columns) };
  for (const [index, { cell, result }] of reports.entries()) {
    if (result !== "miss") turns.hit[cell] ||= index + 1;
    if (result === "sunk") turns.sunk[cell] = index + 1;
  }
  return turns;
}

/** Ships of one length go together until a report names one of them. */
function groupShips({ ships }: RuleSet, reports: readonly Report[]): Ship[][] {
  const groups = new Map<string | number, Ship[]>();
  for (const ship of ships.toSorted((a, b) => b.length - a.length)) {
    const key = reports.some((report) => report.ship === ship.name) ? ship.name : ship.length;
    groups.set(key, [...(groups.get(key) ?? []), ship]);
  }
  return [...groups.values()];
}

/** In how many different orders the names of these ships can be written. */
function orderings(ships: readonly Ship[]): number {
  return ships.reduce((ways, ship, index) => {
    const namesakes = ships.slice(0, index + 1).filter(({ name }) => name === ship.name);
    return (ways * (index + 1)) / namesakes.length;
  }, 1);
}

/** A ship sinks on its last unhit cell and on no other, and most rules would have said so. */
function sinksAsTold({ tell }: RuleSet, cells: Placement, turns: Turns): boolean {
  let sinks = 0;
  let told = Number.POSITIVE_INFINITY;
  for (let n = 0; n < cells.length; n++) {
    sinks = Math.max(sinks, turns.hit[cells[n]] || Number.POSITIVE_INFINITY);
    told = Math.min(told, turns.sunk[cells[n]] || Number.POSITIVE_INFINITY);
  }
  return told === sinks || (tell === "nothing" && told === Number.POSITIVE_INFINITY);
}

/** Whether a hit lies beside the ship, where it would belong to another. */
function bordersHit(grid: Grid, cells: Placement, turns: Turns): boolean {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const bottom = Math.min(rowOf(grid, last) + 1, grid.rows - 1);
  const right = Math.min(columnOf(grid, last) + 1, grid.columns - 1);
  for (let row = Math.max(rowOf(grid, first) - 1, 0); row <= bottom; row++) {
    for (let column = Math.max(columnOf(grid, first) - 1, 0); column <= right; column++) {
      const cell = cellAt(grid, row, column);
      if (turns.hit[cell] && !cells.includes(cell)) return true;
    }
  }
  return false;
}

/** Every way that one ship could cover this cell. */
export function optionsOn({ kinds }: Evidence, cell: Cell): { kind: Kind; cells: Placement }[] {
  return kinds.flatMap((kind) =>
    kind.options.filter((cells) => cells.includes(cell)).map((cells) => ({ kind, cells })),
  );
}

/**
 * The position of the other ships, if one of this kind lies on `cells`. Under no-touch it must be a
 * sunk one, which the options already keep clear of.
 */
export function without(position: Evidence, placed: Kind, cells: Placement): Evidence {
  const taken = markCells(position.rules, cells);
  const kinds = position.kinds
    .map((kind) => (kind === placed ? { ...kind, count: kind.count - 1 } : kind))
    .filter(({ count }) => count > 0)
    .map((kind) => ({ ...kind, options: kind.options.filter((it) => isFree(it, taken)) }));
  const isLeft = (cell: Cell) => !taken[cell];
  const { hits, sinkings } = position;
  return { ...position, kinds, hits: hits.filter(isLeft), sinkings: sinkings.filter(isLeft) };
}

export function markCells({ rows, columns }: Grid, cells: readonly Cell[]): Uint8Array {
  const marks = new Uint8Array(rows * columns);
  for (const cell of cells) marks[cell] = 1;
  return marks;
}

export function isFree(cells: Placement, taken: Uint8Array): boolean {
  return cells.every((cell) => !taken[cell]);
}
