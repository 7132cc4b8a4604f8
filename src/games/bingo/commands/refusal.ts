/** A host's refusal of a claim that the calls bear out. */

import type { Card } from "../../../../machines/bingo/card.ts";
import { isWinner } from "../../../../machines/bingo/judge.ts";
import { winnerKey } from "../../../../machines/bingo/state.ts";
import type { Bingo, View } from "../../../../machines/bingo/view.ts";
import { Refused } from "../../../lib/errors.ts";
import { likenessOfName, listed, printable, quote } from "../../../lib/text.ts";
import type { Move, Occasion } from "../../../match/definition.ts";
import { rosterOf } from "../net/roster.ts";
import { cardsNamedIn } from "./find-card.ts";

export function parseRefusal(typed: string): Move<Bingo> {
  return {
    intent: `refuse the claim of ${printable(typed)}`,
    make(now) {
      const cards = cardsToRefuse(typed, now);
      const stage = now.view.results.findLastIndex((result) =>
        cards.some((card) => isWinner(result, card)),
      );
      if (stage < 0) throw new Refused(`${quote(typed)} has no claim in this round to refuse.`);
      return { turn: [{ type: "refused", stage, ids: cards.map(({ id }) => id) }] };
    },
  };
}

/** An id stands for that one card, and a guest's name for all that they hold. */
function cardsToRefuse(typed: string, { view, log }: Occasion<Bingo>): readonly Card[] {
  const wins = view.results.flatMap(({ winners }) => [...winners.values()]);
  const claimed = [...new Map(wins.map(({ card }) => [card.id, card])).values()];
  const [byId, rest] = cardsNamedIn(typed, claimed);
  const guest = rosterOf(log).guestNamed(typed);
  if (guest && (byId.length === 0 || rest)) return guest.cards;
  const found = byId.length > 0 ? byId : claimed.filter((card) => isNamed(card, typed, view));
  if (found.length <= 1) return found;
  throw new Refused(
    `Say which: refuse ${listed(
      found.map(({ id }) => id),
      "or",
      4,
    )}.`,
  );
}

function isNamed({ id }: Card, typed: string, { names, round }: View): boolean {
  return likenessOfName(names.get(winnerKey(round, id), "")) === likenessOfName(typed);
}
