import type { Berth } from "./berths.ts";
import { addTerm, slopeAt, type Ways } from "./tape.ts";

/** Some ships in one line: an earlier arrangement with one more berth, or none at all. */
export interface Arrangement {
  readonly earlier: Arrangement | undefined;
  readonly berth: Berth | undefined;
  /** The index of the term that holds these ships. */
  readonly term: number;
  /** A bit for each place along the line that they cover. */
  readonly covered: number;
  readonly weight: number;
  readonly firstEntry: number;
  /** The layouts that use it, or one that was built on it. */
  layouts: number;
}

// An open board without the carrier needs the most room, and this holds it with some to spare.
const MAX_ENTRIES = 40_000;

/** The address of each coefficient that an arrangement added to. Every ledger reuses it. */
const entries = new Int32Array(MAX_ENTRIES);

/**
 * Remembers which arrangements went into which coefficients. The total is linear in each of them,
 * so its derivative there is the number of ways to complete the arrangement to a whole layout.
 */
export class Ledger {
  private readonly arrangements: Arrangement[] = [];
  private entryCount = 0;

  /** Starts an arrangement: `berth` added to an `earlier` one, or to an empty line. */
  open(berth?: Berth, earlier?: Arrangement): Arrangement {
    const cells = berth ? (1 << berth.end) - (1 << berth.start) : 0;
    const arrangement = {
      earlier,
      berth,
      term: (earlier?.term ?? 0) + (berth?.term ?? 0),
      covered: (earlier?.covered ?? 0) | cells,
      weight: (earlier?.weight ?? 1) * (berth?.weight ?? 1),
      firstEntry: this.entryCount,
      layouts: 0,
    };
    this.arrangements.push(arrangement);
    return arrangement;
  }

  /** Adds an arrangement to a polynomial. It must be the one opened last. */
  enter(arrangement: Arrangement, ways: Ways): void {
    entries[this.entryCount++] = addTerm(ways, arrangement.term, arrangement.weight);
  }

  /** Once the tape has run, gives each berth the layouts that use it, times `scale`. */
  credit(scale: number): void {
    let entry = this.entryCount;
    for (let at = this.arrangements.length - 1; at >= 0; at--) {
      const { earlier, berth, weight, firstEntry, layouts } = this.arrangements[at];
      let completions = 0;
      while (entry > firstEntry) completions += slopeAt(entries[--entry]);
      const total = layouts + completions * weight * scale;
      if (berth) berth.layouts += total;
      if (earlier) earlier.layouts += total;
    }
  }
}
