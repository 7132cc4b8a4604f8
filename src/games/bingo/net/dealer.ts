/** Deals guests their cards, each unlike every other on paper or on a phone. */

import type { Card } from "../../../../machines/bingo/card.ts";
import type { Goal } from "../../../../machines/bingo/goal.ts";
import { hasWon, makeRace, marksOf } from "../../../../machines/bingo/marks.ts";
import { raceOf, type View } from "../../../../machines/bingo/view.ts";
import { type Random, randomStream } from "../../../lib/random.ts";
import { likenessOfName } from "../../../lib/text.ts";
import { differentCards, initSheet, likenessOf } from "../deal.ts";
import type { Roster } from "./roster.ts";

/** One card in 500 has no line after 65 calls, and hardly any after 70. */
const MOST_WINNERS_PASSED_OVER = 4000;

export class Dealer {
  readonly #seen: Set<string>;
  /** For each name in use, the last number that was put after it. */
  readonly #names: Map<string, number>;
  readonly #seed: string;
  readonly #prefix: string;
  #dealt: number;
  /** The goals that hardly any card has not met on some calls, so that nobody waits for another search. */
  #hopeless = { calls: [] as View["calls"], goals: new Set<Goal>() };

  constructor(paper: readonly Card[], roster: Roster, { deck }: View, seed: string) {
    this.#seen = new Set(
      [...paper, ...roster.cards].map(({ squares }) => likenessOf(squares, deck)),
    );

    this.#names = new Map(roster.everyone.map(({ name }) => [likenessOfName(name), 1]));
    // A printed set can grow during the evening, so a phone's ids must stay clear of its numbers.
    this.#prefix = paper.length > 0 ? "P" : "";
    this.#dealt = roster.holders.size;
    this.#seed = seed;
    const ids = new Set(paper.map(({ id }) => id.toUpperCase()));
    while ([...ids].some((id) => new RegExp(`^${this.#prefix}\\d+$`).test(id))) this.#prefix += "P";
  }

  /** A second Ana is "Ana 2", so that a name is always one guest's. */
  name(wanted: string, inPlaceOf = ""): string {
    this.#names.delete(likenessOfName(inPlaceOf));
    const likeness = likenessOfName(wanted);
    let [name, count] = [wanted, this.#names.get(likeness) ?? 1];
    while (this.#names.has(likenessOfName(name))) name = `${wanted} ${++count}`;
    this.#names.set(likenessOfName(name), 1).set(likeness, count);
    return name;
  }

  /** A short word list can run out of cards, and then there are none. */
  cards(count: number, view: View): Card[] {
    const { rules, deck, round, calls, results } = view;
    if (this.#seen.size + count > differentCards({ deck, free: rules.free })) return [];
    const random = randomStream(this.#seed, `guest's cards after ${this.#dealt}`);
    return this.#unwon(count, view, random).map((squares) => {
      const card = { id: `${this.#prefix}${++this.#dealt}`, squares };
      const marks = marksOf(card, raceOf(view));
      const ends = results.map((result) => result.calls);
      return { ...card, dealt: { round, call: calls.length, decided: ends.length, ends, marks } };
    });
  }

  /** Cards that meet no goal still to be won, as far as there are any. Tickets come off one strip if they can. */
  #unwon(count: number, { rules, deck, goals, calls, results }: View, random: Random): number[][] {
    if (this.#hopeless.calls !== calls) this.#hopeless = { calls, goals: new Set() };
    const hopeless = this.#hopeless.goals;
    const open = goals.slice(results.length).map((goal) => makeRace(deck, goal, calls));
    const cards: number[][] = [];
    const passedOver = new Map<Goal, number>();
    while (cards.length < count) {
      for (const squares of initSheet(random, deck, rules.free)) {
        const likeness = likenessOf(squares, deck);
        if (cards.length === count || this.#seen.has(likeness)) continue;
        const met = open.find(
          (race) => !hopeless.has(race.goal) && hasWon({ id: "", squares }, race),
        )?.goal;
        if (met) {
          passedOver.set(met, (passedOver.get(met) ?? 0) + 1);
          if (passedOver.get(met) === MOST_WINNERS_PASSED_OVER) hopeless.add(met);
        } else {
          this.#seen.add(likeness);
          cards.push(squares);
          passedOver.clear();
        }
      }
    }
    return cards;
  }
}
