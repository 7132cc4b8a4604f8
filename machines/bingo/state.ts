import { List, Map as Lookup, type OrderedMap } from "immutable";
import type { Card } from "./card.ts";
import { type Deck, deckOf } from "./deck.ts";
import type { Deal, Rules } from "./events.ts";
import type { Goal } from "./goal.ts";

/** Something done about a stage, `after` so many of the calls in force. */
interface Act {
  readonly stage: number;
  after: number;
}

export interface Claim extends Act {
  readonly card: Card;
  readonly late?: boolean;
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
  /** By the id of their card. */
  readonly winners: OrderedMap<string, Win>;
  /** Whether it went to one of the player's cards, or the room's. */
  readonly won: boolean;
  /** It lost its winner, and had no other before a later stage was won. So it can still be claimed. */
  readonly reopened?: boolean;
  /** The first claim that stands was made once play had gone past it. */
  readonly late?: boolean;
}

/** Rounds are linked, not listed, so that every turn of a long evening shares them. */
export interface PastRound {
  readonly results: readonly StageResult[];
  readonly before?: PastRound;
}

/** A card whose claim the host has refused. It goes by the goal's name, which outlasts a change of stages. */
export interface Bar {
  readonly goal: string;
  readonly id: string;
}

/**
 * Undo keeps the state after every turn. Immer would copy a plain list whole for each of thousands
 * of ties, so what grows with a tie is in collections that share their structure.
 */
export interface State {
  readonly rules: Rules;
  deck: Deck;
  deal: Deal;
  round: number;
  goals: readonly Goal[];
  calls: number[];
  /** Whether Parlor has drawn any ball of this round, as opposed to being told them all. */
  drawn: boolean;
  /** Whether it drew the latest. */
  drewLast: boolean;
  skip: boolean;
  /** Each was true when it was made. A correction may void it, and another bring it back. */
  claims: List<Claim>;
  bars: readonly Bar[];
  advances: Advance[];
  lastRound?: PastRound;
  /**
   * How many games of the programme have been begun, and whether this round is the last of those.
   */
  planned: number;
  onProgramme: boolean;
  /** The winners' names, by `winnerKey`. */
  names: Lookup<string, string>;
  /** The calls of this round whose answers the room has been shown. */
  answered: number[];
  /** How each stage stands, and which is in play. The chart derives both after every event. */
  readonly results: readonly (StageResult | undefined)[];
  readonly stage: number;
}

export function emptyState(rules: Rules): State {
  return {
    rules,
    deck: deckOf(rules.balls, rules.freeText),
    deal: { cards: [], rivals: [] },
    round: 1,
    goals: [],
    calls: [],
    drawn: false,
    drewLast: false,
    skip: false,
    claims: List(),
    bars: [],
    advances: [],
    planned: rules.programme ? 1 : 0,
    onProgramme: rules.programme !== undefined,
    names: Lookup(),
    answered: [],
    results: [],
    stage: 0,
  };
}

/** A card can change hands between rounds, so a name belongs to both. */
export function winnerKey(round: number, id: string): string {
  return `${round} ${id}`;
}
