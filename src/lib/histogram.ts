import { clamp, range } from "../../machines/core/lists.ts";

const RISING = " ▁▂▃▄▅▆▇█";
const STEPS = RISING.length - 1;

/** Columns of blocks, `height` rows tall at the largest value. Any value above 0 shows. */
export function columnChart(values: readonly number[], height: number): string[] {
  const top = Math.max(...values);
  const eighths = values.map((value) =>
    value > 0 ? Math.max(1, Math.round((value / top) * height * STEPS)) : 0,
  );
  return range(height).map((row) => {
    const below = (height - 1 - row) * STEPS;
    return eighths.map((filled) => RISING[clamp(filled - below, 0, STEPS)]).join("");
  });
}

export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

/** Whole numbers counted in bins of `width`, from the lowest bin with any to the highest. */
export function histogram(values: readonly number[], width: number): Bin[] {
  const counts: number[] = [];
  for (const value of values) {
    const bin = Math.floor(value / width);
    counts[bin] = (counts[bin] ?? 0) + 1;
  }
  const first = counts.findIndex(Boolean);
  return range(first < 0 ? 0 : counts.length - first, first).map((bin) => ({
    from: bin * width,
    to: (bin + 1) * width - 1,
    count: counts[bin] ?? 0,
  }));
}
