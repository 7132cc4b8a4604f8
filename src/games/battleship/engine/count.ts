import type { Placement, Report } from "../../../../machines/battleship/fleet.ts";
import { CELLS } from "../../../../machines/battleship/grid.ts";
import { listBerths, type Weights } from "./berths.ts";
import { type Evidence, readEvidence, withoutWreck } from "./evidence.ts";
import { Ledger } from "./ledger.ts";
import { type Direction, Polynomials } from "./polynomials.ts";
import { sweep } from "./sweep.ts";
import { runTape, startTape } from "./tape.ts";

export interface Tally {
  /** How many layouts agree with the reports. */
  readonly layouts: number;
  /** For each cell, how many of them have a ship there. */
  readonly counts: ArrayLike<number>;
}

/** How many layouts have a ship on exactly these cells. */
export interface Share {
  readonly cells: Placement;
  readonly layouts: number;
}

/** A count by placement. The same cells may come more than once, and then their shares add. */
export interface Census {
  readonly layouts: number;
  readonly afloat: readonly Share[];
  readonly sunk: readonly Share[];
}

const EVEN: Weights = () => 1;

/** Without weights every figure is exact: doubles hold whole numbers far beyond these. */
export function countLayouts(reports: readonly Report[], weights?: Weights): Tally {
  return tallyCells(takeCensus(reports, weights));
}

export function takeCensus(reports: readonly Report[], weights = EVEN): Census {
  return settleWrecks(readEvidence(reports), weights, 1);
}

export function tallyCells({ layouts, afloat, sunk }: Census): Tally {
  const counts = new Float64Array(CELLS.length);
  for (const share of afloat.concat(sunk)) {
    for (const cell of share.cells) counts[cell] += share.layouts;
  }
  return { layouts, counts };
}

/** A sunk ship has few options and usually one, so each is counted as a position of its own. */
function settleWrecks(position: Evidence, weights: Weights, scale: number): Census {
  if (position.sunk.length === 0) return countAfloat(position, weights, scale);
  let total: Census = { layouts: 0, afloat: [], sunk: [] };
  for (const cells of position.sunk[0].options) {
    const rest = settleWrecks(withoutWreck(position, cells), weights, scale * weights(cells));
    total = {
      layouts: total.layouts + rest.layouts,
      afloat: total.afloat.concat(rest.afloat),
      sunk: total.sunk.concat(rest.sunk, { cells, layouts: rest.layouts }),
    };
  }
  return total;
}

function countAfloat({ afloat, hits }: Evidence, weights: Weights, scale: number): Census {
  if (afloat.length === 0) return { layouts: hits.length === 0 ? scale : 0, afloat: [], sunk: [] };
  const fleet = listBerths(afloat, weights);
  let layouts = 0;
  for (const direction of directions(afloat.length)) {
    startTape(afloat.length);
    const ledger = new Ledger();
    const board = sweep(new Polynomials(fleet, hits, direction, ledger), direction.maxCrossing);
    layouts += runTape(board, fleet.fleetTerm) * scale * fleet.swaps;
    ledger.credit(scale * fleet.swaps);
  }
  return { layouts, afloat: fleet.all, sunk: [] };
}

/** Every layout has either at most half its ships down, or fewer than half across: never both. */
function directions(ships: number): Direction[] {
  return [
    { down: false, maxCrossing: Math.floor(ships / 2) },
    { down: true, maxCrossing: Math.ceil(ships / 2) - 1 },
  ];
}
