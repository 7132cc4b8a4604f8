import type { SnapshotFrom } from "xstate";
import { assign, setup } from "xstate";
import { wiring } from "../core/game.ts";
import {
  askUndo,
  beginGame,
  close,
  closingFault,
  countHint,
  crossedTheEnd,
  decline,
  duelFault,
  resign,
  reveal,
  ruleOnUndo,
  seal,
  sitDown,
  takeAim,
  takeAnswer,
} from "./duel.ts";
import { freshDuel } from "./duel-state.ts";
import type { DuelEvent, Event, Rules } from "./events.ts";
import { isDuel, levelOf } from "./events.ts";
import { allAreSunk } from "./fleet.ts";
import type { State } from "./rules.ts";
import {
  dealFault,
  fire,
  hasHit,
  moveShips,
  other,
  placeFleets,
  placeSecondFleet,
  placingFault,
  volleyFault,
} from "./rules.ts";

const { allows, applies } = wiring<State, Event>();

const SAID = [
  "sealed",
  "aimed",
  "answered",
  "askedUndo",
  "ruled",
  "tookHint",
  "resigned",
  "revealed",
  "declined",
] satisfies DuelEvent["type"][];

export const chart = setup({
  types: {} as {
    context: State;
    events: Event;
    input: Rules;
    tags: "dealing" | "replying" | "over";
  },
  guards: {
    fleetsAreLegal: allows(["dealt"], dealFault),
    shipsMayMove: allows(["placed"], placingFault),
    volleyIsLegal: allows(
      ["fired", "replied"],
      (state, volley) => isDuel(state.rules) || volleyFault(state, volley),
    ),
    mayBeSaid: allows(SAID, duelFault),
    crossedTheEnd: allows(SAID, (state, event) => !crossedTheEnd(state, event)),
    crossedResigning: allows(
      SAID,
      (state, event) =>
        !(crossedTheEnd(state, event) && state.duel.resigned[0]) || duelFault(state, event),
    ),
    mayClose: allows(["abandoned"], closingFault),
    secondFleetIsDue: ({ context }) => context.deal?.fleets[1] === null,
    fleetsAreDealt: ({ context }) => context.deal !== undefined,
    noFleetFits: ({ context }) => context.duel.unfit !== undefined,
    seatIsEmpty: ({ context }) => isDuel(context.rules) && context.name === undefined,
    bothAreSealed: ({ context }) => context.duel.next.every(Boolean),
    shooterIsComputer: ({ context }) => context.shooter === 1 && !!levelOf(context.rules),
    shooterIsOpponent: ({ context }) =>
      context.shooter === 1 && context.rules.opponent !== "two-player",
    // Only false answers can use up every cell and leave a ship afloat.
    sankLastShip: ({ context: { rules, shots, shooter } }) =>
      allAreSunk(rules, shots[shooter]) || shots[shooter].length === rules.rows * rules.columns,
    playsAlone: ({ context }) => context.rules.opponent === "solo",
    hitEarnsAnother: ({ context }) => context.rules.goAgain && hasHit(context),
    fleetIsStillSecret: ({ context }) => isDuel(context.rules) && !context.duel.revealed[0],
  },
  actions: {
    placeFleets: assign(applies(["dealt"], placeFleets)),
    moveShips: assign(applies(["placed"], moveShips)),
    placeSecondFleet: assign(applies(["placed"], placeSecondFleet)),
    decline: assign(applies(["declined"], decline)),
    close: assign(applies(["abandoned"], close)),
    fire: assign(applies(["fired", "replied"], fire)),
    passTurn: assign({ shooter: ({ context }) => other(context.shooter) }),
    sitDown: assign(applies(["satDown"], sitDown)),
    seal: assign(applies(["sealed"], seal)),
    beginGame: assign(({ context }) => beginGame(context)),
    takeAim: assign(applies(["aimed"], takeAim)),
    takeAnswer: assign(applies(["answered"], takeAnswer)),
    askUndo: assign(applies(["askedUndo"], askUndo)),
    ruleOnUndo: assign(applies(["ruled"], ruleOnUndo)),
    countHint: assign(applies(["tookHint"], countHint)),
    resign: assign(applies(["resigned"], resign)),
    reveal: assign(applies(["revealed"], reveal)),
    ignore: assign({}),
  },
}).createMachine({
  id: "battleship",
  context: ({ input }) => ({
    rules: input,
    shots: [[], []],
    lastVolley: [0, 0],
    shooter: 0,
    duel: freshDuel(),
  }),
  initial: "dealing",
  states: {
    dealing: {
      tags: "dealing",
      always: [
        { guard: "bothAreSealed", actions: "beginGame", target: "playing" },
        { guard: "secondFleetIsDue", target: "placing" },
        { guard: "fleetsAreDealt", target: "playing" },
      ],
      on: {
        dealt: { guard: "fleetsAreLegal", actions: "placeFleets" },
        abandoned: { guard: "mayClose", actions: "close", target: "over.abandoned" },
        satDown: { guard: "seatIsEmpty", actions: "sitDown" },
        sealed: { guard: "mayBeSaid", actions: "seal" },
      },
    },
    placing: {
      tags: "dealing",
      on: { placed: { guard: "shipsMayMove", actions: "placeSecondFleet", target: "playing" } },
    },
    playing: {
      // In a duel these can come at any moment.
      on: {
        askedUndo: { guard: "mayBeSaid", actions: "askUndo" },
        ruled: { guard: "mayBeSaid", actions: "ruleOnUndo" },
        tookHint: { guard: "mayBeSaid", actions: "countHint" },
        resigned: { guard: "mayBeSaid", actions: "resign", target: "ending" },
        abandoned: { guard: "mayClose", actions: "close", target: "over.abandoned" },
      },
      initial: "awaitingInput",
      states: {
        awaitingInput: {
          on: {
            fired: { guard: "volleyIsLegal", actions: "fire", target: "checking" },
            placed: { guard: "shipsMayMove", actions: "moveShips" },
            aimed: { guard: "mayBeSaid", actions: "takeAim", target: "aimed" },
          },
        },
        replying: {
          tags: "replying",
          on: { replied: { guard: "volleyIsLegal", actions: "fire", target: "checking" } },
        },
        // Only the machine that holds a fleet can say what a shot at it did.
        aimed: {
          on: { answered: { guard: "mayBeSaid", actions: "takeAnswer", target: "checking" } },
          initial: "awaitingAnswer",
          states: {
            awaitingAnswer: { always: { guard: "shooterIsOpponent", target: "answering" } },
            answering: { tags: "replying" },
          },
        },
        checking: {
          always: [
            { guard: "noFleetFits", target: "#battleship.ending" },
            { guard: "sankLastShip", target: "#battleship.ending" },
            { guard: "playsAlone", target: "awaitingInput" },
            { guard: "hitEarnsAnother", target: "nextVolley" },
            { actions: "passTurn", target: "nextVolley" },
          ],
        },
        nextVolley: {
          always: [{ guard: "shooterIsComputer", target: "replying" }, { target: "awaitingInput" }],
        },
      },
    },
    // Between two people at one keyboard somebody has won, so only an opponent can make a game
    // lost.
    ending: {
      always: [
        { guard: "fleetIsStillSecret", target: "revealing" },
        { guard: "shooterIsOpponent", target: "over.lost" },
        { target: "over.won" },
      ],
    },
    revealing: {
      tags: "replying",
      on: { revealed: { guard: "mayBeSaid", actions: "reveal", target: "ending" } },
    },
    over: {
      tags: "over",
      always: { guard: "bothAreSealed", actions: "beginGame", target: "playing" },
      on: {
        revealed: { guard: "mayBeSaid", actions: "reveal" },
        sealed: { guard: "mayBeSaid", actions: "seal" },
        declined: { guard: "mayBeSaid", actions: "decline" },
        abandoned: { guard: "mayClose", actions: "close" },
        aimed: { guard: "crossedTheEnd", actions: "ignore" },
        askedUndo: { guard: "crossedTheEnd", actions: "ignore" },
        tookHint: { guard: "crossedTheEnd", actions: "countHint" },
        ruled: { guard: "crossedResigning", actions: "ruleOnUndo" },
        answered: { guard: "crossedResigning", actions: "takeAnswer", target: "ending" },
        resigned: [
          { guard: "crossedResigning", actions: "resign", target: "ending" },
          { guard: "crossedTheEnd", actions: "ignore" },
        ],
      },
      initial: "won",
      states: { won: {}, lost: {}, abandoned: {} },
    },
  },
});

export type Position = SnapshotFrom<typeof chart>;
