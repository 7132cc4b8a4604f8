import { BOARD_WIDTH, CENTRE } from "../../../machines/bingo/card.ts";
import { MAX_SHAPES } from "../../../machines/bingo/goal.ts";
import { type Squares, squaresOf } from "../../../machines/bingo/squares.ts";
import { chunks } from "../../../machines/lists.ts";
import { Problem } from "../../errors.ts";
import { plural } from "../../text.ts";
import { drawn, FREEDOMS, type Freedom, shapesOf } from "./shapes.ts";

const MARK = /^(?:[x#*1@+●■█✓]|f|free)$/;
const BLANK = /^[-._0·□]?$/;
/** A ring is a blank beside crosses, and a mark where it is all there is. */
const RING = /^[o○]$/;

const HOW = "Draw five rows of five squares, with X for a mark and . for a blank.";

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** The shapes of a pattern drawn in a text file. `source` names the file in messages. */
export function parseDrawing(text: string, source: string): Squares[] {
  const refuse = (line: number, cause: string): Problem =>
    new Problem(`${source}, line ${line}: ${cause}. ${HOW}`);
  const freedoms: Freedom[] = [];
  const rows: Row[] = [];
  for (const [index, line] of text
    .toLowerCase()
    .split(/\r\n|\r|\n/)
    .entries()) {
    const cells = cellsOf(line);
    const words = line.match(/\p{L}+/gu) ?? [];
    if (cells.length === 0) continue;
    if (cells.every((cell) => MARK.test(cell) || BLANK.test(cell) || RING.test(cell))) {
      if (cells.length !== BOARD_WIDTH)
        throw refuse(index + 1, `this row has ${plural(cells.length, "square")}`);
      rows.push({ line: index + 1, cells });
    } else if (rows.length % BOARD_WIDTH !== 0) {
      throw refuse(index + 1, "this is not a row of marks and blanks");
    } else if (words.every((word) => FREEDOMS.some((freedom) => freedom === word))) {
      freedoms.push(...new Set(words as Freedom[]));
    }
  }
  if (rows.length === 0) throw new Problem(`${source} holds no drawing. ${HOW}`);

  const ringsMark = !rows.some(({ cells }) =>
    cells.some((cell) => MARK.test(cell) && cell[0] !== "f"),
  );
  const isMark = (cell: string): boolean => MARK.test(cell) || (ringsMark && RING.test(cell));
  const drawings = chunks(rows, BOARD_WIDTH).map((grid) => {
    if (grid.length < BOARD_WIDTH)
      throw refuse(grid[0].line, `the drawing that starts here has ${plural(grid.length, "row")}`);
    const shape = drawn(
      grid.flatMap(({ cells }) => cells.map((cell) => (isMark(cell) ? "X" : "."))).join(""),
    );
    if ((shape & ~squaresOf([CENTRE])) === 0)
      throw refuse(grid[0].line, "the drawing that starts here needs a mark off the centre");
    return shape;
  });
  const shapes = shapesOf(drawings, [...new Set(freedoms)]);
  if (shapes.length <= MAX_SHAPES) return shapes;
  throw new Problem(
    `${source} can be won in ${shapes.length} ways; the limit for a pattern is ${MAX_SHAPES}.`,
  );
}

/** Squares stand between separators, as a spreadsheet saves them, or else one to a character. */
function cellsOf(line: string): string[] {
  const inner = line.replace(/^ *\|(.*)\| *$/, "$1").replaceAll('"', "");
  if (!/[,;|\t]/.test(inner)) return inner.match(/free|\S/gu) ?? [];
  const cells = inner.split(/[,;|\t]/).map((cell) => cell.trim());
  return cells.slice(BOARD_WIDTH).some(Boolean) ? cells : cells.slice(0, BOARD_WIDTH);
}
