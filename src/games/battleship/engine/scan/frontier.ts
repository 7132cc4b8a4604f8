import { sum } from "../../../../../machines/core/lists.ts";
import type { Puzzle, Spot } from "../spots.ts";
import { addStep, lattice, MAX_STEPS, NO_SPOT, newState, startLattice, waysTo } from "./lattice.ts";

/**
 * A state is what the ships begun so far keep to themselves ahead, and which are still to come.
 * The first is a depth for each column, in four bits: eight columns in `low`, the rest in `high`.
 */
const low = new Int32Array(MAX_STEPS + 1);
const high = new Int32Array(MAX_STEPS + 1);
/** By state, the ships to come, with a field of bits for the count of each kind. */
export const fleets = new Uint16Array(MAX_STEPS + 1);
/** By state, the hits not yet covered and the free cells ahead. Both follow from the above. */
export const openHits = new Uint8Array(MAX_STEPS + 1);
export const room = new Uint8Array(MAX_STEPS + 1);

/** A hash table of the states of the layer being built. */
const slots = new Int32Array(2 ** 21);

/** Starting a ship on a spot, as changes to a state. */
interface Start {
  readonly spot: Spot;
  /** Every bit of the columns that it needs free. */
  readonly lowNeeds: number;
  readonly highNeeds: number;
  readonly lowDepths: number;
  readonly highDepths: number;
  /** The bits of its kind in a fleet. */
  readonly field: number;
}

/** The states that a scan has reached, as it settles the cells in reading order. */
export class Frontier {
  /** The states from this one on make up the latest layer. */
  first = 0;
  /** For each kind, its bits in a fleet. */
  readonly fields: number[] = [];
  /** For each fleet, the cells under its ships. */
  readonly areas: Uint8Array;
  /** For each cell, the ships that can start there. */
  readonly starts: Start[][];
  private readonly puzzle: Puzzle;
  /** For each kind, the last cell where one can start. */
  private readonly lastStarts: number[];
  private slotMask = 0;

  constructor(puzzle: Puzzle) {
    const { rules, kinds, spots, hits } = puzzle;
    this.puzzle = puzzle;
    let [unit, fleet] = [1, 0];
    for (const { count } of kinds) {
      const values = 2 ** (32 - Math.clz32(count));
      this.fields.push(unit * (values - 1));
      fleet += unit * count;
      unit *= values;
    }
    this.areas = new Uint8Array(fleet + 1).map((_, ships) =>
      sum(kinds.map(({ length }, kind) => length * this.countIn(ships, kind))),
    );
    this.starts = Array.from({ length: rules.rows * rules.columns }, () => []);
    for (const spot of spots) this.starts[spot.cells[0]].push(makeStart(spot, this.fields));
    this.lastStarts = kinds.map(({ options }) => Math.max(...options.map((cells) => cells[0])));

    startLattice();
    [low[0], high[0], fleets[0]] = [0, 0, fleet];
    [openHits[0], room[0]] = [hits.length, this.starts.length];
  }

  countIn(fleet: number, kind: number): number {
    const field = this.fields[kind];
    return (fleet & field) / (field & -field);
  }

  /** Builds the next layer, by settling this cell in every way in each of the `live` states. */
  advance(cell: number, live: number): void {
    const [first, end] = [this.first, lattice.states];
    const column = cell % this.puzzle.rules.columns;
    const starts = this.starts[cell];
    const isHit = this.puzzle.hits.includes(cell);
    const overdue = sum(this.fields.filter((_, kind) => this.lastStarts[kind] <= cell));
    const [lowOne, highOne] = inColumns(column, 1, 1);
    this.first = end;
    this.slotMask = 2 ** (32 - Math.clz32(live * (starts.length + 2))) - 1;
    slots.fill(0, 0, this.slotMask + 1);

    for (let state = first; state < end; state++) {
      if (waysTo[state] === 0) continue;
      const a = low[state];
      const b = high[state];
      const fleet = fleets[state];
      const isKept = ((a & Math.imul(lowOne, 15)) | (b & Math.imul(highOne, 15))) !== 0;
      if ((fleet & overdue) === 0) {
        if (isKept) this.step(state, (a - lowOne) | 0, b - highOne, fleet, 0);
        else if (!isHit) this.step(state, a, b, fleet, 1);
      }
      for (let n = 0; !isKept && n < starts.length; n++) {
        const { spot, field, lowNeeds, highNeeds, lowDepths, highDepths } = starts[n];
        const rest = fleet - (field & -field);
        if ((fleet & field) === 0 || ((a & lowNeeds) | (b & highNeeds) | (rest & overdue)) !== 0)
          continue;
        const used = spot.height * spot.width;
        this.step(state, (a + lowDepths - lowOne) | 0, b + highDepths - highOne, rest, used, spot);
      }
    }
  }

  /** Leads `source` to the state described, unless that one plainly cannot be finished. */
  private step(
    source: number,
    a: number,
    b: number,
    fleet: number,
    used: number,
    spot?: Spot,
  ): void {
    const open = openHits[source] - (spot ? spot.hits : 0);
    const free = room[source] - used;
    if (this.areas[fleet] < open || this.areas[fleet] > free) return;
    const slot = this.slotOf(a, b, fleet);
    if (slots[slot] === 0) {
      const state = newState();
      slots[slot] = state;
      low[state] = a;
      high[state] = b;
      fleets[state] = fleet;
      openHits[state] = open;
      room[state] = free;
    }
    addStep(source, slots[slot], spot ? spot.index : NO_SPOT, spot ? spot.weight : 1);
  }

  /** The slot that holds this state, or the empty one where it belongs. */
  private slotOf(a: number, b: number, fleet: number): number {
    const mixed =
      Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b) ^ Math.imul(fleet, 0x27d4eb2f);
    let slot = (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 11) & this.slotMask;
    for (let held = slots[slot]; held !== 0; held = slots[slot]) {
      if (low[held] === a && high[held] === b && fleets[held] === fleet) break;
      slot = (slot + 1) & this.slotMask;
    }
    return slot;
  }
}

function makeStart(spot: Spot, fields: readonly number[]): Start {
  const needs = inColumns(spot.left, spot.width, 15);
  const depths = inColumns(spot.left, spot.width, spot.height);
  return {
    spot,
    lowNeeds: needs[0],
    highNeeds: needs[1],
    lowDepths: depths[0],
    highDepths: depths[1],
    field: fields[spot.kind],
  };
}

/** The two words that have this depth in a run of columns. */
function inColumns(left: number, width: number, depth: number): [number, number] {
  const words: [number, number] = [0, 0];
  for (let column = left; column < left + width; column++) {
    words[column >> 3] |= depth << (4 * (column & 7));
  }
  return words;
}
