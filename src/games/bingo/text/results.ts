import type { Card } from "../../../../machines/bingo/card.ts";
import { BOARD_WIDTH, type Deck } from "../../../../machines/bingo/deck.ts";
import { type Exclusion, isWinner, winsNextToo } from "../../../../machines/bingo/judge.ts";
import { type Standing, unreadIn, wonAt } from "../../../../machines/bingo/marks.ts";
import { type StageResult, winnerKey } from "../../../../machines/bingo/state.ts";
import { allResults, type Bingo, raceOf, type View } from "../../../../machines/bingo/view.ts";
import { minBy } from "../../../../machines/core/lists.ts";
import { capitalised, clip, listed, percent, plural } from "../../../lib/text.ts";
import type { Step } from "../../../match/definition.ts";
import { goalTitle, stakeTitle } from "../goals/names.ts";
import { callsExpected, outlookOf } from "../odds/outlook.ts";
import { type Verdict, verdictOn } from "./verdict.ts";

const MOST_NAMED = 8;

/**
 * "card 3", "cards 3 and 5". An id that is more than a number, such as "rival 2", stands alone.
 * `ids` need hold only the first `most` of the `count`.
 */
export function nameIds(
  ids: readonly string[],
  noun: string,
  most = MOST_NAMED,
  count = ids.length,
): string {
  const list = listed(ids, "and", most, count);
  return /^[^\d(]+ (?!\()/.test(ids[0]) ? list : `${noun}${count === 1 ? "" : "s"} ${list}`;
}

export function nameCards(cards: readonly Card[], most = MOST_NAMED, count = cards.length): string {
  const noun = cards[0].squares.length > BOARD_WIDTH ** 2 ? "ticket" : "card";
  const ids = cards.slice(0, most).map(({ id }) => id);
  return nameIds(ids, noun, most, count);
}

/** A card with some remarks after its id, the first of which is its holder's name. */
export function withName(card: Card, round: number, { names }: View, ...more: string[]): Card {
  const remarks = [names.get(winnerKey(round, card.id)) ?? [], more].flat().join(", ");
  return remarks ? { ...card, id: `${card.id} (${remarks})` } : card;
}

/**
 * How a goal ended, in a sentence. Claims may be for different calls, and then each has its own.
 */
export function tellResult(
  { round, goal, calls, winners }: StageResult,
  view: View,
  most = MOST_NAMED,
): string {
  const { rules, deck } = view;
  const title = capitalised(stakeTitle(goal, deck));
  if (winners.size === 0) {
    return `${title}: ${rules.hosted ? "no winner" : "won by someone else"} after ${plural(calls, "call")}.`;
  }
  const wins = winners.valueSeq().take(most).toArray();
  const isCrowd = winners.size > most;
  const together = wins.every(({ wonAt }) => wonAt === wins[0].wonAt);
  const named = wins.map(({ card, wonAt }) =>
    withName(card, round, view, ...(together || isCrowd ? [] : [`call ${wonAt}`])),
  );
  const onOneCall = together ? ` on call ${wins[0].wonAt}` : "";
  const who = `${winners.size > 1 ? "a tie between" : "won by"} ${nameCards(named, most, winners.size)}`;
  return `${title}: ${who}${isCrowd ? `, by call ${calls}` : onOneCall}.`;
}

/** The same while its round is in play. */
export function tellLiveResult(result: StageResult, view: View): string {
  const isVacant = result.reopened && result.winners.size === 0 && !view.rules.lastBall;
  return `${tellResult(result, view)}${isVacant ? " A card that had it by then can still claim it." : ""}`;
}

/** The news of a goal that has just been decided. */
export function announcement(view: View): string {
  const result = view.results[view.stage];
  const { deck, rules } = view;
  if (!result.won) return `${rules.hosted ? "" : "No luck. "}${tellResult(result, view)}`;
  if (rules.hosted || view.cards.length > 1) return `Bingo! ${tellResult(result, view)}`;
  return `Bingo! ${capitalised(goalTitle(result.goal, deck))} in ${plural(result.calls, "call")}.`;
}

/** The cards whose wins a step has voided. */
export function voidedWins({ before, after }: Pick<Step<Bingo>, "before" | "after">): Card[] {
  const voided = before.results.flatMap(({ winners }, stage) =>
    [...winners.values()].flatMap(({ card }) =>
      isWinner(after.results.at(stage), card) ? [] : card,
    ),
  );
  return [...new Set(voided)];
}

/** The stages that play has left, or whose winners have changed since it did. */
export function newlyPassed(before: View, after: View): StageResult[] {
  const told = (view: View, stage: number): string =>
    stage < view.stage ? tellResult(view.results[stage], view) : "";
  return after.results.filter(
    (_, stage) => stage < after.stage && told(before, stage) !== told(after, stage),
  );
}

const EXCLUSIONS: Record<Exclusion, (goal: string) => string> = {
  refused: (goal) => `cannot win ${goal}: the host has refused its claim`,
  "dealt-too-late": (goal) => `was dealt after ${goal} had been decided`,
  "dealt-a-winner": (goal) => `cannot win ${goal} with what it had already when it was dealt`,
};

/** In a word or two, why a card that has the goal wins nothing. */
export function whyNoWin({ exclusion }: Verdict): string {
  return exclusion === "refused" ? "refused" : "too late";
}

function tellLacking({ lacking, shortBy, race: { deck } }: Verdict): string {
  if (!lacking) return plural(shortBy, "answer");
  return shortBy === 1 && deck.numbered
    ? deck.call(lacking[0])
    : listed(
        lacking.map((ball) => clip(deck.face(ball), 24)),
        "and",
        25,
      );
}

/** A card that has no share in an earlier goal is still playing for the present one. */
function tellStillLacking(card: Verdict["card"], view: View): string {
  const verdict = verdictOn(card, view, view.stage);
  if (verdict.exclusion || !verdict.lacking?.length) return "";
  return ` For ${goalTitle(verdict.race.goal, view.deck)}, it lacks ${tellLacking(verdict)}.`;
}

export function tellVerdict(verdict: Verdict, view: View): string {
  const { card, race, stage, wonAt: count, exclusion, looked } = verdict;
  const { deck, calls, stage: inPlay, results, round } = view;
  const name = capitalised(nameCards([withName(card, round, view)]));
  const ball = (call: number): string => `call ${call} (${clip(deck.call(calls[call - 1]), 40)})`;
  const madeAt = wonAt(card, race);
  const lacks = tellLacking(verdict);
  const wanted = goalTitle(race.goal, deck);
  if (exclusion && (looked || count === undefined))
    return `${name} ${EXCLUSIONS[exclusion](wanted)}.${stage < inPlay ? tellStillLacking(card, view) : ""}`;
  if (looked)
    return `${name} ${madeAt ? `made ${wanted} on ${ball(madeAt)}` : `lacks ${lacks}`}. Nothing was awarded.`;

  if (count === undefined && madeAt) {
    return `${name} is too late: it made ${wanted} on ${ball(madeAt)}, and a claim must include the last call.`;
  }
  if (count === undefined) {
    const held = results.findLast((result) => isWinner(result, card));
    const judged = held
      ? `keeps ${goalTitle(held.goal, deck)}, but is not valid for ${wanted}`
      : "is not valid";
    return `${name} ${judged}: it lacks ${lacks}.`;
  }
  const only = isWinner(results.at(inPlay), card) ? "" : " only";
  const goal = stage !== inPlay ? ` for ${wanted}${only}` : "";
  const ago = calls.length - count;
  const late =
    ago > 0
      ? `, ${plural(ago, "call")} ago${isWinner(results.at(stage), card) ? "" : ", so the claim is late, but it stands"}`
      : "";
  const { dealt } = card;
  const newcomer =
    dealt?.round === round && dealt.call > 0
      ? ` It was dealt ${count > dealt.call ? `after call ${dealt.call}` : "during the round"}.`
      : "";
  const further =
    stage === inPlay && !dealt && winsNextToo(view, card)
      ? ` It has ${goalTitle(view.goals[stage + 1], deck)} too: check it again.`
      : "";
  const caution = card.squares.includes(unreadIn(deck))
    ? " See that those squares form the goal."
    : "";
  return `${name} is valid${goal}: it won on ${ball(count)}${late}.${caution}${newcomer}${further}`;
}

/** "needs 4", or "needs 1: 7 or 22". */
export function tellNeeds({ needs, waitingOn, wins }: Standing, deck: Deck): string {
  if (needs === 0) return wins ? "has won" : "has the goal";
  return waitingOn.length > 0
    ? `needs 1: ${listed(waitingOn.map(deck.face), "or")}`
    : `needs ${needs}`;
}

export function tellOdds(view: View): string {
  const { cards, nearest, nextCallWins } = outlookOf(view);
  const who = cards.length > 1 ? `${nameCards([nearest.card])} expects` : "expect";
  return `Next call wins: ${percent(nextCallWins, nextCallWins > 0 ? 1 : 0)} · ${who} ${callsExpected(nearest, raceOf(view)).toFixed(1)} more calls`;
}

export function tellRivals(view: View): string[] {
  const { rivals } = outlookOf(view);
  if (rivals.length === 0) return [];
  const { needs } = minBy(rivals, (rival) => rival.needs);
  const who = rivals.length === 1 ? "Your rival" : `Best of ${plural(rivals.length, "rival")}`;
  return needs > 0 ? [`${who} needs ${needs}`] : [];
}

/** Every goal that has been decided, round by round. */
export function tellWinners(view: View): string[] {
  const lines = allResults(view)
    .filter(({ calls }) => calls > 0)
    .map(
      (result) => `Round ${result.round}. ${tellResult(result, view, Number.POSITIVE_INFINITY)}`,
    );
  return lines.length > 0 ? ["The winners:", ...lines] : ["There is no winner yet."];
}
