/**
 * What a player's screen and a host's share: taking calls, and drawing balls by key or by the
 * clock.
 */

import { and, assign, forwardTo, fromPromise, not, sendTo, setup } from "xstate";
import type { Bingo, View } from "../../../../machines/bingo/view.ts";
import { nextOf } from "../../../../machines/core/lists.ts";
import type { Hint } from "../../../dialogue/commands.ts";
import type { Match, MatchReply, Step } from "../../../match/definition.ts";
import { rematch } from "../../../match/start.ts";
import { promptFor } from "../../../ui/game-screen.ts";
import { isClear, type PlayEvent, type PromptRef, promptMachine } from "../../../ui/prompt.ts";
import { type Navigation, theApp } from "../../../ui/screen.ts";
import { bodyOf } from "../../../ui/size.ts";
import { drawMove } from "../commands/calls.ts";
import { newRound, parseGoalChange } from "../commands/goals.ts";
import { verdictOf } from "../text/verdict.ts";
import { goalScreen } from "./goal-picker.tsx";
import { turnedPage } from "./player-picture.tsx";

/** The seconds that can stand between balls. */
const PACES = [0.5, 1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30];
const USUAL_PACE = 5;

/** A key that comes this soon after a guest's claim was meant for the game as it was before. */
const STARTLE_MS = 1200;

const KEY_HELP: Hint[] = [
  ["space", "draw the next ball"],
  ["tab, ↑ ↓", "let balls draw themselves, or pause; change the pace"],
];

interface Context {
  readonly match: Match<Bingo>;
  readonly prompt: PromptRef;
  readonly view: View;
  /** The steps of the latest line. */
  readonly steps: readonly Step<Bingo>[];
  readonly pace: number;
  /** The index of a card on the page that is shown. */
  readonly focus: number;
  /** Whether the room is shown how to join, in place of the ball. */
  readonly invites: boolean;
}

type CallingEvent =
  | PlayEvent<MatchReply<Bingo>>
  | { readonly type: "draw" | "keepDrawing" | "toggleCode" }
  | { readonly type: "pickGoals"; readonly forNewRound?: boolean };

export const callingMachine = setup({
  types: {} as { context: Context; events: CallingEvent; input: Match<Bingo> },
  actors: {
    prompt: promptMachine,
    voice: fromPromise(async ({ input }: { input: Match<Bingo> }) => input.follower?.caughtUp()),
  },
  delays: { pace: ({ context }) => context.pace * 1000 },
  guards: {
    startsByItself: ({ context: { match } }) =>
      !!match.sitting.settings.pace && match.count === 0 && !match.link,
    isHosted: ({ context }) => context.view.rules.hosted,
    asksForNewGame: ({ event }) => "reply" in event && event.reply.request === "new",
    mayDraw: ({ context }) => isClear(context.prompt) && !context.view.over,
    promptIsClear: ({ context }) => isClear(context.prompt),
    callsWereTyped: ({ context: { view } }) => !view.drawn && view.calls.length > 0,

    guestHasClaimed: ({ event }) =>
      "reply" in event && !!event.reply.remote && event.reply.steps.length > 0,

    // Anything but a call stops the balls from drawing themselves, and so does a win.
    stopsTheDraw: ({ context, event }) =>
      context.match.view.status !== "playing" ||
      !(
        "reply" in event &&
        event.reply.steps.some(({ before, after }) => after.calls.length > before.calls.length)
      ),
  },
  actions: {
    toPrompt: forwardTo("prompt"),
    draw: sendTo("prompt", { type: "prompt.play", input: { moveIn: drawMove } }),
    askToDraw: sendTo("prompt", (_, type: "draw" | "keepDrawing") => ({
      type: "prompt.ask",
      text: "You have been typing the calls. Let Parlor draw a ball?",
      yes: { type: "prompt.toScreen", event: { type } },
    })),
    follow: assign(({ context: { match, focus, invites }, event }) => {
      // Help leaves a checked card where it is.
      if ("reply" in event && event.reply.request) return {};
      const steps = "reply" in event ? event.reply.steps : [];
      return {
        view: match.view,
        steps,
        invites:
          invites &&
          !steps.some((step) => step.after.calls !== step.before.calls || verdictOf(step)),
        focus: steps.length > 0 ? winnerOr(focus, match.view) : focus,
      };
    }),
    changePace: assign(({ context }, step: number) => ({
      pace: nextOf(PACES, context.pace, step),
    })),
    turnPage: assign(({ context: { view, focus }, event }, step: number) => {
      if (!("frame" in event) || view.rules.hosted) return {};
      return { focus: turnedPage(view, bodyOf(event.frame), focus, step) };
    }),
    pickGoals: sendTo(theApp, ({ context: { view }, event }) => {
      const forNewRound = "forNewRound" in event && event.forNewRound;
      const picked = (goals = ""): Navigation => {
        const input = {
          moveIn: (now: View) => (forNewRound ? newRound : parseGoalChange)(goals, now),
        };
        return {
          type: "back",
          send: goals || forNewRound ? { type: "prompt.play", input } : undefined,
        };
      };
      return {
        type: "open",
        make: () => goalScreen(view.deck, forNewRound ? "the same again" : "no change", picked),
      };
    }),
    dealAgain: sendTo(theApp, ({ context: { match }, event }) => ({
      type: "open",
      replacing: 1,
      make: async () =>
        (await rematch(match, "reply" in event ? event.reply.like : undefined)).screen(),
    })),
  },
}).createMachine({
  id: "calling",
  context: ({ input: match, spawn }) => {
    const { view, sitting } = match;
    const { hosted } = view.rules;
    const hostsGreeting = view.deck.list
      ? "Press Space to draw, or type each call."
      : "Press Space to draw, or type each ball from your own cage.";
    const input = hosted
      ? promptFor(match, hostsGreeting, KEY_HELP, "the evening")
      : promptFor(match, `Type each ${view.deck.nouns.face} as it is called, and press Enter.`, [
          ...KEY_HELP,
          ["← →", "turn the page, with many cards"],
        ]);
    const prompt = spawn("prompt", { id: "prompt", input });
    const pace = sitting.settings.pace ?? USUAL_PACE;
    return {
      match,
      prompt,
      view,
      steps: [],
      pace,
      focus: winnerOr(0, view),
      invites: match.link !== undefined && view.calls.length === 0,
    };
  },
  on: {
    "key.*": { actions: "toPrompt" },
    "prompt.*": { actions: "toPrompt" },
    "key.left": { actions: { type: "turnPage", params: -1 } },
    "key.pageup": { actions: { type: "turnPage", params: -1 } },
    "key.right": { actions: { type: "turnPage", params: 1 } },
    "key.pagedown": { actions: { type: "turnPage", params: 1 } },
    pickGoals: { actions: "pickGoals" },
    toggleCode: { actions: assign({ invites: ({ context }) => !context.invites }) },
    replied: [
      { guard: "asksForNewGame", actions: "dealAgain" },
      {
        guard: "guestHasClaimed",
        actions: ["follow", sendTo(theApp, { type: "surface" })],
        target: ".claimed",
      },
      { actions: "follow" },
    ],

    draw: { actions: "draw" },
    keepDrawing: { actions: "draw", target: ".drawing" },
    interrupted: ".paused",
  },
  initial: "starting",
  states: {
    starting: { always: [{ guard: "startsByItself", target: "drawing" }, { target: "paused" }] },
    paused: {
      on: {
        "key.space": [
          {
            guard: and(["mayDraw", "callsWereTyped"]),
            actions: { type: "askToDraw", params: "draw" },
          },
          { guard: "mayDraw", actions: "draw" },
        ],
        "key.tab": [
          {
            guard: and(["mayDraw", "callsWereTyped"]),
            actions: { type: "askToDraw", params: "keepDrawing" },
          },
          { guard: "mayDraw", actions: "draw", target: "drawing" },
        ],
      },
    },
    // A ball or an undo that the host had begun must not run over the claim.
    claimed: {
      after: { [STARTLE_MS]: { guard: "promptIsClear", target: "paused" } },
      on: {
        "key.space": { guard: "promptIsClear", target: "paused" },
        "key.escape": { actions: "toPrompt", target: "paused" },
        "key.enter": {
          actions: sendTo("prompt", {
            type: "prompt.warn",
            text: "A guest has just claimed. Press Enter again to go on, or Esc.",
          }),
          target: "paused",
        },
      },
    },
    drawing: {
      on: {
        "key.tab": "paused",
        "key.space": { guard: "promptIsClear", actions: "draw", target: ".waiting" },
        "key.up": { actions: { type: "changePace", params: -1 }, target: ".waiting" },
        "key.down": { actions: { type: "changePace", params: 1 }, target: ".waiting" },
        // No ball may come out while a claim is being typed.
        "key.c": { guard: "isHosted", actions: "toPrompt", target: "paused" },
        replied: {
          guard: and(["stopsTheDraw", not("guestHasClaimed"), not("asksForNewGame")]),
          actions: "follow",
          target: "paused",
        },
      },
      initial: "waiting",
      states: {
        waiting: { after: { pace: "listening" } },
        listening: {
          invoke: {
            src: "voice",
            input: ({ context }) => context.match,
            onDone: { actions: "draw", target: "waiting" },
          },
        },
      },
    },
  },
});

/** A win on any page is brought into view. */
function winnerOr(focus: number, view: View): number {
  if (view.status !== "won" || view.rules.hosted) return focus;
  const [{ card }] = view.results[view.stage].winners.values();
  return view.cards.indexOf(card);
}
