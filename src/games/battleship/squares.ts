import { deduce } from "../../../machines/battleship/deduction.ts";
import type { Fleet, Report } from "../../../machines/battleship/fleet.ts";
import { isSunk } from "../../../machines/battleship/fleet.ts";
import type { Grid } from "../../../machines/battleship/grid.ts";
import { cellsOf, ROW_NAMES } from "../../../machines/battleship/grid.ts";
import type { RuleSet } from "../../../machines/battleship/rule-set.ts";
import { chunks, range } from "../../../machines/core/lists.ts";

export const HIT = "X";
export const MISS = "*";

/** What is known of one cell of a board. */
export interface Square {
  readonly kind: "sea" | "ruledOut" | "miss" | "hull" | "hit" | "sunk";
  readonly glyph: string;
  /** The index of the ship that is known to be there. */
  readonly ship?: number;
}

/** A board as its reports and, where that may be seen, its fleet show it. */
export function squaresOf(rules: RuleSet, reports: readonly Report[], fleet?: Fleet): Square[] {
  const { wrecks, ruledOut } = deduce(rules, reports);
  const results = new Map(reports.map(({ cell, result }) => [cell, result]));
  return cellsOf(rules).map((cell): Square => {
    const index = fleet?.findIndex((cells) => cells.includes(cell)) ?? -1;
    const ship = index < 0 ? undefined : index;
    if (results.get(cell) === "miss") return { kind: "miss", glyph: MISS };
    if (results.has(cell)) {
      // A duel's other side may have called a hit where it had no ship.
      const sunk = fleet ? index >= 0 && isSunk(fleet[index], reports) : wrecks.has(cell);
      return { kind: sunk ? "sunk" : "hit", glyph: HIT, ship };
    }
    if (ship !== undefined) return { kind: "hull", glyph: rules.ships[ship].letter, ship };
    return ruledOut.has(cell) ? { kind: "ruledOut", glyph: " " } : { kind: "sea", glyph: "·" };
  });
}

/** A board in plain text. */
export function makeGrid({ columns }: Grid, texts: readonly string[]): string[] {
  const row = (label: string, cells: readonly unknown[]): string =>
    label + cells.map((text) => `${text}`.padStart(3)).join("");
  return [
    row(" ", range(columns, 1)),
    ...chunks(texts, columns).map((cells, n) => row(ROW_NAMES[n], cells)),
  ];
}
