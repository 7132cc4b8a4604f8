import { assertEvent, assign, type SnapshotFrom, setup } from "xstate";
import { wiring } from "../core/game.ts";
import type { Event, Rules } from "./events.ts";
import { isOnShow, judge } from "./judge.ts";
import {
  addCall,
  addClaim,
  beginRound,
  changeGoals,
  claimFault,
  correctCall,
  correctionFault,
  deal,
  dealFault,
  goalChangeFault,
  hostFault,
  isTie,
  newBallFault,
  oldBallFault,
  refusalFault,
  refuseClaim,
  roundFault,
  setName,
  setPrize,
  setSkip,
  showAnswer,
  withAdvance,
  withdrawCall,
  withTie,
} from "./rules.ts";
import { emptyState, type State } from "./state.ts";

const { allows, applies } = wiring<State, Event>();

export const chart = setup({
  types: {} as { context: State; events: Event; input: Rules; tags: "decided" | "over" },
  guards: {
    cardsAreLegal: allows(["dealt"], dealFault),
    ballIsNew: allows(["called", "overran"], newBallFault),
    ballWasCalled: allows(["withdrawn", "answered"], oldBallFault),
    correctionFits: allows(["corrected"], correctionFault),
    goalsFit: allows(["goalsChanged"], goalChangeFault),
    claimIsTrue: allows(["claimed"], claimFault),
    claimTies: allows(
      ["claimed"],
      (state, claim) => !isTie(state, claim) || claimFault(state, claim),
    ),
    claimStands: allows(["refused"], refusalFault),
    roundFits: allows(["roundBegun"], roundFault),
    isHosted: allows(["skipSet", "named", "prizeSet"], hostFault),
    goalIsOpen: ({ context }) => !context.results[context.stage],
    winIsOnShow: ({ context }) => isOnShow(context),
    moreGoalsFollow: ({ context }) => context.stage < context.goals.length - 1,
    goalWasWon: ({ context }) => context.results[context.stage]?.won === true,
  },
  actions: {
    deal: assign(applies(["dealt"], deal)),
    addCall: assign(applies(["called", "overran"], addCall)),
    withdrawCall: assign(applies(["withdrawn"], withdrawCall)),
    correctCall: assign(applies(["corrected"], correctCall)),
    changeGoals: assign(applies(["goalsChanged"], changeGoals)),
    addClaim: assign(applies(["claimed"], addClaim)),
    addTie: assign(({ context, event }) => {
      assertEvent(event, "claimed");
      return withTie(context, event);
    }),
    refuseClaim: assign(applies(["refused"], refuseClaim)),
    beginRound: assign(applies(["roundBegun"], beginRound)),
    setSkip: assign(applies(["skipSet"], setSkip)),
    setName: assign(applies(["named"], setName)),
    setPrize: assign(applies(["prizeSet"], setPrize)),
    showAnswer: assign(applies(["answered"], showAnswer)),
    concede: assign({ advances: ({ context }) => withAdvance(context, true) }),
    moveOn: assign({ advances: ({ context }) => withAdvance(context, false) }),
    judgeFromFirstStage: assign({ results: ({ context }) => judge(context), stage: 0 }),
    nextStage: assign({ stage: ({ context }) => context.stage + 1 }),
  },
}).createMachine({
  id: "bingo",
  context: ({ input }) => emptyState(input),
  initial: "dealing",
  states: {
    dealing: {
      on: { dealt: { guard: "cardsAreLegal", actions: "deal", target: "round" } },
    },
    round: {
      // Any result can still be corrected, tied or played on from, so no state is final.
      on: {
        withdrawn: { guard: "ballWasCalled", actions: "withdrawCall", target: ".checking" },
        corrected: { guard: "correctionFits", actions: "correctCall", target: ".checking" },
        goalsChanged: {
          guard: "goalsFit",
          actions: ["moveOn", "changeGoals"],
          target: ".checking",
        },
        claimed: [
          { guard: "claimTies", actions: "addTie" },
          { guard: "claimIsTrue", actions: "addClaim", target: ".checking" },
        ],
        refused: { guard: "claimStands", actions: "refuseClaim", target: ".checking" },
        roundBegun: { guard: "roundFits", actions: "beginRound", target: ".checking" },
        overran: { guard: "ballIsNew", actions: "addCall", target: ".checking" },
        skipSet: { guard: "isHosted", actions: "setSkip" },
        named: { guard: "isHosted", actions: "setName" },
        prizeSet: { guard: "isHosted", actions: "setPrize", target: ".checking" },
        answered: { guard: "ballWasCalled", actions: "showAnswer" },
      },
      initial: "checking",
      states: {
        // A correction can reach back any distance, so the stages are walked from the first.
        checking: {
          entry: "judgeFromFirstStage",
          always: [
            { guard: "goalIsOpen", target: "awaitingInput" },
            { guard: "winIsOnShow", target: "stageWon" },
            { guard: "moreGoalsFollow", actions: "nextStage" },
            { guard: "goalWasWon", target: "won" },
            { target: "lost" },
          ],
        },
        awaitingInput: {
          on: {
            called: { guard: "ballIsNew", actions: "addCall", target: "checking" },
            advanced: { actions: "concede", target: "checking" },
          },
        },
        stageWon: {
          tags: "decided",
          on: {
            // The caller does not wait, so the call after a won stage starts the next.
            called: { guard: "ballIsNew", actions: ["moveOn", "addCall"], target: "checking" },
            advanced: { actions: "moveOn", target: "checking" },
          },
        },
        won: { tags: ["decided", "over"] },
        lost: { tags: ["decided", "over"] },
      },
    },
  },
});

export type Position = SnapshotFrom<typeof chart>;
