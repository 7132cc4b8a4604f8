import type { Deck } from "../../../../machines/bingo/deck.ts";
import { range } from "../../../../machines/core/lists.ts";
import type { Printing } from "../files/kept.ts";

/** In points, from the top left of the page. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Page {
  readonly size: [width: number, height: number];
  /** Each card's share of the page, in reading order. The cuts run between them. */
  readonly slots: readonly Area[];
}

const PAPERS = { a4: [595.28, 841.89], letter: [612, 792] };

/** With a card's own padding, this clears the edge that a home printer cannot reach. */
const MARGIN = 14;

export function layOutPage(
  { width, height }: Deck,
  paper: Printing["paper"] = "a4",
  perPage: Printing["perPage"] = width > height ? 6 : 4,
): Page {
  const isWide = width > height;
  const across = isWide ? 1 : Math.min(2, perPage);
  // The page is turned whichever way gives the larger squares.
  const landscape = perPage === (isWide ? 1 : 2);
  const [short, long] = PAPERS[paper];
  const size: Page["size"] = landscape ? [long, short] : [short, long];
  const sheet = { x: 0, y: 0, width: size[0], height: size[1] };
  return { size, slots: cut(inset(sheet, MARGIN, MARGIN), across, perPage / across) };
}

/** Equal boxes, row by row. */
export function cut(box: Area, across: number, down: number): Area[] {
  const [width, height] = [box.width / across, box.height / down];
  return range(across * down).map((at) => ({
    x: box.x + (at % across) * width,
    y: box.y + Math.floor(at / across) * height,
    width,
    height,
  }));
}

export function inset({ x, y, width, height }: Area, side: number, top: number): Area {
  return { x: x + side, y: y + top, width: width - 2 * side, height: height - 2 * top };
}
