import type { Puzzle, SpotCount } from "../spots.ts";
import { Sampler } from "./sampler.ts";

/** How many samples each round of the guide's training takes, until a sample is `EFFICIENT`. */
const TRAINING = [256, 256, 256, 512, 512, 512, 1024, 1024, 2048, 2048];
const EFFICIENT = 0.65;

/** The sums over some samples: of their weights, of the squares of those, and by spot. */
class Totals {
  samples = 0;
  weight = 0;
  squares = 0;
  readonly bySpot: Float64Array;

  constructor({ spots }: Puzzle) {
    this.bySpot = new Float64Array(spots.length);
  }

  add(layout: Int32Array, weight: number): void {
    for (let ship = 0; ship < layout.length; ship++) this.bySpot[layout[ship]] += weight;
    this.samples++;
    this.weight += weight;
    this.squares += weight * weight;
  }

  /** How many samples of equal weight would say as much as these. */
  get sampleSize(): number {
    return this.weight > 0 ? this.weight ** 2 / this.squares : 0;
  }
}

/** An estimate by weighted samples. */
export class Survey {
  /** What one sample was worth in the last round of training, from 0 to 1. */
  readonly efficiency: number = 0;
  private readonly sampler: Sampler;
  private readonly totals: Totals;

  /** Trains the guide, starting no round once this much work is done. */
  constructor(puzzle: Puzzle, work: number) {
    const sampler = new Sampler(puzzle);
    this.sampler = sampler;
    this.totals = new Totals(puzzle);
    for (const samples of puzzle.hits.length > 0 ? TRAINING : TRAINING.slice(0, 1)) {
      const round = new Totals(puzzle);
      while (round.samples < samples) {
        const weight = sampler.next();
        sampler.guide.observe(weight);
        round.add(sampler.layout, weight);
      }
      if (round.weight > 0) {
        sampler.guide.learn(round.squares / round.weight);
        this.efficiency = round.sampleSize / samples;
      }
      if (this.efficiency >= EFFICIENT || sampler.work >= work) break;
    }
  }

  /** Adds samples until they have this `sampleSize`, or this much work is done in all. */
  run(sampleSize: number, work: number): SpotCount {
    const { sampler, totals } = this;
    do totals.add(sampler.layout, sampler.next());
    while (totals.sampleSize < sampleSize && sampler.work < work);
    const bySpot = totals.bySpot.map((weight) => weight / totals.samples);
    return { sampleSize: totals.sampleSize, layouts: totals.weight / totals.samples, bySpot };
  }
}
