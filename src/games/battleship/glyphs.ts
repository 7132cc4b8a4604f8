import { type Fleet, type Report, SHIPS } from "../../../machines/battleship/fleet.ts";
import { CELLS, ROW_NAMES, SIZE } from "../../../machines/battleship/grid.ts";
import { chunks, range } from "../../../machines/core/lists.ts";

export const HIT = "X";
export const MISS = "*";

/**
 * One character a cell: `HIT`, `MISS`, the letter of a ship that is known to be there, or `unshot`.
 */
export function glyphsOf(
  reports: readonly Report[],
  fleet: Fleet | undefined,
  unshot: string,
): string[] {
  const glyphs = CELLS.map(() => unshot);
  for (const [index, ship] of (fleet ?? []).entries()) {
    for (const cell of ship) glyphs[cell] = SHIPS[index].letter;
  }
  for (const { cell, result } of reports) glyphs[cell] = result === "miss" ? MISS : HIT;
  return glyphs;
}

/** A board in plain text. */
export function makeGrid(texts: readonly string[]): string[] {
  const row = (label: string, cells: readonly unknown[]): string =>
    label + cells.map((text) => `${text}`.padStart(3)).join("");
  return [
    row(" ", range(SIZE, 1)),
    ...chunks(texts, SIZE).map((cells, index) => row(ROW_NAMES[index], cells)),
  ];
}
