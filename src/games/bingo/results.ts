import type { Card } from "../../../machines/bingo/card.ts";
import { isWinner } from "../../../machines/bingo/judge.ts";
import { type Standing, UNREAD } from "../../../machines/bingo/marks.ts";
import type { StageResult } from "../../../machines/bingo/state.ts";
import { allResults, type Bingo, tableOf, type View } from "../../../machines/bingo/view.ts";
import { minBy } from "../../../machines/core/lists.ts";
import { capitalised, listed, percent, plural } from "../../lib/text.ts";
import type { Step } from "../../match/definition.ts";
import { makeBall } from "./cards/names.ts";
import type { Verdict } from "./claims.ts";
import { goalTitle } from "./goals/names.ts";
import { callsExpected, outlookOf } from "./odds/outlook.ts";

/** "card 3", "cards 3 and 5". An id that is more than a number, such as "rival 2", stands alone. */
export function nameCards(cards: readonly Card[], most?: number): string {
  const ids = listed(
    cards.map(({ id }) => id),
    "and",
    most,
  );
  if (/^\D+ /.test(cards[0].id)) return ids;
  return `${cards.length === 1 ? "card" : "cards"} ${ids}`;
}

/**
 * How a goal ended, in a sentence. Claims may be for different calls, and then each has its own.
 */
export function tellResult(
  { goal, calls, winners }: StageResult,
  { rules }: View,
  most?: number,
): string {
  const title = capitalised(goalTitle(goal, rules.balls));
  if (winners.length === 0) {
    return `${title}: ${rules.hosted ? "no winner" : "won by someone else"} after ${plural(calls, "call")}.`;
  }
  const together = winners.every(({ wonAt }) => wonAt === winners[0].wonAt);
  const named = winners.map(({ card, wonAt }) =>
    together ? card : { ...card, id: `${card.id} (call ${wonAt})` },
  );
  const when = together ? ` on call ${winners[0].wonAt}` : "";
  return `${title}: ${winners.length > 1 ? "a tie between" : "won by"} ${nameCards(named, most)}${when}.`;
}

/** The news of a goal that has just been decided. */
export function announcement(view: View): string {
  const result = view.results[view.stage];
  const { hosted, balls } = view.rules;
  if (!result.won) return `${hosted ? "" : "No luck. "}${tellResult(result, view)}`;
  if (hosted || view.cards.length > 1) return `Bingo! ${tellResult(result, view)}`;
  return `Bingo! ${capitalised(goalTitle(result.goal, balls))} in ${plural(result.calls, "call")}.`;
}

/** The cards whose wins a step has voided. */
export function voidedWins({ before, after }: Step<Bingo>): Card[] {
  const voided = before.results.flatMap(({ winners }, stage) => {
    const standing = new Set(after.results.at(stage)?.winners.map(({ card }) => card.id));
    return winners.flatMap(({ card }) => (standing.has(card.id) ? [] : card));
  });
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

export function tellVerdict(
  { card, table, stage, wonAt: count, lacking }: Verdict,
  { rules, calls, stage: inPlay, results }: View,
): string {
  const name = capitalised(nameCards([card]));
  if (count === undefined) {
    const held = results.findLast((result) => isWinner(result, card));
    const [won, wanted] = [held?.goal, table.goal].map((it) => it && goalTitle(it, rules.balls));
    const verdict = held ? `keeps ${won}, but is not valid for ${wanted}` : "is not valid";
    const numbers =
      lacking.length === 1 ? makeBall(lacking[0], rules.balls) : listed(lacking, "and", 25);
    return `${name} ${verdict}: it lacks ${numbers}.`;
  }
  const goal = stage < inPlay ? ` for ${goalTitle(table.goal, rules.balls)} only` : "";
  const late = count < calls.length ? `, ${plural(calls.length - count, "call")} ago` : "";
  const caution = card.squares.includes(UNREAD) ? " See that those squares form the goal." : "";
  return `${name} is valid${goal}: it won on call ${count} (${makeBall(calls[count - 1], rules.balls)})${late}.${caution}`;
}

/** "needs 4", or "needs 1: 7 or 22". */
export function tellNeeds({ needs, waitingOn }: Standing): string {
  if (needs === 0) return "has won";
  return needs === 1 ? `needs 1: ${listed(waitingOn, "or")}` : `needs ${needs}`;
}

export function tellOdds(view: View): string {
  const { cards, nearest, nextCallWins } = outlookOf(view);
  const who = cards.length > 1 ? `${nameCards([nearest.card])} expects` : "expect";
  return `Next call wins: ${percent(nextCallWins, nextCallWins > 0 ? 1 : 0)} · ${who} ${callsExpected(nearest, tableOf(view)).toFixed(1)} more calls`;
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
