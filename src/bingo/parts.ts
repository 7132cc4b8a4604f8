import type { Goal } from "../../machines/bingo/goal.ts";
import type { BingoTypes } from "../../machines/bingo/types.ts";

/** Questions that are answered and leave no trace in the log. */
export const QUESTIONS = ["show", "odds", "goal", "winners", "summary"] as const;
export type Question = (typeof QUESTIONS)[number];

export type Move =
  | { readonly type: "call" | "withdraw"; readonly ball: number }
  | { readonly type: "correct"; readonly from: number; readonly to: number }
  | { readonly type: "draw" | "next" | "skip" }
  | { readonly type: "goals"; readonly goals: readonly Goal[] }
  | { readonly type: "round"; readonly goals?: readonly Goal[] }
  | { readonly type: "check"; readonly id: string }
  | { readonly type: "readOut"; readonly numbers: readonly number[] }
  | { readonly type: "ask"; readonly question: Question };

export interface Settings {
  readonly speak?: boolean;
  /** Seconds between balls that draw themselves. */
  readonly pace?: number;
}

export interface Bingo extends BingoTypes {
  readonly move: Move;
  readonly settings: Settings;
}
