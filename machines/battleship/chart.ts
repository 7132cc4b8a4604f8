/** Battleship on one machine: against the computer, alone, or for two at one keyboard. */

import { assertEvent, assign, type SnapshotFrom, setup } from "xstate";
import { wiring } from "../core/game.ts";
import { type Event, levelOf, type Rules } from "./events.ts";
import * as rules from "./rules.ts";

export const { allows, applies, faultIn } = wiring<rules.State, Event, rules.Fault>();

export const chart = setup({
  types: {} as {
    context: rules.State;
    events: Event;
    input: Rules;
    tags: "dealing" | "replying" | "over";
  },
  guards: {
    fleetsAreLegal: allows(["dealt"], rules.dealFault),
    shipsMayMove: allows(["placed"], rules.placingFault),
    volleyIsLegal: allows(["fired", "replied"], rules.volleyFault),
    hasSecondFleet: ({ context }) => context.fleets[1] !== null,
    shooterIsComputer: ({ context }) => context.shooter === 1 && !!levelOf(context.rules),
    sankLastShip: ({ context }) => rules.sankLastShip(context),
    playsAlone: ({ context }) => context.rules.opponent === "solo",
    hitEarnsAnother: ({ context }) => rules.hitEarnsAnother(context),
  },
  actions: {
    placeFleets: assign(applies(["dealt"], rules.placeFleets)),
    moveShips: assign(applies(["placed"], rules.moveShips)),
    placeSecondFleet: assign(applies(["placed"], rules.placeSecondFleet)),
    fire: assign(({ context, event }) => {
      assertEvent(event, ["fired", "replied"]);
      return rules.afterVolley(context, event);
    }),
    passTurn: assign({ shooter: ({ context }) => rules.other(context.shooter) }),
  },
}).createMachine({
  id: "battleship",
  context: ({ input }) => rules.freshBattle(input),
  initial: "dealing",
  states: {
    dealing: {
      tags: "dealing",
      on: { dealt: { guard: "fleetsAreLegal", actions: "placeFleets", target: "placing" } },
    },
    placing: {
      tags: "dealing",
      always: { guard: "hasSecondFleet", target: "awaitingInput" },
      on: { placed: { guard: "shipsMayMove", actions: "placeSecondFleet" } },
    },
    awaitingInput: {
      on: {
        fired: { guard: "volleyIsLegal", actions: "fire", target: "checking" },
        placed: { guard: "shipsMayMove", actions: "moveShips" },
      },
    },
    replying: {
      tags: "replying",
      on: { replied: { guard: "volleyIsLegal", actions: "fire", target: "checking" } },
    },
    checking: {
      always: [
        { guard: "sankLastShip", target: "ending" },
        { guard: "playsAlone", target: "awaitingInput" },
        { guard: "hitEarnsAnother", target: "nextVolley" },
        { actions: "passTurn", target: "nextVolley" },
      ],
    },
    nextVolley: {
      always: [{ guard: "shooterIsComputer", target: "replying" }, { target: "awaitingInput" }],
    },
    // Between two people at one keyboard somebody has won, so only the computer can make a game lost.
    ending: { always: [{ guard: "shooterIsComputer", target: "lost" }, { target: "won" }] },
    won: { tags: "over" },
    lost: { tags: "over" },
  },
});

export type Position = SnapshotFrom<typeof chart>;
