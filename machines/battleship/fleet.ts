import { range } from "../core/lists.ts";
import { CELLS, type Cell, columnOf, rowOf, SIZE, touch } from "./grid.ts";

export const SHIPS = [
  { name: "carrier", letter: "A", length: 5 },
  { name: "battleship", letter: "B", length: 4 },
  { name: "cruiser", letter: "C", length: 3 },
  { name: "submarine", letter: "S", length: 3 },
  { name: "destroyer", letter: "D", length: 2 },
] as const;

export type ShipName = (typeof SHIPS)[number]["name"];

/** The cells under one ship, in rising order. */
export type Placement = readonly Cell[];

/** A placement for each of `SHIPS`, in that order. */
export type Fleet = readonly Placement[];

/** What a shooter is told. Only a sinking names its ship. */
export type Report =
  | { readonly cell: Cell; readonly result: "miss" | "hit" }
  | { readonly cell: Cell; readonly result: "sunk"; readonly ship: ShipName };

/** The cells of a ship whose top or left end is `start`, if it fits on the board there. */
export function placement(start: Cell, length: number, down: boolean): Placement | undefined {
  if ((down ? rowOf(start) : columnOf(start)) + length > SIZE) return undefined;
  return range(length).map((n) => start + n * (down ? SIZE : 1));
}

export function isDown(ship: Placement): boolean {
  return ship[1] - ship[0] === SIZE;
}

const placementsByLength: Placement[][] = [];

/** Every way to lay a ship of this length on the empty board. */
export function placements(length: number): readonly Placement[] {
  placementsByLength[length] ??= [false, true]
    .flatMap((down) => CELLS.map((start) => placement(start, length, down)))
    .filter((cells) => cells !== undefined);
  return placementsByLength[length];
}

/** Whether two ships overlap or, under the no-touch rule, meet. */
export function clash(a: Placement, b: Placement, noTouch: boolean): boolean {
  return a.some((cell) => (noTouch ? b.some((other) => touch(cell, other)) : b.includes(cell)));
}

export type FleetFault =
  | { readonly fault: "shape"; readonly ship: ShipName }
  | { readonly fault: "overlap" | "touch"; readonly ship: ShipName; readonly other: ShipName };

export function fleetFault(fleet: Fleet, noTouch: boolean): FleetFault | undefined {
  for (const [index, { name, length }] of SHIPS.entries()) {
    const cells = fleet[index];
    const straight = cells.length === length && placement(cells[0], length, isDown(cells));
    if (!straight || straight.some((cell, n) => cell !== cells[n])) {
      return { fault: "shape", ship: name };
    }
    const other = fleet.slice(0, index).findIndex((earlier) => clash(cells, earlier, noTouch));
    if (other >= 0) {
      const fault = clash(cells, fleet[other], false) ? "overlap" : "touch";
      return { fault, ship: name, other: SHIPS[other].name };
    }
  }
  return undefined;
}

export function wasShot(reports: readonly Report[], cell: Cell): boolean {
  return reports.some((report) => report.cell === cell);
}

/** The report for a shot at `cell`, after the `earlier` shots at the same fleet. */
export function strike(fleet: Fleet, earlier: readonly Report[], cell: Cell): Report {
  const index = fleet.findIndex((ship) => ship.includes(cell));
  if (index < 0) return { cell, result: "miss" };
  const sinks = fleet[index].every((part) => part === cell || wasShot(earlier, part));
  return sinks ? { cell, result: "sunk", ship: SHIPS[index].name } : { cell, result: "hit" };
}

export function sunkShips(reports: readonly Report[]): ShipName[] {
  const names: ShipName[] = [];
  for (const report of reports) if (report.result === "sunk") names.push(report.ship);
  return names;
}

/** How many ships these reports leave afloat. */
export function afloat(reports: readonly Report[]): number {
  return SHIPS.length - sunkShips(reports).length;
}
