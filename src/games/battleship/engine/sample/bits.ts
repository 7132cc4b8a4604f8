import { cellsUnder, type Puzzle } from "../spots.ts";

/**
 * Gives every spot a bit, so that a set of spots is a few words. Those that cover a hit come
 * first. The others follow kind by kind, each kind in a section of whole words.
 */
export class SpotBits {
  readonly words: number;
  /** The first word of each kind's section, and last the number of words. */
  readonly sections: Int32Array;
  /** By bit. */
  readonly spotAt: Int16Array;
  /** By spot. */
  readonly bitOf: Int16Array;
  readonly all: Int32Array;
  /** For each spot, the set of those that clash with it. */
  readonly clashes: Int32Array;

  constructor(puzzle: Puzzle) {
    const { kinds, spots } = puzzle;
    this.bitOf = new Int16Array(spots.length);
    this.sections = new Int32Array(kinds.length + 1);
    for (let section = 0, first = 0; section <= kinds.length; section++) {
      const members = spots.filter(({ hits, kind }) => (hits > 0 ? 0 : kind + 1) === section);
      for (let n = 0; n < members.length; n++) this.bitOf[members[n].index] = first * 32 + n;
      first += Math.ceil(members.length / 32);
      this.sections[section] = first;
    }
    this.words = this.sections[kinds.length];
    this.spotAt = new Int16Array(this.words * 32);
    this.all = new Int32Array(this.words);
    for (const { index } of spots) {
      this.spotAt[this.bitOf[index]] = index;
      this.all[this.bitOf[index] >> 5] |= 1 << this.bitOf[index];
    }
    this.clashes = findClashes(puzzle, this.bitOf, this.words);
  }
}

function findClashes({ rules, spots }: Puzzle, bitOf: Int16Array, words: number): Int32Array {
  const kept = spots.map((spot) => cellsUnder(rules, spot));
  const keepers = new Int32Array(rules.rows * rules.columns * words);
  for (let spot = 0; spot < spots.length; spot++) {
    for (const cell of kept[spot]) keepers[cell * words + (bitOf[spot] >> 5)] |= 1 << bitOf[spot];
  }
  const clashes = new Int32Array(spots.length * words);
  for (let spot = 0; spot < spots.length; spot++) {
    for (const cell of kept[spot]) unite(clashes, spot * words, keepers, cell * words, words);
  }
  return clashes;
}

function unite(
  target: Int32Array,
  to: number,
  source: Int32Array,
  from: number,
  words: number,
): void {
  for (let word = 0; word < words; word++) target[to + word] |= source[from + word];
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function bitCount(bits: number): number {
  return Math.imul(countsByByte(bits), 0x01010101) >>> 24;
}

function countsByByte(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return (fours + (fours >>> 4)) & 0x0f0f0f0f;
}

/** For each byte, the places of its set bits. */
const PLACES_IN_BYTE = new Uint8Array(256 * 8);
for (let byte = 0; byte < 256; byte++) {
  for (let bits = byte, n = 0; bits !== 0; bits &= bits - 1)
    PLACES_IN_BYTE[byte * 8 + n++] = lowestBit(bits);
}

/** The place of the set bit that has `n` others below it. It has no branch to mispredict. */
export function nthBit(bits: number, n: number): number {
  const upTo = Math.imul(countsByByte(bits), 0x01010101);
  const passed = ((Math.imul(n, 0x01010101) | 0x80808080) - upTo) & 0x80808080;
  const shift = (Math.imul(passed >>> 7, 0x01010101) >>> 24) * 8;
  const below = ((upTo << 8) >>> shift) & 0xff;
  return shift + PLACES_IN_BYTE[((bits >>> shift) & 0xff) * 8 + n - below];
}
