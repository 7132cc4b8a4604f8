import type { Cell } from "../../../../../machines/battleship/grid.ts";
import { CLASSIC, type RuleSet } from "../../../../../machines/battleship/rule-set.ts";
import { sum } from "../../../../../machines/core/lists.ts";
import type { Census, Share, Weights } from "../census.ts";
import { type Evidence, optionsOn, without } from "../evidence.ts";
import { listBerths, SIZE } from "./berths.ts";
import { Ledger } from "./ledger.ts";
import { type Direction, Polynomials } from "./polynomials.ts";
import { sweep } from "./rows.ts";
import { runTape, startTape } from "./tape.ts";

/** The sweep is built for the classic board and lengths, and so serves any part of them. */
export function sweepCovers(rules: RuleSet): boolean {
  const countOf = ({ ships }: RuleSet, length: number) =>
    ships.filter((ship) => ship.length === length).length;
  return (
    !rules.noTouch &&
    Math.max(rules.rows, rules.columns) <= SIZE &&
    rules.ships.every(({ length }) => countOf(rules, length) <= countOf(CLASSIC, length))
  );
}

/** The exact census, under rules that `sweepCovers`. */
export function sweepCensus(evidence: Evidence, weights: Weights): Census {
  const afloat: Share[][] = [];
  const sunk: Share[] = [];

  /** A ship on a pinned cell has few options, so each is counted as a position of its own. */
  function settle(position: Evidence, scale: number): number {
    const pinned = position.sinkings.at(0) ?? hitOnOddTwin(position);
    if (pinned === undefined) {
      const { layouts, shares } = sweepBothWays(position, weights, scale);
      afloat.push(shares);
      return layouts;
    }
    let total = 0;
    for (const { kind, cells } of optionsOn(position, pinned)) {
      const layouts = settle(without(position, kind, cells), scale * weights(cells));
      if (position.sinkings.length > 0) sunk.push({ cells, layouts });
      else afloat.push([{ cells, layouts }]);
      total += layouts;
    }
    return total;
  }

  const layouts = settle(evidence, evidence.swaps);
  return { exact: true, layouts, afloat: ([] as Share[]).concat(...afloat), sunk };
}

/** A whole fleet needs its twins to share a variable, which they cannot once one is named. */
function hitOnOddTwin({ kinds, hits }: Evidence): Cell | undefined {
  if (kinds.length < CLASSIC.ships.length) return undefined;
  const twins = kinds.filter((kind) =>
    kinds.some((it) => it !== kind && it.length === kind.length),
  );
  return hits.find((hit) =>
    twins.some(({ options }) => options.every((cells) => cells.includes(hit))),
  );
}

function sweepBothWays(
  position: Evidence,
  weights: Weights,
  scale: number,
): { layouts: number; shares: Share[] } {
  const ships = sum(position.kinds.map(({ count }) => count));
  if (ships === 0) return { layouts: position.hits.length === 0 ? scale : 0, shares: [] };
  const fleet = listBerths(position, weights);
  let layouts = 0;
  for (const direction of directions(ships)) {
    startTape(ships);
    const ledger = new Ledger();
    const lines = new Polynomials(fleet, position, direction, ledger);
    const board = sweep(lines, direction.maxCrossing);
    layouts += (runTape(board, fleet.fleetTerm) * scale) / fleet.repeats;
    ledger.credit(scale / fleet.repeats);
  }
  return { layouts, shares: fleet.all };
}

/** Every layout has either at most half its ships down, or fewer than half across: never both. */
function directions(ships: number): Direction[] {
  return [
    { down: false, maxCrossing: Math.floor(ships / 2) },
    { down: true, maxCrossing: Math.ceil(ships / 2) - 1 },
  ];
}
