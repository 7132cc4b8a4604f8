import type { Card } from "../../machines/bingo/card.ts";
import { type Standing, UNREAD } from "../../machines/bingo/marks.ts";
import { allResults, dealOf } from "../../machines/bingo/outcome.ts";
import type { StageResult, State } from "../../machines/bingo/types.ts";
import { minBy } from "../../machines/lists.ts";
import { capitalised, listed, percent, plural } from "../text.ts";
import { makeBall } from "./card-words.ts";
import type { Verdict } from "./claim.ts";
import { goalTitle } from "./goals/titles.ts";
import { callsExpected, outlookOf } from "./outlook.ts";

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
  { rules }: State,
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
export function announcement(state: State): string {
  const result = state.results[state.stage];
  const { hosted, balls } = state.rules;
  if (!result.won) return `${hosted ? "" : "No luck. "}${tellResult(result, state)}`;
  if (hosted || dealOf(state).cards.length > 1) return `Bingo! ${tellResult(result, state)}`;
  return `Bingo! ${capitalised(goalTitle(result.goal, balls))} in ${plural(result.calls, "call")}.`;
}

/** The wins that a correction has voided. */
export function tellVoided(before: State, after: State): string[] {
  const voided = before.results.flatMap(({ winners }, stage) => {
    const standing = new Set(after.results[stage]?.winners.map(({ card }) => card.id));
    return winners.flatMap(({ card }) => (standing.has(card.id) ? [] : card));
  });
  return voided.length > 0 ? [`That voids the win of ${nameCards([...new Set(voided)])}.`] : [];
}

/** The stages that play has left, or whose winners have changed since it did. */
export function newlyPassed(before: State, after: State): StageResult[] {
  const told = (state: State, stage: number): string =>
    stage < state.stage ? tellResult(state.results[stage], state) : "";
  return after.results.filter(
    (_, stage) => stage < after.stage && told(before, stage) !== told(after, stage),
  );
}

export function tellVerdict(
  { card, table, stage, wonAt: count, lacking }: Verdict,
  { rules, calls, stage: inPlay }: State,
): string {
  const name = capitalised(nameCards([card]));
  if (count === undefined) return `${name} is not valid: it lacks ${listed(lacking, "and", 25)}.`;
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

export function tellOdds(state: State): string {
  const { cards, nearest, nextCallWins } = outlookOf(state);
  const who = cards.length > 1 ? `${nameCards([nearest.card])} expects` : "expect";
  return `Next call wins: ${percent(nextCallWins, nextCallWins > 0 ? 1 : 0)} · ${who} ${callsExpected(nearest, state).toFixed(1)} more calls`;
}

export function tellRivals(state: State): string[] {
  const { rivals } = outlookOf(state);
  if (rivals.length === 0) return [];
  const { needs } = minBy(rivals, (rival) => rival.needs);
  const who = rivals.length === 1 ? "Your rival" : `Best of ${plural(rivals.length, "rival")}`;
  return needs > 0 ? [`${who} needs ${needs}`] : [];
}

/** Every goal that has been decided, round by round. */
export function summary(state: State): string[] {
  const lines = allResults(state)
    .filter(({ calls }) => calls > 0)
    .map(
      (result) => `Round ${result.round}. ${tellResult(result, state, Number.POSITIVE_INFINITY)}`,
    );
  return lines.length > 0 ? ["The winners:", ...lines] : ["There is no winner yet."];
}
