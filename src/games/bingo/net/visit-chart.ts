/** A guest's visit to a room, on a phone or in a terminal: their link, their seat and their claim. */

import * as v from "valibot";
import type { SnapshotFrom } from "xstate";
import { assign, forwardTo, fromCallback, not, sendTo, setup, stateIn } from "xstate";
import type { Called } from "../../../../machines/bingo/guest-view.ts";
import type { Connection, ConnectionListener } from "../../../network/connection.ts";
import { PROTOCOL, type Reason } from "../../../network/protocol.ts";
import {
  type AboutRoom,
  type Fate,
  FromRoom,
  type Hand,
  type Showcase,
  type Standings,
  type Wish,
} from "./protocol.ts";

/** A claim with no answer after so long is better shouted, and after so much longer its link is given up. */
const SHOUT_MS = 1500;
const DEAD_MS = 5000;

/** After so long with no link, it is unlikely to come back by itself. */
const LONG_GONE_MS = 45_000;

/** Who is asking. With no token they only watch, and with no name they take only a seat that they had. */
export interface Visitor {
  readonly token?: string;
  readonly name?: string;
  readonly cards?: number;
}

export interface VisitInput {
  readonly visitor: Visitor;
  /** Whether to stay when turned away, in case the host opens the door or admits them. */
  readonly waits: boolean;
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
  readonly showcase?: Showcase;
  /** Why the latest wish was not granted. */
  readonly declined?: string;
  /** Why the visit is over. */
  readonly ended?: Reason;
}

type Context = VisitInput & Heard & { readonly claimedIn?: number };
type Order =
  | { readonly type: "say" | "insist"; readonly message: object }
  | { readonly type: "woke" | "networkChanged" };
type VisitEvent =
  | FromRoom
  | Order
  | { readonly type: "opened" | "displaced" | "claim" }
  | { readonly type: "wish"; readonly wish: Wish }
  | { readonly type: "lost"; readonly reason?: Reason }
  | { readonly type: "join"; readonly visitor: Visitor };

const connection = fromCallback<Order, VisitInput>(({ input, sendBack, receive }) => {
  const line = input.connect({
    opened: () => sendBack({ type: "opened" }),
    displaced: () => sendBack({ type: "displaced" }),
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

/** A verdict holds until the calls, the goal or the guest's own claims change. */
function afterBoard(before: Heard, board: Extract<FromRoom, { type: "board" }>): Heard {
  const { about = before.about, standings = before.standings, fates = before.fates } = board;
  const calls = [...before.calls.slice(0, board.kept), ...board.calls];
  const now = { about, standings, fates, calls, showcase: board.showcase };
  const basis = ({ standings: at, ...own }: Heard): string =>
    JSON.stringify([at?.edition, at?.stage, at?.goal.name, own.fates, own.calls]);
  return {
    ...now,
    verdict: before.verdict && basis(now) === basis(before) ? before.verdict : undefined,
  };
}

export const visitChart = setup({
  types: {} as { context: Context; events: VisitEvent; input: VisitInput },
  actors: { connection },
  guards: {
    isFinal: ({ event }) => event.type === "lost" && event.reason !== undefined,
    doorIsOpen: ({ event }) => event.type === "unseated" && event.open,
    waits: ({ context }) => context.waits,
    isRemoval: ({ event }) => event.type === "refused" && event.reason === "removed",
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
    takeHand: assign(({ event }) => (event.type === "seat" ? { hand: event } : {})),
    noteClaim: assign({ claimedIn: ({ context }) => context.standings?.round, verdict: undefined }),
    // A guest who has left must not be seated again by the name that they once gave.
    forgetName: assign({
      visitor: ({ context }) => ({ token: context.visitor.token }),
      verdict: undefined,
    }),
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
        wish: {
          actions: [
            assign({ declined: undefined }),
            sendTo("connection", ({ event }) => ({ type: "insist", message: event.wish })),
          ],
        },
        declined: { actions: assign({ declined: ({ event }) => event.message }) },
        board: { actions: assign(({ context, event }) => afterBoard(context, event)) },

        woke: { actions: forwardTo("connection") },
        networkChanged: { actions: forwardTo("connection") },
      },
      states: {
        link: {
          on: {
            seat: ".connected",
            unseated: ".connected",
            refused: [
              { guard: "waits", target: ".connected" },
              { actions: assign({ ended: ({ event }) => event.reason }), target: "#visit.ended" },
            ],
            displaced: ".displaced",
            hostLeft: ".hostLeft",
            lost: {
              guard: "isFinal",
              actions: assign({ ended: ({ event }) => event.reason }),
              target: "#visit.ended",
            },
          },
          initial: "connecting",
          states: {
            connecting: { after: { [LONG_GONE_MS]: "longGone" } },
            connected: {
              id: "connected",
              on: { lost: { guard: not("isFinal"), target: "outOfTouch" } },
            },
            outOfTouch: { after: { [LONG_GONE_MS]: "longGone" } },
            longGone: {},
            displaced: {},
            hostLeft: {},
          },
        },
        seat: {
          on: {
            seat: { actions: "takeHand", target: ".seated" },
            unseated: [{ guard: "doorIsOpen", target: ".atOpenDoor" }, { target: ".atClosedDoor" }],
            refused: [{ guard: "isRemoval", target: ".removed" }, { target: ".waiting" }],
            join: {
              actions: [
                assign({
                  visitor: ({ context, event }) => ({ ...context.visitor, ...event.visitor }),
                }),
                "sayHello",
              ],
              target: ".joining",
            },
          },
          initial: "unknown",
          states: {
            unknown: {},
            atOpenDoor: {},
            atClosedDoor: {},
            joining: {},
            // The room remembers these two, and seats them when the host lets it.
            waiting: {},
            removed: {},
            seated: {
              on: {
                unseated: [
                  { guard: "doorIsOpen", actions: "forgetName", target: "atOpenDoor" },
                  { actions: "forgetName", target: "atClosedDoor" },
                ],
              },
            },
          },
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
