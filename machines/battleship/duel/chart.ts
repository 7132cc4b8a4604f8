/**
 * One side of a game between two machines. Each hears the other's moves in order, but two that
 * cross on the way reach the two logs in opposite orders. So this chart takes whatever the other
 * side can have sent before it heard, and ends in the same state whichever comes first.
 */

import { and, assign, or, raise, type SnapshotFrom, setup, stateIn } from "xstate";
import { wiring } from "../../core/game.ts";
import type { DuelEvent, Rules } from "../events.ts";
import {
  type Fault,
  freshBattle,
  hitEarnsAnother,
  other,
  sankLastShip,
  volleyFault,
} from "../rules.ts";
import * as rules from "./rules.ts";
import { type DuelState, freshDuel } from "./state.ts";

/** What one region tells the others. No log holds these. */
type Signal = { readonly type: "began" | "undoWasRuled" };

export const { allows, applies, faultIn } = wiring<DuelState, DuelEvent | Signal, Fault>();

const duelSetup = setup({
  types: {} as {
    context: DuelState;
    events: DuelEvent | Signal;
    input: Rules;
    tags: "dealing" | "replying" | "over";
  },
  guards: {
    ours: ({ event }) => "by" in event && event.by === 0,
    theirs: ({ event }) => "by" in event && event.by === 1,
    sealIsSound: allows(["sealed"], rules.sealFault),
    volleyIsLegal: allows(["aimed"], volleyFault),
    answerFits: allows(["answered"], rules.answerFault),
    hasShotToUndo: allows(["askedUndo"], rules.undoFault),
    hasHintsLeft: allows(["tookHint"], rules.hintFault),
    weShoot: ({ context }) => context.shooter === 0,
    noFleetFits: ({ context }) => context.duel.unfit !== undefined,
    sankLastShip: ({ context }) => sankLastShip(context),
    hitEarnsAnother: ({ context }) => hitEarnsAnother(context),
    weResigned: ({ context }) => context.duel.resigned[0],
    theyHaveNotResigned: ({ context }) => !context.duel.resigned[1],
    nobodyAsks: stateIn("#nobodyAsks"),
    theyDoNotAsk: or([stateIn("#nobodyAsks"), stateIn("#weAsk")]),
    betweenShots: or([stateIn("#ourShot"), stateIn("#theirShot")]),
    inPlay: stateIn("#playing"),
    awaitingProof: stateIn("#awaitingProof"),
    nothingIsOwed: or([stateIn("#noGameYet"), stateIn("#proved")]),
    weOweNothing: or([stateIn("#noGameYet"), stateIn("#awaitingProof"), stateIn("#proved")]),
  },
  actions: {
    sitDown: assign(applies(["satDown"], rules.sitDown)),
    offerFleet: assign(applies(["sealed"], rules.offerFleet)),
    beginGame: assign(({ context }) => rules.beginGame(context)),
    takeAim: assign(applies(["aimed"], rules.takeAim)),
    takeAnswer: assign(applies(["answered"], rules.takeAnswer)),
    passTurn: assign({ shooter: ({ context }) => other(context.shooter) }),
    ruleOnUndo: assign(applies(["ruled"], rules.ruleOnUndo)),
    countHint: assign(applies(["tookHint"], rules.countHint)),
    resign: assign(applies(["resigned"], rules.resign)),
    reveal: assign(applies(["revealed"], rules.reveal)),
    signalBegan: raise({ type: "began" }),
    signalRuling: raise({ type: "undoWasRuled" }),
    // The move is logged, so that the two sides' counts stay in step.
    ignore: assign({}),
  },
});

const turn = duelSetup.createStateConfig({
  initial: "noGameYet",
  states: {
    noGameYet: {
      id: "noGameYet",
      tags: "dealing",
      on: { began: "playing", abandoned: "abandoned" },
    },
    playing: {
      id: "playing",
      on: {
        tookHint: { guard: "hasHintsLeft", actions: "countHint" },
        resigned: { actions: "resign", target: "revealing" },
        undoWasRuled: ".nextVolley",
        abandoned: "abandoned",
      },
      initial: "nextVolley",
      states: {
        nextVolley: { always: [{ guard: "weShoot", target: "ourShot" }, { target: "theirShot" }] },
        ourShot: {
          id: "ourShot",
          on: {
            aimed: {
              guard: and(["ours", "nobodyAsks", "volleyIsLegal"]),
              actions: "takeAim",
              target: "awaitingAnswer",
            },
          },
        },
        // Only the machine that holds a fleet can say what a shot at it did.
        awaitingAnswer: {
          on: {
            answered: {
              guard: and(["theirs", "answerFits"]),
              actions: "takeAnswer",
              target: "checking",
            },
          },
        },
        // They may have fired before they heard that we were asking for an undo.
        theirShot: {
          id: "theirShot",
          on: {
            aimed: {
              guard: and(["theirs", "theyDoNotAsk", "volleyIsLegal"]),
              actions: "takeAim",
              target: "answering",
            },
          },
        },
        answering: {
          tags: "replying",
          on: {
            answered: {
              guard: and(["ours", "answerFits"]),
              actions: "takeAnswer",
              target: "checking",
            },
          },
        },
        checking: {
          always: [
            { guard: "noFleetFits", target: "#revealing" },
            { guard: "sankLastShip", target: "#revealing" },
            { guard: "hitEarnsAnother", target: "nextVolley" },
            { actions: "passTurn", target: "nextVolley" },
          ],
        },
      },
    },
    revealing: {
      id: "revealing",
      tags: "replying",
      on: { revealed: { guard: "ours", actions: "reveal", target: "awaitingProof" } },
    },
    // Until their fleet comes, so may anything that they sent before they heard of the end.
    awaitingProof: {
      id: "awaitingProof",
      tags: "over",
      on: {
        revealed: { guard: "theirs", actions: "reveal", target: "proved" },
        answered: { guard: and(["theirs", "answerFits"]), actions: "takeAnswer" },
        resigned: [
          { guard: and(["theirs", "weResigned", "theyHaveNotResigned"]), actions: "resign" },
          { guard: and(["theirs", "theyHaveNotResigned"]), actions: "ignore" },
        ],
        tookHint: { guard: and(["theirs", "hasHintsLeft"]), actions: "countHint" },
        aimed: { guard: and(["theirs", "weResigned"]), actions: "ignore" },
        askedUndo: { guard: and(["theirs", "weResigned"]), actions: "ignore" },
      },
    },
    proved: { id: "proved", tags: "over", on: { began: "playing" } },
    abandoned: { tags: "over" },
  },
});

const undo = duelSetup.createStateConfig({
  initial: "nobodyAsks",
  on: { began: ".nobodyAsks" },
  states: {
    nobodyAsks: {
      id: "nobodyAsks",
      on: {
        askedUndo: [
          { guard: and(["ours", "betweenShots", "hasShotToUndo"]), target: "weAsk" },
          { guard: and(["theirs", "inPlay", "hasShotToUndo"]), target: "theyAsk" },
        ],
      },
    },
    weAsk: {
      id: "weAsk",
      on: {
        // Two requests that cross cancel each other.
        askedUndo: { guard: and(["theirs", "inPlay", "hasShotToUndo"]), target: "nobodyAsks" },
        ruled: [
          {
            guard: and(["theirs", "inPlay"]),
            actions: ["ruleOnUndo", "signalRuling"],
            target: "nobodyAsks",
          },
          {
            guard: and(["theirs", "awaitingProof", "weResigned"]),
            actions: "ruleOnUndo",
            target: "nobodyAsks",
          },
        ],
      },
    },
    theyAsk: {
      on: {
        ruled: {
          guard: and(["ours", "betweenShots"]),
          actions: ["ruleOnUndo", "signalRuling"],
          target: "nobodyAsks",
        },
      },
    },
  },
});

/** The fleets for the next game, whether that is the first or a rematch. */
const offer = duelSetup.createStateConfig({
  initial: "open",
  states: {
    open: {
      on: {
        sealed: [
          {
            guard: and(["ours", "weOweNothing", "sealIsSound"]),
            actions: "offerFleet",
            target: "ours",
          },
          {
            guard: and(["nothingIsOwed", "sealIsSound"]),
            actions: "offerFleet",
            target: "theirs",
          },
        ],
        abandoned: "closed",
      },
      initial: "none",
      states: { none: {}, declined: {} },
    },
    ours: {
      on: {
        sealed: {
          guard: and(["theirs", "nothingIsOwed", "sealIsSound"]),
          actions: ["offerFleet", "beginGame", "signalBegan"],
          target: "open",
        },
        declined: { guard: "theirs", target: "open.declined" },
        abandoned: "closed",
      },
    },
    theirs: {
      on: {
        sealed: {
          guard: and(["ours", "sealIsSound"]),
          actions: ["offerFleet", "beginGame", "signalBegan"],
          target: "open",
        },
        declined: { guard: "ours", target: "open.declined" },
        abandoned: "closed",
      },
    },
    closed: {},
  },
});

export const duelChart = duelSetup.createMachine({
  id: "duel",
  context: ({ input }) => ({
    ...freshBattle(input),
    name: "",
    offered: [undefined, undefined],
    duel: freshDuel(),
  }),
  initial: "dealing",
  states: {
    dealing: { tags: "dealing", on: { satDown: { actions: "sitDown", target: "seated" } } },
    seated: { type: "parallel", states: { turn, undo, offer } },
  },
});

export type DuelPosition = SnapshotFrom<typeof duelChart>;
