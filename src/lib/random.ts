import { createCipheriv, randomBytes } from "node:crypto";
import { sha256 } from "./sha256.ts";

/** Returns a whole number from 0 up to but not including `bound`, each equally likely. */
export type Random = (bound: number) => number;

const WORD_VALUES = 2 ** 32;
const ZEROS = Buffer.alloc(512);

/** 128 bits that nobody can guess. */
export function freshSeed(): string {
  return randomBytes(16).toString("hex");
}

/**
 * The stream called `name` of a seed. It is an AES key stream, so what one stream shows (a card,
 * a fleet) says nothing about another (the balls), nor about its own next number.
 */
export function randomStream(seed: string, name: string): Random {
  const key = sha256(`${name}\n${seed}`);
  const cipher = createCipheriv("aes-256-ctr", key, ZEROS.subarray(0, 16));
  let block = ZEROS;
  let used = block.length;

  function word(): number {
    if (used === block.length) [block, used] = [cipher.update(ZEROS), 0];
    used += 4;
    return block.readUInt32LE(used - 4);
  }

  return (bound) => {
    // Words past the last whole multiple of the bound would favour small results.
    const limit = WORD_VALUES - (WORD_VALUES % bound);
    let value = word();
    while (value >= limit) value = word();
    return value % bound;
  };
}

export function pick<T>(random: Random, items: readonly T[]): T {
  return items[random(items.length)];
}

/** `count` of the items in random order, by Fisher–Yates; by default all of them. */
export function shuffled<T>(random: Random, items: readonly T[], count = items.length): T[] {
  const pool = [...items];
  for (let at = 0; at < count; at++) {
    const other = at + random(pool.length - at);
    [pool[at], pool[other]] = [pool[other], pool[at]];
  }
  return pool.slice(0, count);
}
