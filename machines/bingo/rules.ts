import { current, type Draft, isDraft } from "immer";
import { type Card, cardFault, isBall } from "./card.ts";
import { type Goal, isPlayable, MAX_STAGES } from "./goal.ts";
import { isWinner, judge, stageClaimed, stageTable } from "./judge.ts";
import { check } from "./marks.ts";
import { dealOf, isOver, outcome } from "./outcome.ts";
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
    advances: [],
    results: [],
  };
}

export function refusal(state: State, event: Event): Refusal | undefined {
  if ((event.type === "dealt") === Boolean(state.deal)) return { reason: "out-of-turn" };
  switch (event.type) {
    case "dealt":
      return dealRefusal(state.rules, event) ?? goalsRefusal(state.rules, state.rules.goals);
    case "called":
      return isOver(state) ? { reason: "over" } : newBallRefusal(state, event.ball);
    case "overran":
      return newBallRefusal(state, event.ball);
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
  record(draft, event);
  Object.assign(draft, judge(plain(draft)));
}

/** Reading every card through a draft would make a proxy of each. */
function plain(draft: State): State {
  return isDraft(draft) ? current<State>(draft as Draft<State>) : draft;
}

function record(draft: State, event: Event): void {
  const now = { stage: draft.stage, after: draft.calls.length };
  switch (event.type) {
    case "dealt":
      draft.deal = event;
      draft.goals = draft.rules.goals;
      break;
    case "called":
      // The caller does not wait, so the call after a won stage starts the next.
      if (outcome(draft) === "won") draft.advances.push({ ...now, conceded: false });
      draft.calls.push(event.ball);
      if (event.drawn) draft.drawn = true;
      break;
    case "overran":
      draft.calls.push(event.ball);
      break;
    case "withdrawn": {
      const place = draft.calls.indexOf(event.ball);
      draft.calls.splice(place, 1);
      for (const act of [...draft.claims, ...draft.advances]) if (act.after > place) act.after--;
      break;
    }
    case "corrected":
      draft.calls[draft.calls.indexOf(event.from)] = event.to;
      break;
    case "goalsChanged": {
      const kept = draft.results.length;
      draft.goals = changedGoals(plain(draft), event.goals);
      draft.claims = draft.claims.filter(({ stage }) => stage < kept);
      draft.advances = draft.advances.filter(({ stage }) => stage < kept);
      if (kept > now.stage) draft.advances.push({ ...now, conceded: false });
      break;
    }
    case "advanced":
      draft.advances.push({ ...now, conceded: outcome(draft) === "playing" });
      break;
    case "claimed":
      draft.claims.push({
        ...now,
        stage: stageClaimed(plain(draft), event.card),
        card: event.card,
      });
      break;
    case "roundBegun": {
      const { round, goals, results, lastRound } = plain(draft);
      const unwon = { round, goal: goals[now.stage], calls: now.after, winners: [], won: false };
      const all = outcome(draft) === "playing" ? [...results, unwon] : results;
      draft.lastRound = { results: all, before: lastRound };
      draft.round++;
      draft.goals = event.goals;
      [draft.calls, draft.claims, draft.advances, draft.drawn] = [[], [], [], false];
      break;
    }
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

/** A printed set can grow during the evening, so it may hold a card that the deal does not. */
function claimRefusal(state: State, card: Card): Refusal | undefined {
  const { cards, set } = dealOf(state);
  const dealt = cards.find(({ id }) => id === card.id);
  const genuine = dealt ? `${dealt.squares}` === `${card.squares}` : set || cards.length === 0;
  const stage = stageClaimed(state, card);
  if (isWinner(state.results[stage], card)) return { reason: "claimed-already", id: card.id };
  const valid = genuine && check(card, stageTable(state, stage));
  return valid ? undefined : { reason: "false-claim", id: card.id };
}

/** A goal that has been decided stays, with its winners. */
function changedGoals({ goals, calls, results }: State, next: readonly Goal[]): Goal[] {
  return goals.toSpliced(results.length, calls.length > 0 ? next.length : MAX_STAGES, ...next);
}
