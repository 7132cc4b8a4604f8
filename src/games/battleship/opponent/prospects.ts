import type { Placement, Report } from "../../../../machines/battleship/fleet.ts";
import type { Cell } from "../../../../machines/battleship/grid.ts";
import { minBy, sum } from "../../../../machines/core/lists.ts";
import type { Census, Share } from "../engine/census.ts";
import type { Tally } from "../engine/count.ts";
import type { Lie } from "./chase.ts";

/** A hit is chased when it is this likely to be on a ship afloat, and not on a wreck. */
const FAIRLY_SURE = 0.9;

/** A census as a shooter sees it: ships that are hidden, ships that are wounded, and chances. */
export class Prospects {
  /** For each cell, the chance of a ship there, less what the salvo will test already. */
  readonly chances: Float64Array;
  /** The placements that no shot has touched or is aimed at. */
  hidden: readonly Share[];
  /** About the chance that some ship has not been hit. */
  readonly anyHidden: number;
  /** Whether no ship afloat can have been hit. */
  readonly isHunting: boolean;
  private readonly layouts: number;
  private readonly wounded: readonly Share[];
  private readonly hits: readonly Cell[];
  private readonly spent: Uint8Array;
  private untested: readonly Share[];

  constructor({ afloat, layouts }: Census, { counts }: Tally, reports: readonly Report[]) {
    this.layouts = layouts;
    this.chances = Float64Array.from(counts).map((count) => Math.min(1, count / layouts));
    this.hits = reports.filter(({ result }) => result === "hit").map(({ cell }) => cell);
    this.spent = new Uint8Array(counts.length);
    for (const { cell } of reports) this.spent[cell] = 1;
    const isOpen = (cell: Cell): boolean => this.isOpen(cell);
    this.untested = afloat.filter((share) => share.layouts > 0 && share.cells.some(isOpen));
    this.hidden = this.untested.filter(({ cells }) => cells.every(isOpen));
    this.wounded = this.untested.filter(({ cells }) => !cells.every(isOpen));
    this.anyHidden = Math.min(1, this.chanceOf(this.hidden));
    this.isHunting = this.wounded.length === 0;
  }

  isOpen(cell: Cell): boolean {
    return this.spent[cell] === 0;
  }

  /** The chance of a hidden ship on a cell. */
  hiddenAt(cell: Cell): number {
    return this.chanceOf(through(this.hidden, cell));
  }

  /** Takes a cell for the salvo, and discounts the placements that a shot there will test. */
  aimAt(target: Cell, discount: number): void {
    for (const { cells, layouts } of through(this.untested, target)) {
      for (const cell of cells) this.chances[cell] -= (discount * layouts) / this.layouts;
    }
    const misses = ({ cells }: Share): boolean => !cells.includes(target);
    this.untested = this.untested.filter(misses);
    this.hidden = this.hidden.filter(misses);
    this.spent[target] = 1;
  }

  /**
   * The ways that one wounded ship may lie: of several ships, the one likeliest to cover `lead`.
   * There are none to weigh if no hit is surely on a ship afloat, or a sure shot comes first.
   */
  woundedShip(lead: Cell): Lie[] | undefined {
    const ships = this.hits
      .map((hit) => through(this.wounded, hit))
      .filter((shares) => this.chanceOf(shares) > FAIRLY_SURE);
    if (ships.length === 0) return undefined;
    const lies = this.liesOf(minBy(ships, (shares) => -this.chanceOf(through(shares, lead))));
    const isSure = (cell: Cell): boolean => lies.every(({ rest }) => rest.includes(cell));
    return lies[0].rest.some(isSure) ? undefined : lies;
  }

  private liesOf(shares: readonly Share[]): Lie[] {
    const chances = new Map<Placement, number>();
    for (const { cells, layouts } of shares) {
      chances.set(cells, (chances.get(cells) ?? 0) + layouts / this.layouts);
    }
    return [...chances].map(([cells, chance]) => ({
      rest: cells.filter((cell) => this.isOpen(cell)),
      chance,
    }));
  }

  private chanceOf(shares: readonly Share[]): number {
    return sum(shares.map(({ layouts }) => layouts)) / this.layouts;
  }
}

function through(shares: readonly Share[], cell: Cell): Share[] {
  return shares.filter(({ cells }) => cells.includes(cell));
}
