import type { Placement, Report } from "../../../../machines/battleship/fleet.ts";
import { CELLS, type Cell } from "../../../../machines/battleship/grid.ts";
import { isFree, readEvidence } from "./evidence.ts";

/** A ship that the search has yet to place. */
interface Waiting {
  readonly options: readonly Placement[];
  /** The options that cover a hit, and how many each covers, most first. */
  readonly covers: readonly { readonly cells: Placement; readonly hits: number }[];
}

/**
 * Whether any fleet could have given these reports. This searches for one layout, which is far
 * quicker than counting them all, above all before the count has warmed up.
 */
export function someLayoutFits(reports: readonly Report[]): boolean {
  const { afloat, sunk, hits } = readEvidence(reports);
  const isHit = new Uint8Array(CELLS.length);
  for (const cell of hits) isHit[cell] = 1;
  const ships = [...sunk, ...afloat]
    .sort((a, b) => a.options.length - b.options.length)
    .map(({ options }) => ({ options, covers: coversAmong(options, isHit) }));
  return canPlace(ships, hits, new Uint8Array(CELLS.length));
}

function coversAmong(options: readonly Placement[], isHit: Uint8Array): Waiting["covers"] {
  return options
    .filter((cells) => !isFree(cells, isHit))
    .map((cells) => ({ cells, hits: cells.filter((cell) => isHit[cell]).length }))
    .sort((a, b) => b.hits - a.hits);
}

/** Covers the open hits first, and then places the ships that are left wherever they go. */
function canPlace(ships: readonly Waiting[], open: readonly Cell[], taken: Uint8Array): boolean {
  if (mostCovered(ships, taken) < open.length) return false;
  if (ships.length === 0) return true;

  const leadsToLayout = (ship: Waiting, cells: Placement): boolean => {
    if (!isFree(cells, taken)) return false;
    for (const cell of cells) taken[cell] = 1;
    const others = ships.filter((other) => other !== ship);
    const stillOpen = open.filter((cell) => !taken[cell]);
    const found = canPlace(others, stillOpen, taken);
    for (const cell of cells) taken[cell] = 0;
    return found;
  };

  if (open.length === 0) return ships[0].options.some((cells) => leadsToLayout(ships[0], cells));
  return ships.some((ship) =>
    ship.covers.some(({ cells }) => cells.includes(open[0]) && leadsToLayout(ship, cells)),
  );
}

/** How many hits the ships could cover if none got in another's way; -1 if one has no room left. */
function mostCovered(ships: readonly Waiting[], taken: Uint8Array): number {
  let most = 0;
  for (const { options, covers } of ships) {
    if (!options.some((cells) => isFree(cells, taken))) return -1;
    most += covers.find(({ cells }) => isFree(cells, taken))?.hits ?? 0;
  }
  return most;
}
