/**
 * The polynomials that a sweep starts from: one for each row and each way that ships can cross it,
 * and one for each place where a crossing ship can lie.
 *
 * Names here and in the sweep take the lines to be rows, so that crossing ships lie down columns.
 * The other direction is the same with the board turned.
 */
import { columnOf, rowOf } from "../../../../../machines/battleship/grid.ts";
import type { Evidence } from "../evidence.ts";
import { type Berth, type Berths, canJoin, SIZE } from "./berths.ts";
import type { Arrangement, Ledger } from "./ledger.ts";
import { NO_WAYS, newWays, type Ways } from "./tape.ts";

export interface Direction {
  /** Whether the lines run down the board. */
  readonly down: boolean;
  /** How many ships may lie across them. */
  readonly maxCrossing: number;
}

/** An extra column, always free, stands for a crossing ship that is not there. */
const NO_COLUMN = SIZE;
const NO_COLUMN_BIT = 1 << NO_COLUMN;
export const COLUMN_SETS = (SIZE + 1) ** 2;

/** Up to two columns, in either order, as one number below `COLUMN_SETS`. */
export function columns(a = NO_COLUMN, b = NO_COLUMN): number {
  return a < b ? a * (SIZE + 1) + b : b * (SIZE + 1) + a;
}

export class Polynomials {
  private readonly rows = new Int16Array(SIZE * COLUMN_SETS);
  private readonly ships = new Int16Array(SIZE * SIZE * (SIZE + 1));
  /** For each row, a bit for each column that has a hit. */
  private readonly hits = new Int16Array(SIZE);
  /** For each row, a bit for each column where a ship can cross. */
  private readonly crossable = new Int16Array(SIZE);
  private readonly fleetTerm: number;
  private readonly maxCrossing: number;
  private readonly ledger: Ledger;

  constructor(fleet: Berths, { rules, hits }: Evidence, direction: Direction, ledger: Ledger) {
    this.fleetTerm = fleet.fleetTerm;
    this.maxCrossing = direction.maxCrossing;
    this.ledger = ledger;
    for (const cell of hits) {
      if (direction.down) this.hits[columnOf(rules, cell)] |= 1 << rowOf(rules, cell);
      else this.hits[rowOf(rules, cell)] |= 1 << columnOf(rules, cell);
    }
    const [along, crossing] = direction.down
      ? [fleet.down, fleet.across]
      : [fleet.across, fleet.down];
    if (this.maxCrossing > 0) for (const line of crossing) this.addCrossing(line);
    for (let row = 0; row < SIZE; row++) this.arrange(row, along[row], ledger.open(), 0);
  }

  /** The ways to fill a row, covering its hits, around ships that cross it in these `columns`. */
  row(row: number, crossed: number): Ways {
    return this.rows[rowKey(row, crossed)];
  }

  /** The ships that can lie down a column, from row `start` up to but not including `end`. */
  ship(column: number, start: number, end: number): Ways {
    return this.ships[shipKey(column, start, end)];
  }

  private addCrossing(berths: readonly Berth[]): void {
    for (const berth of berths) {
      const { line, start, end } = berth;
      this.ledger.enter(this.ledger.open(berth), waysAt(this.ships, shipKey(line, start, end)));
      for (let row = start; row < end; row++) this.crossable[row] |= 1 << line;
    }
  }

  /**
   * Adds an arrangement to its row, and then each one that has more ships from column `from` on.
   */
  private arrange(row: number, berths: readonly Berth[], placed: Arrangement, from: number): void {
    this.addAround(row, placed);
    for (let n = berths.length - 1; n >= 0 && berths[n].start >= from; n--) {
      if (!canJoin(berths[n], placed.term, this.fleetTerm)) continue;
      this.arrange(row, berths, this.ledger.open(berths[n], placed), berths[n].end);
    }
  }

  /**
   * Adds an arrangement under each set of crossing ships that avoids it and covers the other hits.
   */
  private addAround(row: number, placed: Arrangement): void {
    const open = this.hits[row] & ~placed.covered;
    const free = (this.crossable[row] & ~placed.covered) | NO_COLUMN_BIT;
    for (let lefts = free; lefts !== 0; lefts &= lefts - 1) {
      const left = lefts & -lefts;
      const others = this.maxCrossing === 2 ? (lefts ^ left) | NO_COLUMN_BIT : NO_COLUMN_BIT;
      for (let rights = others; rights !== 0; rights &= rights - 1) {
        const right = rights & -rights;
        if ((open & ~left & ~right) !== 0) continue;
        const crossed = columns(bitIndex(left), bitIndex(right));
        this.ledger.enter(placed, waysAt(this.rows, rowKey(row, crossed)));
      }
    }
  }
}

function rowKey(row: number, crossed: number): number {
  return row * COLUMN_SETS + crossed;
}

function shipKey(column: number, start: number, end: number): number {
  return (column * SIZE + start) * (SIZE + 1) + end;
}

function waysAt(table: Int16Array, key: number): Ways {
  if (table[key] === NO_WAYS) table[key] = newWays();
  return table[key];
}

function bitIndex(bit: number): number {
  return 31 - Math.clz32(bit);
}
