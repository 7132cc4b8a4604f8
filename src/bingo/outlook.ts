import { type Standing, standingOf } from "../../machines/bingo/marks.ts";
import { dealOf, tableOf } from "../../machines/bingo/outcome.ts";
import type { State } from "../../machines/bingo/types.ts";
import { minBy } from "../../machines/lists.ts";
import { expectedCalls } from "./odds.ts";

/** How a player's cards stand, and what the next call may bring. */
export interface Outlook {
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

let latest: { state: State; outlook: Outlook } | undefined;

/** The latest one is kept, because each key of a typed number draws the same state again. */
export function outlookOf(state: State): Outlook {
  if (latest?.state !== state) latest = { state, outlook: workOut(state) };
  return latest.outlook;
}

export function callsExpected({ marks }: Standing, { rules, goals, stage, calls }: State): number {
  return expectedCalls(goals[stage], rules.balls, marks, rules.balls - calls.length);
}

function workOut(state: State): Outlook {
  const table = tableOf(state);
  const cards = dealOf(state).cards.map((card) => standingOf(card, table));
  const rivals = dealOf(state).rivals.map((card) => standingOf(card, table));
  const fewest = minBy(cards, ({ needs }) => needs).needs;
  const near = cards.filter(({ needs }) => needs === fewest);
  const tied = near.length > 1 && state.calls.length > 0;
  const nearest = tied
    ? minBy(near.slice(0, MOST_COMPARED), (card) => callsExpected(card, state))
    : near[0];
  const waitingOn = [...new Set(near.flatMap((card) => card.waitingOn))].sort((a, b) => a - b);
  const nextCallWins = waitingOn.length / Math.max(1, table.balls - state.calls.length);
  return { cards, rivals, nearest, waitingOn, nextCallWins };
}
