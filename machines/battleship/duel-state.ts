/** What a game between two machines adds to the state. Each side holds its own copy, as side 0. */

import type { FleetSecret, Said } from "./events.ts";
import type { Report } from "./fleet.ts";
import type { Cell } from "./grid.ts";

type Pair<T> = [T, T];

export type Seal = Omit<Said<"sealed">, "type" | "by">;

/** A volley that was answered, with the shots and last volleys of both sides before it. */
export interface Exchange {
  readonly by: 0 | 1;
  readonly reports: readonly Report[];
  readonly shots: Pair<Report[]>;
  readonly lastVolley: Pair<number>;
}

/** A game before a rematch, with all that it takes to verify it. */
export interface PastGame {
  readonly won: boolean;
  readonly shots: number;
  readonly duel: Duel;
}

export interface Duel {
  /** The fleets of this game, and any that are ready for the next. */
  seals: Pair<Seal | undefined>;
  next: Pair<Seal | undefined>;
  /** The volley that is waiting for its answer. */
  aimed?: readonly Cell[];
  /** This side's volley, if it resigned before the answer came. */
  unanswered?: readonly Cell[];
  /** The answer with which the other side was caught lying, before the end could show it. */
  unfit?: readonly Report[];
  /** Whether the last offer of a rematch was turned down, and whether this side has left for good. */
  declined?: boolean;
  closed?: boolean;
  /** The side that wants its last volley back. */
  asking?: 0 | 1;
  /** Those that were taken back are kept too, since their answers also had to be true. */
  exchanges: Exchange[];
  withdrawn: Exchange[];
  hints: Pair<number>;
  resigned: Pair<boolean>;
  revealed: Pair<FleetSecret | undefined>;
  earlier: PastGame[];
}

export function freshDuel(earlier: PastGame[] = []): Duel {
  const none = (): Pair<undefined> => [undefined, undefined];
  return {
    seals: none(),
    next: none(),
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
