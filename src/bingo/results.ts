import type { Card } from "../../machines/bingo/card.ts";
import { makeTable, type Standing, UNREAD, wonAt } from "../../machines/bingo/marks.ts";
import { dealOf, outcome, resultOf, tableOf } from "../../machines/bingo/outcome.ts";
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
    return `${title}: ${rules.hosted ? "no winner" : "won by someone else"} after ${plural(calls.length, "call")}.`;
  }
  const table = makeTable(rules.balls, goal, calls);
  const counts = (rules.hosted ? winners : [winners[0]]).map((card) => wonAt(card, table));
  const together = new Set(counts).size === 1;
  const named = together
    ? winners
    : winners.map((card, n) => ({ ...card, id: `${card.id} (call ${counts[n]})` }));
  const when = together ? ` on call ${counts[0]}` : "";
  return `${title}: ${winners.length > 1 ? "a tie between" : "won by"} ${nameCards(named, most)}${when}.`;
}

/** The news of a goal that has just been decided. */
export function announcement(state: State): string {
  const result = resultOf(state);
  const { hosted, balls } = state.rules;
  if (outcome(state) !== "won") return `${hosted ? "" : "No luck. "}${tellResult(result, state)}`;
  if (hosted || dealOf(state).cards.length > 1) return `Bingo! ${tellResult(result, state)}`;
  const count = wonAt(result.winners[0], tableOf(state)) ?? 0;
  return `Bingo! ${capitalised(goalTitle(result.goal, balls))} in ${plural(count, "call")}.`;
}

/** What a correction has done to wins that stood before it, if anything. */
export function tellVoided(before: State, after: State): string[] {
  const standing = decided(after).map(({ winners }) => new Set(winners.map(({ id }) => id)));
  const voided = decided(before).flatMap(({ winners }, n) =>
    winners.filter(({ id }) => !standing[n]?.has(id)),
  );
  const back =
    after.stage < before.stage
      ? [`Back to ${goalTitle(after.goals[after.stage], after.rules.balls)}.`]
      : [];
  return voided.length > 0 ? [`That voids the win of ${nameCards(voided)}.`, ...back] : [];
}

function decided(state: State): StageResult[] {
  return [...state.results, ...(outcome(state) === "playing" ? [] : [resultOf(state)])];
}

export function tellVerdict(
  { card, wonAt: count, lacking }: Verdict,
  { rules, calls }: State,
): string {
  const name = capitalised(nameCards([card]));
  if (count === undefined) return `${name} is not valid: it lacks ${listed(lacking, "and", 25)}.`;
  const late = count < calls.length ? `, ${plural(calls.length - count, "call")} ago` : "";
  const caution = card.squares.includes(UNREAD) ? " See that those squares form the goal." : "";
  return `${name} is valid: it won on call ${count} (${makeBall(calls[count - 1], rules.balls)})${late}.${caution}`;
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
  const lines = decided(state)
    .filter(({ calls }) => calls.length > 0)
    .map(
      (result) => `Round ${result.round}. ${tellResult(result, state, Number.POSITIVE_INFINITY)}`,
    );
  return lines.length > 0 ? ["The winners:", ...lines] : ["There is no winner yet."];
}
