/**
 * Polynomials with a variable for each ship, and a record of their products from which derivatives
 * follow. A block holds the eight coefficients of three ships: the bits of a term's index say which
 * of them it has. A polynomial has one block for each power of the fourth variable.
 */

/** The number of a polynomial's first block. */
export type Polynomial = number;

export const BLOCK = 8;
export const SHIPS_IN_BLOCK = 3;
export const ZERO: Polynomial = 0;

// The empty board needs the most room, and these hold it with some to spare.
const MAX_BLOCKS = 18_000;
const MAX_STEPS = 50_000;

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
export function newPolynomial(): Polynomial {
  tape.blocks += tape.width;
  return tape.blocks - tape.width;
}

export function addTerm(ways: Polynomial, term: number, amount: number): void {
  values[ways * BLOCK + term] += amount;
  blocksInUse[ways] |= 1 << (term >> SHIPS_IN_BLOCK);
}

/** The polynomial that places no ship, in this many ways. */
export function constant(amount: number): Polynomial {
  const ways = newPolynomial();
  addTerm(ways, 0, amount);
  return ways;
}

/**
 * Returns `sum + a × b`. It adds in place unless `sum` is `ZERO`, so a sum must be complete
 * before it is used as a factor.
 */
export function addProduct(sum: Polynomial, a: Polynomial, b: Polynomial): Polynomial {
  const inA = blocksInUse[a];
  const inB = blocksInUse[b];
  if (inA === 0 || inB === 0) return sum;
  const target = sum === ZERO ? newPolynomial() : sum;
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

export function product(a: Polynomial, b: Polynomial): Polynomial {
  return addProduct(ZERO, a, b);
}

/**
 * Carries out the recorded products and returns one coefficient of `result`. It then goes through
 * them backwards, by the chain rule, so that `slopeAt` gives that coefficient's derivatives.
 */
export function runTape(result: Polynomial, term: number): number {
  const address = result * BLOCK + term;
  multiply(tape.steps);
  slopes[address] = 1;
  passBack(tape.steps);
  return values[address];
}

/** After `runTape`, how much its answer grows for each unit added to this coefficient. */
export function slopeAt(ways: Polynomial, term: number): number {
  return slopes[ways * BLOCK + term];
}

/**
 * The two passes, which are most of a count's time and so are written out in full. They close over
 * the buffers because the bundler turns a module's constants into variables, which are slower.
 */
// biome-ignore format: a block reads best as one row
const passesOver = (v: Float64Array, s: Float64Array, steps: Uint16Array, block: number) => ({
  /** Each term of the sum gains every way to split its ships between the two factors. */
  multiply(end: number): void {
    for (let step = 0; step < end; step += 3) {
      const sum = steps[step] * block, a = steps[step + 1] * block, b = steps[step + 2] * block;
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
  },

  /** The chain rule for `multiply`: each factor gains the sum's slope times the other factor. */
  passBack(end: number): void {
    for (let step = end - 3; step >= 0; step -= 3) {
      const sum = steps[step] * block, a = steps[step + 1] * block, b = steps[step + 2] * block;
      const s0 = s[sum], s1 = s[sum + 1], s2 = s[sum + 2], s3 = s[sum + 3];
      const s4 = s[sum + 4], s5 = s[sum + 5], s6 = s[sum + 6], s7 = s[sum + 7];
      if (s0 + s1 + s2 + s3 + s4 + s5 + s6 + s7 === 0) continue;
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

      const a0 = v[a], a1 = v[a + 1], a2 = v[a + 2], a3 = v[a + 3];
      const a4 = v[a + 4], a5 = v[a + 5], a6 = v[a + 6], a7 = v[a + 7];

      s[b] += s0 * a0 + s1 * a1 + s2 * a2 + s3 * a3 + s4 * a4 + s5 * a5 + s6 * a6 + s7 * a7;
      s[b + 1] += s1 * a0 + s3 * a2 + s5 * a4 + s7 * a6;
      s[b + 2] += s2 * a0 + s3 * a1 + s6 * a4 + s7 * a5;
      s[b + 3] += s3 * a0 + s7 * a4;
      s[b + 4] += s4 * a0 + s5 * a1 + s6 * a2 + s7 * a3;
      s[b + 5] += s5 * a0 + s7 * a2;
      s[b + 6] += s6 * a0 + s7 * a1;
      s[b + 7] += s7 * a0;
    }
  },
});

const { multiply, passBack } = passesOver(values, slopes, steps, BLOCK);
