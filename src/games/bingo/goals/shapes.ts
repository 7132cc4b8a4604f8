import { has, type Squares, squaresOf } from "../../../../machines/bingo/card.ts";
import { range } from "../../../../machines/core/lists.ts";

/** The ways in which a hall may let a drawn pattern move. */
export const FREEDOMS = ["turns", "mirrors", "anywhere"] as const;
export type Freedom = (typeof FREEDOMS)[number];

/** `last` is the index of the card's last row and column. */
type Shift = (row: number, column: number, last: number) => [row: number, column: number];

const SHIFTS: Record<Freedom, Shift[]> = {
  turns: [(row, column, last) => [column, last - row]],
  mirrors: [(row, column, last) => [row, last - column]],
  anywhere: [
    (row, column) => [row + 1, column],
    (row, column) => [row - 1, column],
    (row, column) => [row, column + 1],
    (row, column) => [row, column - 1],
  ],
};

/** The drawings, and every shape that their freedoms lead to. */
export function shapesOf(
  drawings: readonly Squares[],
  freedoms: readonly Freedom[],
  side: number,
): Squares[] {
  const moves = freedoms.flatMap((freedom) => SHIFTS[freedom]);
  const shapes = new Set(drawings);
  // A set's loop also visits what is added during it.
  for (const shape of shapes) for (const move of moves) shapes.add(moved(shape, move, side));
  return [...shapes];
}

/** The shape after a move, or as it was if the move would take it off the card. */
function moved(shape: Squares, move: Shift, side: number): Squares {
  const places = range(side ** 2)
    .filter((square) => has(shape, square))
    .map((square) => move(Math.floor(square / side), square % side, side - 1));
  if (places.flat().some((index) => index < 0 || index >= side)) return shape;
  return squaresOf(places.map(([row, column]) => row * side + column));
}

/** The squares of a drawing such as "X...X ..... ..... ..... X...X". */
export function drawn(drawing: string): Squares {
  return squaresOf(
    [...drawing.replaceAll(" ", "")].flatMap((mark, square) => (mark === "X" ? square : [])),
  );
}
