import { SIZE } from "./berths.ts";
import { COLUMN_SETS, columns, type Polynomials } from "./polynomials.ts";
import { addProduct, constant, isZero, NO_WAYS, product, type Ways } from "./tape.ts";

const SHORTEST = 2;
const LONGEST = 5;

/**
 * The ways to fill the whole board with ships along the rows and at most `maxCrossing` down the
 * columns, which is two at most.
 *
 * Each part below is the polynomial for the rows from `row` to the bottom, given the crossing ships
 * that reach into them. A range of rows never includes its `end`.
 */
export function sweep(lines: Polynomials, maxCrossing: number): Ways {
  const one = constant(1);
  const half = constant(0.5);

  /** No ship reaches in from above, and up to `spare` may still start. */
  const clear = remembered(maxCrossing + 1, (spare, row) => {
    if (row === SIZE) return one;
    let ways = product(lines.row(row, columns()), clear(spare, row + 1));
    for (let column = 0; spare > 0 && column < SIZE; column++) {
      for (let end = row + SHORTEST; end <= furthestEnd(row); end++) {
        const ship = lines.ship(column, row, end);
        if (isZero(ship)) continue;
        ways = addProduct(ways, ship, (spare === 1 ? last : starting)(column, row, end));
      }
    }
    return ways;
  });

  /** The last crossing ship runs down `column` to `end`. */
  const last = remembered(SIZE, (column, row, end) => {
    if (row === end) return clear(0, row);
    return product(lines.row(row, columns(column)), last(column, row + 1, end));
  });

  /**
   * The first of two starts in this row. If the second does too, the pair must count only once:
   * so the longer is called the first, and twins count half each way.
   */
  const starting = remembered(SIZE, (column, row, end) => {
    const below = row + 1 === end ? clear(1, end) : continuing(column, row + 1, end);
    let ways = product(lines.row(row, columns(column)), below);
    for (let leaves = row + SHORTEST; leaves < end; leaves++) {
      ways = addProduct(ways, alongside(column, row, leaves), last(column, leaves, end));
    }
    return addProduct(ways, half, endingTogether(column, row, end));
  });

  /** The first of two started higher up, so a second that starts here may also outlast it. */
  const continuing = remembered(SIZE, (column, row, end) => {
    let ways = product(one, starting(column, row, end));
    ways = addProduct(ways, half, endingTogether(column, row, end));
    // Both would have to be of the greatest length, and only one ship is.
    if (end - row === LONGEST - 1) return ways;
    for (let other = 0; other < SIZE; other++) {
      const second = other === column ? NO_WAYS : outlasting(other, row, end);
      if (isZero(second)) continue;
      ways = addProduct(ways, between(columns(column, other), row, end), second);
    }
    return ways;
  });

  /** The second starts in this row and ends with the first. */
  const endingTogether = remembered(SIZE, (column, row, end) => {
    if (end - row < SHORTEST || end - row === LONGEST) return NO_WAYS;
    return product(alongside(column, row, end), clear(0, end));
  });

  /** A second ship from `row` to `end` beside the first, and those rows only. */
  const alongside = remembered(SIZE, (column, row, end) => {
    let ways = NO_WAYS;
    for (let other = 0; other < SIZE; other++) {
      const second = other === column ? NO_WAYS : lines.ship(other, row, end);
      if (isZero(second)) continue;
      ways = addProduct(ways, second, between(columns(column, other), row, end));
    }
    return ways;
  });

  /** A second ship that starts in `row` and passes `from`, and the rows from there down. */
  const outlasting = remembered(SIZE, (column, row, from) => {
    let ways = NO_WAYS;
    for (let end = from + 1; end <= furthestEnd(row); end++) {
      ways = addProduct(ways, lines.ship(column, row, end), last(column, from, end));
    }
    return ways;
  });

  /** Only the rows from `row` to `end`, all crossed in the same two columns. */
  const between = remembered(COLUMN_SETS, (crossed, row, end) => {
    const top = lines.row(row, crossed);
    return row + 1 === end ? top : product(top, between(crossed, row + 1, end));
  });

  return clear(maxCrossing, 0);
}

function furthestEnd(row: number): number {
  return Math.min(row + LONGEST, SIZE);
}

const UNKNOWN = -1;

/** Works each part out once. Its first argument is below `choices`, and the others are rows. */
function remembered(
  choices: number,
  work: (choice: number, row: number, end: number) => Ways,
): (choice: number, row: number, end?: number) => Ways {
  const known = new Int16Array(choices * (SIZE + 1) ** 2).fill(UNKNOWN);
  return (choice, row, end = SIZE) => {
    const at = (choice * (SIZE + 1) + row) * (SIZE + 1) + end;
    if (known[at] === UNKNOWN) known[at] = work(choice, row, end);
    return known[at];
  };
}
