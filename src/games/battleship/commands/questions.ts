/** Short questions about a game, for someone who cannot see the boards. */

import { wasShot } from "../../../../machines/battleship/fleet.ts";
import { type Cell, columnOf, ROW_NAMES, rowOf } from "../../../../machines/battleship/grid.ts";
import { MAX_SHIPS } from "../../../../machines/battleship/rule-set.ts";
import { lastShotsBy, type View } from "../../../../machines/battleship/view.ts";
import { range } from "../../../../machines/core/lists.ts";
import { Refused } from "../../../lib/errors.ts";
import { listed, plural } from "../../../lib/text.ts";
import { type Told, toldTo } from "../coach/advice.ts";
import { deduce } from "../engine/deduction.ts";
import { sideName, tellShips, tellVolley } from "../text/events.ts";
import { namesOfHits, squaresSeen } from "../text/squares.ts";
import { sidesOf } from "../text/status.ts";
import { cellIn, listCells, makeSpan, shipLabels } from "./cells.ts";

export function tellTargets(view: View): string {
  return sidesOf(view)
    .map((side) => {
      const left = tellShipsLeft(toldTo(view, side));
      return `Targets for ${sideName(view, side).replace(/^You$/, "you")}: ${left}.`;
    })
    .join(" ");
}

export function tellShipsLeft({ rules, reports }: Told): string {
  const { sunk } = deduce(rules, reports);
  const left = rules.ships
    .filter((_, n) => !sunk[n])
    .map(({ name, length }) => `${name} (${length})`);
  const sure =
    sunk.filter(Boolean).length >= reports.filter(({ result }) => result === "sunk").length &&
    rules.tell !== "nothing";
  const names =
    left.length > 0 ? `${sure ? ":" : ", among"} ${listed(left, "and", MAX_SHIPS)}` : "";
  return `${tellShips(rules, reports)}${names}`;
}

export function tellHits({ rules, reports }: Told): string {
  const { wrecks } = deduce(rules, reports);
  const cells = reports.flatMap(({ cell, result }) => (result === "miss" ? [] : cell));
  const [sunk, open] = [true, false].map((wanted) =>
    cells.filter((cell) => wrecks.has(cell) === wanted),
  );
  const names = namesOfHits(rules, reports);
  const byShip = (some: readonly Cell[]): string =>
    [...new Set(some.map((cell) => names.get(cell)))]
      .map((name) => {
        const own = some.filter((cell) => names.get(cell) === name);
        return `${name ? `${name} at ` : ""}${listCells(rules, own)}`;
      })
      .join("; ");
  const told = [
    open.length > 0 && `Hit, and not known to be sunk: ${byShip(open)}.`,
    sunk.length > 0 && `Sunk: ${byShip(sunk)}.`,
  ];
  return told.filter(Boolean).join(" ") || "No hits yet.";
}

export function tellOwnFleet({ rules, fleet, incoming }: View): string {
  if (!fleet) throw new Refused("You have no fleet that can be shown here.");
  const ships = shipLabels(rules).map((name, n) => {
    const hits = fleet[n].filter((cell) => wasShot(incoming, cell)).length;
    const damage = hits === fleet[n].length ? "sunk" : plural(hits, "hit");
    return `${name} ${makeSpan(rules, fleet[n])}, ${hits > 0 ? damage : "whole"}`;
  });
  return `Your fleet: ${ships.join("; ")}.`;
}

export function tellLast(view: View): string {
  const volleys = sidesOf(view).map((side) => ({ side, reports: lastShotsBy(side, view) }));
  const fired = volleys.filter(({ reports }) => reports.length > 0);
  return fired.map((volley) => tellVolley(view, volley)).join("  ") || "No shots yet.";
}

export function tellRow({ rules, reports }: Told, name: string): string {
  const first = cellIn(rules, `${name} 1`);
  if (first === undefined) {
    throw new Refused(`Name a row, as in "row B": rows are A–${ROW_NAMES[rules.rows - 1]}.`);
  }
  const squares = squaresSeen(rules, reports);
  const kinds = { hit: "hit", sunk: "sunk", miss: "miss", ruledOut: "ruled out", sea: "open" };
  const names = namesOfHits(rules, reports);
  const withShip = (cell: Cell): string =>
    `${columnOf(rules, cell) + 1}${names.has(cell) ? ` (${names.get(cell)})` : ""}`;
  const parts = Object.entries(kinds).flatMap(([kind, word]) => {
    const cells = range(rules.columns, first).filter((cell) => squares[cell].kind === kind);
    const where = cells.length === rules.columns ? "throughout" : cells.map(withShip).join(", ");
    return cells.length > 0 ? `${word} ${where}` : [];
  });
  return `Row ${ROW_NAMES[rowOf(rules, first)]}: ${parts.join("; ")}.`;
}
