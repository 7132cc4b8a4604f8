import * as v from "valibot";
import type { Connection, ConnectionListener } from "../../../network/connection.ts";
import type { Reason } from "../../../network/protocol.ts";
import { PROTOCOL, REFUSALS } from "../../../network/protocol.ts";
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
  /** The calls that the host has just taken back or corrected. */
  readonly takenBack?: string;
  /** Whether the host quit, as opposed to being cut off. */
  readonly hostHasLeft?: boolean;
  /** Why the visit is over. */
  readonly ended?: Reason;
}

/**
 * Who is asking. With no token they only watch, and with no name they take only a seat that they
 * had.
 */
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
    switch (message.type) {
      case "board":
        return this.#effectOfBoard(message);
      case "hostLeft":
        return { hostHasLeft: true };
      case "seat":
        return { connected: true, hand: message, doorIsOpen: undefined };
      case "unseated":
        return { connected: true, hand: undefined, doorIsOpen: message.open };
      case "verdict":
        return { verdict: message };
    }
  }

  #effectOfBoard(board: Extract<FromRoom, { type: "board" }>): Partial<VisitState> {
    const before = this.state;
    const { about = before.about, standings = before.standings } = board;
    const calls = [...before.calls.slice(0, board.kept), ...board.calls];
    const stand = new Set(calls.map(({ said }) => said));
    const gone =
      standings?.round === before.standings?.round
        ? before.calls.filter(({ said }) => !stand.has(said))
        : [];
    const takenBack =
      gone.length > 0 ? `Taken back: ${gone.map(({ said }) => said).join(", ")}.` : undefined;
    // Someone else's tie leaves one's own win standing; anything else outdates a verdict.
    const isTie =
      board.kept === before.calls.length && board.calls.length === 0 && standings?.status === "won";
    return {
      about,
      standings,
      calls,
      takenBack,
      hostHasLeft: false,
      verdict: isTie ? before.verdict : undefined,
    };
  }

  #change(change: Partial<VisitState>): void {
    const before = this.state;
    this.state = { ...before, ...change };
    for (const listener of this.#listeners) listener(this.state, before);
  }
}

/** Why a guest is not being told of the calls, if they are not. */
export function tellAbsence({
  ended,
  connected,
  hostHasLeft,
  standings,
}: VisitState): string | undefined {
  if (ended) return REFUSALS[ended];
  if (connected) return undefined;
  if (hostHasLeft) return "The host has stopped. If they carry on, you will be back in.";
  return standings ? "Out of touch with the host. Trying again…" : "Connecting…";
}

/** A call, with its answer if that has been shown. */
export function tellCalled({ said, value }: Called): string {
  return typeof value === "string" && value !== said ? `${said}: ${value}` : said;
}
