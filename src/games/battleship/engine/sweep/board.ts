import { isDown, type Placement } from "../../../../../machines/battleship/fleet.ts";
import { type Cell, columnOf, type Grid, rowOf } from "../../../../../machines/battleship/grid.ts";
import {
  addProduct,
  addTerm,
  constant,
  newPolynomial,
  type Polynomial,
  product,
  slopeAt,
  ZERO,
} from "./tape.ts";

/** The side of the board that is swept. A smaller one is a corner of it. */
export const SIZE = 10;
const SHORTEST = 2;
export const LONGEST = 5;

/** The cells of a row or a column, from `start` up to but not including `end`, as one number. */
export function span(line: number, start: number, end: number): number {
  return (line * (SIZE + 1) + start) * (SIZE + 1) + end;
}

/** A polynomial for each `span`, all zero for now. */
export function bySpan(lines = SIZE): Uint16Array {
  return new Uint16Array(span(lines, 0, 0));
}

/** One option of one ship, and how many layouts have been found to use it. */
export interface Option {
  readonly cells: Placement;
  /** The index of the term that holds only this ship. */
  readonly term: number;
  readonly weight: number;
  layouts: number;
}

/**
 * The polynomials that a sweep starts from. Ships lie along the rows or cross them, and if the
 * board is `turned`, its rows are the real board's columns.
 */
export class Board {
  /** The ships that can lie on exactly a span of a column, and of a row. */
  readonly crossing = bySpan();
  private readonly along = bySpan();
  /** The ways to fill a span of a row that no ship crosses. */
  private readonly gaps = bySpan();
  /** For each row, a bit for each column that has a hit, and for each where a ship can cross. */
  private readonly hits = new Uint16Array(SIZE);
  private readonly crossable = new Uint16Array(SIZE);
  private readonly grid: Grid;
  private readonly turned: boolean;

  constructor(grid: Grid, turned: boolean, hits: readonly Cell[], options: readonly Option[]) {
    this.grid = grid;
    this.turned = turned;
    this.mark(this.hits, hits);
    for (const { cells, term, weight } of options) addTerm(this.shipsOn(cells), term, weight);
    for (let row = 0; row < SIZE; row++) this.fillGaps(row);
  }

  /** The ways to fill a row and cover its hits, around ships that cross it in up to two columns. */
  row(row: number, left = SIZE, right = SIZE): Polynomial {
    const { gaps, crossable } = this;
    let ways = gaps[span(row, 0, left)];
    if (left === SIZE) return ways;
    if (!(crossable[row] & (1 << left)) || (right < SIZE && !(crossable[row] & (1 << right))))
      return ZERO;
    ways = product(ways, gaps[span(row, left + 1, right)]);
    return right === SIZE ? ways : product(ways, gaps[span(row, right + 1, SIZE)]);
  }

  /** Once the tape has run, gives each option the layouts that use it, times `scale`. */
  credit(options: readonly Option[], scale: number): void {
    for (const option of options)
      option.layouts += slopeAt(this.shipsOn(option.cells), option.term) * option.weight * scale;
  }

  /** The first cell of a gap either is water, which a hit cannot be, or starts a ship. */
  private fillGaps(row: number): void {
    const { gaps, along, hits } = this;
    const one = constant(1);
    for (let end = 0; end <= SIZE; end++) {
      gaps[span(row, end, end)] = one;
      for (let start = end - 1; start >= 0; start--) {
        let ways = hits[row] & (1 << start) ? ZERO : product(one, gaps[span(row, start + 1, end)]);
        for (let next = start + SHORTEST; next <= Math.min(start + LONGEST, end); next++)
          ways = addProduct(ways, along[span(row, start, next)], gaps[span(row, next, end)]);
        gaps[span(row, start, end)] = ways;
      }
    }
  }

  private shipsOn(cells: Placement): Polynomial {
    const row = rowOf(this.grid, cells[0]);
    const column = columnOf(this.grid, cells[0]);
    const table = isDown(cells) === this.turned ? this.along : this.crossing;
    const at = isDown(cells)
      ? span(column, row, row + cells.length)
      : span(row, column, column + cells.length);
    if (table[at] === ZERO && table === this.crossing) this.mark(this.crossable, cells);
    table[at] ||= newPolynomial();
    return table[at];
  }

  private mark(rows: Uint16Array, cells: readonly Cell[]): void {
    for (const cell of cells) {
      if (this.turned) rows[columnOf(this.grid, cell)] |= 1 << rowOf(this.grid, cell);
      else rows[rowOf(this.grid, cell)] |= 1 << columnOf(this.grid, cell);
    }
  }
}
