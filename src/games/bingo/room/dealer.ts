/** Deals guests their cards, each unlike every other on paper or on a phone. */

import { isTicket } from "../../../../machines/bingo/balls.ts";
import type { Card } from "../../../../machines/bingo/card.ts";
import type { View } from "../../../../machines/bingo/view.ts";
import { randomStream } from "../../../lib/random.ts";
import { dealUnlike, differentCards, likenessOf } from "../cards/deal.ts";
import type { Roster } from "./roster.ts";

export class Dealer {
  readonly #seen: Set<string>;
  readonly #names: Set<string>;
  readonly #seed: string;
  readonly #prefix: string;
  #dealt: number;

  constructor(paper: readonly Card[], roster: Roster, { rules }: View, seed: string) {
    this.#seen = new Set(
      [...paper, ...roster.cards].map(({ squares }) => likenessOf(squares, rules.balls)),
    );
    this.#names = new Set([...roster.guests.values()].map(({ name }) => name.toLowerCase()));
    // A printed set can grow during the evening, so a phone's ids must stay clear of its numbers.
    this.#prefix = paper.length > 0 ? "P" : "";
    this.#dealt = roster.cards.length;
    this.#seed = seed;
    const ids = new Set(paper.map(({ id }) => id.toUpperCase()));
    while ([...ids].some((id) => new RegExp(`^${this.#prefix}\\d+$`).test(id))) this.#prefix += "P";
  }

  /** A second Ana is "Ana 2", so that a name is always one guest's. */
  name(wanted: string): string {
    let name = wanted;
    for (let count = 2; this.#names.has(name.toLowerCase()); count++) name = `${wanted} ${count}`;
    this.#names.add(name.toLowerCase());
    return name;
  }

  /**
   * Tickets come off one strip. A short word list can run out of cards, and then there are none.
   */
  cards(count: number, { rules, round, calls, results }: View): Card[] {
    if (this.#seen.size + count > differentCards(rules)) return [];
    const random = randomStream(this.#seed, `guest's cards after ${this.#dealt}`);
    const sheets = isTicket(rules.balls) ? 1 : count;
    const dealt = { round, call: calls.length, decided: results.length };
    return dealUnlike(this.#seen, sheets, rules, random)
      .slice(0, count)
      .map((squares) => ({ id: `${this.#prefix}${++this.#dealt}`, squares, dealt }));
  }
}
