/** The number of a polynomial's first block. */
export type Ways = number;

export const BLOCK = 8;
export const SHIPS_IN_BLOCK = 3;
export const NO_WAYS: Ways = 0;

// The empty board needs the most room, and these hold it with some to spare.
const MAX_BLOCKS = 12_000;
const MAX_STEPS = 40_000;

const values = new Float64Array(MAX_BLOCKS * BLOCK);
const slopes = new Float64Array(MAX_BLOCKS * BLOCK);
/** For each polynomial, a bit for each of its blocks that may be other than zero. */
const blocksInUse = new Uint8Array(MAX_BLOCKS);
/** Three block numbers for each product of blocks: the sum it goes into, and its two factors. */
const steps = new Uint16Array(MAX_STEPS * 3);

const tape = { width: 1, blocks: 0, steps: 0 };

/** Starts afresh, for polynomials in this many ships. */
export function startTape(ships: number): void {
  values.fill(0, 0, tape.blocks * BLOCK);
  slopes.fill(0, 0, tape.blocks * BLOCK);
  blocksInUse.fill(0, 0, tape.blocks);
  tape.width = 1 + Math.max(0, ships - SHIPS_IN_BLOCK);
  tape.blocks = tape.width;
  tape.steps = 0;
}

/** A new polynomial, zero for now. */
export function newWays(): Ways {
  tape.blocks += tape.width;
  return tape.blocks - tape.width;
}

export function isZero(ways: Ways): boolean {
  return blocksInUse[ways] === 0;
}

/** Adds to one coefficient, and returns its address for `slopeAt`. */
export function addTerm(ways: Ways, term: number, amount: number): number {
  const address = ways * BLOCK + term;
  values[address] += amount;
  blocksInUse[ways] |= 1 << (term >> SHIPS_IN_BLOCK);
  return address;
}

/** The polynomial that places no ship, in this many ways. */
export function constant(amount: number): Ways {
  const ways = newWays();
  addTerm(ways, 0, amount);
  return ways;
}

/**
 * Returns `sum + a × b`. It adds in place unless `sum` is `NO_WAYS`, so a sum must be complete
 * before it is used as a factor.
 */
export function addProduct(sum: Ways, a: Ways, b: Ways): Ways {
  const inA = blocksInUse[a];
  const inB = blocksInUse[b];
  if (inA === 0 || inB === 0) return sum;
  const target = sum === NO_WAYS ? newWays() : sum;
  const width = tape.width;
  for (let i = 0; i < width; i++) {
    if (((inA >> i) & 1) === 0) continue;
    for (let j = 0; i + j < width; j++) {
      if (((inB >> j) & 1) === 0) continue;
      blocksInUse[target] |= 1 << (i + j);
      steps[tape.steps++] = target + i + j;
      steps[tape.steps++] = a + i;
      steps[tape.steps++] = b + j;
    }
  }
  return target;
}

export function product(a: Ways, b: Ways): Ways {
  return addProduct(NO_WAYS, a, b);
}

/**
 * Carries out the recorded products and returns one coefficient of `result`. It then goes through
 * them backwards, by the chain rule, so that `slopeAt` gives that coefficient's derivatives.
 */
export function runTape(result: Ways, term: number): number {
  const address = result * BLOCK + term;
  runForwards();
  slopes[address] = 1;
  runBackwards();
  return values[address];
}

// Each pass is a function of its own so that the JIT can optimize it before the other has run.
function runForwards(): void {
  for (let at = 0; at < tape.steps; at += 3) multiply(at);
}

function runBackwards(): void {
  for (let at = tape.steps - 3; at >= 0; at -= 3) passBack(at);
}

/** After `runTape`, how much its answer grows for each unit added at this address. */
export function slopeAt(address: number): number {
  return slopes[address];
}

/**
 * Each term of the sum gains every way to split its ships between the two factors. Half of a
 * count's time goes here and in `passBack`, which is why both are written out in full.
 */
// biome-ignore format: a block reads best as one row
function multiply(step: number): void {
  const v = values;
  const sum = steps[step] * BLOCK, a = steps[step + 1] * BLOCK, b = steps[step + 2] * BLOCK;
  const a0 = v[a], a1 = v[a + 1], a2 = v[a + 2], a3 = v[a + 3];
  const a4 = v[a + 4], a5 = v[a + 5], a6 = v[a + 6], a7 = v[a + 7];
  const b0 = v[b], b1 = v[b + 1], b2 = v[b + 2], b3 = v[b + 3];
  const b4 = v[b + 4], b5 = v[b + 5], b6 = v[b + 6], b7 = v[b + 7];

  v[sum] += a0 * b0;
  v[sum + 1] += a0 * b1 + a1 * b0;
  v[sum + 2] += a0 * b2 + a2 * b0;
  v[sum + 3] += a0 * b3 + a1 * b2 + a2 * b1 + a3 * b0;
  v[sum + 4] += a0 * b4 + a4 * b0;
  v[sum + 5] += a0 * b5 + a1 * b4 + a4 * b1 + a5 * b0;
  v[sum + 6] += a0 * b6 + a2 * b4 + a4 * b2 + a6 * b0;
  v[sum + 7] += a0 * b7 + a1 * b6 + a2 * b5 + a3 * b4 + a4 * b3 + a5 * b2 + a6 * b1 + a7 * b0;
}

/** The chain rule for `multiply`: each factor gains the sum's slope times the other factor. */
// biome-ignore format: a block reads best as one row
function passBack(step: number): void {
  const v = values, s = slopes;
  const sum = steps[step] * BLOCK;
  const s0 = s[sum], s1 = s[sum + 1], s2 = s[sum + 2], s3 = s[sum + 3];
  const s4 = s[sum + 4], s5 = s[sum + 5], s6 = s[sum + 6], s7 = s[sum + 7];

  for (let factor = 1; factor <= 2; factor++) {
    const a = steps[step + factor] * BLOCK, b = steps[step + 3 - factor] * BLOCK;
    const b0 = v[b], b1 = v[b + 1], b2 = v[b + 2], b3 = v[b + 3];
    const b4 = v[b + 4], b5 = v[b + 5], b6 = v[b + 6], b7 = v[b + 7];

    s[a] += s0 * b0 + s1 * b1 + s2 * b2 + s3 * b3 + s4 * b4 + s5 * b5 + s6 * b6 + s7 * b7;
    s[a + 1] += s1 * b0 + s3 * b2 + s5 * b4 + s7 * b6;
    s[a + 2] += s2 * b0 + s3 * b1 + s6 * b4 + s7 * b5;
    s[a + 3] += s3 * b0 + s7 * b4;
    s[a + 4] += s4 * b0 + s5 * b1 + s6 * b2 + s7 * b3;
    s[a + 5] += s5 * b0 + s7 * b2;
    s[a + 6] += s6 * b0 + s7 * b1;
    s[a + 7] += s7 * b0;
  }
}
