import type { Balls, Card } from "../../../../machines/bingo/card.ts";
import type { Goal } from "../../../../machines/bingo/goal.ts";
import type { Table } from "../../../../machines/bingo/marks.ts";
import { makeTable, type Standing, standingOf } from "../../../../machines/bingo/marks.ts";
import type { View } from "../../../../machines/bingo/view.ts";
import { keepingLatest, minBy } from "../../../../machines/core/lists.ts";
import { expectedCalls } from "./exact.ts";

/** How a player's cards stand, and what the next call may bring. */
interface Outlook {
  readonly cards: readonly Standing[];
  readonly rivals: readonly Standing[];
  /** The card that needs the fewest calls and, among those, expects the fewest. */
  readonly nearest: Standing;
  /** Every number that would win on some card now. */
  readonly waitingOn: readonly number[];
  /** Exact, since cards share the calls: the share of the balls left that are in `waitingOn`. */
  readonly nextCallWins: number;
}

/** Among very many cards equally near, the odds are worked out for only so many. */
const MOST_COMPARED = 36;

const kept = keepingLatest(workOut);

/** The latest one is kept, because each key of a typed number draws the same position again. */
export function outlookOf({ rules, goals, stage, calls, cards, rivals }: View): Outlook {
  return kept(rules.balls, goals[stage], calls, cards, rivals);
}

export function callsExpected({ marks }: Standing, { goal, balls, calls }: Table): number {
  return expectedCalls(goal, balls, marks, balls - calls.length);
}

function workOut(
  balls: Balls,
  goal: Goal,
  calls: readonly number[],
  ...hands: (readonly Card[])[]
): Outlook {
  const table = makeTable(balls, goal, calls);
  const [cards, rivals] = hands.map((hand) => hand.map((card) => standingOf(card, table)));
  const fewest = minBy(cards, ({ needs }) => needs).needs;
  const near = cards.filter(({ needs }) => needs === fewest);
  const tied = near.length > 1 && calls.length > 0;
  const nearest = tied
    ? minBy(near.slice(0, MOST_COMPARED), (card) => callsExpected(card, table))
    : near[0];
  const waitingOn = [...new Set(near.flatMap((card) => card.waitingOn))].sort((a, b) => a - b);
  const nextCallWins = waitingOn.length / Math.max(1, table.balls - calls.length);
  return { cards, rivals, nearest, waitingOn, nextCallWins };
}
