import { setImmediate as nextTurn } from "node:timers/promises";
import type { Card } from "../../../../machines/bingo/card.ts";
import type { Event } from "../../../../machines/bingo/events.ts";
import { claimHolds, claimOf, isWinner, stageClaimed } from "../../../../machines/bingo/judge.ts";
import type { Bingo, View } from "../../../../machines/bingo/view.ts";
import { minBy, range } from "../../../../machines/core/lists.ts";
import type { Match, Move, Step } from "../../../match/definition.ts";
import { tellVerdict } from "../text/results.ts";
import { verdictOf, verdictOn } from "../text/verdict.ts";
import { type Guest, rosterOf } from "./roster.ts";

/** False claims are kept to settle disputes, but a room full of them must not fill the save. */
const FALSE_CLAIMS_KEPT = { each: 3, inAll: 1000 };

export interface Answer {
  readonly valid: boolean;
  readonly message: string;
}

/** Even how near a card is, or which is nearest, would tell whether it has the answer to a clue. */
const NOT_YET = {
  valid: false,
  message: "That is not a win yet. Check your answers, and play on.",
};

const NOT_RECORDED = { valid: false, message: "The host's computer could not record that. Shout!" };

/**
 * Judges each claim as of its arrival. The first takes a place in the match's queue, and all that
 * come before its turn share that place, so none waits behind a key that the host pressed later.
 * They are written together, since each write is synced.
 */
export class ClaimsDesk {
  readonly #match: Match<Bingo>;
  readonly #answer: (guest: Guest, ruling: Answer) => void;
  #gathering?: Set<Guest>;
  #kept = { round: 0, inAll: 0, each: new Map<string, number>() };

  constructor(match: Match<Bingo>, answer: (guest: Guest, ruling: Answer) => void) {
    [this.#match, this.#answer] = [match, answer];
  }

  hear(guest: Guest): void {
    this.#gathering ??= this.#takePlace();
    this.#gathering.add(guest);
  }

  /** The true claims are written and answered first, however many false ones came with them. */
  #takePlace(): Set<Guest> {
    const match = this.#match;
    const waiting = new Set<Guest>();
    const awarded = match
      .dispatch("guest", async () => {
        await nextTurn();
        this.#gathering = undefined;
        const { guests } = rosterOf(match.log);
        return trueClaims(
          [...waiting].filter(({ key }) => guests.has(key)),
          match.view,
        );
      })
      .then(({ steps }) => this.#answerWinners(steps, waiting))
      // The match has told the host of its failure to write, and the guests are told below.
      .catch(() => {});
    match
      .dispatch("guest", async () => {
        await awarded;
        await nextTurn();
        const { view } = match;
        return [...waiting].flatMap((guest) => this.#answerOther(guest, view));
      })
      .catch(() => {});
    return waiting;
  }

  /** A guest who has won two stages at once hears of the last. */
  #answerWinners(steps: readonly Step<Bingo>[], waiting: Set<Guest>): void {
    const { holders } = rosterOf(this.#match.log);
    for (const step of steps.toReversed()) {
      const verdict = verdictOf(step);
      const guest = verdict && holders.get(verdict.card.id);
      if (guest && waiting.delete(guest))
        this.#answer(guest, { valid: true, message: tellVerdict(verdict, step.before) });
    }
  }

  /** A guest who has won nothing new hears about their best card. */
  #answerOther(guest: Guest, view: View): Move<Bingo>[] {
    const verdicts = guest.cards.map((card) => verdictOn(card, view));
    const best = minBy(verdicts, ({ wins, needs, lacking, exclusion }) => {
      if (wins) return -1;
      return lacking ? needs : Number(!exclusion);
    });
    const isUnrecorded = best.wins && !isWinner(view.results.at(best.stage), best.card);
    const wouldTell = !best.lacking && !best.wins && !best.exclusion;
    const answer = wouldTell ? NOT_YET : { valid: best.wins, message: tellVerdict(best, view) };
    this.#answer(guest, isUnrecorded ? NOT_RECORDED : answer);
    if (isUnrecorded || !this.#keepsFalseClaim(guest, view)) return [];
    return [{ intent: "claim", make: () => ({ note: { type: "checked", card: best.card } }) }];
  }

  #keepsFalseClaim({ key }: Guest, { round }: View): boolean {
    if (round !== this.#kept.round) this.#kept = { round, inAll: 0, each: new Map() };
    const own = (this.#kept.each.get(key) ?? 0) + 1;
    this.#kept.each.set(key, own);
    return own <= FALSE_CLAIMS_KEPT.each && ++this.#kept.inAll <= FALSE_CLAIMS_KEPT.inAll;
  }
}

/**
 * A turn for each guest and stage, with every card that wins it. A late tie for the stage before
 * is lost once the stage in play is won, so those go first. Winning one stage can leave a card free
 * to claim another, so the earlier ones are gone through again.
 */
function trueClaims(guests: readonly Guest[], view: View): Move<Bingo>[] {
  const wins = (card: Card, stage: number, now: View): boolean =>
    stageClaimed(now, card) === stage &&
    claimHolds(now, card, stage) &&
    !isWinner(now.results.at(stage), card);
  const winners = guests.filter(({ cards }) =>
    cards.some((card) => wins(card, stageClaimed(view, card), view)),
  );
  return [...range(view.stage + 2), ...range(view.stage)].flatMap((stage) =>
    winners.map(
      ({ name, cards }): Move<Bingo> => ({
        intent: "claim",
        make({ view: now }) {
          const turn = cards
            .filter((card) => wins(card, stage, now))
            .flatMap((card): Event[] => [
              claimOf(card, now),
              { type: "named", round: now.round, id: card.id, name },
            ]);
          return turn.length > 0 ? { turn } : [];
        },
      }),
    ),
  );
}
