/** How many seats each address may hold, so that no one device can fill a room. */

import type { Reason } from "../../../network/protocol.ts";
import { THIS_COMPUTER } from "../../../network/source.ts";

export const MAX_GUESTS = 5000;

/** A whole school can be behind one address, and half of its phones asleep. */
const MOST_SEATS = 1000;
const MOST_DROPPED = 500;

interface Share {
  readonly seats: Set<string>;
  readonly dropped: Set<string>;
}

/** Addresses are never saved, so a resumed room counts afresh. Seats go by the key of their token. */
export class Quota {
  readonly #bySource = new Map<string, Share>();
  readonly #bySeat = new Map<string, Share>();

  /**
   * Why an address can have no further seat in a room with so many `taken`. A tunnel can hide any
   * number of guests behind this computer's own address, so that one may go past its share. What
   * it holds beyond that keeps nobody else out.
   */
  refusalOf(source: string, taken: number): Reason | undefined {
    const { seats, dropped } = this.#shareOf(source);
    const isLocal = source === THIS_COMPUTER;
    const excess = Math.max(0, this.#shareOf(THIS_COMPUTER).seats.size - MOST_SEATS);
    if (taken - (isLocal ? 0 : excess) >= MAX_GUESTS) return "full";
    return dropped.size >= MOST_DROPPED || (!isLocal && seats.size >= MOST_SEATS)
      ? "too-many-seats"
      : undefined;
  }

  take(key: string, source: string): void {
    this.free(key);
    const share = this.#shareOf(source);
    share.seats.add(key);
    this.#bySource.set(source, share);
    this.#bySeat.set(key, share);
  }

  drop(key: string): void {
    this.#bySeat.get(key)?.dropped.add(key);
  }

  free(key: string): void {
    this.#bySeat.get(key)?.seats.delete(key);
    this.#bySeat.get(key)?.dropped.delete(key);
    this.#bySeat.delete(key);
  }

  #shareOf(source: string): Share {
    return this.#bySource.get(source) ?? { seats: new Set(), dropped: new Set() };
  }
}
