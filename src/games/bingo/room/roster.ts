/** Who has a seat in a room. It is read from a log's notes, so no undo can evict anyone. */

import type { Card } from "../../../../machines/bingo/card.ts";
import type { Note } from "../../../../machines/bingo/events.ts";
import type { Bingo } from "../../../../machines/bingo/view.ts";
import type { Entry } from "../../../../machines/core/history.ts";

export const MAX_GUESTS = 5000;

export type Guest = Omit<Extract<Note, { type: "joined" }>, "type">;

export class Roster {
  /** By the key of their token. */
  readonly guests = new Map<string, Guest>();
  readonly removed = new Set<string>();
  /** Every card that has been dealt to a guest, so that none is dealt again. */
  readonly cards: Card[] = [];
  isOpen = true;
  cardsEach = 1;

  constructor(log: readonly Entry<Bingo>[]) {
    for (const entry of log) this.enter(entry);
  }

  enter(entry: Entry<Bingo>): void {
    const note = "note" in entry ? entry.note : undefined;
    if (note?.type === "joined") {
      this.guests.set(note.key, note);
      this.cards.push(...note.cards);
    } else if (note?.type === "removed") {
      this.guests.delete(note.key);
      this.removed.add(note.key);
    } else if (note?.type === "door") this.isOpen = note.open;
    else if (note?.type === "opened") this.cardsEach = note.cardsEach;
  }

  /** The cards of the guests who are still in the room. */
  get cardsInPlay(): Card[] {
    return [...this.guests.values()].flatMap(({ cards }) => cards);
  }

  holderOf(card: Card): Guest | undefined {
    return [...this.guests.values()].find(({ cards }) => cards.includes(card));
  }
}
