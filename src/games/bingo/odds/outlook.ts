import type { Card } from "../../../../machines/bingo/card.ts";
import type { Deck } from "../../../../machines/bingo/deck.ts";
import type { Goal } from "../../../../machines/bingo/goal.ts";
import { headStart, isWinner } from "../../../../machines/bingo/judge.ts";
import type { Race } from "../../../../machines/bingo/marks.ts";
import { makeRace, type Standing, standingOf } from "../../../../machines/bingo/marks.ts";
import type { StageResult } from "../../../../machines/bingo/state.ts";
import type { View } from "../../../../machines/bingo/view.ts";
import { keepingLatest, minBy } from "../../../../machines/core/lists.ts";
import { oddsOf } from "./exact.ts";

/** How a player's cards stand, and what the next call may bring. */
interface Outlook {
  readonly cards: readonly Standing[];
  readonly rivals: readonly Standing[];
  /** The card that needs the fewest calls and, among those, has the most ways to do it. */
  readonly nearest: Standing;
  /** Every number that would win on some card now. */
  readonly waitingOn: readonly number[];
  /** Exact, since cards share the calls: the share of the balls left that are in `waitingOn`. */
  readonly nextCallWins: number;
}

const kept = keepingLatest(workOut);

/** The latest one is kept, because each key of a typed number draws the same position again. */
export function outlookOf({
  deck,
  round,
  goals,
  stage,
  calls,
  results,
  cards,
  rivals,
}: View): Outlook {
  return kept(deck, round, goals[stage], calls, results.at(stage), cards, rivals);
}

const keptOdds = keepingLatest(oddsOf);

export function callsExpected({ marks }: Standing, { goal, deck, calls }: Race): number {
  return keptOdds(goal, deck, marks, deck.count - calls.length).mean;
}

function workOut(
  deck: Deck,
  round: number,
  goal: Goal,
  calls: readonly number[],
  result: StageResult | undefined,
  ...hands: (readonly Card[])[]
): Outlook {
  const race = makeRace(deck, goal, calls);
  const [cards, rivals] = hands.map((hand) =>
    hand.map((card) => standingOf(card, race, isWinner(result, card), headStart(card, round))),
  );
  const fewest = minBy(cards, ({ needs }) => needs).needs;
  const near = cards.filter(({ needs }) => needs === fewest);
  const nearest = near.find(({ wins }) => wins) ?? minBy(near, ({ chances }) => -chances);
  const waitingOn = [...new Set(near.flatMap((card) => card.waitingOn))].sort((a, b) => a - b);
  const nextCallWins = waitingOn.length / Math.max(1, deck.count - calls.length);
  return { cards, rivals, nearest, waitingOn, nextCallWins };
}
