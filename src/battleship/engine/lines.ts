/**
 * The polynomials that a sweep starts from, and the way back from their derivatives to berths.
 *
 * Names here and in the sweep take the lines to be rows, so that the crossing ships lie down
 * columns. The other direction is the same with the board turned.
 */
import { type Cell, columnOf, rowOf, SIZE } from "../../../machines/battleship/grid.ts";
import { type Berth, type Berths, canJoin } from "./berths.ts";
import { addTerm, NO_WAYS, newWays, slopeAt, type Ways } from "./tape.ts";

/** Stands for the column of a crossing ship that is not there. */
export const NONE = SIZE;

/** Two numbers up to `SIZE` under one up to `SIZE`, as one index into a table. */
export function key(a: number, b: number, c: number): number {
  return (a * (SIZE + 1) + b) * (SIZE + 1) + c;
}

export const KEYS = (SIZE + 1) ** 3;

const rowWays = new Int32Array(KEYS);
const crossingWays = new Int32Array(KEYS);

/** The coefficients that each arrangement added to, in the order that they were visited. */
const addresses = new Int32Array(60_000);

export class Lines {
  /** For each row, the berths along it from left to right. */
  private readonly along: Berth[][] = [];
  private readonly crossing: Berth[] = [];
  /** For each row, a bit for each column that has a hit. */
  private readonly hits = new Int32Array(SIZE);
  /** For each row, a bit for each column where a ship can cross. */
  private readonly crossable = new Int32Array(SIZE);
  private readonly fleetTerm: number;
  private readonly maxCrossing: number;

  /** Each arrangement is an earlier one, its parent, with one more berth. */
  private readonly parents: number[] = [];
  private readonly lastBerths: (Berth | undefined)[] = [];
  private readonly weights: number[] = [];
  private readonly firstAddresses: number[] = [];
  private addressCount = 0;

  constructor(fleet: Berths, hits: readonly Cell[], down: boolean, maxCrossing: number) {
    this.fleetTerm = fleet.fleetTerm;
    this.maxCrossing = maxCrossing;
    rowWays.fill(NO_WAYS);
    crossingWays.fill(NO_WAYS);
    for (const cell of hits) {
      if (down) this.hits[columnOf(cell)] |= 1 << rowOf(cell);
      else this.hits[rowOf(cell)] |= 1 << columnOf(cell);
    }
    for (let row = 0; row < SIZE; row++) this.along.push([]);
    for (const berth of fleet.berths) {
      if (berth.down === down) this.along[berth.line].push(berth);
      else if (maxCrossing > 0) this.addCrossing(berth);
    }
    for (let row = 0; row < SIZE; row++) {
      this.along[row].sort((a, b) => b.start - a.start);
      this.arrange(row, this.record(-1, undefined, 1), 0, 0, 0);
    }
  }

  /** The ways to fill a row, hits included, around ships that cross it in these columns. */
  row(row: number, left: number, right: number): Ways {
    return rowWays[key(row, left, right)];
  }

  /** The ships that can lie down a column from row `start` up to but not including `end`. */
  ship(column: number, start: number, end: number): Ways {
    return crossingWays[key(column, start, end)];
  }

  /** Once the tape has run, adds to each berth the layouts that use it. */
  credit(): void {
    const totals = new Float64Array(this.parents.length);
    let end = this.addressCount;
    for (let at = totals.length - 1; at >= 0; at--) {
      let slope = 0;
      for (const first = this.firstAddresses[at]; end > first; ) slope += slopeAt(addresses[--end]);
      const total = totals[at] + slope * this.weights[at];
      const berth = this.lastBerths[at];
      if (berth) berth.layouts += total;
      if (this.parents[at] >= 0) totals[this.parents[at]] += total;
    }
  }

  private addCrossing(berth: Berth): void {
    this.record(-1, berth, berth.weight);
    this.add(crossingWays, key(berth.line, berth.start, berth.end), berth.term, berth.weight);
    for (let row = berth.start; row < berth.end; row++) this.crossable[row] |= 1 << berth.line;
  }

  private record(parent: number, berth: Berth | undefined, weight: number): number {
    this.parents.push(parent);
    this.lastBerths.push(berth);
    this.weights.push(weight);
    return this.firstAddresses.push(this.addressCount) - 1;
  }

  private arrange(row: number, at: number, term: number, covered: number, from: number): void {
    const weight = this.weights[at];
    this.addAround(row, term, covered, weight);
    const berths = this.along[row];
    for (let n = 0; n < berths.length && berths[n].start >= from; n++) {
      const berth = berths[n];
      if (!canJoin(berth, term, this.fleetTerm)) continue;
      const next = this.record(at, berth, weight * berth.weight);
      const cells = (1 << berth.end) - (1 << berth.start);
      this.arrange(row, next, term + berth.term, covered | cells, berth.end);
    }
  }

  private addAround(row: number, term: number, covered: number, weight: number): void {
    const open = this.hits[row] & ~covered;
    if (open === 0) this.add(rowWays, key(row, NONE, NONE), term, weight);
    for (let lefts = this.crossable[row] & ~covered; lefts !== 0; lefts &= lefts - 1) {
      const left = lowestBit(lefts);
      const stillOpen = open & ~(1 << left);
      if (stillOpen === 0) this.add(rowWays, key(row, left, NONE), term, weight);
      if (this.maxCrossing < 2) continue;
      for (let rights = lefts & (lefts - 1); rights !== 0; rights &= rights - 1) {
        const right = lowestBit(rights);
        if ((stillOpen & ~(1 << right)) === 0)
          this.add(rowWays, key(row, left, right), term, weight);
      }
    }
  }

  private add(table: Int32Array, at: number, term: number, weight: number): void {
    if (table[at] === NO_WAYS) table[at] = newWays();
    addresses[this.addressCount++] = addTerm(table[at], term, weight);
  }
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
