/** `count` whole numbers in order, starting at `first`. */
export function range(count: number, first = 0): number[] {
  const numbers: number[] = [];
  for (let n = 0; n < count; n++) numbers.push(first + n);
  return numbers;
}

/** `items` in consecutive runs of `size`; the last may be shorter. */
export function chunks<T>(items: readonly T[], size: number): T[][] {
  return range(Math.ceil(items.length / size)).map((n) => items.slice(n * size, (n + 1) * size));
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, n) => total + n, 0);
}

/** The first item with the lowest score. `items` must not be empty. */
export function minBy<T>(items: readonly T[], score: (item: T) => number): T {
  let best = items[0];
  let lowest = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const value = score(item);
    if (value < lowest) [best, lowest] = [item, value];
  }
  return best;
}
