import { produce } from "immer";
import { assign, setup } from "xstate";
import type { Game } from "../game.ts";
import { outcome } from "./outcome.ts";
import { apply, refusal, start } from "./rules.ts";
import type { BingoTypes, Event, Rules, State } from "./types.ts";

const play = { guard: "allowed", actions: "apply", target: "checking" } as const;

/** Everything but a call is still open once a goal is decided, so `won` is not a final state. */
const apartFromCalls = {
  withdrawn: play,
  corrected: play,
  goalsChanged: play,
  advanced: play,
  claimed: play,
  roundBegun: play,
  skipSet: play,
};

const machine = setup({
  types: {} as { context: State; events: Event; input: Rules },
  guards: {
    allowed: ({ context, event }) => !refusal(context, event),
    isWon: ({ context }) => outcome(context) === "won",
    isLost: ({ context }) => outcome(context) === "lost",
  },
  actions: {
    apply: assign(({ context, event }) => produce(context, (draft: State) => apply(draft, event))),
  },
}).createMachine({
  id: "bingo",
  context: ({ input }) => start(input),
  initial: "dealing",
  states: {
    dealing: { on: { dealt: play } },
    awaitingInput: { on: { called: play, ...apartFromCalls } },
    checking: {
      always: [
        { guard: "isWon", target: "won" },
        { guard: "isLost", target: "lost" },
        { target: "awaitingInput" },
      ],
    },
    won: { on: apartFromCalls },
    lost: { on: apartFromCalls },
  },
});

export const bingo = { machine, start, refusal, apply, outcome } satisfies Game<BingoTypes>;
