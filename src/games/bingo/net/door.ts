/** Gives out seats and cards, and makes the changes that guests ask for. Each is a note in the log. */

import type { Card } from "../../../../machines/bingo/card.ts";
import { isWinner } from "../../../../machines/bingo/judge.ts";
import { allResults, type Bingo, type View } from "../../../../machines/bingo/view.ts";
import { tidyName } from "../../../lib/text.ts";
import type { Action, Match, Move } from "../../../match/definition.ts";
import type { Peer } from "../../../network/peer.ts";
import { Dealer } from "./dealer.ts";
import type { Wish } from "./protocol.ts";
import { Quota } from "./quota.ts";
import { type Guest, type Roster, rosterOf } from "./roster.ts";

/** So many guests are dealt in between two keys of the host. */
const ARRIVALS_AT_A_TIME = 100;

/** Each change is a line of the save, which no guest must be able to fill. */
const MOST_CHANGES_EACH = 20;

interface Arrival {
  readonly name: string;
  readonly cards: number;
  readonly peer: Peer;
}

export class Door {
  readonly quota = new Quota();
  readonly #match: Match<Bingo>;
  readonly #paper: readonly Card[];
  #dealer: Dealer;
  /** Those who are waiting for cards, by key. They are logged together, since each write is synced. */
  readonly #arrivals = new Map<string, Arrival>();
  readonly #changes = new Map<string, number>();
  #logging?: NodeJS.Immediate;

  constructor(match: Match<Bingo>, paper: readonly Card[]) {
    [this.#match, this.#paper] = [match, paper];
    this.#dealer = this.#freshDealer();
  }

  get #roster(): Roster {
    return rosterOf(this.#match.log);
  }

  close(): void {
    clearImmediate(this.#logging);
  }

  queue(key: string, arrival: Arrival): void {
    const { peer } = arrival;
    const earlier = this.#arrivals.get(key)?.peer;
    if (earlier === peer) return;
    const reason = this.quota.refusalOf(
      peer.source,
      this.#roster.guests.size + this.#arrivals.size,
    );
    if (reason) {
      peer.refuse(reason);
      return;
    }
    this.#logging ??= setImmediate(() => this.#logArrivals());
    earlier?.drop();
    this.#arrivals.set(key, arrival);
    this.quota.take(key, peer.source);
  }

  arrived(key: string): void {
    this.#arrivals.delete(key);
  }

  /** The host's own change of a name frees the old one, and takes the new. */
  renamed(from: string, name: string): void {
    this.#dealer.name(name, from);
  }

  /** Resolves to the reason why a wish was not granted, if there is one to give. */
  async grant(key: string, wish: Wish): Promise<string | undefined> {
    const changes = (this.#changes.get(key) ?? 0) + 1;
    if (changes > MOST_CHANGES_EACH && wish.type !== "leave")
      return "This seat has been changed too often. Ask the host.";
    this.#changes.set(key, changes);
    const held = this.#roster.guests.get(key)?.cards ?? [];
    // A winner's name is a turn of the game, and one of a guest's would take the place of the host's next undo.
    if (wish.type === "rename" && holdAWin(held, this.#match.view))
      return `You have won under this name, so only the host can change it. Ask them to type “rename ${held[0].id}” and the new one.`;
    const make = ({ view }: { view: View }): Action<Bingo>[] => {
      const guest = this.#roster.guests.get(key);
      return guest ? this.#actionsFor(wish, guest, view) : [];
    };
    const { steps } = await this.#log([{ intent: "change a seat", make }]);
    return steps.length === 0 && wish.type === "cards"
      ? "There are no more cards to be had in this round."
      : undefined;
  }

  #actionsFor(wish: Wish, guest: Guest, view: View): Action<Bingo>[] {
    const { key, name, cards } = guest;
    if (wish.type === "leave") return [{ note: { type: "left", key, name } }];
    if (wish.type === "rename") {
      const wanted = tidyName(wish.name);
      return wanted && wanted !== name
        ? [{ note: { type: "renamed", key, from: name, name: this.#dealer.name(wanted, name) } }]
        : [];
    }
    // A new card would be a way round a refusal.
    if (view.bars.some((bar) => cards.some(({ id }) => id === bar.id))) return [];
    const more = this.#dealer.cards(
      Math.min(wish.count, this.#roster.cardsEach) - cards.length,
      view,
    );
    return more.length > 0 ? [{ note: { type: "tookCards", key, name, cards: more } }] : [];
  }

  /** If the save cannot be written, what the dealer gave out was never dealt. */
  async #log(moves: readonly Move<Bingo>[]): Promise<{ steps: readonly unknown[] }> {
    const reply = await this.#match.dispatch("guest", () => moves).catch(() => undefined);
    if (!reply || reply.refused) this.#dealer = this.#freshDealer();
    return reply ?? { steps: [] };
  }

  #freshDealer(): Dealer {
    return new Dealer(this.#paper, this.#roster, this.#match.view, this.#match.sitting.seed);
  }

  async #logArrivals(): Promise<void> {
    const keys = [...this.#arrivals.keys()].slice(0, ARRIVALS_AT_A_TIME);
    await this.#log(
      keys.map((key) => ({ intent: "join", make: ({ view }) => this.#join(key, view) })),
    );
    // Any who were not seated are dropped, and so try again.
    for (const key of keys) {
      this.#arrivals.get(key)?.peer.drop();
      this.#arrivals.delete(key);
      if (!this.#roster.guests.has(key)) this.quota.free(key);
    }
    this.#logging = this.#arrivals.size > 0 ? setImmediate(() => this.#logArrivals()) : undefined;
  }

  #join(key: string, view: View): Action<Bingo> {
    const { guests, cleared, left, cardsEach } = this.#roster;
    const arrival = this.#arrivals.get(key);
    if (!arrival || guests.has(key)) return { answer: [] };
    const before = cleared.get(key) ?? left.get(key);
    const cards = before?.cards ?? this.#dealer.cards(Math.min(arrival.cards, cardsEach), view);
    const wanted = before && holdAWin(cards, view) ? before.name : arrival.name;
    if (cards.length > 0)
      return {
        note: { type: "joined", key, name: this.#dealer.name(wanted, before?.name), cards },
      };
    arrival.peer.refuse("full");
    return { answer: [] };
  }
}

function holdAWin(cards: readonly Card[], view: View): boolean {
  return allResults(view).some((result) => cards.some((card) => isWinner(result, card)));
}
