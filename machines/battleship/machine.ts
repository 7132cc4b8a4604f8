import { produce } from "immer";
import { assign, setup } from "xstate";
import type { Game } from "../game.ts";
import { apply, computerIsToFire, outcome, refusal, start } from "./rules.ts";
import type { BattleshipTypes, Event, Rules, State } from "./types.ts";

const play = { guard: "allowed", actions: "apply", target: "checking" } as const;

const machine = setup({
  types: {} as { context: State; events: Event; input: Rules },
  guards: {
    allowed: ({ context, event }) => !refusal(context, event),
    isWon: ({ context }) => outcome(context) === "won",
    isLost: ({ context }) => outcome(context) === "lost",
    computerIsToFire: ({ context }) => computerIsToFire(context),
  },
  actions: {
    apply: assign(({ context, event }) => produce(context, (draft: State) => apply(draft, event))),
  },
}).createMachine({
  id: "battleship",
  context: ({ input }) => start(input),
  initial: "dealing",
  states: {
    dealing: { on: { dealt: play } },
    awaitingInput: { on: { fired: play } },
    replying: { on: { replied: play } },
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

export const battleship = {
  machine,
  start,
  refusal,
  apply,
  outcome,
} satisfies Game<BattleshipTypes>;
