import type { Card } from "../../machines/bingo/card.ts";
import { makeTable, type Standing, UNREAD, wonAt } from "../../machines/bingo/marks.ts";
import { dealOf, outcome, resultOf } from "../../machines/bingo/outcome.ts";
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

/** How a goal ended, in a sentence. */
export function tellResult(
  { goal, calls, winners }: StageResult,
  { rules }: State,
  most?: number,
): string {
  const title = capitalised(goalTitle(goal, rules.balls));
  const after = `after ${plural(calls.length, "call")}`;
  if (winners.length === 0)
    return `${title}: ${rules.hosted ? "no winner" : "won by someone else"} ${after}.`;
  return `${title}: ${winners.length > 1 ? "a tie between" : "won by"} ${nameCards(winners, most)} ${after}.`;
}

/** The news of a goal that has just been decided. */
export function announcement(state: State): string {
  const result = resultOf(state);
  if (outcome(state) !== "won")
    return `${state.rules.hosted ? "" : "No luck. "}${tellResult(result, state)}`;
  if (state.rules.hosted || dealOf(state).cards.length > 1)
    return `Bingo! ${tellResult(result, state)}`;
  const { goal, calls, winners } = result;
  const count = wonAt(winners[0], makeTable(state.rules.balls, goal, calls)) ?? calls.length;
  return `Bingo! ${capitalised(goalTitle(goal, state.rules.balls))} in ${plural(count, "call")}.`;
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
export function tellNeeds(
  { needs, waitingOn }: Pick<Standing, "needs" | "waitingOn">,
  most?: number,
): string {
  return needs === 1 ? `needs 1: ${listed(waitingOn, "or", most)}` : `needs ${needs}`;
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
  return [
    `${rivals.length === 1 ? "Your rival" : `Best of ${plural(rivals.length, "rival")}`} needs ${needs}`,
  ];
}

/** Every goal that has been decided, round by round. */
export function summary(state: State): string[] {
  const decided = [...state.results, ...(outcome(state) === "playing" ? [] : [resultOf(state)])];
  const lines = decided
    .filter(({ calls }) => calls.length > 0)
    .map(
      (result) => `Round ${result.round}. ${tellResult(result, state, Number.POSITIVE_INFINITY)}`,
    );
  return lines.length > 0 ? ["The winners:", ...lines] : ["There is no winner yet."];
}
