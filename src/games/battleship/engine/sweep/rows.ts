import { type Board, bySpan, LONGEST, SIZE, span } from "./board.ts";
import { addProduct, constant, type Polynomial, product, ZERO } from "./tape.ts";

/** Fills the board from the bottom row up, with at most two ships that cross the rows. */
export class Sweep {
  private readonly one = constant(1);
  private readonly half = constant(0.5);
  /** All rows from the top of a span on, when the last crossing ship runs down that span. */
  private readonly last = bySpan();
  /** The same when the first of two, begun higher up, runs down it and the second is to come. */
  private readonly first = bySpan();
  /** A second ship that starts with a span and passes its end, and all rows from that end on. */
  private readonly outlasting = bySpan();
  /** Only the rows of a span, all crossed in the same `pair` of columns. */
  private readonly between = bySpan(SIZE * SIZE);
  /** For each column, the current row with a ship across it there. */
  private readonly crossed = new Uint16Array(SIZE);
  private readonly board: Board;

  constructor(board: Board) {
    this.board = board;
  }

  /** The ways to fill the whole board with at most this many crossing ships. */
  run(maxCrossing: number): Polynomial {
    // The rows so far, if no ship reaches in from above and at most none, one or two cross them.
    let [clear0, clear1, clear2] = [this.one, this.one, this.one];
    for (let row = SIZE - 1; row >= 0; row--) {
      for (let column = 0; column < SIZE; column++) {
        this.crossed[column] = this.board.row(row, column);
        this.last[span(column, row + 1, row + 1)] = clear0;
        this.first[span(column, row + 1, row + 1)] = clear1;
      }
      const whole = this.board.row(row);
      clear0 = product(whole, clear0);
      clear1 = product(whole, clear1);
      for (let column = 0; column < SIZE; column++) clear1 = this.addLast(clear1, column, row);
      if (maxCrossing < 2) continue;
      for (let column = 0; column < SIZE; column++) this.prepareSecond(column, row);
      clear2 = product(whole, clear2);
      for (let column = 0; column < SIZE; column++) clear2 = this.addFirst(clear2, column, row);
    }
    return [clear0, clear1, clear2][maxCrossing];
  }

  /** Adds the layouts in which the last crossing ship starts on this cell. */
  private addLast(sum: Polynomial, column: number, row: number): Polynomial {
    const { last, board } = this;
    for (let end = row + 1; end <= endWithin(row, LONGEST); end++) {
      const here = span(column, row, end);
      last[here] = product(this.crossed[column], last[span(column, row + 1, end)]);
      sum = addProduct(sum, board.crossing[here], last[here]);
    }
    return sum;
  }

  /** Only one ship is of the greatest length, which limits how far two can run side by side. */
  private prepareSecond(column: number, row: number): void {
    const { between, outlasting, last, board } = this;
    for (let other = 0; other < column; other++) {
      const both = pair(other, column);
      const top = board.row(row, other, column);
      between[span(both, row, row + 1)] = top;
      for (let end = row + 2; end <= endWithin(row, LONGEST - 1); end++)
        between[span(both, row, end)] = product(top, between[span(both, row + 1, end)]);
    }
    for (let passed = row + 1; passed <= endWithin(row, LONGEST - 2); passed++) {
      let ways = ZERO;
      for (let end = passed + 1; end <= endWithin(row, LONGEST); end++)
        ways = addProduct(
          ways,
          board.crossing[span(column, row, end)],
          last[span(column, passed, end)],
        );
      outlasting[span(column, row, passed)] = ways;
    }
  }

  /**
   * Adds the layouts in which the first of two starts on this cell. If the second starts in this
   * row too, the pair must count only once: so the longer is called the first, and two of one
   * length count half each way. It also notes, in `first`, the layouts in which one passes here.
   */
  private addFirst(sum: Polynomial, column: number, row: number): Polynomial {
    const { first, last, board, one, half } = this;
    /** The seconds that start in this row, with their rows, from the shortest up. */
    const alongside: Polynomial[] = [];
    for (let end = row + 1; end <= endWithin(row, LONGEST); end++) {
      let ways = product(this.crossed[column], first[span(column, row + 1, end)]);
      for (let n = 0; n < alongside.length; n++)
        ways = addProduct(ways, alongside[n], last[span(column, row + 1 + n, end)]);
      const second = this.addSecond(ZERO, board.crossing, column, row, end);
      alongside.push(second);
      const endingTogether = product(second, last[span(column, end, end)]);
      ways = addProduct(ways, half, endingTogether);
      sum = addProduct(sum, board.crossing[span(column, row, end)], ways);
      if (row === 0 || end - row === LONGEST) continue;
      ways = addProduct(product(one, ways), half, endingTogether);
      first[span(column, row, end)] = this.addSecond(ways, this.outlasting, column, row, end);
    }
    return sum;
  }

  /** Adds a second ship in each other column, times the rows that it crosses beside the first. */
  private addSecond(
    sum: Polynomial,
    ships: Uint16Array,
    column: number,
    row: number,
    end: number,
  ): Polynomial {
    for (let other = 0; other < SIZE; other++) {
      const rows = this.between[span(pair(column, other), row, end)];
      sum = addProduct(sum, ships[span(other, row, end)], rows);
    }
    return sum;
  }
}

/** Two columns, in either order, as one number. */
function pair(a: number, b: number): number {
  return a < b ? a * SIZE + b : b * SIZE + a;
}

function endWithin(row: number, length: number): number {
  return Math.min(row + length, SIZE);
}
