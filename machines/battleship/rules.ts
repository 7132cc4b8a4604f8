/** Whether each event is legal, and what it changes. Whose turn it is, is up to the chart. */

import { clamp } from "../core/lists.ts";
import type { Duel } from "./duel-state.ts";
import type { Deal, Placed, Rules, Volley } from "./events.ts";
import { isDuel, levelOf } from "./events.ts";
import type { Fleet, FleetFault, Report } from "./fleet.ts";
import { fleetFault, hitCount, isSunk, strikeAll, wasShot } from "./fleet.ts";
import type { Cell } from "./grid.ts";

/** Side 0 is the player, who shoots first. */
export type Side = 0 | 1;

export interface State {
  readonly rules: Rules;
  deal?: Deal;
  /** What each side has been told of its own shots. */
  shots: [Report[], Report[]];
  /** How many shots were in each side's last volley. */
  lastVolley: [number, number];
  /** The side that is to fire or, once the game is over, that fired last. */
  shooter: Side;
  /** In a duel, who is at this keyboard. */
  name?: string;
  duel: Duel;
}

export type Fault =
  | { readonly fault: "bad-fleet"; readonly cause: FleetFault }
  | { readonly fault: "wrong-fleets" | "too-late" | "off-the-board" }
  | { readonly fault: "not-your-turn" | "no-shot-to-undo" | "undo-is-open" | "nothing-asked" }
  | { readonly fault: "said-already" | "bad-answer" | "closed" }
  | { readonly fault: "already-shot" | "named-twice"; readonly cell: Cell }
  | { readonly fault: "shot-count"; readonly due: number };

export function other(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/** A side's fleet, if it is on this machine. */
export function fleetOfSide({ deal, duel }: State, side: Side): Fleet | undefined {
  return deal?.fleets[side] ?? (side === 0 ? duel.seals[0]?.secret?.fleet : undefined);
}

/**
 * How many shots a side has in its next turn: in a salvo, one for each of its ships afloat. Alone,
 * it has one for each hidden ship that is not known to have sunk.
 */
export function shotsDue(state: State, side: Side): number {
  const { rules, shots } = state;
  if (!rules.salvo) return 1;
  const lost =
    fleetOfSide(state, side)?.filter((ship) => isSunk(ship, shots[other(side)])) ??
    shots[0].filter(({ result }) => result === "sunk");
  // A duel's other side can call more ships sunk than it has.
  return clamp(
    rules.ships.length - lost.length,
    1,
    rules.rows * rules.columns - shots[side].length,
  );
}

export function dealFault({ rules }: State, { fleets, known }: Deal): Fault | undefined {
  const lacksSecond = fleets[1] === null && rules.opponent !== "two-player";
  if (isDuel(rules) || lacksSecond || (fleets[0] === null) !== (rules.opponent === "solo"))
    return { fault: "wrong-fleets" };
  const cause = [...fleets, ...known]
    .map((fleet) => fleet && fleetFault(rules, fleet))
    .find(Boolean);
  return cause ? { fault: "bad-fleet", cause } : undefined;
}

export function placingFault({ rules, shots, deal }: State, { fleet }: Placed): Fault | undefined {
  const isDue = deal?.fleets[1] === null;
  if (!isDue && (!levelOf(rules) || shots[0].length > 0)) return { fault: "too-late" };
  const cause = fleetFault(rules, fleet);
  return cause && { fault: "bad-fleet", cause };
}

export function volleyFault(state: State, { cells }: Volley): Fault | undefined {
  const due = shotsDue(state, state.shooter);
  // Where sinkings are not told, only the end can show how many ships a duel's other side had.
  const isUnknown = isDuel(state.rules) && state.rules.tell === "nothing" && state.shooter === 1;
  if (isUnknown ? cells.length > due || cells.length === 0 : cells.length !== due)
    return { fault: "shot-count", due };
  for (const [index, cell] of cells.entries()) {
    if (cell >= state.rules.rows * state.rules.columns) return { fault: "off-the-board" };
    if (wasShot(state.shots[state.shooter], cell)) return { fault: "already-shot", cell };
    if (cells.indexOf(cell) < index) return { fault: "named-twice", cell };
  }
  return undefined;
}

export function placeFleets(draft: State, event: Deal): void {
  draft.deal = event;
}

export function moveShips({ deal }: State, { fleet }: Placed): void {
  if (deal) deal.fleets[0] = fleet;
}

export function placeSecondFleet({ deal }: State, { fleet, name }: Placed): void {
  if (!deal) return;
  deal.fleets[1] = fleet;
  if (name) deal.names = [deal.names?.[0] ?? "", name];
}

export function fire({ rules, deal, shots, lastVolley, shooter }: State, { cells }: Volley): void {
  const target = deal?.fleets[other(shooter)] ?? [];
  shots[shooter].push(...strikeAll(rules, target, shots[shooter], cells));
  lastVolley[shooter] = cells.length;
}

/** Whether the volley that has just been fired hit anything. */
export function hasHit({ shots, shooter, lastVolley }: State): boolean {
  return hitCount(shots[shooter].slice(-lastVolley[shooter])) > 0;
}
