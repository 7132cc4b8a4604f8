import { SIZE } from "../../../machines/battleship/grid.ts";
import { KEYS, key, type Lines, NONE } from "./lines.ts";
import { addProduct, constant, NO_WAYS, product, type Ways } from "./tape.ts";

const SHORTEST = 2;
const LONGEST = 5;

/** Rows `row` and below, with no ship reaching in from above. */
type Clear = Int32Array;
/** By `key(column, row, end)`. */
type Beside = Int32Array;

export function sweep(lines: Lines, maxCrossing: number): Ways {
  const none = clearRows(lines);
  if (maxCrossing === 0) return none[0];
  const alone = besideOne(lines, none);
  const one = clearRows(lines, alone);
  if (maxCrossing === 1) return one[0];
  return clearRows(lines, besideTwo(lines, one, alone))[0];
}

function clearRows(lines: Lines, starting?: Beside): Clear {
  const clear = new Int32Array(SIZE + 1);
  clear[SIZE] = constant(1);
  for (let row = SIZE - 1; row >= 0; row--) {
    let ways = product(lines.row(row, NONE, NONE), clear[row + 1]);
    for (let column = 0; starting && column < SIZE; column++) {
      for (let end = row + SHORTEST; end <= Math.min(row + LONGEST, SIZE); end++) {
        ways = addProduct(ways, lines.ship(column, row, end), starting[key(column, row, end)]);
      }
    }
    clear[row] = ways;
  }
  return clear;
}

function besideOne(lines: Lines, clear: Clear): Beside {
  const beside = new Int32Array(KEYS);
  for (let column = 0; column < SIZE; column++) {
    for (let end = SHORTEST; end <= SIZE; end++) {
      let ways = clear[end];
      beside[key(column, end, end)] = ways;
      for (let row = end - 1; row >= Math.max(0, end - LONGEST); row--) {
        ways = product(lines.row(row, column, NONE), ways);
        beside[key(column, row, end)] = ways;
      }
    }
  }
  return beside;
}

function besideTwo(lines: Lines, clear: Clear, alone: Beside): Beside {
  const one = constant(1);
  const half = constant(0.5);
  const starting = new Int32Array(KEYS);
  const going = new Int32Array(KEYS);
  const shared = new Int32Array(KEYS);
  const tails = new Int32Array(KEYS);
  const inner = new Int32Array(LONGEST + 1);
  for (let row = SIZE - 1; row >= 0; row--) {
    const reach = Math.min(LONGEST, SIZE - row);
    shareRow(lines, shared, row, reach);
    for (let column = 0; column < SIZE; column++) {
      going[key(column, row + 1, row + 1)] = clear[row + 1];
      for (let rows = 1; rows <= 3; rows++) {
        let ways = NO_WAYS;
        for (let length = rows + 1; row > 0 && length <= reach; length++) {
          ways = addProduct(
            ways,
            lines.ship(column, row, row + length),
            alone[key(column, row + rows, row + length)],
          );
        }
        tails[column * 4 + rows] = ways;
      }
    }
    for (let column = 0; column < SIZE; column++) {
      for (let rows = SHORTEST; rows <= Math.min(reach, 4); rows++) {
        let ways = NO_WAYS;
        for (let other = 0; other < SIZE; other++) {
          ways = addProduct(
            ways,
            lines.ship(other, row, row + rows),
            shared[key(column, other, rows)],
          );
        }
        inner[rows] = ways;
      }
      for (let rows = 1; rows <= reach; rows++) {
        const end = row + rows;
        let ways = product(lines.row(row, column, NONE), going[key(column, row + 1, end)]);
        for (let length = SHORTEST; length < rows; length++) {
          ways = addProduct(ways, inner[length], alone[key(column, row + length, end)]);
        }
        const level =
          rows >= SHORTEST && rows < LONGEST
            ? product(inner[rows], alone[key(column, end, end)])
            : NO_WAYS;
        ways = addProduct(ways, half, level);
        starting[key(column, row, end)] = ways;
        if (rows === LONGEST || row === 0) continue;
        ways = addProduct(product(one, ways), half, level);
        for (let other = 0; rows <= 3 && other < SIZE; other++) {
          ways = addProduct(ways, shared[key(column, other, rows)], tails[other * 4 + rows]);
        }
        going[key(column, row, end)] = ways;
      }
    }
  }
  return starting;
}

function shareRow(lines: Lines, shared: Int32Array, row: number, reach: number): void {
  for (let left = 0; left < SIZE; left++) {
    for (let right = left + 1; right < SIZE; right++) {
      const first = lines.row(row, left, right);
      for (let rows = Math.min(reach, 4); rows >= 1; rows--) {
        const ways = rows === 1 ? first : product(first, shared[key(left, right, rows - 1)]);
        shared[key(left, right, rows)] = ways;
        shared[key(right, left, rows)] = ways;
      }
    }
  }
}
