import {
  type Placement,
  placements,
  type Report,
  SHIPS,
  type ShipName,
} from "../../../machines/battleship/fleet.ts";
import { CELLS, type Cell } from "../../../machines/battleship/grid.ts";

export interface Ship {
  readonly length: number;
  /** Where this ship could lie if it were the only one. */
  readonly options: readonly Placement[];
}

/**
 * What the reports say, without their order. A layout fits them exactly when every ship takes one
 * of its options, no two overlap, and every hit is covered.
 */
export interface Position {
  readonly afloat: readonly Ship[];
  readonly sunk: readonly Ship[];
  /** Includes the shots that sank a ship. */
  readonly hits: readonly Cell[];
}

const UNSHOT = 0;
const HIT = 1;
/** A miss, or the shot that sank some other ship. */
const BARRED = 2;

export function readPosition(reports: readonly Report[]): Position {
  const marks = new Uint8Array(CELLS.length);
  const hits: Cell[] = [];
  const wrecks = new Map<ShipName, Placement[]>();
  for (const report of reports) {
    if (report.result === "sunk") {
      const again = wrecks.has(report.ship);
      wrecks.set(report.ship, again ? [] : wreckOptions(report.ship, report.cell, marks));
    }
    if (report.result !== "miss") hits.push(report.cell);
    marks[report.cell] |= report.result === "hit" ? HIT : BARRED;
  }

  const afloat: Ship[] = [];
  const sunk: Ship[] = [];
  for (const { name, length } of SHIPS) {
    const options = wrecks.get(name);
    if (options) sunk.push({ length, options });
    else afloat.push({ length, options: placements(length).filter((at) => floats(at, marks)) });
  }
  return { afloat, sunk, hits };
}

/** A ship sinks on its last unhit cell, so all its others were plain hits before this shot. */
function wreckOptions(ship: ShipName, last: Cell, marksBefore: Uint8Array): Placement[] {
  return SHIPS.filter(({ name }) => name === ship)
    .flatMap(({ length }) => placements(length))
    .filter((cells) => cells.includes(last))
    .filter((cells) => cells.every((cell) => marksBefore[cell] === (cell === last ? UNSHOT : HIT)));
}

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
export function withoutWreck({ afloat, sunk, hits }: Position, wreck: Placement): Position {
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
