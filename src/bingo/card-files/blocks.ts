import { type Balls, BOARD_WIDTH, LAYOUTS, MAX_NUMBER } from "../../../machines/bingo/card.ts";
import { range } from "../../../machines/lists.ts";
import { plural } from "../../text.ts";
import { countOf, isText } from "./cells.ts";
import { Flaw } from "./flaw.ts";
import { headingsAcross } from "./ids.ts";
import type { Row } from "./rows.ts";
import { heightOf } from "./shape.ts";

/** The rows of one card. */
export type Block = readonly Row[];

/**
 * Counts rows off into cards. A gap may fall inside a card, as in a boxed table, but then gaps
 * must also bound it: otherwise a card that lacks a row would borrow one from the next.
 */
export function* blocksOf(rows: Iterable<Row>, balls: Balls): Generator<Block> {
  let block: Row[] = [];
  let height = 0;
  for (const row of rows) {
    if (block.length === height) {
      if (height > 0) yield* closed(block, row.afterGap, balls);
      block = [];
      height = heightOf(row, balls);
    } else if (startsAnother(row, block[0])) {
      throw tooFewRows(block, balls);
    }
    block.push(row);
  }
  if (block.length < height) throw tooFewRows(block, balls);
  if (height > 0) yield* closed(block, true, balls);
}

/** Rows that carry an id belong together whatever stands between them. */
function startsAnother(row: Row, first: Row): boolean {
  if (row.id) return row.id !== first.id;
  return row.heading !== undefined;
}

function closed(block: Block, beforeGap: boolean, balls: Balls): Block[] {
  const gap = block.findIndex((row, n) => n > 0 && row.afterGap && !row.id);
  if (gap > 0 && !(block[0].afterGap && beforeGap)) throw tooFewRows(block.slice(0, gap), balls);
  return balls === MAX_NUMBER && block.length > 1 ? sideBySide(block) : [block];
}

/** Cards stand side by side only if every row has the squares of the same number of them. */
function sideBySide(block: Block): Block[] {
  if (block[0].cells.length < 2 * BOARD_WIDTH) return [block];
  const filled = block.map((row) => row.cells.filter(Boolean));
  const across = filled[0].length / BOARD_WIDTH;
  const centre = Math.floor(BOARD_WIDTH / 2);
  const widths = filled.map((cells) => cells.length / across);
  const even = widths.every(
    (n, row) => n === BOARD_WIDTH || (row === centre && n === BOARD_WIDTH - 1),
  );
  if (across < 2 || !Number.isInteger(across) || !even || countOf(filled[0], isText) > 0) {
    return [block];
  }
  const headings = headingsAcross(block[0].heading, across);
  return range(across).map((card) =>
    block.map((row, n) => ({
      ...row,
      cells: filled[n].slice(card * widths[n], (card + 1) * widths[n]),
      heading: headings[card],
    })),
  );
}

function tooFewRows(block: Block, balls: Balls): Flaw {
  const rows = plural(block.length, "row");
  const cause = `the card that starts here has ${rows}, and needs ${LAYOUTS[balls].height}`;
  return new Flaw(block[0].line, cause);
}
