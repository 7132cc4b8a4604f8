/** Whether each event is legal, and what it changes. Whose turn it is, is up to the chart. */

import { clamp } from "../core/lists.ts";
import { type Deal, isDuel, levelOf, type Placed, type Rules } from "./events.ts";
import type { Fleet, FleetFault, Report } from "./fleet.ts";
import { allAreSunk, fleetFault, hitCount, isSunk, strikeAll, wasShot } from "./fleet.ts";
import type { Cell } from "./grid.ts";

/** Side 0 is the player at this keyboard, or the first of two. */
export type Side = 0 | 1;

/** What every game of Battleship holds, on one machine or between two. */
export interface Battle {
  readonly rules: Rules;
  /** By side, the fleets that are on this machine. */
  fleets: [Fleet | null, Fleet | null];
  /** What each side has been told of its own shots. */
  shots: [Report[], Report[]];
  /** How many shots were in each side's last volley. */
  lastVolley: [number, number];
  /** The side that is to fire or, once the game is over, that has won. */
  shooter: Side;
}

export interface State extends Battle {
  deal?: Omit<Deal, "type" | "fleets">;
}

export type Fault =
  | { readonly fault: "bad-fleet"; readonly cause: FleetFault }
  | { readonly fault: "wrong-fleets" | "too-late" | "off-the-board" }
  | { readonly fault: "no-shot-to-undo" | "too-many-hints" | "bad-answer" }
  | { readonly fault: "already-shot" | "named-twice"; readonly cell: Cell }
  | { readonly fault: "shot-count"; readonly due: number };

interface Volley {
  readonly cells: readonly Cell[];
}

export function freshBattle(rules: Rules): Battle {
  return { rules, fleets: [null, null], shots: [[], []], lastVolley: [0, 0], shooter: 0 };
}

export function other(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/**
 * How many shots a side has in its next turn: in a salvo, one for each of its ships afloat. Alone,
 * it has one for each hidden ship that is not known to have sunk.
 */
export function shotsDue({ rules, fleets, shots }: Battle, side: Side): number {
  if (!rules.salvo) return 1;
  const lost =
    fleets[side]?.filter((ship) => isSunk(ship, shots[other(side)])) ??
    shots[0].filter(({ result }) => result === "sunk");
  // A duel's other side can call more ships sunk than it has.
  return clamp(
    rules.ships.length - lost.length,
    1,
    rules.rows * rules.columns - shots[side].length,
  );
}

export function badFleet(rules: Rules, fleet: Fleet | null | undefined): Fault | undefined {
  const cause = fleet && fleetFault(rules, fleet);
  return cause ? { fault: "bad-fleet", cause } : undefined;
}

export function dealFault({ rules }: State, { fleets, known }: Deal): Fault | undefined {
  const lacksSecond = fleets[1] === null && rules.opponent !== "two-player";
  if (lacksSecond || (fleets[0] === null) !== (rules.opponent === "solo"))
    return { fault: "wrong-fleets" };
  return [...fleets, ...known].map((fleet) => badFleet(rules, fleet)).find(Boolean);
}

export function placingFault(
  { rules, shots, fleets }: State,
  { fleet }: Placed,
): Fault | undefined {
  const inTime = !fleets[1] || (levelOf(rules) && shots[0].length === 0);
  return inTime ? badFleet(rules, fleet) : { fault: "too-late" };
}

export function volleyFault(battle: Battle, { cells }: Volley): Fault | undefined {
  const { rules, shots, shooter } = battle;
  const due = shotsDue(battle, shooter);
  // Where sinkings are not told, only the end can show how many ships a duel's other side had.
  const fewest = isDuel(rules) && rules.tell === "nothing" && shooter === 1 ? 1 : due;
  if (cells.length < fewest || cells.length > due) return { fault: "shot-count", due };
  for (const [index, cell] of cells.entries()) {
    if (cell >= rules.rows * rules.columns) return { fault: "off-the-board" };
    if (wasShot(shots[shooter], cell)) return { fault: "already-shot", cell };
    if (cells.indexOf(cell) < index) return { fault: "named-twice", cell };
  }
  return undefined;
}

export function placeFleets(draft: State, { fleets, known, names, chosen }: Deal): void {
  [draft.fleets, draft.deal] = [fleets, { known, names, chosen }];
}

export function moveShips({ fleets }: State, { fleet }: Placed): void {
  fleets[0] = fleet;
}

export function placeSecondFleet({ fleets, deal }: State, { fleet, name }: Placed): void {
  fleets[1] = fleet;
  if (deal && name) deal.names = [deal.names?.[0] ?? "", name];
}

/** Every shot of every save that is loaded comes through here, so it makes no draft. */
export function afterVolley(
  { rules, fleets, shots, shooter, lastVolley }: State,
  { cells }: Volley,
): Partial<State> {
  const reports = strikeAll(rules, fleets[other(shooter)] ?? [], shots[shooter], cells);
  const own = [...shots[shooter], ...reports];
  return shooter === 0
    ? { shots: [own, shots[1]], lastVolley: [cells.length, lastVolley[1]] }
    : { shots: [shots[0], own], lastVolley: [lastVolley[0], cells.length] };
}

/** In a duel, false answers can use up every cell and leave a ship afloat. */
export function sankLastShip({ rules, shots, shooter }: Battle): boolean {
  return allAreSunk(rules, shots[shooter]) || shots[shooter].length === rules.rows * rules.columns;
}

export function hitEarnsAnother({ rules, shots, shooter, lastVolley }: Battle): boolean {
  return rules.goAgain && hitCount(shots[shooter].slice(-lastVolley[shooter])) > 0;
}
