import { MAX_SHIPS } from "../../../../../machines/battleship/rule-set.ts";
import { range, sum } from "../../../../../machines/core/lists.ts";
import { coversByHit, type Puzzle, type Spot } from "../spots.ts";
import { FreeSpots } from "./free-spots.ts";
import { Guide } from "./guide.ts";

/**
 * Each ship's choice moves on by its own irrational stride from one sample to the next. That
 * spreads the samples more evenly than chance would, so fewer are needed. The strides are powers of
 * the root of x¹³ = x + 1, which is to twelve dimensions what the golden ratio is to one.
 */
const STRIDES = Float64Array.from(range(MAX_SHIPS, 1), (n) => 1.0570505752212285 ** -n);

/** What placing one ship costs beyond the words it touches, in words. */
const SHIP_WORK = 30;

/**
 * Builds layouts ship by ship: first over the hits, and then wherever there is room. Some layouts
 * come up more often than others, so each is weighted by the inverse of its chance.
 */
export class Sampler {
  /** The indices of the spots of the latest layout. */
  readonly layout: Int32Array;
  readonly guide: Guide;
  private readonly spots: readonly Spot[];
  private readonly free: FreeSpots;
  private readonly counts: Int32Array;
  private readonly hits: readonly { readonly hit: number; readonly covers: Int32Array }[];
  /** For each kind, how many are still to be placed. */
  private readonly left: Int32Array;
  /** For each cell, the number of the latest sample that covered it while covering a hit. */
  private readonly coveredIn: Int32Array;
  /** For each ship in the order placed, how far through its choices it goes. */
  private readonly fractions = new Float64Array(STRIDES.length);
  private samples = 0;
  private placed = 0;

  constructor(puzzle: Puzzle) {
    this.spots = puzzle.spots;
    this.counts = Int32Array.from(puzzle.kinds, ({ count }) => count);
    this.left = this.counts.slice();
    this.layout = new Int32Array(sum([...this.counts]));
    this.free = new FreeSpots(puzzle);
    this.hits = coversByHit(puzzle).map(({ hit, covers }) => ({
      hit,
      covers: Int32Array.from(covers, ({ index }) => index),
    }));
    this.guide = new Guide(puzzle);
    this.coveredIn = new Int32Array(puzzle.rules.rows * puzzle.rules.columns);
  }

  /** The work done so far, in units of about one word visited. */
  get work(): number {
    return this.free.work;
  }

  /** Builds the next layout and returns its weight, which is 0 at a dead end. */
  next(): number {
    const { hits, left, counts } = this;
    this.samples++;
    this.placed = 0;
    for (let kind = 0; kind < left.length; kind++) left[kind] = counts[kind];
    this.free.reset();
    this.guide.startSample();
    let weight = 1;
    for (let n = 0; n < hits.length && weight > 0; n++) {
      if (this.coveredIn[hits[n].hit] !== this.samples) weight *= this.cover(hits[n].covers);
    }
    for (let kind = 0; kind < left.length; kind++) {
      while (left[kind] > 0 && weight > 0) weight *= this.placeFreely(kind);
    }
    return weight;
  }

  private cover(covers: Int32Array): number {
    const { guide, free, left, spots } = this;

    for (let n = 0; n < covers.length; n++) {
      if (free.has(covers[n])) guide.offer(covers[n], left[spots[covers[n]].kind]);
    }
    free.work += 5 * covers.length;
    if (!guide.hasOffers()) return 0;
    const spot = spots[guide.choose(this.stride())];
    for (let n = 0; n < spot.cells.length; n++) this.coveredIn[spot.cells[n]] = this.samples;
    this.place(spot);
    return spot.weight / guide.chanceOfChoice();
  }

  /** Ships of a kind could have been placed in any order, so the weight is shared among those. */
  private placeFreely(kind: number): number {
    const total = this.free.measure(kind);
    if (total === 0) return 0;
    const orders = this.left[kind];
    this.place(this.free.find(kind, this.stride() * total));
    return total / orders;
  }

  private place(spot: Spot): void {
    this.layout[this.placed++] = spot.index;
    this.left[spot.kind]--;
    this.free.take(spot);
    this.free.work += SHIP_WORK;
  }

  private stride(): number {
    const moved = this.fractions[this.placed] + STRIDES[this.placed];
    this.fractions[this.placed] = moved - Math.floor(moved);
    return this.fractions[this.placed];
  }
}
