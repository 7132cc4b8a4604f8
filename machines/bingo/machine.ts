import { assign, setup } from "xstate";
import { PLAY, wire } from "../chart.ts";
import type { Game } from "../game.ts";
import { outcome } from "./outcome.ts";
import { apply, refusal, start } from "./rules.ts";
import type { BingoTypes, Event, Rules, State } from "./types.ts";

const rules = { start, refusal, apply, outcome };
const { guards, next } = wire<BingoTypes>(rules);

/** A decided goal can be corrected, tied or followed by another, so `won` is not a final state. */
const moves = {
  called: PLAY,
  overran: PLAY,
  withdrawn: PLAY,
  corrected: PLAY,
  goalsChanged: PLAY,
  advanced: PLAY,
  claimed: PLAY,
  roundBegun: PLAY,
  skipSet: PLAY,
};

const machine = setup({
  types: {} as { context: State; events: Event; input: Rules },
  guards,
  actions: { apply: assign(next) },
}).createMachine({
  id: "bingo",
  context: ({ input }) => start(input),
  initial: "dealing",
  states: {
    dealing: { on: { dealt: PLAY } },
    awaitingInput: { on: moves },
    checking: {
      always: [
        { guard: "isWon", target: "won" },
        { guard: "isLost", target: "lost" },
        { target: "awaitingInput" },
      ],
    },
    won: { on: moves },
    lost: { on: moves },
  },
});

export const bingo = { machine, ...rules } satisfies Game<BingoTypes>;
