/** A guest in a terminal is shown what a player is, from what the room has told them. */

import { OrderedMap } from "immutable";
import type { SquareValue } from "../../../../machines/bingo/guest-view.ts";
import { claimedAt } from "../../../../machines/bingo/judge.ts";
import { bingo, raceOf, type View, viewFor } from "../../../../machines/bingo/view.ts";
import { opening } from "../../../../machines/core/game.ts";
import { oncePer } from "../../../../machines/core/lists.ts";
import { stakeTitle } from "../goals/names.ts";
import { deckIn } from "../net/protocol.ts";
import { fateOf, tellCalled, tellHeadStart, tellTakenBack, type VisitState } from "../net/visit.ts";
import { whereIs } from "./events.ts";

export const guestsView = oncePer((state: VisitState): View => {
  const { about, standings, calls, hand } = state;
  if (!about || !standings || !hand) throw new Error("The guest has no seat yet.");
  const { round, goal } = standings;

  // The guest knows only the words on its cards and those that were called, so they are its list.
  const called = calls.map(({ said, value }) => value ?? said);
  const words = [...new Set([...hand.cards.flatMap(({ squares }) => squares), ...called])].filter(
    (value) => typeof value === "string",
  );
  const balls = deckIn(about, words).saved;
  const ballOf = (value: SquareValue): number =>
    typeof value === "string" ? words.indexOf(value) + 1 : value;
  const { lastBall } = about;
  const rules = { balls, goals: [goal], free: false, anyColumn: false, hosted: false, lastBall };
  const cards = hand.cards.map((card) => ({ ...card, squares: card.squares.map(ballOf) }));
  const blank = viewFor(opening(bingo, rules), "player");
  const wins = cards.filter(({ id }) => fateOf(id, state) === "won");
  const winners = OrderedMap(wins.map((card) => [card.id, { card, wonAt: calls.length }]));
  const result = { round, goal, calls: calls.length, winners, won: true };
  return {
    ...blank,
    results: wins.length > 0 ? [result] : [],
    round,
    goals: rules.goals,
    calls: called.map(ballOf),
    cards,
    knowsFewWords: !blank.deck.numbered,
  };
});

const TIME_TO_CLAIM = 'You have the goal! Type "bingo" to claim it.';

function mayClaim(state: VisitState): boolean {
  const view = guestsView(state);

  return view.cards.some(
    (card) => (fateOf(card.id, state) ?? "void") === "void" && claimedAt(view, card, raceOf(view)),
  );
}

/** What a guest must know of their own claims, for as long as it holds. */
export function reminders(state: VisitState, fromRound = 1): string[] {
  const fates = state.fates.filter(
    ({ round, fate }) => round >= fromRound && (fate !== "won" || round === state.standings?.round),
  );
  return [...fates.map(({ text }) => text), ...(mayClaim(state) ? [TIME_TO_CLAIM] : [])];
}

/** How to claim, for a guest who sits down, unless that would mislead. */
export function firstHint(state: VisitState): string[] {
  const isSettled = state.hand?.cards.every(({ id }) => fateOf(id, state));
  return [tellHeadStart(state) ?? (isSettled ? [] : 'Type "bingo" to claim.')].flat();
}

/** How goals have ended, or ceased to have, since `before`. */
export function changedResults({ standings }: VisitState, before?: VisitState): string[] {
  const known = before?.standings?.stages ?? [];
  const lost = known.filter(({ result }, stage) => result && !standings?.stages.at(stage)?.result);
  const texts =
    standings?.stages.flatMap(({ result }, stage) =>
      result && result.text !== known[stage]?.result?.text ? result.text : [],
    ) ?? [];
  return [
    ...lost.map(({ title }) => `The result of ${title} no longer stands.`),
    ...texts.map((text) => (standings?.news?.endsWith(text) ? standings.news : text)),
  ];
}

/** What has changed for a guest, in a sentence or two. */
export function tellVisit(state: VisitState, before: VisitState): string[] {
  const view = guestsView(state);
  const stake = ({ standings }: VisitState): string | undefined =>
    standings && `Round ${standings.round}, for ${stakeTitle(standings.goal, view.deck)}.`;
  const ifChanged = (tell: (state: VisitState) => string | undefined): string[] =>
    [tell(state) ?? []].flat().filter((text) => text !== tell(before));
  const gone = new Set(before.standings?.takenBack.map(({ said }) => said));
  const takenBack = state.standings?.takenBack.filter(({ said }) => !gone.has(said)) ?? [];
  const isNewRound = state.standings?.edition !== before.standings?.edition;
  const known = new Set(isNewRound ? [] : before.calls.map(tellCalled));
  const calls = state.calls.flatMap((call, n) => {
    const text = tellCalled(call);
    if (known.has(text)) return [];
    return call.value === undefined ? `${text}.` : `${text} ${whereIs(view.calls[n], view)}.`;
  });
  return [
    ...ifChanged(({ absence }) => absence ?? "Back in touch."),

    ...ifChanged(({ hand }) => `You are ${hand?.name}.`),
    ...ifChanged(stake),
    ...ifChanged(tellHeadStart),
    ...(isNewRound ? [] : takenBack.map(tellTakenBack)),
    ...calls,
    ...(isNewRound ? [] : changedResults(state, before)),
  ];
}
