/** Whether each event is legal, and what it changes. When it may happen is up to the chart. */

import { castDraft, original } from "immer";
import { OrderedMap } from "immutable";
import { oncePer, range } from "../core/lists.ts";
import { type Card, type CardFault, cardFault } from "./card.ts";
import { type Deck, isBall, withClue } from "./deck.ts";
import type { Deal, EventOf } from "./events.ts";
import { type Goal, isPlayable, MAX_STAGES } from "./goal.ts";
import { claimedAt, claimHolds, decided, isWinner, stageClaimed, stageRace } from "./judge.ts";
import { type Advance, type State, type Win, winnerKey } from "./state.ts";

export type Fault =
  | { readonly fault: "no-such-ball" | "already-called" | "not-called"; readonly ball: number }
  | { readonly fault: "bad-card"; readonly id: string; readonly cause: CardFault }
  | { readonly fault: "repeated-id" | "false-claim" | "claimed-already"; readonly id: string }
  | { readonly fault: "no-cards" | "bad-goals" | "hosts-only" | "no-such-claim" };

type Ruling = Fault | undefined;

export function dealFault({ rules, deck }: State, { cards, rivals }: Deal): Ruling {
  if (cards.length === 0 && !rules.hosted) return { fault: "no-cards" };
  for (const { id, squares } of [...cards, ...rivals]) {
    const cause = cardFault(squares, deck, rules.anyColumn);
    if (cause) return { fault: "bad-card", id, cause };
  }
  const ids = new Set<string>();
  const repeated = cards.find(({ id }) => ids.size === ids.add(id).size);
  return repeated ? { fault: "repeated-id", id: repeated.id } : goalsFault(deck, rules.goals);
}

export function newBallFault({ deck, calls }: State, { ball }: { ball: number }): Ruling {
  if (!isBall(ball, deck)) return { fault: "no-such-ball", ball };
  return calls.includes(ball) ? { fault: "already-called", ball } : undefined;
}

export function oldBallFault({ calls }: State, { ball }: { ball: number }): Ruling {
  return calls.includes(ball) ? undefined : { fault: "not-called", ball };
}

export function correctionFault(state: State, { from, to }: EventOf<"corrected">): Ruling {
  return oldBallFault(state, { ball: from }) ?? newBallFault(state, { ball: to });
}

export function goalChangeFault(state: State, { goals }: EventOf<"goalsChanged">): Ruling {
  return goalsFault(state.deck, changedGoals(state, goals));
}

export function hostFault({ rules }: State): Ruling {
  return rules.hosted ? undefined : { fault: "hosts-only" };
}

export function roundFault(state: State, { goals }: EventOf<"roundBegun">): Ruling {
  return hostFault(state) ?? goalsFault(state.deck, goals);
}

const byId = oncePer((cards: readonly Card[]) => new Map(cards.map((card) => [card.id, card])));

/** A printed set can grow during the evening, so it may hold a card that the deal does not. */
export function claimFault(state: State, { card }: EventOf<"claimed">): Ruling {
  const { cards, set } = state.deal;
  const { id } = card;
  const dealt = byId(cards).get(id);
  const genuine = dealt
    ? `${dealt.squares}` === `${card.squares}`
    : set || (state.rules.room && card.dealt) || cards.length === 0;
  const stage = stageClaimed(state, card);
  if (isWinner(state.results[stage], card)) return { fault: "claimed-already", id };
  const valid = genuine && claimHolds(state, card, stage);
  return hostFault(state) ?? (valid ? undefined : { fault: "false-claim", id });
}

/** Whether a claim is for a stage that another claim has won already. */
export function isTie(state: State, { card }: EventOf<"claimed">): boolean {
  return state.results[stageClaimed(state, card)]?.won === true;
}

export function refusalFault(state: State, { stage, ids }: EventOf<"refused">): Ruling {
  const stands = ids.some((id) => state.results[stage]?.winners.has(id));
  return hostFault(state) ?? (stands ? undefined : { fault: "no-such-claim" });
}

function goalsFault(deck: Deck, goals: readonly Goal[]): Ruling {
  const playable = goals.length <= MAX_STAGES && goals.every((goal) => isPlayable(goal, deck));
  return playable ? undefined : { fault: "bad-goals" };
}

/** A goal that has been decided stays, with its winners. */
function changedGoals(state: State, next: readonly Goal[]): Goal[] {
  const first = decided(state).length;
  const open = state.goals.slice(first);
  // A goal that was to come keeps its prize, and play skips on to it. Any other takes its stage's.
  const placeOf = ({ name }: Goal): number =>
    open.findIndex((goal) => goal.name === name && goal.prize);
  const prized = next.map((goal, n) => {
    const prize = open[placeOf(goal) < 0 ? n : placeOf(goal)]?.prize;
    return prize ? { ...goal, prize } : goal;
  });
  const reached = Math.max(next.length, ...next.map((goal) => placeOf(goal) + 1));
  return state.goals.toSpliced(first, state.calls.length > 0 ? reached : MAX_STAGES, ...prized);
}

export function deal(draft: State, event: Deal): void {
  draft.deal = event;
  draft.goals = draft.rules.goals;
}

export function addCall(draft: State, call: Omit<EventOf<"called">, "type">): void {
  if (draft.deck.hasClues)
    draft.deck = withClue(original(castDraft(draft.deck)), call.ball, call.clue);
  draft.calls.push(call.ball);
  draft.drewLast = call.drawn === true;
  draft.drawn ||= draft.drewLast;
}

export function withdrawCall(draft: State, { ball }: EventOf<"withdrawn">): void {
  const place = draft.calls.indexOf(ball);
  draft.calls.splice(place, 1);
  for (const advance of draft.advances) if (advance.after > place) advance.after--;
  draft.claims = draft.claims.map((claim) =>
    claim.after > place ? { ...claim, after: claim.after - 1 } : claim,
  );
}

export function correctCall(draft: State, { from, to, clue }: EventOf<"corrected">): void {
  draft.deck = withClue(original(castDraft(draft.deck)), to, clue);
  draft.calls[draft.calls.indexOf(from)] = to;
}

export function changeGoals(draft: State, { goals }: EventOf<"goalsChanged">): void {
  const kept = decided(draft).length;
  draft.goals = changedGoals(draft, goals);
  draft.claims = draft.claims.filter(({ stage }) => stage < kept);

  draft.advances = draft.advances.filter(({ stage }) => stage < kept);
}

export function addClaim(draft: State, { card, late }: EventOf<"claimed">): void {
  draft.claims = draft.claims.push({
    card,
    late,
    stage: stageClaimed(draft, card),
    after: draft.calls.length,
  });
}

/**
 * A tie cannot move the end of any stage, so it joins the winners without a fresh judging of all
 * the claims before it. The results are those that `judge` would give.
 */
export function withTie(
  state: State,
  { card, late }: EventOf<"claimed">,
): Pick<State, "claims" | "results"> {
  const stage = stageClaimed(state, card);
  const win = { card, wonAt: claimedAt(state, card, stageRace(state, stage)) ?? 0 };
  return {
    claims: state.claims.push({ card, late, stage, after: state.calls.length }),
    results: state.results.map((result, n) =>
      result && n === stage ? { ...result, winners: result.winners.set(card.id, win) } : result,
    ),
  };
}

export function refuseClaim(draft: State, { stage, ids }: EventOf<"refused">): void {
  draft.claims = draft.claims.filterNot(
    (claim) => claim.stage === stage && ids.includes(claim.card.id),
  );
  // Play had moved on from this win, and from those before it, but not from one that takes its place.
  if (draft.results[stage]?.winners.every((_, id) => ids.includes(id))) {
    draft.advances = draft.advances.map((advance) =>
      advance.conceded || advance.stage !== stage ? advance : { ...advance, stage: stage - 1 },
    );
  }
  draft.bars = [...draft.bars, ...ids.map((id) => ({ goal: draft.goals[stage].name, id }))];
}

export function withAdvance({ advances, stage, calls }: State, conceded: boolean): Advance[] {
  return [...advances, { stage, after: calls.length, conceded }];
}

export function beginRound(draft: State, event: EventOf<"roundBegun">): void {
  const { round, goals, stage, calls, results, lastRound } = draft;
  const winners = OrderedMap<string, Win>();
  const unwon = { round, goal: goals[stage], calls: calls.length, winners, won: false };
  const played = range(stage + 1).map((index) => results[index] ?? unwon);
  draft.lastRound = { results: played, before: lastRound };
  draft.round++;
  draft.goals = event.goals;
  [draft.calls, draft.advances, draft.bars, draft.answered] = [[], [], [], []];
  [draft.claims, draft.drawn, draft.drewLast] = [draft.claims.clear(), false, false];
  // A game that gives way to an extra round before its first call is still to come.
  if (draft.onProgramme && calls.length === 0) draft.planned--;
  draft.onProgramme = event.game !== undefined;
  if (event.game !== undefined) draft.planned = event.game + 1;
}

export function setSkip(draft: State, { on }: EventOf<"skipSet">): void {
  draft.skip = on;
}

export function setName(draft: State, { round, id, name }: EventOf<"named">): void {
  draft.names = draft.names.set(winnerKey(round, id), name);
}

export function setPrize(draft: State, { prize }: EventOf<"prizeSet">): void {
  draft.goals = draft.goals.with(draft.stage, { ...draft.goals[draft.stage], prize });
}

export function showAnswer(draft: State, { ball }: EventOf<"answered">): void {
  draft.answered.push(ball);
}
