import { isDown, type Placement } from "../../../machines/battleship/fleet.ts";
import { columnOf, rowOf } from "../../../machines/battleship/grid.ts";
import type { Ship } from "./position.ts";
import { BLOCK, SHIPS_IN_BLOCK } from "./tape.ts";

/** How much a placement counts. A layout counts as the product of its ships' weights. */
export type Weights = (cells: Placement) => number;

/** One placement of one ship, as the count sees it. */
export interface Berth {
  readonly cells: Placement;
  readonly down: boolean;
  /** The row of a ship that lies across, or the column of one that lies down. */
  readonly line: number;
  /** It covers its line from `start` up to but not including `end`. */
  readonly start: number;
  readonly end: number;
  /** The index of the term that holds only this ship. */
  readonly term: number;
  readonly weight: number;
  /** The count's answer: how many layouts use it. */
  layouts: number;
}

export interface Berths {
  readonly berths: readonly Berth[];
  readonly ships: number;
  /** The index of the term that holds every ship. */
  readonly fleetTerm: number;
  /** How many layouts each counted one stands for: twins that share berths can swap. */
  readonly swaps: number;
}

/**
 * Gives each ship its variable. A block has room for three, so in a whole fleet the two ships of
 * one length, which have the same options, go last and share a variable and their berths.
 */
export function listBerths(afloat: readonly Ship[], weights?: Weights): Berths {
  const hasTwin = (ship: Ship) => afloat.some((it) => it !== ship && it.length === ship.length);
  const ships = [...afloat.filter((ship) => !hasTwin(ship)), ...afloat.filter(hasTwin)];
  const berths: Berth[] = [];
  let fleetTerm = 0;
  for (const [index, { options }] of ships.entries()) {
    const term = Math.min(1 << index, BLOCK);
    fleetTerm += term;
    if (index > SHIPS_IN_BLOCK) continue;
    for (const cells of options) berths.push(berth(cells, term, weights?.(cells) ?? 1));
  }
  return { berths, ships: ships.length, fleetTerm, swaps: fleetTerm >= 2 * BLOCK ? 2 : 1 };
}

function berth(cells: Placement, term: number, weight: number): Berth {
  const down = isDown(cells);
  const line = down ? columnOf(cells[0]) : rowOf(cells[0]);
  const start = down ? rowOf(cells[0]) : columnOf(cells[0]);
  return { cells, down, line, start, end: start + cells.length, term, weight, layouts: 0 };
}

/** Whether the ships of `term` leave this berth's ship still to be placed. */
export function canJoin(berth: Berth, term: number, fleetTerm: number): boolean {
  return berth.term === BLOCK ? term + BLOCK <= fleetTerm : (term & berth.term) === 0;
}
