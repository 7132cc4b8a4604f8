import { and, assertEvent, assign, type SnapshotFrom, setup } from "xstate";
import { wiring } from "../core/game.ts";
import type { Event, Rules } from "./events.ts";
import { isOnShow, judge } from "./judge.ts";
import * as rules from "./rules.ts";
import { emptyState, type State } from "./state.ts";

export const { allows, applies, faultIn } = wiring<State, Event, rules.Fault>();

export const chart = setup({
  types: {} as { context: State; events: Event; input: Rules; tags: "decided" | "over" },
  guards: {
    cardsAreLegal: allows(["dealt"], rules.dealFault),
    ballIsNew: allows(["called", "overran"], rules.newBallFault),
    ballWasCalled: allows(["withdrawn", "answered"], rules.oldBallFault),
    correctionFits: allows(["corrected"], rules.correctionFault),
    goalsFit: allows(["goalsChanged"], rules.goalChangeFault),
    claimIsTrue: allows(["claimed"], rules.claimFault),
    claimTies: ({ context, event }) => event.type === "claimed" && rules.isTie(context, event),
    claimStands: allows(["refused"], rules.refusalFault),
    roundFits: allows(["roundBegun"], rules.roundFault),
    isHosted: allows(["skipSet", "named", "prizeSet"], rules.hostFault),
    goalIsOpen: ({ context }) => !context.results[context.stage],
    winIsOnShow: ({ context }) => isOnShow(context),
    moreGoalsFollow: ({ context }) => context.stage < context.goals.length - 1,
    goalWasWon: ({ context }) => context.results[context.stage]?.won === true,
  },
  actions: {
    deal: assign(applies(["dealt"], rules.deal)),
    addCall: assign(applies(["called", "overran"], rules.addCall)),
    withdrawCall: assign(applies(["withdrawn"], rules.withdrawCall)),
    correctCall: assign(applies(["corrected"], rules.correctCall)),
    changeGoals: assign(applies(["goalsChanged"], rules.changeGoals)),
    addClaim: assign(applies(["claimed"], rules.addClaim)),
    addTie: assign(({ context, event }) => {
      assertEvent(event, "claimed");
      return rules.withTie(context, event);
    }),
    refuseClaim: assign(applies(["refused"], rules.refuseClaim)),
    beginRound: assign(applies(["roundBegun"], rules.beginRound)),
    setSkip: assign(applies(["skipSet"], rules.setSkip)),
    setName: assign(applies(["named"], rules.setName)),
    setPrize: assign(applies(["prizeSet"], rules.setPrize)),
    showAnswer: assign(applies(["answered"], rules.showAnswer)),
    concede: assign({ advances: ({ context }) => rules.withAdvance(context, true) }),
    moveOn: assign({ advances: ({ context }) => rules.withAdvance(context, false) }),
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
          { guard: and(["claimTies", "claimIsTrue"]), actions: "addTie" },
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
