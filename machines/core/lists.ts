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

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(highest, value));
}

/** An index moved by `step`, going round at the ends. */
export function cycled(index: number, step: number, length: number): number {
  return (((index + step) % length) + length) % length;
}

/** `work`, with its latest answer kept for as long as it is given the same arguments. */
export function keepingLatest<Args extends unknown[], Value>(
  work: (...args: Args) => Value,
): (...args: Args) => Value {
  let latest: { args: Args; value: Value } | undefined;
  return (...args) => {
    if (!latest?.args.every((arg, n) => arg === args[n])) latest = { args, value: work(...args) };
    return latest.value;
  };
}

/** The next of some rising numbers above `value`, or with a `step` of -1 below it. */
export function nextOf(numbers: readonly number[], value: number, step: number): number {
  const next = step > 0 ? numbers.find((n) => n > value) : numbers.findLast((n) => n < value);
  return next ?? value;
}

/** `work`, done once for each first argument. That must never change, and must decide the rest. */
export function oncePer<Key extends object, Rest extends unknown[], Value>(
  work: (key: Key, ...rest: Rest) => Value,
): (key: Key, ...rest: Rest) => Value {
  const known = new WeakMap<Key, { value: Value }>();
  return (key, ...rest) => {
    const kept = known.get(key) ?? { value: work(key, ...rest) };
    known.set(key, kept);
    return kept.value;
  };
}
