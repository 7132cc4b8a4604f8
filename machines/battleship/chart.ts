import type { SnapshotFrom } from "xstate";
import { assign, setup } from "xstate";
import { wiring } from "../core/game.ts";
import type { Event, Rules } from "./events.ts";
import { levelOf } from "./events.ts";
import { allAreSunk } from "./fleet.ts";
import type { State } from "./rules.ts";
import {
  dealFault,
  fire,
  hasHit,
  moveShips,
  other,
  placeFleets,
  placingFault,
  volleyFault,
} from "./rules.ts";

const { allows, applies } = wiring<State, Event>();

export const chart = setup({
  types: {} as { context: State; events: Event; input: Rules; tags: "replying" | "over" },
  guards: {
    fleetsAreLegal: allows(["dealt"], dealFault),
    shipsMayMove: allows(["placed"], placingFault),
    volleyIsLegal: allows(["fired", "replied"], volleyFault),
    shooterIsComputer: ({ context }) => context.shooter === 1 && !!levelOf(context.rules),
    sankLastShip: ({ context }) => allAreSunk(context.rules, context.shots[context.shooter]),
    playsAlone: ({ context }) => context.rules.opponent === "solo",
    hitEarnsAnother: ({ context, event }) =>
      context.rules.goAgain && "cells" in event && hasHit(context, event),
  },
  actions: {
    placeFleets: assign(applies(["dealt"], placeFleets)),
    moveShips: assign(applies(["placed"], moveShips)),
    fire: assign(applies(["fired", "replied"], fire)),
    passTurn: assign({ shooter: ({ context }) => other(context.shooter) }),
  },
}).createMachine({
  id: "battleship",
  context: ({ input }) => ({ rules: input, shots: [[], []], lastVolley: [0, 0], shooter: 0 }),
  initial: "dealing",
  states: {
    dealing: {
      on: { dealt: { guard: "fleetsAreLegal", actions: "placeFleets", target: "awaitingInput" } },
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
    // Between two people somebody has won, so only the computer can make a game lost.
    ending: {
      always: [{ guard: "shooterIsComputer", target: "lost" }, { target: "won" }],
    },
    won: { tags: "over" },
    lost: { tags: "over" },
  },
});

export type Position = SnapshotFrom<typeof chart>;
