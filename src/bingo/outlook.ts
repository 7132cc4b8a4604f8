import { type Standing, standingOf } from "../../machines/bingo/marks.ts";
import { dealOf, tableOf } from "../../machines/bingo/outcome.ts";
import type { State } from "../../machines/bingo/types.ts";
import { minBy } from "../../machines/lists.ts";
import { oddsOf } from "./odds.ts";

/** How a player's cards stand, and what the next calls may bring. */
export interface Outlook {
  readonly cards: readonly Standing[];
  readonly rivals: readonly Standing[];
  /** The card that needs the fewest calls and, among those, expects the fewest. */
  readonly nearest: Standing;
  readonly expectedCalls: number;
  /** Every number that would win on some card now. */
  readonly waitingOn: readonly number[];
  /** Exact, since cards share the calls: the share of the balls left that are in `waitingOn`. */
  readonly nextCallWins: number;
}

/** Among very many cards equally near, the odds are worked out for only so many. */
const MOST_COMPARED = 100;

let latest: { state: State; outlook: Outlook } | undefined;

/** The latest one is kept, because each key of a typed number draws the same state again. */
export function outlookOf(state: State): Outlook {
  if (latest?.state !== state) latest = { state, outlook: workOut(state) };
  return latest.outlook;
}

function workOut(state: State): Outlook {
  const table = tableOf(state);
  const cards = dealOf(state).cards.map((card) => standingOf(card, table));
  const rivals = dealOf(state).rivals.map((card) => standingOf(card, table));
  const ballsLeft = table.balls - state.calls.length;
  const expected = ({ marks }: Standing): number =>
    oddsOf(table.goal, table.balls, marks, ballsLeft).mean;
  const fewest = minBy(cards, ({ needs }) => needs).needs;
  const near = cards.filter(({ needs }) => needs === fewest);
  const nearest = minBy(near.slice(0, MOST_COMPARED), expected);
  const waitingOn = [...new Set(near.flatMap((card) => card.waitingOn))].sort((a, b) => a - b);
  const nextCallWins = waitingOn.length / Math.max(1, ballsLeft);
  return { cards, rivals, nearest, expectedCalls: expected(nearest), waitingOn, nextCallWins };
}
