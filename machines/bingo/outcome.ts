import type { Outcome } from "../game.ts";
import type { Card } from "./card.ts";
import { check, makeTable, type Table, wonAt } from "./marks.ts";
import type { Deal, StageResult, State } from "./types.ts";

const NO_DEAL: Deal = { cards: [], rivals: [] };

export function dealOf(state: State): Deal {
  return state.deal ?? NO_DEAL;
}

export function tableOf(state: State): Table {
  return makeTable(state.rules.balls, state.goals[state.stage], state.calls);
}

export function onLastStage(state: State): boolean {
  return state.stage === state.goals.length - 1;
}

/** How the goal in play stands. A call that completes both a rival's card and yours is a win. */
export function outcome(state: State): Outcome {
  const unwon = state.conceded ? "lost" : "playing";
  if (state.rules.hosted) return state.claims.length > 0 ? "won" : unwon;
  const table = tableOf(state);
  const { cards, rivals } = dealOf(state);
  const mine = cards.some((card) => check(card, table));
  if (!rivals.some((card) => check(card, table))) return mine ? "won" : unwon;
  // A correction can complete both at different calls; the earlier one has it.
  return mine && firstWin(cards, table) <= firstWin(rivals, table) ? "won" : "lost";
}

function firstWin(cards: readonly Card[], table: Table): number {
  return cards.reduce(
    (first, card) => Math.min(first, wonAt(card, table) ?? first),
    table.calls.length,
  );
}

/** Whether the last goal has been decided. */
export function isOver(state: State): boolean {
  return onLastStage(state) && outcome(state) !== "playing";
}

/** The cards that meet the goal in play, whether or not they have claimed. */
export function cardsMeeting(cards: readonly Card[], state: State): Card[] {
  const table = tableOf(state);
  return cards.filter((card) => check(card, table));
}

/** Who has taken the goal in play so far. */
export function resultOf(state: State): StageResult {
  const { cards, rivals } = dealOf(state);
  const winners = state.rules.hosted
    ? [...state.claims]
    : cardsMeeting(outcome(state) === "won" ? cards : rivals, state);
  return { round: state.round, goal: state.goals[state.stage], calls: [...state.calls], winners };
}
