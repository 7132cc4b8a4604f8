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
  /** A call that a format 1 save holds past what is now known to be the end of its game. */
  | { readonly type: "overran"; readonly ball: number }
  /** Replaces as many goals as it holds, from the first undecided; before the first call, all. */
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

/** Something done about a stage, `after` so many of the calls in force. */
export interface Act {
  readonly stage: number;
  after: number;
}

export interface Claim extends Act {
  readonly card: Card;
}

export interface Advance extends Act {
  /** The stage had no winner here, so someone else took it. Otherwise play just moved on. */
  readonly conceded: boolean;
}

export interface Win {
  readonly card: Card;
  /** The count of calls at which the card first met the goal. */
  readonly wonAt: number;
}

/** How one goal ended. */
export interface StageResult {
  readonly round: number;
  readonly goal: Goal;
  /** The count of calls at its end. */
  readonly calls: number;
  readonly winners: readonly Win[];
  /** Whether it went to one of the player's cards, or the room's. */
  readonly won: boolean;
}

/** Rounds are linked, not listed, so that every turn of a long evening shares them. */
export interface PastRound {
  readonly results: readonly StageResult[];
  readonly before?: PastRound;
}

export interface State {
  rules: Rules;
  deal?: Deal;
  round: number;
  goals: readonly Goal[];
  calls: number[];
  /** Whether Parlor has drawn any ball of this round, as opposed to being told them all. */
  drawn: boolean;
  skip: boolean;
  /** Each was true when it was made. A correction may void it, and another bring it back. */
  claims: Claim[];
  advances: Advance[];
  lastRound?: PastRound;
  /** The stage in play, and those up to it that are decided. Only `judge` sets these two. */
  stage: number;
  results: readonly StageResult[];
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
