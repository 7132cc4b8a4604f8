import type { Card } from "../../../machines/bingo/card.ts";
import { claimedAt, claimHolds, stageClaimed, stageTable } from "../../../machines/bingo/judge.ts";
import {
  numbersIn,
  type Standing,
  standingOf,
  type Table,
  unreadIn,
} from "../../../machines/bingo/marks.ts";
import type { Bingo, View } from "../../../machines/bingo/view.ts";
import type { Entry } from "../../../machines/core/history.ts";
import type { Step } from "../../match/definition.ts";

export interface Verdict extends Standing {
  /** What the card was held against, which is an earlier stage if it is a late tie for that. */
  readonly table: Table;
  readonly stage: number;
  /** The count of calls at which the card first met the goal. A false claim has none. */
  readonly wonAt?: number;
  /** The card was only shown, and could win nothing. */
  readonly looked?: boolean;
  /** The numbers that it still needs, by the shortest way. */
  readonly lacking: readonly number[];
}

/** The verdict on a card that is checked in this view. */
export function verdictOn(card: Card, view: View): Verdict {
  const stage = stageClaimed(view, card);
  const table = stageTable(view, stage);
  const standing = standingOf(card, table);
  const unread = unreadIn(table.balls);
  // Of a card that was read out in part, every number that was read out is needed.
  const needed = card.squares.includes(unread)
    ? card.squares.filter((n) => n !== unread)
    : numbersIn(card, standing.lacks);
  return {
    ...standing,
    table,
    stage,
    wonAt: claimHolds(view, card, stage)
      ? claimedAt(view.rules, card, table)
      : view.results.at(stage)?.winners.find((win) => win.card.id === card.id)?.wonAt,
    lacking: needed.filter((n) => !table.called[n]),
  };
}

/** The verdict that a step gave, if it checked a card. */
export function verdictOf({ entry, before }: Step<Bingo>): Verdict | undefined {
  const card = cardChecked(entry);
  return (
    card && { ...verdictOn(card, before), looked: "note" in entry && entry.note.type === "looked" }
  );
}

/** The card that an entry of the log checked, if it did. */
export function cardChecked(entry: Entry<Bingo>): Card | undefined {
  if ("note" in entry) return "card" in entry.note ? entry.note.card : undefined;
  return "turn" in entry
    ? entry.turn.findLast((event) => event.type === "claimed")?.card
    : undefined;
}
