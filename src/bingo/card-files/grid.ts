import { type Balls, FREE, LAYOUTS, MAX_NUMBER } from "../../../machines/bingo/card.ts";
import type { Block } from "./blocks.ts";
import { isNumber } from "./cells.ts";
import { Flaw } from "./flaw.ts";
import {
  type BareRow,
  firstFilled,
  isCrowded,
  labelOf,
  lastFilled,
  takeCell,
  unlabel,
} from "./labels.ts";
import { legalSquares } from "./squares.ts";

export interface Grid {
  readonly squares: readonly number[];
  readonly label?: string;
}

/** The squares of one legal card, row by row, and the label that stood beside them. */
export function readGrid(block: Block, balls: Balls, anyColumn: boolean): Grid {
  const bare = unlabel(block, balls);
  const holdsId = bare.length === 1 && !bare[0].id && isCrowded(bare[0], 1, balls);
  const rows = holdsId ? [takeId(bare[0], balls, anyColumn)] : bare;
  const grid = { squares: legalSquares(rows, balls, anyColumn), label: labelOf(rows) };
  const unnamedLine = rows.length === 1 && !rows[0].id && !grid.label;
  if (balls !== MAX_NUMBER && unnamedLine && !risesDownwards(grid.squares)) {
    const cause = "this could be one ticket, or a row of three that stand side by side";
    throw new Flaw(rows[0].line, `${cause}. Write each ticket as three rows, below the last`);
  }
  return grid;
}

/** The numbers in a ticket's columns do. Those of three tickets' top rows hardly ever all will. */
function risesDownwards(squares: readonly number[]): boolean {
  const { width } = LAYOUTS[90];
  return squares.every(
    (number, at) =>
      number === FREE ||
      [at - width, at - 2 * width].every((above) => (squares[above] ?? 0) < number),
  );
}

/** A card on one line with a number too many: that is its id, at the end that leaves a card. */
function takeId(row: BareRow, balls: Balls, anyColumn: boolean): BareRow {
  // On a ticket a zero is a blank, and cannot be an id.
  const ends =
    balls === MAX_NUMBER
      ? [firstFilled(row), lastFilled(row)]
      : [row.cells.findIndex(isNumber), row.cells.findLastIndex(isNumber)];
  const readings = ends.map((end) => takeCell(row, end));
  const inColumns = readings.find((reading) => isLegal(reading, balls, false));
  if (inColumns) return inColumns;
  const legal = readings.filter((reading) => isLegal(reading, balls, anyColumn));
  if (legal.length < 2) return legal[0] ?? readings[0];
  const [first, last] = ends.map((end) => row.cells[end]);
  const wayOut = `Put it on the line above, as "Card ${first}"`;
  throw new Flaw(row.line, `the card's id could be ${first} or ${last}. ${wayOut}`);
}

function isLegal(row: BareRow, balls: Balls, anyColumn: boolean): boolean {
  try {
    legalSquares([row], balls, anyColumn);
    return true;
  } catch (error) {
    if (error instanceof Flaw) return false;
    throw error;
  }
}
