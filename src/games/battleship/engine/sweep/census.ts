import type { Cell } from "../../../../../machines/battleship/grid.ts";
import { CLASSIC, type RuleSet } from "../../../../../machines/battleship/rule-set.ts";
import type { Census, Share, Weights } from "../census.ts";
import { type Evidence, optionsOn, without } from "../evidence.ts";
import { Board, type Option, SIZE } from "./board.ts";
import { Sweep } from "./rows.ts";
import { BLOCK, runTape, SHIPS_IN_BLOCK, startTape } from "./tape.ts";

/** The sweep is built for the classic board and lengths, and so serves any part of them. */
export function canSweep(rules: RuleSet): boolean {
  const countOf = ({ ships }: RuleSet, length: number) =>
    ships.filter((ship) => ship.length === length).length;
  return (
    !rules.noTouch &&
    Math.max(rules.rows, rules.columns) <= SIZE &&
    rules.ships.every(({ length }) => countOf(rules, length) <= countOf(CLASSIC, length))
  );
}

/** The exact census, under rules that `canSweep`. */
export function sweepCensus(evidence: Evidence, weights: Weights): Census {
  const afloat: Share[][] = [];
  const sunk: Share[] = [];

  /** A ship on a pinned cell has few options, so each is counted as a position of its own. */
  function settle(position: Evidence, scale: number): number {
    const pinned = position.sinkings.at(0) ?? hitOnNamedTwin(position);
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

  const layouts = settle(evidence, evidence.namings);
  return { exact: true, layouts, afloat: ([] as Share[]).concat(...afloat), sunk };
}

/** A whole fleet needs its twins to share a variable, which they cannot once one is named. */
function hitOnNamedTwin({ kinds, hits }: Evidence): Cell | undefined {
  if (kinds.length < CLASSIC.ships.length) return undefined;
  const twins = kinds.filter((kind) =>
    kinds.some((it) => it !== kind && it.length === kind.length),
  );
  return hits.find((hit) =>
    twins.some(({ options }) => options.every((cells) => cells.includes(hit))),
  );
}

/**
 * Each ship has a variable. A block has room for three, so in a whole fleet the two ships of one
 * length, which have the same options, go last and share one.
 */
function sweepBothWays(
  { rules, kinds, hits }: Evidence,
  weights: Weights,
  scale: number,
): { layouts: number; shares: Share[] } {
  const twins = kinds.filter(({ count }) => count === 2);
  const ships = [...kinds.filter(({ count }) => count === 1), ...twins, ...twins];
  if (ships.length === 0) return { layouts: hits.length === 0 ? scale : 0, shares: [] };
  const variables = ships.slice(0, SHIPS_IN_BLOCK + 1);
  const twinsShare = variables.length < ships.length;
  const wholeFleet = 2 ** variables.length - 1 + (twinsShare ? BLOCK : 0);
  // Twins with a variable each can swap, and so count every layout twice.
  const each = twins.length > 0 && !twinsShare ? scale / 2 : scale;
  const options: Option[] = [];
  for (const [n, kind] of variables.entries()) {
    for (const cells of kind.options)
      options.push({ cells, term: 1 << n, weight: weights(cells), layouts: 0 });
  }

  let layouts = 0;
  // Every layout has either at most half its ships down, or fewer than half across: never both.
  for (const turned of [false, true]) {
    startTape(ships.length);
    const board = new Board(rules, turned, hits, options);
    const maxCrossing = Math.floor((ships.length - Number(turned)) / 2);
    layouts += runTape(new Sweep(board).run(maxCrossing), wholeFleet) * each;
    board.credit(options, each);
  }
  return { layouts, shares: options };
}
