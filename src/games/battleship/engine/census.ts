import type { Placement } from "../../../../machines/battleship/fleet.ts";
import type { Cell } from "../../../../machines/battleship/grid.ts";

/** How much each of `placements` counts. A layout counts as the product of its ships' weights. */
export type Weights = (cells: Placement) => number;

export const EVEN: Weights = () => 1;

/** How many layouts have a ship on exactly these cells. */
export interface Share {
  readonly cells: Placement;
  readonly layouts: number;
}

/** A count by placement. The same cells may come more than once, and then their shares add. */
export interface Census {
  /** If not, only the ratio of a share to `layouts` is to be relied on. */
  readonly exact: boolean;
  readonly layouts: number;
  /** Where sinkings are not announced, a ship here may be hit in every cell. */
  readonly afloat: readonly Share[];
  readonly sunk: readonly Share[];
  /** The cells known to hold a ship, which an estimate's shares add up to only roughly. */
  readonly certain?: readonly Cell[];
}
