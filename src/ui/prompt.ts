/**
 * The prompt that every game's screen has as its child: the line being typed, the message, and
 * questions. A character only ever types. It is Enter that acts.
 */

import type { ActorRefFrom, AnyEventObject } from "xstate";
import {
  and,
  assertEvent,
  assign,
  enqueueActions,
  fromCallback,
  fromPromise,
  sendParent,
  sendTo,
  setup,
} from "xstate";
import type { GameTypes } from "../../machines/core/game.ts";
import { MAX_LINE_BYTES, wordOf } from "../match/commands.ts";
import type { Hint, Move } from "../match/definition.ts";
import type { Match, Reply } from "../match/match.ts";
import type { Message } from "./components/frame.tsx";
import { isNews, joinRefusals, messageOfReply, pagesFor, replayOf } from "./replies.ts";
import type { Interrupted, KeyEvent } from "./screen.ts";
import { problemIn, theApp } from "./screen.ts";

interface Question {
  readonly text: string;
  /** What a yes sends, and to whom. */
  readonly yes: readonly [to: "app" | "game", event: AnyEventObject];
}

export interface PromptInput {
  readonly match: Match;
  readonly greeting: string;
  /** The game's own keys, for help. */
  readonly keys: readonly Hint[];
  /** What must not be left by a slip, such as "the evening". */
  readonly guarded?: string;
}

interface Context extends PromptInput {
  readonly text: string;
  readonly message: Message;
  readonly question?: Question;
  /** The line that is being acted on. */
  readonly line: string;
  /** A move that the screen has made itself, in place of a line. */
  readonly move?: Move<GameTypes>;
  /** A refusal earlier in this paste, which the lines after it must not hide. */
  readonly refusedInPaste?: string;
}

export type PromptEvent =
  | { readonly type: "prompt.enter"; readonly line: string }
  | { readonly type: "prompt.play"; readonly move: Move<GameTypes> }
  | { readonly type: "prompt.ask"; readonly question: Question }
  | { readonly type: "prompt.set"; readonly text: string }
  | { readonly type: "prompt.warn"; readonly text: string }
  | { readonly type: "prompt.quit" };

export interface Replied<T extends GameTypes = GameTypes> {
  readonly type: "replied";
  readonly reply: Reply<T>;
}

/** Something has changed on another machine that needs a new frame, and no more. */
interface Stirred {
  readonly type: "stirred";
}

/** What a game's screen must take: keys, the prompt's own events to pass on, and news. */
export type PlayEvent<T extends GameTypes> =
  | KeyEvent
  | PromptEvent
  | Interrupted
  | Replied<T>
  | { readonly type: "newGame"; readonly like?: T["view"] };

const YES = /^y(?:es|eah|ep)?$/i;
const NO = /^no?$|^nope$/i;

export const promptMachine = setup({
  types: {} as {
    context: Context;
    events: KeyEvent | PromptEvent | Replied | Stirred;
    input: PromptInput;
    tags: "busy";
  },
  actors: {
    submit: fromPromise(({ input }: { input: Context }) =>
      input.match.submit(input.move ?? input.line),
    ),
    // The prompt holds the match open for as long as its screen is.
    listen: fromCallback(
      ({ input: match, sendBack }: { input: Match; sendBack(event: Replied | Stirred): void }) => {
        match.isOnScreen = true;
        const stop = match.subscribe({
          hear: (reply) =>
            sendBack(isNews(reply) ? { type: "replied", reply } : { type: "stirred" }),
        });
        return () => {
          stop();
          match.close();
        };
      },
    ),
  },
  guards: {
    isTyping: ({ context }) => context.text.trim() !== "",
    endsPastedLine: ({ context, event }) =>
      "endsLine" in event &&
      event.endsLine === true &&
      `${context.text}${event.text}`.trim() !== "",
    isAsking: ({ context }) => Boolean(context.question ?? context.match.pending),
    saidYes: ({ context }) => Boolean(context.question) && YES.test(context.line),
    saidNo: ({ context }) => Boolean(context.question) && NO.test(context.line),
    saidNeither: ({ context: { question, match, line } }) =>
      Boolean(question) && match.preview(line).intent === undefined,
    offersNewGame: ({ context }) => wordOf(context.line) === "new" && !/^new$/i.test(context.line),
    isUnderWay: ({ context: { match } }) =>
      match.now.count > 0 &&
      !match.now.position.hasTag("over") &&
      !match.definition.undoIsAMove?.(match.view),
    canGoBack: ({ event }) => "frame" in event && !event.onFirstScreen,
    needsCaution: ({ context: { match, line } }) => match.preview(line).caution !== undefined,
    showsRefusal: ({ context }) => context.message.style === "bad",
    // Keys that were meant for the game would act on the screen beneath it.
    isHardToLeave: ({ context: { match, guarded } }) =>
      guarded !== undefined ||
      (!match.now.position.hasTag("over") && (match.now.count > 0 || match.link !== undefined)),
    isGuarded: ({ context }) => context.guarded !== undefined,
  },
  actions: {
    type: assign(({ context, event }) => {
      if (!("name" in event)) return {};
      // One character past the limit is kept, so that the line is refused and not cut.
      const text = (context.text + (event.text ?? "")).trimStart().slice(0, MAX_LINE_BYTES + 1);
      return { text, refusedInPaste: event.continues ? context.refusedInPaste : undefined };
    }),
    erase: assign({ text: ({ context }) => [...context.text].slice(0, -1).join("") }),
    clear: assign({ text: "" }),
    takeLine: assign(({ context }) => ({ line: context.text.trim(), text: "" })),
    ask: enqueueActions(({ enqueue }, { text, yes }: Question) => {
      enqueue.assign({ question: { text: `${text} (y/n)`, yes } });
      enqueue.sendParent({ type: "interrupted" });
    }),
    sendYes: enqueueActions(({ context: { question }, enqueue }) => {
      if (question?.yes[0] === "game") enqueue.sendParent(question.yes[1]);
      else if (question) enqueue.sendTo(({ system }) => system.get("app"), question.yes[1]);
    }),
    dropQuestion: assign({ question: undefined, message: { text: "" } }),
    dropCommand: ({ context }) => context.match.forgetPending(),
    tell: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, "replied");
      const refused = event.reply.remote
        ? undefined
        : joinRefusals(context.refusedInPaste, event.reply.refused);
      if (!event.reply.request)
        enqueue.assign({ message: messageOfReply(context.match, event.reply, refused) });
      enqueue.assign({ refusedInPaste: refused });
      enqueue.sendParent(event);
    }),
    follow: enqueueActions(({ context, enqueue }, { request, answer, like }: Reply) => {
      const make =
        request === "help" || answer.length > 1 ? pagesFor(context, request, answer) : undefined;
      if (make) enqueue.sendTo(theApp, { type: "open", make });
      if (request === "replay")
        enqueue.sendTo(theApp, { type: "open", make: () => replayOf(context.match) });
      if (request === "new") enqueue.sendParent({ type: "newGame", like });
      if (request === "quit") enqueue.raise({ type: "prompt.quit" });
    }),
  },
}).createMachine({
  id: "prompt",
  context: ({ input }) => {
    const greeting = input.match.now.count > 0 ? "Resumed." : input.greeting;
    return {
      ...input,
      text: "",
      line: "",
      message: { text: input.match.sitting.notice ?? greeting },
    };
  },
  invoke: { src: "listen", input: ({ context }) => context.match },
  on: {
    replied: { actions: "tell" },
    stirred: { actions: assign({}) },

    "prompt.set": {
      actions: assign(({ context: { message }, event }) => ({
        text: event.text,
        // The screen has taken a line or a key itself, so a refusal of an earlier one is stale.
        message: message.style === "bad" ? { text: "" } : message,
      })),
    },
    "prompt.warn": {
      actions: assign({ message: ({ event }) => ({ text: event.text, style: "bad" }) }),
    },
    "prompt.ask": { actions: { type: "ask", params: ({ event }) => event.question } },
    "prompt.quit": [
      {
        guard: "isGuarded",
        actions: { type: "ask", params: ({ context }) => leaving(context, "end") },
      },
      { actions: sendTo(theApp, { type: "end" }) },
    ],
  },
  initial: "ready",
  states: {
    ready: {
      on: {
        "key.*": { actions: "type" },
        "key.backspace": { actions: "erase" },
        "key.ctrl+u": { actions: "clear" },
        "key.enter": { guard: "isTyping", actions: ["type", "takeLine"], target: "reading" },
        "key.paste": [
          { guard: "endsPastedLine", actions: ["type", "takeLine"], target: "reading" },
          { actions: "type" },
        ],
        "key.escape": [
          { guard: "isTyping", actions: "clear" },
          { guard: "isAsking", actions: ["dropCommand", "dropQuestion"] },
          { guard: "showsRefusal", actions: "dropQuestion" },
          {
            guard: and(["isHardToLeave", "canGoBack"]),
            actions: { type: "ask", params: ({ context }) => leaving(context, "back") },
          },
          { actions: sendTo(theApp, { type: "back" }) },
        ],
        "prompt.play": { actions: assign({ move: ({ event }) => event.move }), target: "playing" },
        "prompt.enter": {
          actions: assign({ line: ({ event }) => event.line, refusedInPaste: undefined }),
          target: "playing",
        },
      },
    },
    reading: {
      always: [
        { guard: "saidYes", actions: ["sendYes", "dropQuestion"], target: "ready" },
        { guard: "saidNo", actions: "dropQuestion", target: "ready" },
        { guard: "saidNeither", target: "ready" },
        {
          guard: and(["offersNewGame", "isUnderWay"]),
          actions: { type: "ask", params: ({ context }) => startingAgain(context) },
          target: "ready",
        },
        { guard: "offersNewGame", actions: sendParent({ type: "newGame" }), target: "ready" },
        {
          guard: "needsCaution",
          actions: { type: "ask", params: ({ context }) => cautionOn(context) },
          target: "ready",
        },
        // Any other line that can be played means no.
        { actions: assign({ question: undefined }), target: "playing" },
      ],
    },
    playing: {
      tags: "busy",
      exit: assign({ move: undefined }),
      invoke: {
        src: "submit",
        input: ({ context }) => context,
        onDone: {
          actions: { type: "follow", params: ({ event }) => event.output },
          target: "ready",
        },
        onError: {
          actions: [
            assign({ message: ({ event }) => ({ text: problemIn(event.error), style: "bad" }) }),
            sendParent({ type: "interrupted" }),
          ],
          target: "ready",
        },
      },
    },
  },
});

export type PromptRef = ActorRefFrom<typeof promptMachine>;

/** Whether nothing is typed or asked, so that keys such as Space are the game's own. */
export function isClear(prompt: PromptRef): boolean {
  const { text, question, match } = prompt.getSnapshot().context;
  return !text && !question && !match.pending;
}

/** The line so far, for a screen that takes some lines itself. */
export function typedAt(prompt: PromptRef): string {
  return prompt.getSnapshot().context.text.trim().toLowerCase();
}

/** What Enter will do with the line so far. */
export function intentOf({ match, text, question }: Context): string {
  const line = text.trim();
  if (question && (YES.test(line) || NO.test(line))) return YES.test(line) ? "say yes" : "say no";
  const { intent, refused } = match.preview(line);
  return intent ?? (refused ? `will be refused: ${refused}` : "nothing yet");
}

function cautionOn({ match, line }: Context): Question {
  return { text: `${match.preview(line).caution}`, yes: ["game", { type: "prompt.enter", line }] };
}

function leaving({ guarded = "this game" }: Context, type: "back" | "end"): Question {
  return {
    text: `${type === "end" ? "Quit" : "Leave"} ${guarded}? It stays saved.`,
    yes: ["app", { type }],
  };
}

function startingAgain({ match }: Context): Question {
  const kept = match.definition.newIsAMove?.(match.view)
    ? "Undo brings this one back."
    : "This one stays saved.";
  return { text: `Start a new game? ${kept}`, yes: ["game", { type: "newGame" }] };
}
