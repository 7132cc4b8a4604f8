import {
  clash,
  type Fleet,
  type Placement,
  placements,
  type Report,
  strike,
} from "../../../../machines/battleship/fleet.ts";
import { type Cell, cellsOf, makeCell } from "../../../../machines/battleship/grid.ts";
import {
  CLASSIC,
  type RuleSet,
  shipsOf,
  TELLINGS,
} from "../../../../machines/battleship/rule-set.ts";
import { range, sum } from "../../../../machines/core/lists.ts";
import type { Weights } from "../../../../src/games/battleship/engine/census.ts";
import { someLayoutFits } from "../../../../src/games/battleship/engine/fits.ts";
import { randomFleet } from "../../../../src/games/battleship/engine/random-fleet.ts";
import { pick, type Random, shuffled } from "../../../../src/lib/random.ts";

export function houseRules(side: number, lengths: number[], rest: Partial<RuleSet> = {}): RuleSet {
  return { ...CLASSIC, rows: side, columns: side, ships: shipsOf(lengths, []), ...rest };
}

/** A small board with a fleet that fits it, under any way of telling. */
export function smallRules(random: Random): RuleSet {
  const lengths = range(1 + random(4)).map(() => 1 + random(pick(random, [3, 7])));
  const rules = {
    rows: 5 + random(2),
    columns: pick(random, [5, 5, 6, 11]),
    ships: shipsOf(lengths, pick(random, [[], CLASSIC.ships])),
    noTouch: random(2) === 0,
    tell: pick(random, TELLINGS),
  };
  return someLayoutFits(rules, []) ? rules : smallRules(random);
}

/** "A1 miss, B2 hit, B3 sunk destroyer" as reports. */
export function told(text: string, rules = CLASSIC): Report[] {
  return text.split(", ").map((item) => {
    const [name, result, ...ship] = item.split(" ");
    const cell = cellsOf(rules).findIndex((it) => makeCell(rules, it) === name);
    return { cell, result, ...(ship.length > 0 && { ship: ship.join(" ") }) } as Report;
  });
}

export function fireAt(fleet: Fleet, cells: readonly Cell[], rules = CLASSIC): Report[] {
  const reports: Report[] = [];
  for (const cell of cells) reports.push(strike(rules, fleet, reports, cell));
  return reports;
}

export function randomShots(random: Random, shots: number, rules = CLASSIC): Report[] {
  return fireAt(randomFleet(rules, random), shuffled(random, cellsOf(rules), shots), rules);
}

/** A position with enough misses to enumerate, and anything from no hits to a sunk fleet. */
export function latePosition(random: Random, rules = CLASSIC): Report[] {
  const fleet = randomFleet(rules, random);
  const ships = fleet.flat();
  const water = cellsOf(rules).filter((cell) => !ships.includes(cell));
  const hits = shuffled(random, ships, random(ships.length + 1));
  const share = (58 - 2 * hits.length + random(8)) / 83;
  const misses = shuffled(random, water, Math.ceil(share * water.length));
  return fireAt(fleet, shuffled(random, [...hits, ...misses]), rules);
}

/** The same reports with one of them replaced at random, which often leaves no layout. */
export function garbled(reports: readonly Report[], random: Random, rules = CLASSIC): Report[] {
  const at = random(reports.length);
  const result = pick(random, ["miss", "hit", "sunk"] as const);
  const named = result !== "miss" && random(2) === 0 && { ship: pick(random, rules.ships).name };
  return reports.with(at, { cell: reports[at].cell, result, ...named });
}

/** The count by plain enumeration, with the game's own `strike` and `clash` as the judges. */
export function enumerate(rules: RuleSet, reports: readonly Report[], weights: Weights = () => 1) {
  const { ships } = rules;
  const options = ships.map(({ length }, ship) =>
    placements(rules, length).filter((cells) => agrees(rules, ship, cells, reports)),
  );
  const hits = reports.filter(({ result }) => result !== "miss").map(({ cell }) => cell);
  const counts = cellsOf(rules).map(() => 0);
  const barred = new Map(
    options.flat().map((cells) => [cells, cellsOf(rules).map((it) => clash(rules, [it], cells))]),
  );

  function place(ship: number, choices: Placement[][], open: Cell[], weight: number): number {
    if (ship === ships.length) return open.length === 0 ? weight : 0;
    const reach = choices.map((all) =>
      Math.max(0, ...all.map((cells) => open.filter((hit) => cells.includes(hit)).length)),
    );
    if (sum(reach) < open.length) return 0;
    let layouts = 0;
    for (const [index, cells] of choices[ship].entries()) {
      // Namesakes take their places in order, so that each layout comes up once.
      const rest = choices.map((all, other) =>
        other <= ship
          ? []
          : all
              .slice(ships[other].name === ships[ship].name ? index : 0)
              .filter((it) => !it.some((cell) => barred.get(cells)?.[cell])),
      );
      const stillOpen = open.filter((hit) => !cells.includes(hit));
      const found = place(ship + 1, rest, stillOpen, weight * weights(cells));
      for (const cell of cells) counts[cell] += found;
      layouts += found;
    }
    return layouts;
  }

  return { exact: true, layouts: place(0, options, hits, 1), counts };
}

/** Whether a ship there bears out every report that lands on it, or names it alone. */
function agrees(rules: RuleSet, ship: number, cells: Placement, reports: readonly Report[]) {
  const alone = rules.ships.map((_, other) => (other === ship ? cells : []));
  const { name } = rules.ships[ship];
  const isOnlyOne = rules.ships.filter((other) => other.name === name).length === 1;
  return reports.every((report, turn) => {
    if (!cells.includes(report.cell)) return !(isOnlyOne && report.ship === name);
    const all = strike({ ...rules, tell: "every-hit" }, alone, reports.slice(0, turn), report.cell);
    const isSilent = rules.tell === "nothing" && report.result === "hit";
    return (isSilent || report.result === all.result) && (report.ship ?? name) === name;
  });
}
