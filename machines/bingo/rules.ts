import { current, type Draft, isDraft } from "immer";
import { type Card, cardFault, isBall } from "./card.ts";
import { type Goal, isPlayable, MAX_STAGES } from "./goal.ts";
import { check, makeTable } from "./marks.ts";
import {
  cardsMeeting,
  dealOf,
  isOver,
  onLastStage,
  outcome,
  resultOf,
  tableOf,
} from "./outcome.ts";
import type { Deal, Event, Refusal, Rules, State } from "./types.ts";

export function start(rules: Rules): State {
  return {
    rules,
    round: 1,
    goals: [],
    stage: 0,
    calls: [],
    drawn: false,
    skip: false,
    claims: [],
    conceded: false,
    results: [],
  };
}

export function refusal(state: State, event: Event): Refusal | undefined {
  if ((event.type === "dealt") === Boolean(state.deal)) return { reason: "out-of-turn" };
  switch (event.type) {
    case "dealt":
      return dealRefusal(state.rules, event) ?? goalsRefusal(state.rules, state.rules.goals);
    case "called":
      return outcome(state) === "playing" ? newBallRefusal(state, event.ball) : { reason: "over" };
    case "withdrawn":
      return oldBallRefusal(state, event.ball);
    case "corrected":
      return oldBallRefusal(state, event.from) ?? newBallRefusal(state, event.to);
    case "goalsChanged":
      return goalsRefusal(state.rules, changedGoals(state, event.goals));
    case "advanced":
      return isOver(state) ? { reason: "over" } : undefined;
    case "claimed":
      return hostRefusal(state) ?? claimRefusal(state, event.card);
    case "roundBegun":
      return hostRefusal(state) ?? goalsRefusal(state.rules, event.goals);
    case "skipSet":
      return hostRefusal(state);
  }
}

export function apply(draft: State, event: Event): void {
  switch (event.type) {
    case "dealt":
      draft.deal = event;
      draft.goals = draft.rules.goals;
      break;
    case "called":
      draft.calls.push(event.ball);
      if (event.drawn) draft.drawn = true;
      break;
    case "withdrawn":
      amendCalls(draft, event.ball, []);
      break;
    case "corrected":
      amendCalls(draft, event.from, [event.to]);
      break;
    case "goalsChanged":
      draft.goals = changedGoals(draft, event.goals);
      draft.conceded = false;
      dropVoidClaims(draft);
      break;
    case "advanced":
      if (onLastStage(draft)) draft.conceded = true;
      else moveToStage(draft, draft.stage + 1);
      break;
    case "claimed":
      draft.claims.push(event.card);
      break;
    case "roundBegun":
      moveToStage(draft, 0);
      draft.round++;
      draft.goals = event.goals;
      draft.calls = [];
      draft.drawn = false;
      draft.conceded = false;
      break;
    case "skipSet":
      draft.skip = event.on;
      break;
  }
}

function dealRefusal(rules: Rules, { cards, rivals }: Deal): Refusal | undefined {
  if (cards.length === 0 && !rules.hosted) return { reason: "no-cards" };
  for (const { id, squares } of [...cards, ...rivals]) {
    const fault = cardFault(squares, rules.balls, rules.anyColumn);
    if (fault) return { reason: "bad-card", id, fault };
  }
  const ids = new Set<string>();
  const repeated = cards.find(({ id }) => ids.size === ids.add(id).size);
  return repeated && { reason: "repeated-id", id: repeated.id };
}

function goalsRefusal({ balls }: Rules, goals: readonly Goal[]): Refusal | undefined {
  const playable = goals.length <= MAX_STAGES && goals.every((goal) => isPlayable(goal, balls));
  return playable ? undefined : { reason: "bad-goals" };
}

function newBallRefusal(state: State, ball: number): Refusal | undefined {
  if (!isBall(ball, state.rules.balls)) return { reason: "no-such-ball", ball };
  return state.calls.includes(ball) ? { reason: "already-called", ball } : undefined;
}

function oldBallRefusal(state: State, ball: number): Refusal | undefined {
  return state.calls.includes(ball) ? undefined : { reason: "not-called", ball };
}

function hostRefusal(state: State): Refusal | undefined {
  return state.rules.hosted ? undefined : { reason: "hosts-only" };
}

function claimRefusal(state: State, card: Card): Refusal | undefined {
  const { cards } = dealOf(state);
  const isSame = (other: Card): boolean =>
    other.id === card.id && `${other.squares}` === `${card.squares}`;
  if (state.claims.some(isSame)) return { reason: "claimed-already", id: card.id };
  const valid = (cards.length === 0 || cards.some(isSame)) && check(card, tableOf(state));
  return valid ? undefined : { reason: "false-claim", id: card.id };
}

function changedGoals(state: State, goals: readonly Goal[]): Goal[] {
  const replaced = state.calls.length > 0 ? goals.length : MAX_STAGES;
  return state.goals.toSpliced(state.stage, replaced, ...goals);
}

/**
 * Puts other balls, or none, in the place of a call, also in the stages that it helped to decide.
 */
function amendCalls(draft: State, wrong: number, right: readonly number[]): void {
  const amended = (calls: readonly number[]): number[] =>
    calls.flatMap((ball) => (ball === wrong ? right : ball));
  const wasWon = draft.stage > 0 && draft.results.at(-1)?.winners.length !== 0;
  draft.calls = amended(draft.calls);
  for (const result of draft.results.slice(draft.results.length - draft.stage)) {
    result.calls = amended(result.calls);
    const table = makeTable(draft.rules.balls, result.goal, result.calls);
    result.winners = result.winners.filter((card) => check(card, table));
  }
  dropVoidClaims(draft);
  // The stage before was left on a win that was none, so it is played on.
  if (wasWon && draft.results.at(-1)?.winners.length === 0 && draft.claims.length === 0) {
    draft.results.pop();
    draft.stage--;
    draft.conceded = false;
  }
}

/** A claim falls with the call or the goal that it stood on. */
function dropVoidClaims(draft: State): void {
  draft.claims = cardsMeeting(draft.claims, draft);
}

function moveToStage(draft: State, stage: number): void {
  // Reading every card through a draft would make a proxy of each.
  draft.results.push(resultOf(isDraft(draft) ? current<State>(draft as Draft<State>) : draft));
  draft.claims = [];
  draft.stage = stage;
}
