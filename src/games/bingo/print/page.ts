import { type Balls, MAX_NUMBER } from "../../../../machines/bingo/card.ts";
import { range } from "../../../../machines/core/lists.ts";

export type PerPage = 1 | 2 | 4 | 6;
export type Paper = "a4" | "letter";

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

interface Arrangement {
  readonly across: number;
  readonly landscape: boolean;
}

const PAPERS: Record<Paper, [number, number]> = { a4: [595.28, 841.89], letter: [612, 792] };

/** With a card's own padding, this clears the edge that a home printer cannot reach. */
const MARGIN = 14;

/** The page is turned whichever way gives the larger squares. */
const ARRANGEMENTS: Record<Balls, Record<PerPage, Arrangement>> = {
  75: {
    1: { across: 1, landscape: false },
    2: { across: 2, landscape: true },
    4: { across: 2, landscape: false },
    6: { across: 2, landscape: false },
  },
  90: {
    1: { across: 1, landscape: true },
    2: { across: 1, landscape: false },
    4: { across: 1, landscape: false },
    6: { across: 1, landscape: false },
  },
};

export function layOutPage(
  balls: Balls,
  paper: Paper = "a4",
  perPage: PerPage = balls === MAX_NUMBER ? 4 : 6,
): Page {
  const { across, landscape } = ARRANGEMENTS[balls][perPage];
  const [short, long] = PAPERS[paper];
  const size: Page["size"] = landscape ? [long, short] : [short, long];
  const width = (size[0] - 2 * MARGIN) / across;
  const height = (size[1] - 2 * MARGIN) / (perPage / across);
  const slots = range(perPage).map((slot) => ({
    x: MARGIN + (slot % across) * width,
    y: MARGIN + Math.floor(slot / across) * height,
    width,
    height,
  }));
  return { size, slots };
}
