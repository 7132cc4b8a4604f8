import type { Chart, Spot } from "../spots.ts";
import { bitCount, lowestBit, SpotBits } from "./bits.ts";

/** The spots that are still free while a layout is built, and a way to draw one of them. */
export class Vacancies {
  /** How many words and bits have been visited. */
  work = 0;
  private readonly spots: readonly Spot[];
  private readonly bits: SpotBits;
  private readonly free: Int32Array;
  private readonly weightAt: Float64Array;
  /** Where every weight is 1, counting bits is enough. */
  private readonly isEven: boolean;
  /** For each word of the section last measured, the weight of it and those before. */
  private readonly running: Float64Array;

  constructor(chart: Chart) {
    this.spots = chart.spots;
    this.bits = new SpotBits(chart);
    const { words, bitOf } = this.bits;
    this.free = new Int32Array(words);
    this.running = new Float64Array(words);
    this.weightAt = new Float64Array(words * 32);
    for (const { index, weight } of chart.spots) this.weightAt[bitOf[index]] = weight;
    this.isEven = chart.spots.every(({ weight }) => weight === 1);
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
    const { sections } = this.bits;
    let total = 0;
    for (let word = sections[kind]; word < sections[kind + 1]; word++) {
      total += this.isEven ? bitCount(this.free[word]) : this.weightIn(word);
      this.running[word] = total;
    }
    this.work += 3 * (sections[kind + 1] - sections[kind]);
    return total;
  }

  /** The spot that lies this far into what `measure` has just added up. */
  find(kind: number, distance: number): Spot {
    let word = this.bits.sections[kind];
    let rest = distance;
    while (this.running[word] <= distance) rest = distance - this.running[word++];
    let bits = this.free[word];
    if (this.isEven) {
      for (let skipped = rest | 0; skipped > 0; skipped--) bits &= bits - 1;
    } else {
      for (; (bits & (bits - 1)) !== 0; bits &= bits - 1) {
        rest -= this.weightAt[word * 32 + lowestBit(bits)];
        if (rest < 0) break;
      }
    }
    return this.spots[this.bits.spotAt[word * 32 + lowestBit(bits)]];
  }

  private weightIn(word: number): number {
    let total = 0;
    for (let bits = this.free[word]; bits !== 0; bits &= bits - 1) {
      total += this.weightAt[word * 32 + lowestBit(bits)];
    }
    this.work += 2 * bitCount(this.free[word]);
    return total;
  }
}
