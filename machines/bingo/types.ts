import type { CommonRefusal } from "../game.ts";
import type { Balls, Card, CardFault } from "./card.ts";
import type { Goal } from "./goal.ts";

export interface Rules {
  readonly balls: Balls;
  /** Played in order, on the same calls. */
  readonly goals: readonly Goal[];
  /** Whether every card has a free centre. */
  readonly free: boolean;
  readonly anyColumn: boolean;
  /** A host's game ends on a checked claim, not on the call that completes a card. */
  readonly hosted: boolean;
}

export interface Deal {
  /** The player's cards or, for a host, the room's. A host may have none. */
  readonly cards: readonly Card[];
  readonly rivals: readonly Card[];
  /** The player brought these cards, so a new game keeps them. */
  readonly own?: boolean;
  /** The code printed on the cards. */
  readonly set?: string;
}

export type Event =
  | ({ readonly type: "dealt" } & Deal)
  | { readonly type: "called"; readonly ball: number; readonly drawn?: boolean }
  | { readonly type: "withdrawn"; readonly ball: number }
  | { readonly type: "corrected"; readonly from: number; readonly to: number }
  /** Replaces as many goals as it holds, from the one in play; before the first call, all. */
  | { readonly type: "goalsChanged"; readonly goals: readonly Goal[] }
  /** On to the next goal. After the last there is none, and the game is lost. */
  | { readonly type: "advanced" }
  | { readonly type: "claimed"; readonly card: Card }
  | { readonly type: "roundBegun"; readonly goals: readonly Goal[] }
  /** Whether draws leave out the balls that cannot matter to the goal. */
  | { readonly type: "skipSet"; readonly on: boolean };

/** A check that changed nothing: a false claim, or a card that had already claimed. */
export interface Note {
  readonly type: "checked";
  readonly card: Card;
}

/** How one goal ended. */
export interface StageResult {
  readonly round: number;
  readonly goal: Goal;
  calls: readonly number[];
  winners: readonly Card[];
}

export interface State {
  rules: Rules;
  deal?: Deal;
  round: number;
  goals: readonly Goal[];
  stage: number;
  calls: number[];
  /** Whether Parlor has drawn any ball of this round, as opposed to being told them all. */
  drawn: boolean;
  skip: boolean;
  /** The valid claims on the goal in play. */
  claims: Card[];
  /** Someone else won the last goal. */
  conceded: boolean;
  results: StageResult[];
}

export type Refusal =
  | CommonRefusal
  | { readonly reason: "no-such-ball" | "already-called" | "not-called"; readonly ball: number }
  | { readonly reason: "bad-card"; readonly id: string; readonly fault: CardFault }
  | { readonly reason: "repeated-id" | "false-claim" | "claimed-already"; readonly id: string }
  | { readonly reason: "no-cards" | "bad-goals" | "hosts-only" };

export interface BingoTypes {
  readonly rules: Rules;
  readonly state: State;
  readonly event: Event;
  readonly note: Note;
  readonly refusal: Refusal;
}
