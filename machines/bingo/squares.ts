/** A set of a card's squares: bit n stands for square n, counted row by row. */
export type Squares = number;

export function squaresOf(indexes: readonly number[]): Squares {
  return indexes.reduce((squares, index) => squares | (1 << index), 0);
}

export function has(squares: Squares, index: number): boolean {
  return ((squares >> index) & 1) === 1;
}

export function covers(squares: Squares, part: Squares): boolean {
  return (squares & part) === part;
}

/** How many squares the set holds, by adding its bits in pairs, then fours, then bytes. */
export function sizeOf(squares: Squares): number {
  const pairs = squares - ((squares >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
