import {
  type Placement,
  placements,
  type Report,
  SHIPS,
} from "../../../../machines/battleship/fleet.ts";
import { CELLS, type Cell } from "../../../../machines/battleship/grid.ts";

export interface Ship {
  readonly length: number;
  /** Where this ship could lie if it were the only one. */
  readonly options: readonly Placement[];
}

/**
 * What the reports say, without their order. A layout fits them exactly when every ship takes one
 * of its options, no two overlap, and every hit is covered.
 */
export interface Evidence {
  readonly afloat: readonly Ship[];
  readonly sunk: readonly Ship[];
  /** Includes the shots that sank a ship. */
  readonly hits: readonly Cell[];
}

const UNSHOT = 0;
const HIT = 1;
/** A miss, or the shot that sank a ship. */
const BARRED = 2;

export function readEvidence(reports: readonly Report[]): Evidence {
  const marks = markCells(reports);
  const afloat: Ship[] = [];
  const sunk: Ship[] = [];
  for (const { name, length } of SHIPS) {
    const sinks = (report: Report) => report.result === "sunk" && report.ship === name;
    const turn = reports.findIndex(sinks);
    if (turn < 0) {
      afloat.push({ length, options: placements(length).filter((cells) => floats(cells, marks)) });
    } else {
      const sankTwice = reports.findLastIndex(sinks) !== turn;
      sunk.push({ length, options: sankTwice ? [] : wrecks(length, reports, turn) });
    }
  }
  const hits = reports.filter(({ result }) => result !== "miss").map(({ cell }) => cell);
  return { afloat, sunk, hits };
}

function markCells(reports: readonly Report[]): Uint8Array {
  const marks = new Uint8Array(CELLS.length);
  for (const { cell, result } of reports) marks[cell] |= result === "hit" ? HIT : BARRED;
  return marks;
}

/** A ship sinks on its last unhit cell, so all its others were plain hits before that turn. */
function wrecks(length: number, reports: readonly Report[], turn: number): Placement[] {
  const last = reports[turn].cell;
  const before = markCells(reports.slice(0, turn));
  return placements(length).filter(
    (cells) =>
      cells.includes(last) &&
      cells.every((cell) => before[cell] === (cell === last ? UNSHOT : HIT)),
  );
}

/** A ship afloat avoids every miss and sinking, and still has a cell that has not been shot. */
function floats(cells: Placement, marks: Uint8Array): boolean {
  let unshot = false;
  for (let n = 0; n < cells.length; n++) {
    const mark = marks[cells[n]];
    if (mark >= BARRED) return false;
    if (mark === UNSHOT) unshot = true;
  }
  return unshot;
}

/** The position of the other ships, if the first sunk one lies on `wreck`. */
export function withoutWreck({ afloat, sunk, hits }: Evidence, wreck: Placement): Evidence {
  const taken = new Uint8Array(CELLS.length);
  for (const cell of wreck) taken[cell] = 1;
  const makeWay = ({ length, options }: Ship): Ship => ({
    length,
    options: options.filter((cells) => isFree(cells, taken)),
  });
  return {
    afloat: afloat.map(makeWay),
    sunk: sunk.slice(1).map(makeWay),
    hits: hits.filter((cell) => !taken[cell]),
  };
}

export function isFree(cells: Placement, taken: Uint8Array): boolean {
  for (let n = 0; n < cells.length; n++) if (taken[cells[n]]) return false;
  return true;
}
