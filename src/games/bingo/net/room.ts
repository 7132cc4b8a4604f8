import * as v from "valibot";
import type { Card } from "../../../../machines/bingo/card.ts";
import type { Note } from "../../../../machines/bingo/events.ts";
import type { Bingo, View } from "../../../../machines/bingo/view.ts";
import { figure, plural, tidyName } from "../../../lib/text.ts";
import type { Action, Link, Match, MatchReply, Move, Step } from "../../../match/definition.ts";
import { stepsSoFar } from "../../../match/narration.ts";
import { troubleshoot } from "../../../network/address.ts";
import { encoded, type Peer } from "../../../network/peer.ts";
import { keyOfToken } from "../../../network/seats.ts";
import type { Server } from "../../../network/server.ts";
import { aboutRoom, boardOf, changeTo, handOf, type PublicBoard } from "./board.ts";
import { ClaimsDesk } from "./claims.ts";
import { Dealer } from "./dealer.ts";
import { Outcomes } from "./outcomes.ts";
import { FromGuest, type FromRoom } from "./protocol.ts";
import { Quota } from "./quota.ts";
import { type Guest, type Roster, rosterOf } from "./roster.ts";

/** Comings and goings are told to the host this often at most. */
const ANNOUNCE_MS = 100;
/** So many guests are dealt in between two keys of the host. */
const ARRIVALS_AT_A_TIME = 100;

const MOST_CONNECTIONS_EACH = 8;

type Hello = Extract<FromGuest, { type: "hello" }>;

interface Arrival {
  readonly hello: Hello;
  readonly name: string;
  readonly peer: Peer;
}

export class Room implements Link {
  readonly #match: Match<Bingo>;
  readonly #server: Server;
  readonly #quota = new Quota();
  readonly #outcomes = new Outcomes();
  readonly #paper: readonly Card[];
  readonly #claims: ClaimsDesk;
  #dealer: Dealer;
  /** Everyone who hears the calls, with the key of their token if they have a seat. */
  readonly #audience = new Map<Peer, string | undefined>();
  /**
   * Those who are waiting for cards, by key. They are logged together, since each write is synced.
   */
  readonly #arrivals = new Map<string, Arrival>();
  /** The connections of each guest who is here, by key. */
  readonly #here = new Map<string, Set<Peer>>();
  readonly #haveAsked = new WeakSet<Peer>();
  readonly #outbox: (() => void)[] = [];
  #board: PublicBoard;
  #announcing?: NodeJS.Timeout;
  #logging?: NodeJS.Immediate;

  constructor(match: Match<Bingo>, server: Server, paper: readonly Card[]) {
    [this.#match, this.#server, this.#paper] = [match, server, paper];
    this.#dealer = this.#freshDealer();
    this.#claims = new ClaimsDesk(match, (guest, ruling) =>
      this.#tell(guest, { type: "verdict", ...ruling }),
    );
    this.#board = match.look(boardOf);
    for (const step of stepsSoFar(match)) this.#outcomes.follow(step, this.#roster);
    match.watch((reply) => this.#follow(reply));
    server.serve({
      heard: (peer, message) => this.#hear(peer, message),
      left: (peer) => this.#leave(peer),
    });
  }

  get url(): string {
    return this.#server.url;
  }

  get #roster(): Roster {
    return rosterOf(this.#match.log);
  }

  invitation(): string {
    return `${this.#roster.isOpen ? "Players join at" : 'The door is closed; "open" lets players join at'} ${this.url}`;
  }

  advice(): string[] {
    return [...troubleshoot(this.#server.address), "For a television, add /board to the address."];
  }

  presence(): string {
    const { size } = this.#roster.guests;
    const here = this.#here.size;
    return `${here < size ? `${figure(here)} of ` : ""}${plural(size, "guest")}`;
  }

  company(): string[] {
    const rows = this.#players()
      .sort((a, b) => Number(a.connected) - Number(b.connected))
      .map(
        ({ name, cards, connected }) =>
          `${name}: ${cards.join(", ")}${connected ? "" : " (dropped)"}`,
      );
    const door = `The door is ${this.#roster.isOpen ? "open" : "closed"}.`;
    const clearing =
      this.#here.size < rows.length ? ' "remove dropped" frees the other seats.' : "";
    return [`${this.presence()} here. ${door}${clearing}`, ...rows];
  }

  isHere(key = ""): boolean {
    return this.#here.has(key);
  }

  json(): object {
    return { room: { url: this.url, open: this.#roster.isOpen, players: this.#players() } };
  }

  close(): void {
    clearTimeout(this.#announcing);
    clearImmediate(this.#logging);
    this.#sendPost();
    for (const peer of this.#audience.keys()) peer.send({ type: "hostLeft" });
    this.#server.close();
  }

  #players(): { name: string; cards: string[]; connected: boolean }[] {
    return [...this.#roster.guests.values()].map(({ key, name, cards }) => ({
      name,
      cards: cards.map(({ id }) => id),
      connected: this.#here.has(key),
    }));
  }

  #freshDealer(): Dealer {
    return new Dealer(this.#paper, this.#roster, this.#match.view, this.#match.sitting.seed);
  }

  /** A reply is heard once it is on disk, so nobody is told of anything that could be lost. */
  #follow({ steps, remote }: MatchReply<Bingo>): void {
    if (steps.some(({ entry }) => !("note" in entry))) {
      this.#post(steps);
      // A thousand sends take as long as a frame, and the host's own key must not wait for them.
      if (remote) this.#sendPost();
      else setImmediate(() => this.#sendPost());
    }
    for (const { entry } of steps) {
      const note = "note" in entry ? entry.note : undefined;
      if (note?.type === "joined") this.#seatArrival(note);
      if (note?.type === "removed" || note?.type === "door") this.#tellOf(note);
      if (note?.type === "cleared") for (const key of note.keys) this.#quota.free(key);
    }
  }

  #post(steps: readonly Step<Bingo>[]): void {
    const board = this.#match.look(boardOf);
    const change = changeTo(board, this.#board);
    const audience = [...this.#audience];
    const affected = new Map(steps.flatMap((step) => this.#outcomes.follow(step, this.#roster)));
    this.#board = board;
    this.#outbox.push(() => {
      const bytes = change && encoded(change);
      for (const [peer, key] of audience) {
        const fates = key && affected.get(key);
        if (fates)
          peer.send({ type: "board", kept: board.calls.length, calls: [], ...change, fates });
        else if (bytes) peer.sendBytes(bytes);
      }
    });
  }

  #sendPost(): void {
    for (const send of this.#outbox.splice(0)) send();
  }

  #tell({ key }: Guest, message: FromRoom): void {
    for (const peer of this.#here.get(key) ?? []) peer.send(message);
  }

  #tellOf(note: Extract<Note, { type: "removed" | "door" }>): void {
    if (note.type === "removed") {
      for (const peer of this.#here.get(note.key) ?? []) {
        this.#leave(peer);
        peer.refuse("removed");
      }
      this.#quota.free(note.key);
    } else {
      for (const [peer, key] of this.#audience)
        if (!key) peer.send({ type: "unseated", open: note.open });
    }
  }

  #hear(peer: Peer, data: unknown): void {
    const { success, output: message } = v.safeParse(FromGuest, data);
    if (!success) peer.refuse("malformed");
    else if (message.type === "hello") this.#greet(peer, message);
    else this.#claim(peer, message.round);
  }

  #greet(peer: Peer, hello: Hello): void {
    const { guests, cleared, removed, isOpen } = this.#roster;
    const key = hello.token && keyOfToken(hello.token);
    const guest = key && guests.get(key);
    const name = (key && isOpen && cleared.get(key)?.name) || tidyName(hello.name ?? "");
    // One connection has one seat.
    if (this.#audience.get(peer) || this.#haveAsked.has(peer)) return;
    if (guest) this.#seat(peer, guest);
    else if (key && removed.has(key)) peer.refuse("removed");
    else if (!key || !name) {
      this.#admit(peer);
      peer.send({ type: "unseated", open: isOpen });
    } else if (!isOpen) peer.refuse("closed");
    else this.#queue(key, { hello, name, peer });
  }

  #queue(key: string, arrival: Arrival): void {
    const { peer } = arrival;
    const reason = this.#quota.refusalOf(
      peer.source,
      this.#roster.guests.size + this.#arrivals.size,
    );
    if (reason) {
      peer.refuse(reason);
      return;
    }
    this.#logging ??= setImmediate(() => this.#logArrivals());
    this.#haveAsked.add(peer);
    this.#arrivals.get(key)?.peer.drop();
    this.#arrivals.set(key, arrival);
    this.#quota.take(key, peer.source);
  }

  async #logArrivals(): Promise<void> {
    const keys = [...this.#arrivals.keys()].slice(0, ARRIVALS_AT_A_TIME);
    const moves = keys.map(
      (key): Move<Bingo> => ({ intent: "join", make: ({ view }) => this.#join(key, view) }),
    );
    // If the save cannot be written, their cards were never dealt. They are dropped, and so try
    // again.
    const reply = await this.#match.dispatch("guest", () => moves).catch(() => undefined);
    if (!reply || reply.refused) this.#dealer = this.#freshDealer();
    for (const key of keys) {
      this.#arrivals.get(key)?.peer.drop();
      this.#arrivals.delete(key);
      if (!this.#roster.guests.has(key)) this.#quota.free(key);
    }
    this.#logging = this.#arrivals.size > 0 ? setImmediate(() => this.#logArrivals()) : undefined;
  }

  #join(key: string, view: View): Action<Bingo> {
    const arrival = this.#arrivals.get(key);
    if (!arrival || this.#roster.guests.has(key)) return { answer: [] };
    const before = this.#roster.cleared.get(key);
    if (before) return { note: { ...before, type: "joined" } };
    const cards = this.#dealer.cards(Math.min(arrival.hello.cards, this.#roster.cardsEach), view);
    if (cards.length > 0)
      return { note: { type: "joined", key, name: this.#dealer.name(arrival.name), cards } };
    arrival.peer.refuse("full");
    return { answer: [] };
  }

  #seatArrival(guest: Guest): void {
    const peer = this.#arrivals.get(guest.key)?.peer;
    this.#arrivals.delete(guest.key);
    if (peer?.isOpen) this.#seat(peer, guest);
    else this.#quota.drop(guest.key);
  }

  #admit(peer: Peer, key?: string): void {
    const { view, sitting } = this.#match;
    const about = aboutRoom(view.rules, sitting.settings.title, this.#roster.cardsEach);
    peer.send({ ...changeTo(this.#board), about, fates: this.#outcomes.of(key) });
    this.#audience.set(peer, key);
  }

  #seat(peer: Peer, guest: Guest): void {
    const others = this.#here.get(guest.key) ?? new Set();
    // Each tab has a connection, and one that has died lingers. A seat is no way to hold thousands.
    const [oldest] = others;
    if (others.size === MOST_CONNECTIONS_EACH) {
      this.#leave(oldest);
      oldest.refuse("replaced");
    }
    this.#here.set(guest.key, others.add(peer));
    this.#quota.take(guest.key, peer.source);
    peer.seated();

    this.#admit(peer, guest.key);

    peer.send(handOf(guest, this.#match.view));
    this.#announceSoon();
  }

  #leave(peer: Peer): void {
    const key = this.#audience.get(peer);
    this.#audience.delete(peer);
    if (!key) return;
    this.#here.get(key)?.delete(peer);
    if (this.#here.get(key)?.size === 0) {
      this.#here.delete(key);
      this.#quota.drop(key);
    }
    this.#announceSoon();
  }

  #announceSoon(): void {
    this.#announcing ??= setTimeout(() => {
      this.#announcing = undefined;
      this.#match.announce();
    }, ANNOUNCE_MS);
  }

  #claim(peer: Peer, round = this.#match.view.round): void {
    const guest = this.#roster.guests.get(this.#audience.get(peer) ?? "");
    const message = `Round ${round} ended before your claim arrived. Tell the host.`;
    if (!guest) peer.refuse("not-seated");
    else if (round === this.#match.view.round) this.#claims.hear(guest);
    else this.#tell(guest, { type: "verdict", valid: false, message });
  }
}
