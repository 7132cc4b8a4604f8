/** Whether a duel's other side is there. While it is, each side is sent the moves that it lacks. */

import * as v from "valibot";
import { type AnyMachineSnapshot, assertEvent, assign, emit, fromCallback, setup } from "xstate";
import { DuelMoveSchema } from "../../../../machines/battleship/events.ts";
import type { Battleship } from "../../../../machines/battleship/view.ts";
import { eventsIn, refusalOf } from "../../../../machines/core/game.ts";
import type { Match, Move } from "../../../match/definition.ts";
import { isReason, REFUSALS, type Reason } from "../../../network/protocol.ts";
import { isUnfit } from "./proof.ts";
import { digestOf, type FromOpponent, movesOf } from "./protocol.ts";

/** The way to the other side, for as long as one connection lasts. */
export interface Wire {
  send(message: object): void;
  refuse(reason: Reason): void;
  /** Breaks the connection, so that both sides start again from their logs. */
  drop(): void;
}

interface Context {
  readonly match: Match<Battleship>;
  readonly wire?: Wire;
  /** How many of this side's moves the other had when it said hello. */
  readonly had: number;
  /** Why the other side will not be back. */
  readonly ended?: Reason;
}

export type LinkEvent = (FromOpponent | { readonly type: "lost"; readonly reason?: Reason }) & {
  readonly wire: Wire;
};

export const linkChart = setup({
  types: {} as {
    context: Context;
    events: LinkEvent;
    input: Match<Battleship>;
    emitted: { type: "changed" };
  },
  actors: {
    // A move is sent only once it is on disk.
    sendOurMoves: fromCallback(({ input: { match, wire, had } }: { input: Context }) => {
      let number = had;
      const send = (moves: readonly object[]): void => {
        for (const move of moves) wire?.send({ type: "move", number: number++, move });
      };
      send(movesOf(0, match.log).slice(had));
      return match.watch(({ steps }) => send(steps.flatMap(({ entry }) => movesOf(0, [entry]))));
    }),
  },
  guards: {
    isOurWire: ({ context, event }) => event.wire === context.wire,
    weHaveAbandoned: ({ context }) => context.match.view.phase?.offer === "closed",
    logsDiffer({ context, event }) {
      assertEvent(event, "hello");
      const said = movesOf(0, context.match.log);
      return (
        event.have > said.length ||
        (!!event.digest && event.digest !== digestOf(said.slice(0, event.have)))
      );
    },
    isFinal: ({ context, event }) =>
      event.wire === context.wire &&
      "reason" in event &&
      ["logs-differ", "abandoned"].includes(`${event.reason}`),
    hasReason: ({ event }) => "reason" in event && event.reason !== undefined,
  },
  actions: {
    refuse: ({ event }, reason: Reason) => event.wire.refuse(reason),
    meet: assign(({ event }) => ({
      wire: event.wire,
      had: "have" in event ? event.have : 0,
      ended: undefined,
    })),
    part: assign(({ event }, ended?: Reason) => ({
      wire: undefined,
      ended: "reason" in event && isReason(event.reason) ? event.reason : ended,
    })),
    announce: emit({ type: "changed" }),
    tellOfRefusal({ context, event }) {
      if ("reason" in event && isReason(event.reason))
        context.match.announce(`The other side refused a move. ${REFUSALS[event.reason]}`);
    },
    takeMove({ context, event }) {
      assertEvent(event, "move");
      take(context, event).catch(() => event.wire.drop());
    },
  },
}).createMachine({
  id: "link",
  context: ({ input: match }) => ({ match, had: 0 }),
  on: {
    hello: [
      { guard: "weHaveAbandoned", actions: { type: "refuse", params: "abandoned" } },
      {
        guard: "logsDiffer",
        actions: [
          { type: "refuse", params: "logs-differ" },
          { type: "part", params: "logs-differ" },
          "announce",
        ],
        target: ".away",
      },
      { actions: ["meet", "announce"], target: ".together" },
    ],
    move: { actions: { type: "refuse", params: "not-seated" } },
  },
  initial: "away",
  states: {
    away: { on: { lost: { guard: "hasReason", actions: ["part", "announce"] } } },
    together: {
      invoke: { src: "sendOurMoves", input: ({ context }) => context },
      on: {
        move: { guard: "isOurWire", actions: "takeMove" },
        refused: [
          { guard: "isFinal", actions: ["part", "announce"], target: "away" },
          { guard: "isOurWire", actions: "tellOfRefusal" },
        ],
        lost: { guard: "isOurWire", actions: ["part", "announce"], target: "away" },
      },
    },
  },
});

/** A move's place in the order is judged when its turn comes, after the moves before it. */
async function take(
  { match }: Context,
  { wire, number, move }: Extract<LinkEvent, { type: "move" }>,
): Promise<void> {
  const { success, output: event } = v.safeParse(DuelMoveSchema, { ...move, by: 1 });
  if (!success) return wire.refuse("malformed");
  await match.dispatch(1, (): Move<Battleship>[] => {
    const count = match.log
      .flatMap(eventsIn)
      .filter((logged) => "by" in logged && logged.by === 1).length;
    if (number > count) wire.refuse("out-of-order");
    if (number !== count) return [];
    if (!match.look((position: AnyMachineSnapshot) => position.can(event))) {
      const { reason } = match.look((position) =>
        refusalOf(match.definition.game, position, event),
      );
      wire.refuse(reason === "illegal" ? "illegal" : "out-of-turn");
      return [];
    }
    const mark = event.type === "answered" && {
      unfit: isUnfit(match.view, event.reports) || undefined,
    };
    return [{ intent: event.type, event: { ...event, ...mark } }];
  });
}
