import * as v from "valibot";
import type { Card } from "../../../../machines/bingo/card.ts";
import type { Note } from "../../../../machines/bingo/events.ts";
import type { Bingo, View } from "../../../../machines/bingo/view.ts";
import { viewFor } from "../../../../machines/bingo/view.ts";
import { figure, plural, tidyName } from "../../../lib/text.ts";
import type { Action, Link, Move } from "../../../match/definition.ts";
import type { Match, Reply } from "../../../match/match.ts";
import { troubleshoot } from "../../../network/address.ts";
import type { Peer } from "../../../network/peer.ts";
import { encoded } from "../../../network/peer.ts";
import { keyOfToken, type Server } from "../../../network/server.ts";
import type { PublicBoard } from "./board.ts";
import { aboutRoom, boardOf, changeTo, handOf } from "./board.ts";
import { ClaimsDesk } from "./claims.ts";
import { Dealer } from "./dealer.ts";
import { FromGuest } from "./messages.ts";
import type { Guest } from "./roster.ts";
import { MAX_GUESTS, Roster } from "./roster.ts";

/** Comings and goings are told to the host this often at most. */
const STIR_MS = 100;
/** So many guests are dealt in between two keys of the host. */
const ARRIVALS_AT_A_TIME = 100;

type Hello = Extract<FromGuest, { type: "hello" }>;

export class Room implements Link {
  readonly #match: Match<Bingo>;
  readonly #server: Server;
  readonly #roster: Roster;
  readonly #paper: readonly Card[];
  readonly #claims: ClaimsDesk;
  #dealer: Dealer;
  /** Everyone who hears the calls, with the key of their token if they have a seat. */
  readonly #audience = new Map<Peer, string | undefined>();
  /**
   * Those who are waiting for cards, by key. They are logged together, since each write is synced.
   */
  readonly #arrivals = new Map<string, { hello: Hello; name: string; peer: Peer }>();
  readonly #haveAsked = new WeakSet<Peer>();
  #board: PublicBoard;
  #stirring?: NodeJS.Timeout;
  #logging?: NodeJS.Immediate;

  constructor(match: Match<Bingo>, server: Server, paper: readonly Card[]) {
    [this.#match, this.#server] = [match, server];
    this.#roster = new Roster(match.log);
    this.#paper = paper;
    this.#dealer = this.#freshDealer();
    this.#claims = new ClaimsDesk(match);
    this.#board = this.#currentBoard();
    match.subscribe({ hear: (reply) => this.#follow(reply) });
    server.serve({
      heard: (peer, message) => this.#hear(peer, message),
      left: (peer) => this.#leave(peer),
    });
  }

  get url(): string {
    return this.#server.url;
  }

  invitation(): string {
    return `${this.#roster.isOpen ? "Players join at" : 'The door is closed; "open" lets players join at'} ${this.url}`;
  }

  advice(): string[] {
    return [...troubleshoot(this.#server.address), "For a television, add /board to the address."];
  }

  presence(): string {
    const { size } = this.#roster.guests;
    const here = this.#here().size;
    return `${here < size ? `${figure(here)} of ` : ""}${plural(size, "guest")}`;
  }

  company(): string[] {
    const rows = this.#players()
      .sort((a, b) => Number(a.connected) - Number(b.connected))
      .map(
        ({ name, cards, connected }) =>
          `${name}: ${cards.join(", ")}${connected ? "" : " (dropped)"}`,
      );
    return [
      `${this.presence()} here. The door is ${this.#roster.isOpen ? "open" : "closed"}.`,
      ...rows,
    ];
  }

  json(): object {
    return { room: { url: this.url, open: this.#roster.isOpen, players: this.#players() } };
  }

  close(): void {
    clearTimeout(this.#stirring);
    clearImmediate(this.#logging);
    for (const peer of this.#audience.keys()) peer.send({ type: "hostLeft" });
    this.#server.close();
  }

  #here(): Set<string> {
    return new Set([...this.#audience.values()].filter((key) => key !== undefined));
  }

  #players(): { name: string; cards: string[]; connected: boolean }[] {
    const here = this.#here();
    return [...this.#roster.guests.values()].map(({ key, name, cards }) => ({
      name,
      cards: cards.map(({ id }) => id),
      connected: here.has(key),
    }));
  }

  #freshDealer(): Dealer {
    return new Dealer(this.#paper, this.#roster, this.#match.view, this.#match.sitting.seed);
  }

  #currentBoard(): PublicBoard {
    return boardOf(viewFor(this.#match.now.position, "guest"));
  }

  /** A reply is heard once it is on disk, so nobody is told of anything that could be lost. */
  #follow({ steps }: Reply<Bingo>): void {
    if (steps.some(({ entry }) => !("note" in entry))) {
      // A thousand sends take as long as a frame, and the host's own screen must not wait for them.
      if (this.#match.isOnScreen) setImmediate(() => this.#broadcast());
      else this.#broadcast();
    }
    for (const { entry } of steps) {
      this.#roster.enter(entry);
      const note = "note" in entry ? entry.note : undefined;
      if (note?.type === "joined") this.#seatArrival(note);
      if (note?.type === "removed" || note?.type === "door") this.#tellOf(note);
    }
  }

  #broadcast(): void {
    const board = this.#currentBoard();
    const change = changeTo(board, this.#board);
    this.#board = board;
    const bytes = change && encoded(change);
    if (bytes) for (const peer of this.#audience.keys()) peer.sendBytes(bytes);
  }

  #tellOf(note: Extract<Note, { type: "removed" | "door" }>): void {
    for (const [peer, key] of this.#audience) {
      if (note.type === "door" && !key) peer.send({ type: "unseated", open: note.open });
      if (note.type === "removed" && key === note.key && this.#audience.delete(peer))
        peer.refuse("removed");
    }
  }

  #hear(peer: Peer, data: unknown): void {
    const { success, output: message } = v.safeParse(FromGuest, data);
    if (!success) peer.refuse("malformed");
    else if (message.type === "hello") this.#greet(peer, message);
    else this.#claim(peer);
  }

  #greet(peer: Peer, hello: Hello): void {
    const { guests, removed, isOpen } = this.#roster;
    const key = hello.token && keyOfToken(hello.token);
    const [guest, name] = [key && guests.get(key), tidyName(hello.name ?? "")];
    // One connection has one seat.
    if (this.#audience.get(peer) || this.#haveAsked.has(peer)) return;
    if (guest) this.#seat(peer, guest);
    else if (key && removed.has(key)) peer.refuse("removed");
    else if (!key || !name) {
      this.#admit(peer);
      peer.send({ type: "unseated", open: isOpen });
    } else if (!isOpen) peer.refuse("closed");
    else if (guests.size + this.#arrivals.size >= MAX_GUESTS) peer.refuse("full");
    else {
      this.#logging ??= setImmediate(() => this.#logArrivals());
      this.#haveAsked.add(peer);
      this.#arrivals.get(key)?.peer.drop();
      this.#arrivals.set(key, { hello, name, peer });
    }
  }

  async #logArrivals(): Promise<void> {
    const keys = [...this.#arrivals.keys()].slice(0, ARRIVALS_AT_A_TIME);
    const moves = keys.map(
      (key): Move<Bingo> => ({ intent: "join", make: ({ view }) => this.#join(key, view) }),
    );
    // If the save cannot be written, their cards were never dealt. They are dropped, and so try
    // again.
    const reply = await this.#match.dispatch("guest", moves).catch(() => undefined);
    if (!reply || reply.refused) this.#dealer = this.#freshDealer();
    for (const key of keys) {
      this.#arrivals.get(key)?.peer.drop();
      this.#arrivals.delete(key);
    }
    this.#logging = this.#arrivals.size > 0 ? setImmediate(() => this.#logArrivals()) : undefined;
  }

  #join(key: string, view: View): Action<Bingo> {
    const arrival = this.#arrivals.get(key);
    if (!arrival || this.#roster.guests.has(key)) return { answer: [] };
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
  }

  #admit(peer: Peer, key?: string): void {
    const { balls } = this.#match.view.rules;
    const about = aboutRoom(balls, this.#match.sitting.settings.title, this.#roster.cardsEach);
    if (!this.#audience.has(peer)) peer.send({ ...changeTo(this.#board), about });
    this.#audience.set(peer, key);
  }

  #seat(peer: Peer, guest: Guest): void {
    this.#admit(peer, guest.key);
    peer.send(handOf(guest, this.#match.view.rules.balls));
    this.#stir();
  }

  #leave(peer: Peer): void {
    if (this.#audience.get(peer)) this.#stir();
    this.#audience.delete(peer);
  }

  #stir(): void {
    this.#stirring ??= setTimeout(() => {
      this.#stirring = undefined;
      this.#match.announce();
    }, STIR_MS);
  }

  #claim(peer: Peer): void {
    const guest = this.#roster.guests.get(this.#audience.get(peer) ?? "");
    if (guest)
      this.#claims.hear(guest).then((verdict) => peer.send({ type: "verdict", ...verdict }));
    else peer.refuse("not-seated");
  }
}
