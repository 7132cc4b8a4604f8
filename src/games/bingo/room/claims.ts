/** A guest's claim. It is judged by the calls, whatever the guest has daubed. */

import type { Event } from "../../../../machines/bingo/events.ts";
import type { Bingo } from "../../../../machines/bingo/view.ts";
import { minBy } from "../../../../machines/core/lists.ts";
import { capitalised, plural } from "../../../lib/text.ts";
import type { Action, Occasion } from "../../../match/definition.ts";
import { hasClues } from "../cards/names.ts";
import { verdictOn } from "../claims.ts";
import { nameCards, tellVerdict } from "../results.ts";
import type { Guest } from "./roster.ts";

export interface GuestsClaim {
  readonly valid: boolean;
  readonly message: string;
  readonly action: Action<Bingo>;
}

/** Every card that wins is claimed. If none does, the guest hears about the nearest. */
export function judgeClaim({ name, cards }: Guest, now: Occasion<Bingo>): GuestsClaim {
  const { view } = now;
  const verdicts = cards.map((card) => verdictOn(card, view));
  const winning = cards.filter((card) => now.position.can({ type: "claimed", card }));
  const turn = winning.flatMap((card): Event[] => [
    { type: "claimed", card },
    { type: "named", round: view.round, id: card.id, name },
  ]);
  const best =
    verdicts.find(({ card }) => card === winning.at(0)) ??
    minBy(verdicts, ({ wonAt, needs }) => (wonAt ? -1 : needs));
  const hidesAnswers =
    hasClues(view.rules.balls) && view.calls.some((ball) => !view.answered.includes(ball));
  // Which squares are lacking would tell which of the others answer the clues.
  const message =
    hidesAnswers && best.needs > 0
      ? `${capitalised(nameCards([best.card]))} is not valid: it lacks ${plural(best.needs, "answer")}.`
      : tellVerdict(best, view);
  return {
    valid: best.wonAt !== undefined,
    message,
    action: turn.length > 0 ? { turn } : { note: { type: "checked", card: best.card } },
  };
}
