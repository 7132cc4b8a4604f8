import { assign, setup } from "xstate";
import { PLAY, wire } from "../chart.ts";
import type { Game } from "../game.ts";
import { apply, computerIsToFire, outcome, refusal, start } from "./rules.ts";
import type { BattleshipTypes, Event, Rules, State } from "./types.ts";

const rules = { start, refusal, apply, outcome };
const { guards, next } = wire<BattleshipTypes>(rules);

const machine = setup({
  types: {} as { context: State; events: Event; input: Rules },
  guards: { ...guards, computerIsToFire: ({ context }) => computerIsToFire(context) },
  actions: { apply: assign(next) },
}).createMachine({
  id: "battleship",
  context: ({ input }) => start(input),
  initial: "dealing",
  states: {
    dealing: { on: { dealt: PLAY } },
    awaitingInput: { on: { fired: PLAY } },
    replying: { on: { replied: PLAY } },
    checking: {
      always: [
        { guard: "isWon", target: "won" },
        { guard: "isLost", target: "lost" },
        { guard: "computerIsToFire", target: "replying" },
        { target: "awaitingInput" },
      ],
    },
    won: {},
    lost: {},
  },
});

export const battleship = { machine, ...rules } satisfies Game<BattleshipTypes>;
