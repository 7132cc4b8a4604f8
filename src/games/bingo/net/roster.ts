/** Who has a seat in a room. It is read from a log's notes, so no undo can evict anyone. */

import type { Card } from "../../../../machines/bingo/card.ts";
import type { Note, NoteOf } from "../../../../machines/bingo/events.ts";
import type { Bingo } from "../../../../machines/bingo/view.ts";
import type { Entry } from "../../../../machines/core/game.ts";
import { oncePer } from "../../../../machines/core/lists.ts";
import { likenessOfName } from "../../../lib/text.ts";

export type Guest = Omit<NoteOf<"joined">, "type">;

const rosters = oncePer((_: readonly Entry<Bingo>[]) => new Roster());

/** A log only grows, so each of its entries is read once. */
export function rosterOf(log: readonly Entry<Bingo>[]): Roster {
  return rosters(log).readOn(log);
}

export class Roster {
  /** By the key of their token. */
  readonly guests = new Map<string, Guest>();
  /** Those whose seats were freed while they were away, and who may ask for them back. */
  readonly cleared = new Map<string, Guest>();
  /** Those who gave up their seat. They have it again if they give a name. */
  readonly left = new Map<string, Guest>();
  readonly removed = new Map<string, Guest>();
  /** Who was dealt each card, by its id. It keeps those who have gone, so that no card is dealt again. */
  readonly holders = new Map<string, Guest>();
  isOpen = true;
  cardsEach = 1;
  #read = 0;
  #inPlay?: Card[];

  readOn(log: readonly Entry<Bingo>[]): this {
    for (const entry of log.slice(this.#read)) if ("note" in entry) this.#enter(entry.note);
    this.#read = log.length;
    return this;
  }

  /** All who have, or have had, a seat. */
  get everyone(): Guest[] {
    return [...new Set(this.holders.values())];
  }

  /** Every card that has been dealt to a guest. */
  get cards(): Card[] {
    return this.everyone.flatMap(({ cards }) => cards);
  }

  /** The cards of the guests who are still in the room. */
  get cardsInPlay(): readonly Card[] {
    this.#inPlay ??= [...this.guests.values()].flatMap(({ cards }) => cards);
    return this.#inPlay;
  }

  guestNamed(typed: string): Guest | undefined {
    const wanted = likenessOfName(typed);
    return [...this.guests.values()].find(({ name }) => likenessOfName(name) === wanted);
  }

  #seat(guest?: Guest): void {
    if (!guest) return;
    this.guests.set(guest.key, guest);
    for (const gone of [this.cleared, this.left, this.removed]) gone.delete(guest.key);
    for (const { id } of guest.cards) this.holders.set(id, guest);
  }

  #unseat(key: string, gone: Map<string, Guest>): void {
    const guest = this.guests.get(key);
    if (guest) gone.set(key, guest);
    this.guests.delete(key);
  }

  #enter(note: Note): void {
    const guest = "key" in note ? this.guests.get(note.key) : undefined;
    switch (note.type) {
      case "joined":
        this.#seat(note);
        break;
      case "tookCards":
        this.#seat(guest && { ...guest, cards: [...guest.cards, ...note.cards] });
        break;
      case "renamed":
        this.#seat(guest && { ...guest, name: note.name });
        break;
      case "readmitted":
        this.#seat(this.removed.get(note.key) ?? this.cleared.get(note.key));
        break;
      case "left":
      case "removed":
        this.#unseat(note.key, this[note.type]);
        break;
      case "cleared":
        for (const key of note.keys) this.#unseat(key, this.cleared);
        break;
      case "door":
        this.isOpen = note.open;
        return;
      case "opened":
        this.cardsEach = note.cardsEach;
        return;
      default:
        return;
    }
    this.#inPlay = undefined;
  }
}
