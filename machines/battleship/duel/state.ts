/** What each side of a duel holds. In its own copy it is side 0. */

import type { FleetSecret, Said } from "../events.ts";
import type { Report } from "../fleet.ts";
import type { Cell } from "../grid.ts";
import type { Battle, Side } from "../rules.ts";

type BySide<T> = [T, T];
export type Seal = Omit<Said<"sealed">, "type" | "by">;

/** A volley that was answered, with the shots and last volleys of both sides before it. */
export interface Exchange extends Pick<Battle, "shots" | "lastVolley"> {
  readonly by: Side;
  readonly reports: readonly Report[];
}

/** A game before a rematch, with all that it takes to verify it. */
export interface PastGame {
  readonly won: boolean;
  readonly shots: number;
  readonly duel: Duel;
}

/** The record of one game of a duel. */
export interface Duel {
  seals: BySide<Seal | undefined>;
  /** The volley that is waiting for its answer. */
  aimed?: readonly Cell[];
  /** The answer with which the other side was caught lying, before the end could show it. */
  unfit?: readonly Report[];
  /** Those that were taken back are kept too, since their answers also had to be true. */
  exchanges: Exchange[];
  withdrawn: Exchange[];
  hints: BySide<number>;
  resigned: BySide<boolean>;
  revealed: BySide<FleetSecret | undefined>;
  earlier: PastGame[];
}

export interface DuelState extends Battle {
  /** Who is at this keyboard. */
  name: string;
  /** The latest fleet of each side, which is for the next game until that begins. */
  offered: BySide<Seal | undefined>;
  duel: Duel;
}

export function freshDuel(earlier: PastGame[] = []): Duel {
  const none = (): BySide<undefined> => [undefined, undefined];
  return {
    seals: none(),
    exchanges: [],
    withdrawn: [],
    hints: [0, 0],
    resigned: [false, false],
    revealed: none(),
    earlier,
  };
}

export function isAssisted({ hints, withdrawn }: Duel): boolean {
  return hints[0] > 0 || withdrawn.some(({ by }) => by === 0);
}
