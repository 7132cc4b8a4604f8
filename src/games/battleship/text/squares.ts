import { type Fleet, isSunk, type Report } from "../../../../machines/battleship/fleet.ts";
import { type Cell, cellsOf, type Grid, ROW_NAMES } from "../../../../machines/battleship/grid.ts";
import type { RuleSet } from "../../../../machines/battleship/rule-set.ts";
import { chunks, range } from "../../../../machines/core/lists.ts";
import { deduce } from "../engine/deduction.ts";

export const HIT = "X";
export const MISS = "*";

/** What is known of one cell of a board. */
export interface Square {
  readonly kind: "sea" | "ruledOut" | "miss" | "hull" | "hit" | "sunk";
  readonly glyph: string;
  /** The index of the ship that is known to be there. */
  readonly ship?: number;
  /** The letter of the ship that a hit here named, if the fleet is hidden. */
  readonly named?: string;
}

/** The ship that each hit named. Where only sinkings are named, the list of ships left says as much. */
export function namesOfHits(rules: RuleSet, reports: readonly Report[]): Map<Cell, string> {
  const namesHits =
    rules.tell === "every-hit" || reports.some(({ result, ship }) => result === "hit" && ship);
  return new Map(reports.flatMap(({ cell, ship }) => (namesHits && ship ? [[cell, ship]] : [])));
}

/** A board as its reports and, where that may be seen, its fleet show it. */
export function squaresSeen(rules: RuleSet, reports: readonly Report[], fleet?: Fleet): Square[] {
  const { wrecks, ruledOut } = deduce(rules, fleet && !rules.noTouch ? [] : reports);
  const names = fleet ? undefined : namesOfHits(rules, reports);
  const results = new Map(reports.map(({ cell, result }) => [cell, result]));
  return cellsOf(rules).map((cell): Square => {
    const index = fleet?.findIndex((cells) => cells.includes(cell)) ?? -1;
    const ship = index < 0 ? undefined : index;
    if (results.get(cell) === "miss") return { kind: "miss", glyph: MISS };
    if (results.has(cell)) {
      // A duel's other side may have called a hit where it had no ship.
      const named = rules.ships.find(({ name }) => name === names?.get(cell))?.letter.toLowerCase();
      const sunk = fleet ? index >= 0 && isSunk(fleet[index], reports) : wrecks.has(cell);
      return { kind: sunk ? "sunk" : "hit", glyph: HIT, ship, named };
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
