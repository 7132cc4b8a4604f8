/** A phone: a visit for each of its players, what it remembers, and which of its panels is open. */

import { and, assign, enqueueActions, fromCallback, not, sendTo, setup } from "xstate";
import { likenessOfName } from "../../../lib/text.ts";
import type { Wish } from "../net/protocol.ts";
import { stateOf, type VisitState } from "../net/visit.ts";
import { type VisitSnapshot, visitChart } from "../net/visit-chart.ts";
import { type BrowserEvent, visitAs, watchBrowser } from "./link.ts";
import {
  type Memory,
  newPlayer,
  type Player,
  type Preference,
  recall,
  remember,
  seatsInAddress,
  withDaubs,
  withPlayer,
} from "./memory.ts";

export const PANELS = ["goal", "calls", "menu", "joining"] as const;
export type Panel = (typeof PANELS)[number];

export interface PhoneContext {
  readonly memory: Memory;
  /** The seats that came with the address. */
  readonly offered: readonly Player[];
  /** By token, for each visit that is running. One that has just started has no state yet. */
  readonly visits: Readonly<Partial<Record<string, VisitState>>>;
}

type Report = { readonly type: `xstate.snapshot.${string}`; readonly snapshot: VisitSnapshot };

export type PhoneEvent =
  | {
      readonly type: "daub";
      readonly edition: number;
      readonly squares: readonly string[];
      readonly on: boolean;
    }
  | { readonly type: "prefer"; readonly preference: Preference; readonly on: boolean }
  | { readonly type: "join"; readonly token: string; readonly name: string; readonly cards: number }
  | { readonly type: "wish"; readonly token: string; readonly wish: Wish }
  | { readonly type: "startAfresh" | "forget"; readonly token: string }
  | { readonly type: "open"; readonly panel: Panel }
  | { readonly type: "close" | "claim" | "addPlayer" | "takeSeats" | "declineSeats" | "stored" }
  | BrowserEvent
  | Report;

const browser = fromCallback(({ sendBack }) => {
  watchBrowser(sendBack);
  addEventListener("storage", () => sendBack({ type: "stored" }));
});

function reportIn(event: PhoneEvent): { token: string; visit: VisitState } | undefined {
  if (!("snapshot" in event)) return undefined;
  return { token: event.snapshot.context.visitor.token ?? "", visit: stateOf(event.snapshot) };
}

/** A player who has left this phone's game, and is added again by name, has their own seat back. */
function tokenToJoin({ memory, visits }: PhoneContext, { token, name }: Player): string {
  const isThem = (player: Player): boolean =>
    likenessOfName(player.name) === likenessOfName(name) &&
    visits[player.token]?.seat === "atOpenDoor";
  return memory.players.find(isThem)?.token ?? token;
}

/** Another tab may have written since, so each change is made to the memory as it is now. */
function changed(change: (memory: Memory) => Memory): Pick<PhoneContext, "memory"> {
  return { memory: remember(change(recall())) };
}

export const phoneChart = setup({
  types: {} as { context: PhoneContext; events: PhoneEvent },
  actors: { browser, visit: visitChart },
  guards: {
    isOfferedSeats: ({ context }) => context.offered.length > 0,
    hasSeatsOfItsOwn: ({ context }) => context.memory.players.some(({ name }) => name),
    allAreNamed: ({ context }) => context.memory.players.every(({ name }) => name),
    opens: ({ event }, panel: Panel) => event.type === "open" && event.panel === panel,
    seatChanges({ context, event }) {
      const report = reportIn(event);
      return (
        !!report &&
        (report.visit.seat === "seated") !== (context.visits[report.token]?.seat === "seated")
      );
    },
  },
  actions: {
    recall: assign({ memory: () => recall() }),
    noteVisit: assign(({ context, event }) => {
      const report = reportIn(event);
      if (!report || !(report.token in context.visits)) return {};
      const { token, visit } = report;
      const name = visit.hand?.name;
      const isNewName = name && name !== context.visits[token]?.hand?.name;
      const named = isNewName ? changed((memory) => withPlayer(memory, token, { name })) : {};
      return { ...named, visits: { ...context.visits, [token]: visit } };
    }),
    // Each player has one visit, whichever tab it was that added them.
    keepVisits: enqueueActions(({ context: { memory, visits }, enqueue }) => {
      const tokens = memory.players.map(({ token }) => token);
      for (const token of Object.keys(visits))
        if (!tokens.includes(token)) enqueue.stopChild(token);
      enqueue.assign({ visits: Object.fromEntries(tokens.map((token) => [token, visits[token]])) });
      for (const token of tokens.filter((each) => !(each in visits)))
        enqueue.spawnChild("visit", { id: token, input: visitAs({ token }), syncSnapshot: true });
    }),
    tellVisits: enqueueActions(({ context, event, enqueue }) => {
      for (const [token, visit] of Object.entries(context.visits))
        if (event.type !== "claim" || visit?.seat === "seated") enqueue.sendTo(token, event);
    }),
  },
}).createMachine({
  id: "phone",

  context: () => ({ offered: seatsInAddress(), memory: recall(), visits: {} }),
  initial: "opening",
  states: {
    opening: {
      always: [
        { guard: and(["isOfferedSeats", not("hasSeatsOfItsOwn")]), target: "asking" },
        { target: "visiting" },
      ],
    },
    asking: {
      on: {
        takeSeats: {
          actions: assign(({ context }) =>
            changed((memory) => ({ ...memory, players: [...context.offered] })),
          ),
          target: "visiting",
        },
        declineSeats: "visiting",
      },
    },
    visiting: {
      invoke: { src: "browser" },
      entry: [assign(() => changed((memory) => memory)), "keepVisits"],
      on: {
        "xstate.snapshot.*": [
          { guard: "seatChanges", actions: ["noteVisit", "keepVisits"], target: ".cards" },
          { actions: "noteVisit" },
        ],
        stored: { actions: ["recall", "keepVisits"] },
        woke: { actions: ["recall", "keepVisits", "tellVisits"] },
        networkChanged: { actions: "tellVisits" },
        claim: { actions: "tellVisits" },
        join: {
          actions: sendTo(
            ({ context, event }) => tokenToJoin(context, event),
            ({ event: { name, cards } }) => ({ type: "join", visitor: { name, cards } }),
          ),
        },
        wish: {
          actions: sendTo(
            ({ event }) => event.token,
            ({ event }) => event,
          ),
        },
        daub: { actions: assign(({ event }) => changed((memory) => withDaubs(memory, event))) },
        prefer: {
          actions: assign(({ event }) =>
            changed((memory) => ({ ...memory, [event.preference]: event.on })),
          ),
        },
        startAfresh: {
          actions: [
            assign(({ event }) =>
              changed((memory) => withPlayer(memory, event.token, newPlayer())),
            ),
            "keepVisits",
          ],
        },
        forget: {
          actions: [
            assign(({ event }) =>
              changed((memory) => ({
                ...memory,
                players: memory.players.filter(({ token }) => token !== event.token),
              })),
            ),
            "keepVisits",
          ],
        },
        addPlayer: [
          {
            guard: "allAreNamed",
            actions: [
              assign(() =>
                changed((memory) => ({ ...memory, players: [...memory.players, newPlayer()] })),
              ),
              "keepVisits",
            ],
            target: ".joining",
          },
          { target: ".joining" },
        ],
        open: PANELS.map((panel) => ({
          guard: { type: "opens", params: panel } as const,
          target: `.${panel}`,
        })),
        close: ".cards",
      },
      initial: "cards",
      states: { cards: {}, goal: {}, calls: {}, menu: {}, joining: {} },
    },
  },
});
