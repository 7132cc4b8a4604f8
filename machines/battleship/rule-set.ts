import { range, sum } from "../core/lists.ts";
import type { Grid } from "./grid.ts";

export const MAX_SHIPS = 12;
export const LONGEST_SHIP = 7;

/** What is announced beyond hit or miss. */
export const TELLINGS = ["every-hit", "sinking", "unnamed-sinking", "nothing"] as const;
export type Telling = (typeof TELLINGS)[number];

/** Ships of one name have one length, and nothing tells them apart. */
export interface Ship {
  readonly name: string;
  readonly letter: string;
  readonly length: number;
}

/** All that decides which layouts there are, and what a shot reveals of one. */
export interface RuleSet extends Grid {
  readonly ships: readonly Ship[];
  /** Ships may not meet, even at a corner. */
  readonly noTouch: boolean;
  readonly tell: Telling;
}

const ship = (name: string, letter: string, length: number): Ship => ({ name, letter, length });

/** The usual ship of each length, from 1. */
const USUAL_SHIPS = [
  ship("patrol boat", "P", 1),
  ship("destroyer", "D", 2),
  ship("cruiser", "C", 3),
  ship("battleship", "B", 4),
  ship("carrier", "A", 5),
  ship("dreadnought", "N", 6),
  ship("flagship", "F", 7),
];

const [, DESTROYER, CRUISER, BATTLESHIP, CARRIER] = USUAL_SHIPS;
const SUBMARINE = ship("submarine", "S", 3);

export const CLASSIC: RuleSet = {
  rows: 10,
  columns: 10,
  ships: [CARRIER, BATTLESHIP, CRUISER, SUBMARINE, DESTROYER],
  noTouch: false,
  tell: "sinking",
};

/** The named sets. One also has a house rule of play. */
export const RULE_SETS = {
  classic: { ...CLASSIC, goAgain: false },
  hasbro: {
    ...CLASSIC,
    ships: [CARRIER, BATTLESHIP, ship("destroyer", "D", 3), SUBMARINE, ship("patrol boat", "P", 2)],
    tell: "every-hit",
    goAgain: false,
  },
  "sea-battle": {
    ...CLASSIC,
    ships: shipsOf([4, 3, 3, 2, 2, 2, 1, 1, 1, 1], []),
    noTouch: true,
    tell: "unnamed-sinking",
    goAgain: true,
  },
} satisfies Record<string, RuleSet & { goAgain: boolean }>;

export type RuleSetName = keyof typeof RULE_SETS;

/** Ships of these lengths, the longest first, with the names in `like` where it has enough. */
export function shipsOf(lengths: readonly number[], like: readonly Ship[]): Ship[] {
  return [...new Set(lengths)]
    .sort((a, b) => b - a)
    .flatMap((length) => {
      const count = lengths.filter((other) => other === length).length;
      const named = like.filter((other) => other.length === length);
      const usual = USUAL_SHIPS[length - 1];
      const isTaken = like.some((other) => other.name === usual.name && other.length !== length);
      const plain = named.at(0) ?? (isTaken ? ship("dinghy", "Y", length) : usual);
      return range(count).map((n) => (count <= named.length ? named[n] : plain));
    });
}

/** The cells under a whole fleet. */
export function fleetSize({ ships }: RuleSet): number {
  return sum(ships.map(({ length }) => length));
}
