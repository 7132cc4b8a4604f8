import type { Puzzle, Spot } from "../spots.ts";
import { bitCount, lowestBit, nthBit, SpotBits } from "./bits.ts";

/** The spots that are still free while a layout is built, and a way to draw one of them. */
export class FreeSpots {
  /** How many words and bits have been visited. */
  work = 0;
  private readonly spots: readonly Spot[];
  private readonly bits: SpotBits;
  private readonly free: Int32Array;
  private readonly weightAt: Float64Array;
  /** Where every weight is 1, counting bits is enough. */
  private readonly isEven: boolean;
  /** For each word of the section last measured, the free bits before it. */
  private readonly earlier: Int32Array;
  /** Where weights are uneven, the weight of each word of that section. */
  private readonly weights: Float64Array;

  constructor(puzzle: Puzzle) {
    this.spots = puzzle.spots;
    this.bits = new SpotBits(puzzle);
    const { words, bitOf } = this.bits;
    this.free = new Int32Array(words);
    this.earlier = new Int32Array(words);
    this.weights = new Float64Array(words);
    this.weightAt = new Float64Array(words * 32);
    for (const { index, weight } of puzzle.spots) this.weightAt[bitOf[index]] = weight;
    this.isEven = puzzle.spots.every(({ weight }) => weight === 1);
  }

  reset(): void {
    const { all } = this.bits;
    for (let word = 0; word < all.length; word++) this.free[word] = all[word];
    this.work += all.length;
  }

  has(spot: number): boolean {
    const bit = this.bits.bitOf[spot];
    return (this.free[bit >> 5] & (1 << bit)) !== 0;
  }

  /** Places a ship. One that covers no hit leaves the sections before its own out of date. */
  take(spot: Spot): void {
    const { free } = this;
    const { clashes, sections, words } = this.bits;
    const row = spot.index * words;
    const first = spot.hits > 0 ? 0 : sections[spot.kind];
    for (let word = first; word < words; word++) free[word] &= ~clashes[row + word];
    this.work += words - first;
  }

  /** The total weight of a kind's free spots that cover no hit. */
  measure(kind: number): number {
    const { free, earlier } = this;
    const first = this.bits.sections[kind];
    const end = this.bits.sections[kind + 1];
    let count = 0;
    for (let word = first; word < end; word++) {
      earlier[word] = count;
      count += bitCount(free[word]);
    }
    this.work += 3 * (end - first) + (this.isEven ? 0 : 2 * count);
    return this.isEven ? count : this.weigh(first, end);
  }

  /** The spot that lies this far into what `measure` has just added up. */
  find(kind: number, distance: number): Spot {
    const { sections, spotAt } = this.bits;
    const bit = this.isEven
      ? this.bitByCount(sections[kind], sections[kind + 1], distance | 0)
      : this.bitByWeight(sections[kind], distance);
    return this.spots[spotAt[bit]];
  }

  private bitByCount(first: number, end: number, n: number): number {
    const { earlier } = this;
    let word = first;
    // The sign bit does the comparing, since a branch here would often be mispredicted.
    for (let next = first + 1; next < end; next++) word += (earlier[next] - n - 1) >>> 31;
    return word * 32 + nthBit(this.free[word], n - earlier[word]);
  }

  private bitByWeight(first: number, distance: number): number {
    let word = first;
    let passed = 0;
    while (passed + this.weights[word] <= distance) passed += this.weights[word++];
    let bits = this.free[word];
    for (; (bits & (bits - 1)) !== 0; bits &= bits - 1) {
      passed += this.weightAt[word * 32 + lowestBit(bits)];
      if (passed > distance) break;
    }
    return word * 32 + lowestBit(bits);
  }

  private weigh(first: number, end: number): number {
    let total = 0;
    for (let word = first; word < end; word++) {
      let weight = 0;
      for (let bits = this.free[word]; bits !== 0; bits &= bits - 1) {
        weight += this.weightAt[word * 32 + lowestBit(bits)];
      }
      this.weights[word] = weight;
      total += weight;
    }
    return total;
  }
}
