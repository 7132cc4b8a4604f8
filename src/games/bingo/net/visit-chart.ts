/** A guest's visit to a room, on a phone or in a terminal: their link, their seat and their claim. */

import * as v from "valibot";
import type { SnapshotFrom } from "xstate";
import { assign, forwardTo, fromCallback, not, sendTo, setup, stateIn } from "xstate";
import type { Called } from "../../../../machines/bingo/guest-view.ts";
import type { Connection, ConnectionListener } from "../../../network/connection.ts";
import { PROTOCOL, type Reason } from "../../../network/protocol.ts";
import { type AboutRoom, type Fate, FromRoom, type Hand, type Standings } from "./protocol.ts";

/** A claim with no answer after so long is better shouted, and after so much longer its link is given up. */
const SHOUT_MS = 1500;
const DEAD_MS = 5000;

/** Who is asking. With no token they only watch, and with no name they take only a seat that they had. */
export interface Visitor {
  readonly token?: string;
  readonly name?: string;
  readonly cards?: number;
}

interface Input {
  readonly visitor: Visitor;
  connect(listener: ConnectionListener): Connection;
}

/** What the room has told this guest. */
export interface Heard {
  readonly about?: AboutRoom;
  readonly standings?: Standings;
  readonly calls: readonly Called[];
  readonly hand?: Hand;
  readonly fates: readonly Fate[];
  /** The answer to a claim, until the next call. */
  readonly verdict?: { readonly valid: boolean; readonly message: string };
  /** The calls that the host has just taken back or corrected. */
  readonly takenBack?: string;
  /** Why the visit is over. */
  readonly ended?: Reason;
}

type Context = Input & Heard & { readonly claimedIn?: number };
type Order =
  | { readonly type: "say" | "insist"; readonly message: object }
  | { readonly type: "woke" | "networkChanged" };
type VisitEvent =
  | FromRoom
  | Order
  | { readonly type: "opened" | "claim" }
  | { readonly type: "lost"; readonly reason?: Reason }
  | { readonly type: "join"; readonly visitor: Visitor };

const connection = fromCallback<Order, Input>(({ input, sendBack, receive }) => {
  const line = input.connect({
    opened: () => sendBack({ type: "opened" }),
    lost: (reason) => sendBack({ type: "lost", reason }),
    heard(data) {
      const { success, output } = v.safeParse(FromRoom, data);
      if (success) sendBack(output);
    },
  });
  receive((order) => {
    if ("message" in order) line.send(order.message);
    if (order.type === "insist") line.expectAnswer(DEAD_MS);
    if (order.type === "woke") line.check();
    if (order.type === "networkChanged") line.reconnect();
  });
  return () => line.close();
});

function afterBoard(before: Heard, board: Extract<FromRoom, { type: "board" }>): Partial<Heard> {
  const { about = before.about, standings = before.standings, fates = before.fates } = board;
  const calls = [...before.calls.slice(0, board.kept), ...board.calls];
  const stand = new Set(calls.map(({ said }) => said));
  const gone =
    standings?.round === before.standings?.round
      ? before.calls.filter(({ said }) => !stand.has(said))
      : [];
  const amendment = gone.map((call) => {
    const instead = calls.at(before.calls.indexOf(call))?.said;
    const isNew = instead !== undefined && !before.calls.some(({ said }) => said === instead);
    return isNew ? `Correction: ${call.said} is now ${instead}.` : `Taken back: ${call.said}.`;
  });
  const stake = (of?: Standings): string => `${of?.round} ${of?.stage} ${of?.goal.name}`;
  const stands =
    !board.fates &&
    board.kept === before.calls.length &&
    board.calls.length === 0 &&
    stake(standings) === stake(before.standings);
  return {
    about,
    standings,
    fates,
    calls,
    takenBack: amendment.join(" ") || undefined,
    verdict: stands ? before.verdict : undefined,
  };
}

export const visitChart = setup({
  types: {} as { context: Context; events: VisitEvent; input: Input },
  actors: { connection },
  guards: {
    isFinal: ({ event }) => event.type === "lost" && event.reason !== undefined,
    doorIsOpen: ({ event }) => event.type === "unseated" && event.open,
    isConnected: stateIn("#connected"),
  },
  actions: {
    sayHello: sendTo("connection", ({ context }) => ({
      type: "say",
      message: { type: "hello", protocol: PROTOCOL, ...context.visitor },
    })),
    sendClaim: sendTo("connection", ({ context }) => ({
      type: "insist",
      message: { type: "claim", round: context.claimedIn },
    })),
    noteClaim: assign({ claimedIn: ({ context }) => context.standings?.round, verdict: undefined }),
    dropHand: assign({ hand: undefined }),
  },
}).createMachine({
  id: "visit",
  context: ({ input }) => ({ ...input, calls: [], fates: [] }),
  initial: "visiting",
  states: {
    visiting: {
      type: "parallel",
      invoke: { id: "connection", src: "connection", input: ({ context }) => context },
      on: {
        opened: { actions: "sayHello" },
        join: {
          actions: [
            assign({ visitor: ({ context, event }) => ({ ...context.visitor, ...event.visitor }) }),
            "sayHello",
          ],
        },
        board: { actions: assign(({ context, event }) => afterBoard(context, event)) },

        woke: { actions: forwardTo("connection") },
        networkChanged: { actions: forwardTo("connection") },
      },
      states: {
        link: {
          on: {
            seat: ".connected",
            unseated: ".connected",
            hostLeft: ".hostLeft",
            lost: {
              guard: "isFinal",
              actions: assign({ ended: ({ event }) => event.reason }),
              target: "#visit.ended",
            },
          },
          initial: "connecting",
          states: {
            connecting: {},
            connected: {
              id: "connected",
              on: { lost: { guard: not("isFinal"), target: "outOfTouch" } },
            },
            outOfTouch: {},
            hostLeft: {},
          },
        },
        seat: {
          on: {
            seat: { actions: assign({ hand: ({ event }) => event }), target: ".seated" },
            unseated: [
              { guard: "doorIsOpen", actions: "dropHand", target: ".atOpenDoor" },
              { actions: "dropHand", target: ".atClosedDoor" },
            ],
          },
          initial: "unknown",
          states: { unknown: {}, atOpenDoor: {}, atClosedDoor: {}, seated: {} },
        },
        // A dead link takes a claim without complaint, so it is kept until its verdict comes.
        claim: {
          on: {
            claim: [
              { guard: "isConnected", actions: "noteClaim", target: ".sent" },
              { actions: "noteClaim", target: ".unanswered" },
            ],
            verdict: { actions: assign({ verdict: ({ event }) => event }), target: ".none" },
          },
          initial: "none",
          states: {
            none: {},
            // Pressing again and again must not put off the advice to shout.
            sent: {
              entry: "sendClaim",
              after: { [SHOUT_MS]: "unanswered" },
              on: { claim: {}, seat: { actions: "sendClaim" } },
            },
            unanswered: { on: { claim: { actions: "noteClaim" }, seat: "sent" } },
          },
        },
      },
    },
    ended: {},
  },
});

export type VisitSnapshot = SnapshotFrom<typeof visitChart>;
