import type { Random } from "../../../../lib/random.ts";
import type { Chart, Finding } from "../spots.ts";
import { type Batch, Pool } from "./pool.ts";
import { Sampler } from "./sampler.ts";

const BATCH = 512;
/** With fewer batches, they could agree by luck. */
const FEWEST_BATCHES = 12;
/** The guide's lessons, in samples. They end early once a sample is `EFFICIENT`. */
const LESSONS = [256, 256, 256, 512, 512, 512, 1024, 1024, 2048, 2048];
const EFFICIENT = 0.65;

/** An estimate by weighted samples. */
export class Survey {
  /** What one sample was worth in the last lesson, from 0 to 1. */
  readonly efficiency: number = 0;
  private readonly chart: Chart;
  private readonly sampler: Sampler;
  private readonly random: Random;
  private readonly pool: Pool;

  /** Teaches the guide, starting no lesson once this much work is done. */
  constructor(chart: Chart, random: Random, work: number) {
    this.chart = chart;
    this.sampler = new Sampler(chart);
    this.random = random;
    this.pool = new Pool(chart);
    for (const samples of chart.hits.length > 0 ? LESSONS : LESSONS.slice(0, 1)) {
      const { weight, squares } = this.draw(samples, true);
      if (weight > 0) {
        this.sampler.guide.learn(squares / weight);
        this.efficiency = weight ** 2 / squares / samples;
      }
      if (this.efficiency >= EFFICIENT || this.sampler.work >= work) break;
    }
  }

  /**
   * Adds samples until no cell's standard error is above `error`, or this much work is done in all.
   */
  run(error: number, work: number): Finding {
    const { pool } = this;
    const isDone = (): boolean =>
      this.sampler.work >= work || (pool.batches >= FEWEST_BATCHES && pool.error <= error);
    while (pool.batches === 0 || !isDone()) pool.add(this.draw(BATCH, false));
    return pool.finding();
  }

  private draw(samples: number, isLesson: boolean): Batch {
    const { sampler } = this;
    const bySpot = new Float64Array(this.chart.spots.length);
    let weight = 0;
    let squares = 0;
    sampler.restart(this.random);
    for (let n = 0; n < samples; n++) {
      const each = sampler.next();
      if (isLesson) sampler.guide.observe(each);
      for (let ship = 0; ship < sampler.layout.length; ship++) bySpot[sampler.layout[ship]] += each;
      weight += each;
      squares += each * each;
    }
    return { samples, weight, squares, bySpot };
  }
}
