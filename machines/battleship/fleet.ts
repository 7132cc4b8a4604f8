import { range } from "../core/lists.ts";
import { type Cell, cellsOf, columnOf, type Grid, onBoard, rowOf, touch } from "./grid.ts";
import { fleetSize, type RuleSet, type Ship } from "./rule-set.ts";

/** The cells under one ship, in rising order. */
export type Placement = readonly Cell[];

/** A placement for each of the rules' ships, in their order. */
export type Fleet = readonly Placement[];

/** What a shooter is told. Where sinkings are not announced, one is a plain `hit`. */
export interface Report {
  readonly cell: Cell;
  readonly result: "miss" | "hit" | "sunk";
  /** The name of the ship, where that is told. */
  readonly ship?: string;
}

/** The cells of a ship whose top or left end is `start`, if it fits on the board there. */
export function placement(
  grid: Grid,
  start: Cell,
  length: number,
  down: boolean,
): Placement | undefined {
  const [row, column] = [rowOf(grid, start), columnOf(grid, start)];
  const fits = onBoard(grid, row + (down ? length - 1 : 0), column + (down ? 0 : length - 1));
  return fits ? range(length).map((n) => start + n * (down ? grid.columns : 1)) : undefined;
}

export function isDown(ship: Placement): boolean {
  return ship[1] - ship[0] > 1;
}

const knownPlacements = new Map<number, Placement[]>();

/** Every way to lay a ship of this length on the empty board, always as the same arrays. */
export function placements(grid: Grid, length: number): readonly Placement[] {
  const key = (grid.rows * 16 + grid.columns) * 16 + length;
  const all =
    knownPlacements.get(key) ??
    (length > 1 ? [false, true] : [false])
      .flatMap((down) => cellsOf(grid).map((start) => placement(grid, start, length, down)))
      .filter((cells) => cells !== undefined);
  knownPlacements.set(key, all);
  return all;
}

/** Whether two ships overlap or, under the no-touch rule, meet. */
export function clash(rules: RuleSet, a: Placement, b: Placement): boolean {
  return a.some((cell) =>
    rules.noTouch ? b.some((other) => touch(rules, cell, other)) : b.includes(cell),
  );
}

export type FleetFault =
  | { readonly fault: "count" }
  | { readonly fault: "shape"; readonly ship: Ship }
  | { readonly fault: "overlap" | "touch"; readonly ship: Ship; readonly other: Ship };

export function fleetFault(rules: RuleSet, fleet: Fleet): FleetFault | undefined {
  if (fleet.length !== rules.ships.length) return { fault: "count" };
  for (const [index, ship] of rules.ships.entries()) {
    const cells = fleet[index];
    const straight =
      cells.length === ship.length && placement(rules, cells[0], ship.length, isDown(cells));
    if (!straight || straight.some((cell, n) => cell !== cells[n])) return { fault: "shape", ship };
    const other = fleet.slice(0, index).findIndex((earlier) => clash(rules, cells, earlier));
    if (other >= 0) {
      const overlaps = cells.some((cell) => fleet[other].includes(cell));
      return { fault: overlaps ? "overlap" : "touch", ship, other: rules.ships[other] };
    }
  }
  return undefined;
}

export function wasShot(reports: readonly Report[], cell: Cell): boolean {
  return reports.some((report) => report.cell === cell);
}

export function isSunk(ship: Placement, reports: readonly Report[]): boolean {
  return ship.every((cell) => wasShot(reports, cell));
}

/** What the rules tell of a shot at `cell`, after the `earlier` shots at the same fleet. */
export function strike(
  { ships, tell }: RuleSet,
  fleet: Fleet,
  earlier: readonly Report[],
  cell: Cell,
): Report {
  const index = fleet.findIndex((ship) => ship.includes(cell));
  if (index < 0) return { cell, result: "miss" };
  const sinks =
    tell !== "nothing" && fleet[index].every((part) => part === cell || wasShot(earlier, part));
  const named = tell === "every-hit" || (sinks && tell === "sinking");
  return { cell, result: sinks ? "sunk" : "hit", ...(named && { ship: ships[index].name }) };
}

/** The same for each shot of a volley in turn. */
export function strikeAll(
  rules: RuleSet,
  fleet: Fleet,
  earlier: readonly Report[],
  cells: readonly Cell[],
): Report[] {
  const reports: Report[] = [];
  for (const cell of cells) reports.push(strike(rules, fleet, [...earlier, ...reports], cell));
  return reports;
}

export function hitCount(reports: readonly Report[]): number {
  return reports.filter(({ result }) => result !== "miss").length;
}

/** Whether these reports leave nothing to hit, which a shooter can tell under any rules. */
export function allAreSunk(rules: RuleSet, reports: readonly Report[]): boolean {
  return hitCount(reports) >= fleetSize(rules);
}
