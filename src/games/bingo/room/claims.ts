import { setImmediate as nextTurn } from "node:timers/promises";
import type { Card } from "../../../../machines/bingo/card.ts";
import type { Position } from "../../../../machines/bingo/chart.ts";
import type { Event } from "../../../../machines/bingo/events.ts";
import type { Bingo, View } from "../../../../machines/bingo/view.ts";
import { bingo } from "../../../../machines/bingo/view.ts";
import { step } from "../../../../machines/core/game.ts";
import type { Entry } from "../../../../machines/core/history.ts";
import { minBy } from "../../../../machines/core/lists.ts";
import { capitalised, plural } from "../../../lib/text.ts";
import type { Action, Occasion, Step } from "../../../match/definition.ts";
import type { Match } from "../../../match/match.ts";
import { hasClues } from "../cards/names.ts";
import type { Verdict } from "../claims.ts";
import { verdictOf, verdictOn } from "../claims.ts";
import { nameCards, tellVerdict } from "../results.ts";
import type { Guest } from "./roster.ts";

/** False claims are kept to settle disputes, but a room full of them must not fill the save. */
const FALSE_CLAIMS_KEPT = { each: 3, inAll: 1000 };

interface Ruling {
  readonly valid: boolean;
  readonly message: string;
}

const NOT_RECORDED = { valid: false, message: "The host's computer could not record that. Shout!" };

const TAKEN_BACK = {
  valid: false,
  message: "You joined late, and the host has taken your claim for this goal back.",
};

function refusalKey({ id }: Card, { round, stage }: View): string {
  return `${round} ${stage} ${id}`;
}

export class ClaimsDesk {
  readonly #match: Match<Bingo>;
  /** The claims that are waiting, by guest. Pressing again meanwhile adds none. */
  readonly #waiting = new Map<string, Promise<Ruling>>();
  /** Latecomers' cards whose claims the host has taken back, each with its round and stage. */
  readonly #refused = new Set<string>();
  #queue: Promise<unknown> = Promise.resolve();
  #kept = { round: 0, inAll: 0, each: new Map<string, number>() };

  constructor(match: Match<Bingo>) {
    this.#match = match;
    match.subscribe({ hear: ({ steps }) => this.#noteRefusals(steps) });
  }

  /** One claim is taken in each turn of the event loop, so the host's keys get in between. */
  hear(guest: Guest): Promise<Ruling> {
    const waiting = this.#waiting.get(guest.key);
    if (waiting) return waiting;
    const ruling = this.#queue
      .then(() => nextTurn())
      .then(() => this.#judge(guest))
      .catch(() => NOT_RECORDED)
      .finally(() => this.#waiting.delete(guest.key));
    this.#waiting.set(guest.key, ruling);
    this.#queue = ruling;
    return ruling;
  }

  #noteRefusals(steps: readonly Step<Bingo>[]): void {
    for (const { entry, about, after } of steps) {
      const card = "undo" in entry && about && verdictOf(about)?.card;
      if (card && card.dealt?.round === after.round && card.dealt.call > 0)
        this.#refused.add(refusalKey(card, after));
    }
  }

  async #judge(guest: Guest): Promise<Ruling> {
    const match = this.#match;
    if (guest.cards.some((card) => this.#refused.has(refusalKey(card, match.view))))
      return TAKEN_BACK;
    let claim = claimOf(guest, match.now.position, match.view);
    if ("turn" in claim.entry || this.#keepsFalseClaim(guest)) {
      // A ball may be ahead of it in the match's queue, so it is judged again in its turn.
      const make = ({ position, view }: Occasion<Bingo>): Action<Bingo> => {
        claim = claimOf(guest, position, view);
        return claim.entry;
      };
      const { refused } = await match.dispatch("guest", [{ intent: "claim", make }]);
      if (refused) return NOT_RECORDED;
    }
    return claim.ruling;
  }

  #keepsFalseClaim({ key }: Guest): boolean {
    const { round } = this.#match.view;
    if (round !== this.#kept.round) this.#kept = { round, inAll: 0, each: new Map() };
    const own = (this.#kept.each.get(key) ?? 0) + 1;
    this.#kept.each.set(key, own);
    return own <= FALSE_CLAIMS_KEPT.each && ++this.#kept.inAll <= FALSE_CLAIMS_KEPT.inAll;
  }
}

/** Every card that wins is claimed. If none does, the guest hears about the nearest. */
function claimOf(
  { name, cards }: Guest,
  position: Position,
  view: View,
): { ruling: Ruling; entry: Entry<Bingo> } {
  const verdicts = cards.map((card) => verdictOn(card, view));
  const turn: Event[] = [];
  let winner: Verdict | undefined;
  // A late tie for the stage before is lost once the stage in play is won, so it goes first.
  for (const verdict of verdicts.toSorted((a, b) => a.stage - b.stage)) {
    const { card } = verdict;
    const after = step(bingo, position, { type: "claimed", card });
    if (!after.ok) continue;
    [position, winner] = [after.value, verdict];
    turn.push({ type: "claimed", card }, { type: "named", round: view.round, id: card.id, name });
  }
  const best = winner ?? minBy(verdicts, ({ wonAt, needs }) => (wonAt ? -1 : needs));
  const hidesAnswers =
    hasClues(view.rules.balls) && view.calls.some((ball) => !view.answered.includes(ball));
  // Which squares are lacking would tell which of the others answer the clues.
  const message =
    hidesAnswers && best.needs > 0
      ? `${capitalised(nameCards([best.card]))} is not valid: it lacks ${plural(best.needs, "answer")}.`
      : tellVerdict(best, view);
  return {
    ruling: { valid: best.wonAt !== undefined, message },
    entry: winner ? { turn } : { note: { type: "checked", card: best.card } },
  };
}
