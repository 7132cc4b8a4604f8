import {
  type Fleet,
  type Placement,
  placements,
  type Report,
  strike,
} from "../../../../machines/battleship/fleet.ts";
import { type Cell, makeCell } from "../../../../machines/battleship/grid.ts";
import type { Weights } from "../../../../src/games/battleship/engine/census.ts";
import { randomFleet } from "../../../../src/games/battleship/engine/random-fleet.ts";
import { pick, type Random, shuffled } from "../../../../src/lib/random.ts";

/** "A1 miss, B2 hit, B3 sunk destroyer" as reports. */
export function told(text: string): Report[] {
  return text.split(", ").map((item) => {
    const [name, result, ship] = item.split(" ");
    const cell = CELLS.map(makeCell).indexOf(name);
    if (result === "sunk") return { cell, result, ship: ship as ShipName };
    return { cell, result: result === "hit" ? "hit" : "miss" };
  });
}

export function fireAt(fleet: Fleet, cells: readonly Cell[]): Report[] {
  const reports: Report[] = [];
  for (const cell of cells) reports.push(strike(fleet, reports, cell));
  return reports;
}

/** A position with enough misses to enumerate, and anything from no hits to a sunk fleet. */
export function latePosition(random: Random): Report[] {
  const fleet = randomFleet(random);
  const ships = fleet.flat();
  const water = CELLS.filter((cell) => !ships.includes(cell));
  const hits = shuffled(random, ships, random(ships.length + 1));
  const misses = shuffled(random, water, 58 - 2 * hits.length + random(8));
  return fireAt(fleet, shuffled(random, [...hits, ...misses]));
}

/** The same reports with one of them replaced at random, which often leaves no layout. */
export function garbled(reports: readonly Report[], random: Random): Report[] {
  const at = random(reports.length);
  const { cell } = reports[at];
  const sunk: Report = { cell, result: "sunk", ship: pick(random, SHIPS).name };
  return reports.with(at, pick(random, [sunk, { cell, result: "hit" }, { cell, result: "miss" }]));
}

/** The count by plain enumeration, with the game's own `strike` as the judge of what fits. */
export function enumerate(reports: readonly Report[], weights: Weights = () => 1) {
  const options = SHIPS.map(({ length }, ship) =>
    placements(length).filter((cells) => agrees(ship, cells, reports)),
  );
  const hits = reports.filter(({ result }) => result !== "miss").map(({ cell }) => cell);
  const counts = CELLS.map(() => 0);
  const taken = CELLS.map(() => false);

  function place(ship: number, weight: number): number {
    if (ship === SHIPS.length) return hits.every((cell) => taken[cell]) ? weight : 0;
    let layouts = 0;
    for (const cells of options[ship]) {
      if (cells.some((cell) => taken[cell])) continue;
      for (const cell of cells) taken[cell] = true;
      const found = place(ship + 1, weight * weights(cells));
      for (const cell of cells) [taken[cell], counts[cell]] = [false, counts[cell] + found];
      layouts += found;
    }
    return layouts;
  }

  return { layouts: place(0, 1), counts };
}

/** Whether a ship there would have given every report that lands on it or names it. */
function agrees(ship: number, cells: Placement, reports: readonly Report[]): boolean {
  const alone = SHIPS.map((_, other) => (other === ship ? cells : []));
  const named = (report: Report) => (report.result === "sunk" ? report.ship : report.result);
  return reports.every((report, turn) => {
    if (!cells.includes(report.cell)) return named(report) !== SHIPS[ship].name;
    return named(report) === named(strike(alone, reports.slice(0, turn), report.cell));
  });
}
