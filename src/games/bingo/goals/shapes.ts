import { BOARD_WIDTH, has, type Squares, squaresOf } from "../../../../machines/bingo/card.ts";
import { range } from "../../../../machines/core/lists.ts";

/** The ways in which a hall may let a drawn pattern move. */
export const FREEDOMS = ["turns", "mirrors", "anywhere"] as const;
export type Freedom = (typeof FREEDOMS)[number];

type Shift = (row: number, column: number) => [row: number, column: number];

const LAST = BOARD_WIDTH - 1;

const SHIFTS: Record<Freedom, Shift[]> = {
  turns: [(row, column) => [column, LAST - row]],
  mirrors: [(row, column) => [row, LAST - column]],
  anywhere: [
    (row, column) => [row + 1, column],
    (row, column) => [row - 1, column],
    (row, column) => [row, column + 1],
    (row, column) => [row, column - 1],
  ],
};

/** The drawings, and every shape that their freedoms lead to. */
export function shapesOf(drawings: readonly Squares[], freedoms: readonly Freedom[]): Squares[] {
  const moves = freedoms.flatMap((freedom) => SHIFTS[freedom]);
  const shapes = new Set(drawings);
  // A set's loop also visits what is added during it.
  for (const shape of shapes) for (const move of moves) shapes.add(moved(shape, move));
  return [...shapes];
}

/** The shape after a move, or as it was if the move would take it off the card. */
function moved(shape: Squares, move: Shift): Squares {
  const places = range(BOARD_WIDTH ** 2)
    .filter((square) => has(shape, square))
    .map((square) => move(Math.floor(square / BOARD_WIDTH), square % BOARD_WIDTH));
  if (places.flat().some((index) => index < 0 || index > LAST)) return shape;
  return squaresOf(places.map(([row, column]) => row * BOARD_WIDTH + column));
}

/** The squares of a drawing such as "X...X ..... ..... ..... X...X". */
export function drawn(drawing: string): Squares {
  return squaresOf(
    [...drawing.replaceAll(" ", "")].flatMap((mark, square) => (mark === "X" ? square : [])),
  );
}
