import { MAX_SHIPS } from "../../../../../machines/battleship/rule-set.ts";
import { sum } from "../../../../../machines/core/lists.ts";
import type { Puzzle } from "../spots.ts";

/** A spot's appeal moves only as far as the evidence of more samples than this supports. */
const CAUTION = 2;
/**
 * This share of choices ignores appeal. Otherwise a spot that is underrated would hardly ever come
 * up to be learned about, and would swamp the estimate with its weight when it did.
 */
const BLIND_SHARE = 0.06;

/**
 * Chooses which spot covers a hit. Any choice gives the right answer in the end, but the nearer
 * its chances are to the true ones the fewer samples that takes, so it learns from early samples.
 */
export class Guide {
  private readonly appeal: Float64Array;
  /**
   * The spots offered in this sample, and for each its appeal added to those before in its choice.
   */
  private readonly offers: Int32Array;
  private readonly running: Float64Array;
  private offered = 0;
  private choices = 0;
  /** For each choice in this sample, its first offer and the one taken. */
  private readonly firsts = new Int32Array(MAX_SHIPS + 2);
  private readonly taken = new Int32Array(MAX_SHIPS + 1);
  /** For each spot, the weight of the samples that took it, and what its chances would suggest. */
  private readonly earned: Float64Array;
  private readonly expected: Float64Array;

  constructor({ kinds, spots, hits }: Puzzle) {
    const elsewhere = kinds.map(() => 1);
    for (const spot of spots) if (spot.hits === 0) elsewhere[spot.kind] += spot.weight;
    // Each further hit under a ship spares another from having to be there.
    const area = sum(kinds.map(({ length, count }) => length * count));
    const saving = Math.max(2, Math.max(...elsewhere) / (2 * Math.max(1, area - hits.length)));
    this.appeal = Float64Array.from(
      spots,
      (spot) => (spot.weight * saving ** spot.hits) / elsewhere[spot.kind],
    );
    this.offers = new Int32Array(sum(spots.map((spot) => spot.hits)));
    this.running = new Float64Array(this.offers.length);
    this.earned = new Float64Array(spots.length);
    this.expected = new Float64Array(spots.length);
  }

  startSample(): void {
    this.offered = 0;
    this.choices = 0;
  }

  /** Offers a spot that this many ships could take. */
  offer(spot: number, ships: number): void {
    const appeal = this.appeal[spot] * ships;
    if (appeal === 0) return;
    this.running[this.offered] = appeal + (this.hasOffers() ? this.running[this.offered - 1] : 0);
    this.offers[this.offered++] = spot;
  }

  hasOffers(): boolean {
    return this.offered > this.firsts[this.choices];
  }

  /** The spot that lies this fraction of the way through the offers. */
  choose(fraction: number): number {
    const first = this.firsts[this.choices];
    let offer = first;
    if (fraction < BLIND_SHARE) {
      offer += Math.floor((fraction / BLIND_SHARE) * (this.offered - first));
    } else {
      const distance =
        ((fraction - BLIND_SHARE) / (1 - BLIND_SHARE)) * this.running[this.offered - 1];
      while (this.running[offer] <= distance && offer < this.offered - 1) offer++;
    }
    this.taken[this.choices++] = offer;
    this.firsts[this.choices] = this.offered;
    return this.offers[offer];
  }

  chanceOfChoice(): number {
    const choice = this.choices - 1;
    const offers = this.offered - this.firsts[choice];
    return (1 - BLIND_SHARE) * this.chance(choice, this.taken[choice]) + BLIND_SHARE / offers;
  }

  /** Notes what the sample just finished turned out to weigh. */
  observe(weight: number): void {
    for (let choice = 0; choice < this.choices; choice++) {
      this.earned[this.offers[this.taken[choice]]] += weight;
      for (let offer = this.firsts[choice]; offer < this.firsts[choice + 1]; offer++) {
        this.expected[this.offers[offer]] += weight * this.chance(choice, offer);
      }
    }
  }

  /** Favours the spots that earned more than expected, given the weight of one typical sample. */
  learn(typicalWeight: number): void {
    const doubt = CAUTION * typicalWeight;
    for (let spot = 0; spot < this.appeal.length; spot++) {
      this.appeal[spot] *= (this.earned[spot] + doubt) / (this.expected[spot] + doubt);
    }
    this.earned.fill(0);
    this.expected.fill(0);
  }

  private chance(choice: number, offer: number): number {
    const earlier = offer > this.firsts[choice] ? this.running[offer - 1] : 0;
    return (this.running[offer] - earlier) / this.running[this.firsts[choice + 1] - 1];
  }
}
