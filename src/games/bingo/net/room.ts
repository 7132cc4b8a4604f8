/** A host's end of a room: who is connected, and what each is told. */

import * as v from "valibot";
import type { Card } from "../../../../machines/bingo/card.ts";
import type { Note } from "../../../../machines/bingo/events.ts";
import { type Bingo, isGuestsNote } from "../../../../machines/bingo/view.ts";
import { figure, plural, tidyName } from "../../../lib/text.ts";
import type { Link, Match, MatchReply, Step } from "../../../match/definition.ts";
import { stepsSoFar } from "../../../match/narration.ts";
import { troubleshoot } from "../../../network/address.ts";
import { encoded, type Peer } from "../../../network/peer.ts";
import { keyOfToken } from "../../../network/seats.ts";
import type { Server } from "../../../network/server.ts";
import { aboutRoom, boardOf, changeTo, handOf, type PublicBoard, showcaseOf } from "./board.ts";
import { ClaimsDesk } from "./claims.ts";
import { Door } from "./door.ts";
import { Outcomes } from "./outcomes.ts";
import { type Fate, FromGuest, type FromRoom, type Showcase } from "./protocol.ts";
import { Retractions } from "./retractions.ts";
import { type Guest, type Roster, rosterOf } from "./roster.ts";

/** Comings and goings are told to the host this often at most. */
const ANNOUNCE_MS = 100;

const MOST_CONNECTIONS_EACH = 8;

/** Someone who hears the calls. One with no `key` is a television. */
interface Listener {
  readonly key?: string;
  /** What they have asked for, while they have no seat. */
  readonly name?: string;
  readonly cards?: number;
}

export class Room implements Link {
  readonly #match: Match<Bingo>;
  readonly #server: Server;
  readonly #door: Door;
  readonly #claims: ClaimsDesk;
  readonly #outcomes = new Outcomes();
  readonly #retractions = new Retractions();
  readonly #audience = new Map<Peer, Listener>();
  /** The connections of each guest who is here, by key. */
  readonly #here = new Map<string, Set<Peer>>();
  /** Those of the audience who have no seat, by key. */
  readonly #unseated = new Map<string, Set<Peer>>();
  readonly #outbox: (() => void)[] = [];
  #board: PublicBoard;
  #announcing?: NodeJS.Timeout;

  constructor(match: Match<Bingo>, server: Server, paper: readonly Card[]) {
    [this.#match, this.#server] = [match, server];
    this.#door = new Door(match, paper);
    this.#claims = new ClaimsDesk(match, ({ key }, answer) =>
      this.#tell(key, { type: "verdict", ...answer }),
    );
    for (const step of stepsSoFar(match)) this.#takeIn(step);
    this.#board = match.look((position) => boardOf(position, this.#retractions));
    match.watch((reply) => this.#follow(reply));
    server.serve({
      heard: (peer, message) => this.#hear(peer, message),
      left: (peer) => {
        this.#unseat(peer);
        dropFrom(this.#unseated, this.#audience.get(peer)?.key ?? "", peer);
        this.#audience.delete(peer);
      },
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
    this.#door.close();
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

  /** A reply is heard once it is on disk, so nobody is told of anything that could be lost. */
  #follow({ steps, remote }: MatchReply<Bingo>): void {
    if (steps.some(({ entry }) => !("note" in entry))) {
      this.#post(new Map(steps.flatMap((step) => this.#takeIn(step))));
      // A thousand sends take as long as a frame, and the host's own key must not wait for them.
      if (remote) this.#sendPost();
      else setImmediate(() => this.#sendPost());
    }
    for (const { entry } of steps) if ("note" in entry) this.#actOn(entry.note);
  }

  /** Returns the fates that a step has changed, by the key of their guest. */
  #takeIn(step: Step<Bingo>): [string, readonly Fate[]][] {
    this.#retractions.follow(step);
    return this.#outcomes.follow(step, this.#roster);
  }

  #post(fates: ReadonlyMap<string, readonly Fate[]>): void {
    const board = this.#match.look((position) => boardOf(position, this.#retractions));
    const change = changeTo(board, this.#board);
    const [audience, showcase] = [[...this.#audience], this.#showcase()];
    this.#board = board;
    this.#outbox.push(() => {
      const bytes = change && encoded(change);
      const whole = { type: "board", kept: board.calls.length, calls: [], ...change };
      for (const [peer, { key }] of audience) {
        if (!key) peer.send({ ...whole, showcase });
        else if (fates.has(key)) peer.send({ ...whole, fates: fates.get(key) });
        else if (bytes) peer.sendBytes(bytes);
      }
    });
  }

  #sendPost(): void {
    for (const send of this.#outbox.splice(0)) send();
  }

  #showcase(): Showcase {
    return this.#match.look((position) => showcaseOf(position, this.url));
  }

  #tell(key: string, message: FromRoom): void {
    for (const peer of this.#here.get(key) ?? []) peer.send(message);
  }

  #actOn(note: Note): void {
    const { quota } = this.#door;
    const guest = "key" in note ? this.#roster.guests.get(note.key) : undefined;
    if (note.type === "joined" && guest) {
      this.#door.arrived(guest.key);
      quota.drop(guest.key);
      // More than one tab of a browser may be waiting at the door.
      for (const peer of this.#unseated.get(guest.key) ?? []) this.#seat(peer, guest);
    }
    if (note.type === "renamed" && !isGuestsNote(note)) this.#door.renamed(note.from, note.name);
    if ((note.type === "renamed" || note.type === "tookCards") && guest)
      this.#tell(guest.key, handOf(guest, this.#match.view));
    if (note.type === "left" || note.type === "removed") {
      for (const peer of this.#here.get(note.key) ?? []) {
        this.#unseat(peer);
        this.#answer(peer);
      }
      // A seat that was left still counts as dropped, or one device could use up every card.
      if (note.type === "removed") quota.free(note.key);
    }
    if (note.type === "cleared") for (const key of note.keys) quota.free(key);
    if (note.type === "door" || note.type === "readmitted")
      for (const peers of [...this.#unseated.values()])
        for (const peer of peers) this.#answer(peer);
  }

  #keyOfSeat(peer: Peer): string | undefined {
    const key = this.#audience.get(peer)?.key;
    return key && this.#here.get(key)?.has(peer) ? key : undefined;
  }

  async #hear(peer: Peer, data: unknown): Promise<void> {
    const { success, output: message } = v.safeParse(FromGuest, data);
    if (!success) return peer.refuse("malformed");
    if (message.type === "hello") return this.#greet(peer, message);
    const guest = this.#roster.guests.get(this.#keyOfSeat(peer) ?? "");
    if (!guest) return peer.refuse("not-seated");
    if (message.type === "claim") return this.#claim(guest, message.round);
    const why = await this.#door.grant(guest.key, message);
    if (why) this.#tell(guest.key, { type: "declined", message: why });
  }

  #greet(peer: Peer, { token, name = "", cards }: Extract<FromGuest, { type: "hello" }>): void {
    const [key, known] = [token && keyOfToken(token), this.#audience.get(peer)];
    // One connection has one seat.
    if (this.#keyOfSeat(peer) || (known?.key && known.key !== key)) return;
    this.#audience.set(peer, { key, name: tidyName(name), cards });
    if (!known) {
      const { view, sitting } = this.#match;
      const about = aboutRoom(view.rules, sitting.settings.title, this.#roster.cardsEach);
      const own = key ? { fates: this.#outcomes.of(key) } : { showcase: this.#showcase() };
      peer.send({ ...changeTo(this.#board), about, ...own });
    }
    this.#answer(peer);
  }

  /** Gives a listener the seat that they have or have asked for, or says why not. */
  #answer(peer: Peer): void {
    const { guests, cleared, removed, isOpen } = this.#roster;
    const { key = "", name: asked, cards = 1 } = this.#audience.get(peer) ?? {};
    const [guest, name] = [guests.get(key), cleared.get(key)?.name ?? asked];
    if (!guest) this.#unseated.set(key, (this.#unseated.get(key) ?? new Set()).add(peer));
    if (guest) this.#seat(peer, guest);
    else if (removed.has(key)) peer.refuse("removed");
    else if (!key || !name) peer.send({ type: "unseated", open: isOpen });
    else if (!isOpen) peer.refuse("closed");
    else this.#door.queue(key, { name, cards, peer });
  }

  #seat(peer: Peer, guest: Guest): void {
    const { key } = guest;
    const others = this.#here.get(key) ?? new Set();
    // Each tab has a connection, and one that has died lingers. A seat is no way to hold thousands.
    const [oldest] = others;
    if (others.size === MOST_CONNECTIONS_EACH) {
      this.#unseat(oldest);
      oldest.refuse("replaced");
    }
    this.#here.set(key, others.add(peer));
    this.#audience.set(peer, { key });
    dropFrom(this.#unseated, key, peer);
    this.#door.quota.take(key, peer.source);
    peer.seated();
    peer.send(handOf(guest, this.#match.view));
    this.#announceSoon();
  }

  #unseat(peer: Peer): void {
    const key = this.#keyOfSeat(peer);
    if (!key) return;
    dropFrom(this.#here, key, peer);
    if (!this.#here.has(key)) this.#door.quota.drop(key);
    this.#announceSoon();
  }

  #announceSoon(): void {
    this.#announcing ??= setTimeout(() => {
      this.#announcing = undefined;
      this.#match.announce();
    }, ANNOUNCE_MS);
  }

  #claim(guest: Guest, round = this.#match.view.round): void {
    const message = `Round ${round} ended before your claim arrived. Tell the host.`;
    if (round === this.#match.view.round) this.#claims.hear(guest);
    else {
      const win = this.#outcomes
        .of(guest.key)
        .findLast((it) => it.round === round && it.fate === "won");
      this.#tell(guest.key, { type: "verdict", valid: !!win, message: win?.text ?? message });
    }
  }
}

function dropFrom(byKey: Map<string, Set<Peer>>, key: string, peer: Peer): void {
  byKey.get(key)?.delete(peer);
  if (byKey.get(key)?.size === 0) byKey.delete(key);
}
