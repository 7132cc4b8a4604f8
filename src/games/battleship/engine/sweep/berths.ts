import { isDown, type Placement } from "../../../../../machines/battleship/fleet.ts";
import { columnOf, type Grid, rowOf } from "../../../../../machines/battleship/grid.ts";
import { range } from "../../../../../machines/core/lists.ts";
import type { Weights } from "../census.ts";
import type { Evidence } from "../evidence.ts";
import { BLOCK, SHIPS_IN_BLOCK } from "./tape.ts";

/** The side of the board that is swept. A smaller one is a corner of it. */
export const SIZE = 10;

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
  readonly all: Berth[];
  /** For each row, the berths along it in order of `start`; `down` has those of each column. */
  readonly across: readonly (readonly Berth[])[];
  readonly down: readonly (readonly Berth[])[];
  /** The index of the term that holds every ship. */
  readonly fleetTerm: number;
  /** How often each layout is counted: twice where twins have a variable each, and so can swap. */
  readonly repeats: number;
}

/**
 * Gives each ship its variable. A block has room for three, so in a whole fleet the two ships of
 * one length, which have the same options, go last and share a variable and their berths.
 */
export function listBerths({ rules, kinds }: Evidence, weights: Weights): Berths {
  const twins = kinds.filter(({ count }) => count === 2);
  const ships = [...kinds.filter(({ count }) => count === 1), ...twins, ...twins];
  const variables = ships.slice(0, SHIPS_IN_BLOCK + 1);
  const twinsShare = variables.length < ships.length;

  const all: Berth[] = [];
  const across: Berth[][] = range(SIZE).map(() => []);
  const down: Berth[][] = range(SIZE).map(() => []);
  for (const [index, { options }] of variables.entries()) {
    for (const cells of options) {
      const berth = makeBerth(rules, cells, 1 << index, weights(cells));
      all.push(berth);
      insertByStart((isDown(cells) ? down : across)[berth.line], berth);
    }
  }
  const fleetTerm = 2 ** variables.length - 1 + (twinsShare ? BLOCK : 0);
  return { all, across, down, fleetTerm, repeats: twins.length > 0 && !twinsShare ? 2 : 1 };
}

function makeBerth(grid: Grid, cells: Placement, term: number, weight: number): Berth {
  const line = isDown(cells) ? columnOf(grid, cells[0]) : rowOf(grid, cells[0]);
  const start = isDown(cells) ? rowOf(grid, cells[0]) : columnOf(grid, cells[0]);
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
