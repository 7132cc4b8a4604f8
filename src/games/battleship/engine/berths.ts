import { isDown, type Placement } from "../../../../machines/battleship/fleet.ts";
import { columnOf, rowOf, SIZE } from "../../../../machines/battleship/grid.ts";
import { range } from "../../../../machines/core/lists.ts";
import type { Ship } from "./evidence.ts";
import { BLOCK, SHIPS_IN_BLOCK } from "./tape.ts";

/** How much each of `placements` counts. A layout counts as the product of its ships' weights. */
export type Weights = (cells: Placement) => number;

/** One placement of one ship, as the count sees it. */
export interface Berth {
  readonly cells: Placement;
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
  readonly all: readonly Berth[];
  /** For each row, the berths along it in order of `start`; `down` has those of each column. */
  readonly across: readonly (readonly Berth[])[];
  readonly down: readonly (readonly Berth[])[];
  /** The index of the term that holds every ship. */
  readonly fleetTerm: number;
  /** How many layouts each counted one stands for: twins that share their berths can swap. */
  readonly swaps: number;
}

/**
 * Gives each ship its variable. A block has room for three, so in a whole fleet the two ships of
 * one length, which have the same options, go last and share a variable and their berths.
 */
export function listBerths(afloat: readonly Ship[], weights: Weights): Berths {
  const hasTwin = (ship: Ship) => afloat.some((it) => it !== ship && it.length === ship.length);
  const ships = [...afloat.filter((ship) => !hasTwin(ship)), ...afloat.filter(hasTwin)];
  const variables = ships.slice(0, SHIPS_IN_BLOCK + 1);
  const twinsShare = variables.length < ships.length;

  const all: Berth[] = [];
  const across: Berth[][] = range(SIZE).map(() => []);
  const down: Berth[][] = range(SIZE).map(() => []);
  for (const [index, { options }] of variables.entries()) {
    for (const cells of options) {
      const berth = makeBerth(cells, 1 << index, weights(cells));
      all.push(berth);
      insertByStart((isDown(cells) ? down : across)[berth.line], berth);
    }
  }
  const fleetTerm = 2 ** variables.length - 1 + (twinsShare ? BLOCK : 0);
  return { all, across, down, fleetTerm, swaps: twinsShare ? 2 : 1 };
}

function makeBerth(cells: Placement, term: number, weight: number): Berth {
  const line = isDown(cells) ? columnOf(cells[0]) : rowOf(cells[0]);
  const start = isDown(cells) ? rowOf(cells[0]) : columnOf(cells[0]);
  return { cells, line, start, end: start + cells.length, term, weight, layouts: 0 };
}

function insertByStart(line: Berth[], berth: Berth): void {
  let at = line.length;
  for (; at > 0 && line[at - 1].start > berth.start; at--) line[at] = line[at - 1];
  line[at] = berth;
}

/** Whether the ships of `term` leave this berth's ship still to be placed. */
export function canJoin(berth: Berth, term: number, fleetTerm: number): boolean {
  return berth.term === BLOCK ? term + BLOCK <= fleetTerm : (term & berth.term) === 0;
}
