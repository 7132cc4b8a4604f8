import * as v from "valibot";
import type { Connection, ConnectionListener } from "../../../network/connection.ts";
import type { Reason } from "../../../network/protocol.ts";
import { PROTOCOL, REFUSALS } from "../../../network/protocol.ts";
import type { AboutRoom, Called, Hand, Standings } from "./protocol.ts";
import { FromRoom } from "./protocol.ts";

/** A claim with no answer after so long is better shouted, and after so much longer its link is given up. */
const SHOUT_MS = 1500;
const DEAD_MS = 5000;

const SHOUT =
  "The host is out of touch. Shout! Your claim will be sent again when the link returns.";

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
  /** The round of a claim that has had no answer yet. */
  readonly claimedIn?: number;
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
  #shout?: ReturnType<typeof setTimeout>;

  constructor(visitor: Visitor, connect: (listener: ConnectionListener) => Connection) {
    this.#visitor = visitor;
    this.connection = connect({
      opened: () => this.join({}),
      heard: (data) => {
        const { success, output } = v.safeParse(FromRoom, data);
        if (!success) return;
        this.#change(this.#effectOf(output));
        if (output.type === "seat") this.#claimAgain();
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

  /** A dead link takes a claim without complaint, so it is kept until its verdict comes. */
  claim(): void {
    const shout = (): void => this.#change({ verdict: { valid: false, message: SHOUT } });
    const { claimedIn, verdict, standings } = this.state;
    this.#change({
      claimedIn: standings?.round,
      verdict: claimedIn === undefined ? undefined : verdict,
    });
    if (!this.state.connected) {
      shout();
      return;
    }
    this.connection.send({ type: "claim" });
    // Pressing again and again must not put off the advice to shout.
    if (this.#shout) return;
    this.connection.expectAnswer(DEAD_MS);
    this.#shout = setTimeout(() => {
      this.#shout = undefined;
      shout();
    }, SHOUT_MS);
  }

  #claimAgain(): void {
    const { claimedIn, standings } = this.state;
    if (claimedIn === undefined) return;
    if (claimedIn === standings?.round) this.claim();
    else {
      const message = `Round ${claimedIn} ended before your claim was answered. Tell the host.`;
      this.#change(this.#effectOf({ type: "verdict", valid: false, message }));
    }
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
        clearTimeout(this.#shout);
        this.#shout = undefined;
        return { verdict: message, claimedIn: undefined };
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
      verdict: isTie || before.claimedIn !== undefined ? before.verdict : undefined,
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

/** The ids of a guest's cards that were dealt with the goal in play already met. */
export function sittingOut({ hand, standings }: VisitState): string[] {
  const now = hand?.sitsOut.filter(
    ({ round, goal }) => round === standings?.round && goal === standings.goal.name,
  );
  return now?.map(({ id }) => id) ?? [];
}

export function tellSittingOut(state: VisitState): string | undefined {
  const ids = sittingOut(state);
  const which = ids.length === state.hand?.cards.length ? "" : ` on number ${ids.join(" and ")}`;
  return ids.length > 0 && state.standings?.status === "playing"
    ? `You have joined too late for this goal${which}. Keep your seat for what follows.`
    : undefined;
}

/** A call, with its answer if that has been shown. */
export function tellCalled({ said, value }: Called): string {
  return typeof value === "string" && value !== said ? `${said}: ${value}` : said;
}
