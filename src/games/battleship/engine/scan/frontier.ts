import { sum } from "../../../../../machines/core/lists.ts";
import type { Chart, Spot } from "../spots.ts";
import { addStep, before, lattice, MAX_STEPS, NO_SPOT, newState, startLattice } from "./lattice.ts";

/**
 * A state is what the ships begun so far keep to themselves ahead, and which are still to come.
 * The first is a depth for each column, in four bits: eight columns in `near`, the rest in `far`.
 */
const near = new Int32Array(MAX_STEPS + 1);
const far = new Int32Array(MAX_STEPS + 1);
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
  readonly nearNeeds: number;
  readonly farNeeds: number;
  readonly nearDepths: number;
  readonly farDepths: number;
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
  private readonly chart: Chart;
  /** For each kind, the last cell where one can start. */
  private readonly lastStarts: number[];
  private slotMask = 0;

  constructor(chart: Chart) {
    const { rules, kinds, spots, hits } = chart;
    this.chart = chart;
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
    [near[0], far[0], fleets[0]] = [0, 0, fleet];
    [openHits[0], room[0]] = [hits.length, this.starts.length];
  }

  countIn(fleet: number, kind: number): number {
    const field = this.fields[kind];
    return (fleet & field) / (field & -field);
  }

  /** Builds the next layer, by settling this cell in every way in each of the `live` states. */
  advance(cell: number, live: number): void {
    const [first, end] = [this.first, lattice.states];
    const column = cell % this.chart.rules.columns;
    const starts = this.starts[cell];
    const isHit = this.chart.hits.includes(cell);
    const overdue = sum(this.fields.filter((_, kind) => this.lastStarts[kind] <= cell));
    const [nearOne, farOne] = inColumns(column, 1, 1);
    this.first = end;
    this.slotMask = 2 ** (32 - Math.clz32(live * (starts.length + 2))) - 1;
    slots.fill(0, 0, this.slotMask + 1);

    for (let state = first; state < end; state++) {
      if (before[state] === 0) continue;
      const a = near[state];
      const b = far[state];
      const fleet = fleets[state];
      const isKept = ((a & Math.imul(nearOne, 15)) | (b & Math.imul(farOne, 15))) !== 0;
      if ((fleet & overdue) === 0) {
        if (isKept) this.step(state, (a - nearOne) | 0, b - farOne, fleet, 0);
        else if (!isHit) this.step(state, a, b, fleet, 1);
      }
      for (let n = 0; !isKept && n < starts.length; n++) {
        const { spot, field, nearNeeds, farNeeds, nearDepths, farDepths } = starts[n];
        const rest = fleet - (field & -field);
        if ((fleet & field) === 0 || ((a & nearNeeds) | (b & farNeeds) | (rest & overdue)) !== 0)
          continue;
        const used = spot.height * spot.width;
        this.step(state, (a + nearDepths - nearOne) | 0, b + farDepths - farOne, rest, used, spot);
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
      near[state] = a;
      far[state] = b;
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
      if (near[held] === a && far[held] === b && fleets[held] === fleet) break;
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
    nearNeeds: needs[0],
    farNeeds: needs[1],
    nearDepths: depths[0],
    farDepths: depths[1],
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
