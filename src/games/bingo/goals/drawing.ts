import { has, type Squares, squaresOf } from "../../../../machines/bingo/card.ts";
import { BOARD_WIDTH, type Deck } from "../../../../machines/bingo/deck.ts";
import { MAX_SHAPES } from "../../../../machines/bingo/goal.ts";
import { chunks, range } from "../../../../machines/core/lists.ts";
import { Problem } from "../../../lib/errors.ts";
import { plural } from "../../../lib/text.ts";
import { Flaw, placingFlaws } from "../files/cards/cell.ts";
import { FREEDOMS, shapesOf } from "./shapes.ts";

const MARK = /^(?:[x#*1@+●■█✓]|f|free)$/;
const BLANK = /^[-._0·□]?$/;
/** A ring is a blank beside crosses, and a mark where it is all there is. */
const RING = /^[o○]$/;

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** The shapes of a pattern drawn in a text file. `source` names the file in messages. */
export function parseDrawing(text: string, source: string, side = BOARD_WIDTH): Squares[] {
  const how = `Draw ${side} rows of ${side} squares, with X for a mark and . for a blank.`;
  const lines = text
    .toLowerCase()
    .split(/\r\n|\r|\n/)
    .map((line, index) => ({
      line: index + 1,
      cells: cellsOf(line, side),
      words: line.match(/\p{L}+/gu) ?? [],
    }));
  const drawings = placingFlaws(source, () => drawingsIn(drawnRows(lines, side), side), how);
  if (drawings.length === 0) throw new Problem(`${source} holds no drawing. ${how}`);
  const isFreedom = (word: string): boolean => FREEDOMS.some((name) => name === word);
  const named = lines.flatMap(({ words }) => (words.every(isFreedom) ? words : []));
  const freedoms = FREEDOMS.filter((name) => named.includes(name));
  const shapes = shapesOf(drawings, freedoms, side);
  if (shapes.length <= MAX_SHAPES) return shapes;
  throw new Problem(
    `${source} can be won in ${shapes.length} ways; the limit for a pattern is ${MAX_SHAPES}.`,
  );
}

/** The lines that are rows of a drawing. Titles and gaps may stand between drawings. */
function drawnRows(lines: readonly Row[], side: number): Row[] {
  const isRow = ({ cells }: Row): boolean =>
    cells.every((cell) => MARK.test(cell) || BLANK.test(cell) || RING.test(cell));
  // A spreadsheet's empty row is a gap where blanks are spelled out, and otherwise a row of blanks.
  const blanksSpelled = lines.some(
    (row) => isRow(row) && row.cells.some((cell) => cell && BLANK.test(cell)),
  );
  const rows: Row[] = [];
  let underTitle = false;
  for (const row of lines) {
    const { line, cells } = row;
    const empty = !cells.some(Boolean);
    if (cells.length === 0 || (empty && blanksSpelled)) continue;
    if (empty && underTitle) throw new Flaw(line, "this empty row could be a gap or the top row");
    underTitle = !isRow(row);
    if (underTitle && rows.length % side !== 0) {
      throw new Flaw(line, "this is not a row of marks and blanks");
    }
    if (underTitle) continue;
    if (cells.length !== side) {
      throw new Flaw(line, `this row has ${plural(cells.length, "square")}`);
    }
    rows.push(row);
  }
  return rows;
}

function drawingsIn(rows: readonly Row[], side: number): Squares[] {
  const ringsMark = !rows.some(({ cells }) =>
    cells.some((cell) => MARK.test(cell) && cell[0] !== "f"),
  );
  return chunks(rows, side).map((grid) => {
    const marked = grid
      .flatMap(({ cells }) => cells)
      .flatMap((cell, square) => (MARK.test(cell) || (ringsMark && RING.test(cell)) ? square : []));
    const short = grid.length < side;
    if (!short && marked.some((square) => 2 * square + 1 !== side ** 2)) return squaresOf(marked);
    const cause = short ? `has ${plural(grid.length, "row")}` : "needs a mark off the centre";
    throw new Flaw(grid[0].line, `the drawing that starts here ${cause}`);
  });
}

/** Squares stand between separators, as a spreadsheet saves them, or else one to a character. */
function cellsOf(line: string, side: number): string[] {
  const inner = line.replace(/^ *\|(.*)\| *$/, "$1").replaceAll('"', "");
  if (!/[,;|\t]/.test(inner)) return inner.match(/free|\S/gu) ?? [];
  const cells = inner.split(/[,;|\t]/).map((cell) => cell.trim());
  return cells.slice(side).some(Boolean) ? cells : cells.slice(0, side);
}

/** A shape as rows of text. */
export function makeDrawing(shape: Squares, deck: Deck, mark: string, blank: string): string[] {
  const squares = range(deck.width * deck.height).map((square) =>
    has(shape, square) ? mark : blank,
  );
  return chunks(squares, deck.width).map((row) => row.join(" "));
}
