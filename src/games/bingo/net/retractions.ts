/** What a room was told, and the host has since taken back. The state keeps no trace of that. */

import type { Called } from "../../../../machines/bingo/guest-view.ts";
import { type Bingo, calledIn, type View } from "../../../../machines/bingo/view.ts";
import { eventsIn } from "../../../../machines/core/game.ts";
import type { Step } from "../../../match/definition.ts";
import type { Standings } from "./protocol.ts";

interface Round {
  readonly edition: number;
  /** The stages that have had a winner. */
  readonly won: Set<number>;
  /** By ball, the latest last, with the ball that took its place. */
  readonly gone: Map<number, { readonly call: Called; readonly instead?: number }>;
}

export class Retractions {
  #editions = 1;
  /** By their numbers. One that is undone and begun again is replaced by a new edition. */
  readonly #rounds: Record<number, Round> = { 1: { edition: 1, won: new Set(), gone: new Map() } };

  follow({ entry, before, after }: Step<Bingo>): void {
    const type = eventsIn(entry).at(0)?.type;
    if (type === "roundBegun")
      this.#rounds[after.round] = { edition: ++this.#editions, won: new Set(), gone: new Map() };
    for (const [stage, { won }] of after.results.entries())
      if (won) this.#rounds[after.round].won.add(stage);
    if (type === "called" || after.round !== before.round || after.calls === before.calls) return;
    const { gone } = this.#rounds[after.round];
    const standing = new Set(after.calls);
    for (const [place, ball] of before.calls.entries()) {
      if (standing.has(ball)) continue;
      const instead = after.calls.length === before.calls.length ? after.calls[place] : undefined;
      gone.delete(ball);
      gone.set(ball, { call: calledIn(before, ball), instead });
    }
  }

  in({
    round,
    calls,
    deck,
    results,
  }: View): Pick<Standings, "edition" | "takenBack" | "withdrawn"> {
    const { edition, won, gone } = this.#rounds[round];
    const takenBack = [...gone].flatMap(([ball, { call, instead = 0 }]) =>
      calls.includes(ball)
        ? []
        : { ...call, instead: calls.includes(instead) ? deck.call(instead) : undefined },
    );
    return { edition, takenBack, withdrawn: [...won].filter((stage) => !results.at(stage)?.won) };
  }
}
