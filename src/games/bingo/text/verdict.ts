import type { Card } from "../../../../machines/bingo/card.ts";
import { completed } from "../../../../machines/bingo/goal.ts";
import {
  claimedAt,
  claimHolds,
  type Exclusion,
  exclusionOf,
  stageClaimed,
  stageRace,
} from "../../../../machines/bingo/judge.ts";
import {
  makeRace,
  marksOf,
  numbersIn,
  type Race,
  type Standing,
  standingOf,
  unreadIn,
} from "../../../../machines/bingo/marks.ts";
import { type Bingo, unanswered, type View } from "../../../../machines/bingo/view.ts";
import type { Entry } from "../../../../machines/core/game.ts";
import type { Step } from "../../../match/definition.ts";

export interface Verdict extends Standing {
  /** What the card was held against, which is an earlier stage if it is a late tie for that. */
  readonly race: Race;
  readonly stage: number;
  /** The count of calls at which the card first met the goal. A false claim has none. */
  readonly wonAt?: number;
  readonly exclusion?: Exclusion;
  /** The card was only shown, and could win nothing. */
  readonly looked?: boolean;
  /** How many numbers it still needs by the shortest way, and which, if that may be told. */
  readonly shortBy: number;
  readonly lacking?: readonly number[];
}

/** The verdict on a card that is checked in this view, as the whole room may hear it. */
export function verdictOn(card: Card, view: View, stage = stageClaimed(view, card)): Verdict {
  const race = stageRace(view, stage);
  const wonAt = claimHolds(view, card, stage, race)
    ? claimedAt(view, card, race)
    : view.results.at(stage)?.winners.get(card.id)?.wonAt;
  const standing = standingOf(card, race, wonAt !== undefined);
  const unread = unreadIn(race.deck);
  // Of a card that was read out in part, every number that was read out is needed.
  const needed = card.squares.includes(unread)
    ? card.squares.filter((n) => n !== unread)
    : numbersIn(card, standing.lacks);
  const lacking = needed.filter((n) => !race.called[n]);
  const exclusion = exclusionOf(view, card, stage);
  const verdict = { ...standing, race, stage, wonAt, exclusion, shortBy: lacking.length, lacking };
  return withoutAnswers(verdict, view);
}

/**
 * A mark gives away the answer to a clue, and so does naming what a line lacks. So until every
 * answer has been shown, a card has marks only for those that were, and for a win.
 */
function withoutAnswers(verdict: Verdict, view: View): Verdict {
  const { card, marks, wins, race } = verdict;
  if (unanswered(view).length === 0) return verdict;
  const known = marksOf(card, makeRace(race.deck, race.goal, view.answered));
  const won = wins ? completed(race.goal, marks, race.deck) : 0;
  return { ...verdict, marks: (marks & known) | won, lacks: 0, waitingOn: [], lacking: undefined };
}

/** The verdict that a step gave, if it checked a card. */
export function verdictOf({ entry, before }: Step<Bingo>): Verdict | undefined {
  const card = cardChecked(entry);
  const verdict = card && verdictOn(card, before);
  const looked = "note" in entry && entry.note.type === "looked";
  return verdict && { ...verdict, looked, wins: verdict.wins && !looked };
}

/** The card that an entry of the log checked, if it did. */
export function cardChecked(entry: Entry<Bingo>): Card | undefined {
  if ("note" in entry) return "card" in entry.note ? entry.note.card : undefined;
  return "turn" in entry
    ? entry.turn.findLast((event) => event.type === "claimed")?.card
    : undefined;
}
