import * as v from "valibot";
import type { Connection, ConnectionListener } from "../../../network/connection.ts";
import type { Reason } from "../../../network/protocol.ts";
import { PROTOCOL } from "../../../network/protocol.ts";
import type { AboutRoom, Called, Hand, Standings } from "./messages.ts";
import { FromRoom } from "./messages.ts";

export interface VisitState {
  readonly connected: boolean;
  readonly about?: AboutRoom;
  readonly standings?: Standings;
  readonly calls: readonly Called[];
  readonly hand?: Hand;
  /** Set while the room knows no seat for this guest: whether a new one could be had. */
  readonly doorIsOpen?: boolean;
  /** The answer to a claim, until the next call. */
  readonly verdict?: { readonly valid: boolean; readonly message: string };
  /** Why the visit is over. */
  readonly ended?: Reason;
}

/** Who is asking. With no token they only watch, and with no name they take only a seat that they had. */
export interface Visitor {
  readonly token?: string;
  readonly name?: string;
  readonly cards?: number;
}

export class Visit {
  state: VisitState = { connected: false, calls: [] };
  readonly connection: Connection;
  readonly #listeners = new Set<(state: VisitState, before: VisitState) => void>();
  #visitor: Visitor;

  constructor(visitor: Visitor, connect: (listener: ConnectionListener) => Connection) {
    this.#visitor = visitor;
    this.connection = connect({
      opened: () => this.join({}),
      heard: (data) => {
        const { success, output } = v.safeParse(FromRoom, data);
        if (success) this.#change(this.#effectOf(output));
      },
      lost: (ended) => this.#change({ connected: false, ended }),
    });
  }

  watch(listener: (state: VisitState, before: VisitState) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  join(visitor: Visitor): void {
    this.#visitor = { ...this.#visitor, ...visitor };
    this.connection.send({ type: "hello", protocol: PROTOCOL, ...this.#visitor });
  }

  claim(): void {
    if (this.state.connected) this.connection.send({ type: "claim" });
    else
      this.#change({
        verdict: {
          valid: false,
          message: "The host is out of touch, so that claim was not sent. Shout!",
        },
      });
  }

  #effectOf(message: FromRoom): Partial<VisitState> {
    const { about, standings, calls } = this.state;
    switch (message.type) {
      case "board":
        return {
          about: message.about ?? about,
          standings: message.standings ?? standings,
          calls: [...calls.slice(0, message.kept), ...message.calls],
          // Someone else's tie leaves one's own win standing; anything else outdates a verdict.
          ...((message.kept !== calls.length ||
            message.calls.length > 0 ||
            message.standings?.status !== "won") && { verdict: undefined }),
        };
      case "seat":
        return { connected: true, hand: message, doorIsOpen: undefined };
      case "unseated":
        return { connected: true, hand: undefined, doorIsOpen: message.open };
      case "verdict":
        return { verdict: message };
    }
  }

  #change(change: Partial<VisitState>): void {
    const before = this.state;
    this.state = { ...before, ...change };
    for (const listener of this.#listeners) listener(this.state, before);
  }
}
