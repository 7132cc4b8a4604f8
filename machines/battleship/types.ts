import type { CommonRefusal } from "../game.ts";
import type { Fleet, FleetFault, Report } from "./fleet.ts";
import type { Cell } from "./grid.ts";

export const LEVELS = ["easy", "normal", "hard"] as const;
export type Level = (typeof LEVELS)[number];

/** Who sits opposite: nobody, a second person, or the computer at some level. */
export const OPPONENTS = ["solo", "two-player", ...LEVELS] as const;
export type Opponent = (typeof OPPONENTS)[number];

/** Seat 0 is the player, who shoots first. */
export type Seat = 0 | 1;

export interface Rules {
  readonly opponent: Opponent;
  /** A shot for each ship afloat. */
  readonly salvo: boolean;
  /** A hit earns another turn. */
  readonly goAgain: boolean;
  /** Ships may not meet, even at a corner. */
  readonly noTouch: boolean;
}

export interface Deal {
  /** By seat. A solo player has no fleet. */
  readonly fleets: readonly [Fleet | null, Fleet];
  /** The player's fleets from earlier games: all that the computer has to learn from. */
  readonly known: readonly Fleet[];
}

export type Event =
  | ({ readonly type: "dealt" } & Deal)
  /** A person's shot or salvo. */
  | { readonly type: "fired"; readonly cells: readonly Cell[] }
  /** The computer's. */
  | { readonly type: "replied"; readonly cells: readonly Cell[] };

export interface State {
  rules: Rules;
  deal?: Deal;
  /** What each seat has been told of its own shots. */
  shots: [Report[], Report[]];
  turn: Seat;
}

export type Refusal =
  | CommonRefusal
  | { readonly reason: "bad-fleet"; readonly fault: FleetFault }
  | { readonly reason: "wrong-fleets" }
  | { readonly reason: "already-shot" | "named-twice"; readonly cell: Cell }
  | { readonly reason: "shot-count"; readonly due: number };

export interface BattleshipTypes {
  readonly rules: Rules;
  readonly state: State;
  readonly event: Event;
  readonly note: { readonly type: "hinted" };
  readonly refusal: Refusal;
}
