import type { Outcome } from "../game.ts";
import type { Card } from "./card.ts";
import { check, makeTable, type Table } from "./marks.ts";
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

/** How the goal in play stands. */
export function outcome({ results, stage }: State): Outcome {
  if (stage === results.length) return "playing";
  return results[stage].won ? "won" : "lost";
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

/** Every goal that has been decided, from the first round on. */
export function allResults({ results, lastRound }: State): StageResult[] {
  const rounds = [results];
  for (let past = lastRound; past; past = past.before) rounds.push(past.results);
  return rounds.reverse().flat();
}
