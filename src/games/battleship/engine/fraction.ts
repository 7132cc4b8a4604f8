import type { Random } from "../../../lib/random.ts";

/** From 0 up to but not including 1. */
export function fraction(random: Random): number {
  return (random(2 ** 26) + random(2 ** 26) / 2 ** 26) / 2 ** 26;
}
