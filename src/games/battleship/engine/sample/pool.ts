import type { Chart, Finding } from "../spots.ts";

/** Some samples, independent of every other batch. */
export interface Batch {
  readonly samples: number;
  /** The sum of their weights, and of the squares of those. */
  readonly weight: number;
  readonly squares: number;
  readonly bySpot: Float64Array;
}

/** Adds batches up, and judges by how they differ how far the sum can be trusted. */
export class Pool {
  batches = 0;
  private readonly chart: Chart;
  private samples = 0;
  private weight = 0;
  private squares = 0;
  private readonly bySpot: Float64Array;
  /**
   * Sums over the batches, with w a batch's weight and c its weight on a cell: w², c, c² and cw.
   */
  private ww = 0;
  private readonly c: Float64Array;
  private readonly cc: Float64Array;
  private readonly cw: Float64Array;

  constructor(chart: Chart) {
    const cells = chart.rules.rows * chart.rules.columns;
    this.chart = chart;
    this.bySpot = new Float64Array(chart.spots.length);
    this.c = new Float64Array(cells);
    this.cc = new Float64Array(cells);
    this.cw = new Float64Array(cells);
  }

  add({ samples, weight, squares, bySpot }: Batch): void {
    const byCell = new Float64Array(this.c.length);
    for (let spot = 0; spot < bySpot.length; spot++) {
      const { cells } = this.chart.spots[spot];
      for (let n = 0; n < cells.length; n++) byCell[cells[n]] += bySpot[spot];
      this.bySpot[spot] += bySpot[spot];
    }
    for (let cell = 0; cell < byCell.length; cell++) {
      this.c[cell] += byCell[cell];
      this.cc[cell] += byCell[cell] ** 2;
      this.cw[cell] += byCell[cell] * weight;
    }
    this.batches++;
    this.samples += samples;
    this.weight += weight;
    this.squares += squares;
    this.ww += weight ** 2;
  }

  /** How many samples of equal weight would say as much as these. */
  get worth(): number {
    return this.weight > 0 ? this.weight ** 2 / this.squares : 0;
  }

  /** The largest standard error of any cell's chance. */
  get error(): number {
    if (this.weight === 0) return 1;
    let worst = 0;
    for (let cell = 0; cell < this.c.length; cell++) {
      const chance = this.c[cell] / this.weight;
      worst = Math.max(worst, this.cc[cell] - 2 * chance * this.cw[cell] + chance ** 2 * this.ww);
    }
    return Math.sqrt(worst) / this.weight;
  }

  finding(): Finding {
    const bySpot = this.bySpot.map((weight) => weight / this.samples);
    return { worth: this.worth, layouts: this.weight / this.samples, bySpot };
  }
}
