/**
 * The prompt, which a screen has as its child: the line being typed, the message, and questions.
 * A character only ever types. It is Enter that acts.
 */

import type { ActorRefFrom, AnyEventObject } from "xstate";
import {
  assign,
  enqueueActions,
  fromCallback,
  fromPromise,
  not,
  raise,
  sendParent,
  sendTo,
  setup,
} from "xstate";
import { type Hint, MAX_LINE_BYTES } from "../dialogue/commands.ts";
import type { Dialogue, Input, Preview, Reply } from "../dialogue/dialogue.ts";
import { withCommand } from "../dialogue/dialogue.ts";
import type { Message } from "./components/frame.tsx";
import { joinRefusals, messageOfReply } from "./replies.ts";
import { type Interrupted, type KeyEvent, type MakeScreen, problemIn, theApp } from "./screen.ts";
import { pagesScreen } from "./screens/pages.tsx";

export interface PromptInput {
  readonly dialogue: Dialogue;
  /** The heading of an answer that is too long for the message. */
  readonly title: string;
  readonly greeting: string;
  /** The screen's own keys, for help. */
  readonly keys: readonly Hint[];
  readonly replay?: MakeScreen;
  /** What to ask before the screen is left, or the program ended, if anything. */
  cautionOn(way: "back" | "end"): string | undefined;
}

/** What a yes does. */
type Consent = PromptEvent | { readonly type: "leave"; readonly way: "back" | "end" };

interface Context extends PromptInput {
  readonly text: string;
  readonly message: Message;
  /** The line that is being acted on, or the screen's own move. */
  readonly input: Input;
  /** The latest question. */
  readonly question: { readonly text: string; readonly yes: Consent };
  /** The command that is waiting for its argument. */
  readonly incomplete?: string;
  /** A refusal earlier in this paste, which the lines after it must not hide. */
  readonly refusedInPaste?: string;
}

type PromptEvent =
  | { readonly type: "prompt.play"; readonly input: Input }
  | { readonly type: "prompt.ask"; readonly text: string; readonly yes: Consent }
  | { readonly type: "prompt.toScreen"; readonly event: AnyEventObject }
  | { readonly type: "prompt.set"; readonly text: string }
  | { readonly type: "prompt.warn"; readonly text: string }
  | { readonly type: "prompt.quit" };

interface Replied<R extends Reply = Reply> {
  readonly type: "replied";
  readonly reply: R;
}

/** What a screen with a prompt must take: keys, the prompt's own events to pass on, and replies. */
export type PlayEvent<R extends Reply = Reply> = KeyEvent | PromptEvent | Interrupted | Replied<R>;

const YES = /^y(?:es|eah|ep)?$/i;
const NO = /^no?$|^nope$/i;

function previewIn({ dialogue, input }: Pick<Context, "dialogue" | "input">): Preview {
  return typeof input === "string" ? dialogue.preview(input) : {};
}

function carryingOut(context: Context): PromptEvent {
  const event = previewIn(context).onScreen;
  return event ? { type: "prompt.toScreen", event } : { type: "prompt.play", input: context.input };
}

function askToLeave(way: "back" | "end"): (args: { context: Context }) => PromptEvent {
  return ({ context }) => ({
    type: "prompt.ask",
    text: `${context.cautionOn(way)}`,
    yes: { type: "leave", way },
  });
}

export const promptMachine = setup({
  types: {} as {
    context: Context;
    events: KeyEvent | Consent | Replied | { type: "entered" };
    input: PromptInput;
    tags: "busy" | "asking";
  },
  actors: {
    submit: fromPromise(({ input: { dialogue, input } }: { input: Context }) =>
      dialogue.submit(input),
    ),
    // The prompt holds the dialogue open for as long as its screen is.
    watch: fromCallback(
      ({ input: dialogue, sendBack }: { input: Dialogue; sendBack(event: Replied): void }) => {
        const stop = dialogue.watch((reply) => sendBack({ type: "replied", reply }));
        return () => {
          stop();
          dialogue.close?.();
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
    said: ({ context }, answer: RegExp) => answer.test(`${context.input}`),
    meansSomething: ({ context }) => previewIn(context).intent !== undefined,
    needsCaution: ({ context }) => previewIn(context).caution !== undefined,

    // Another player can end the game while this one is being asked about a move.
    questionIsMoot: ({ context: { dialogue, question } }) =>
      question.yes.type === "prompt.play" &&
      !!previewIn({ dialogue, input: question.yes.input }).refused,
    lacksArgument: ({ context }) => context.incomplete !== undefined,
    isSlight: ({ event }) => "reply" in event && event.reply.slight === true,
    showsRefusal: ({ context }) => context.message.style === "bad",
    leavingNeedsCaution: ({ context, event }) =>
      "frame" in event && !event.onFirstScreen && context.cautionOn("back") !== undefined,
    quittingNeedsCaution: ({ context }) => context.cautionOn("end") !== undefined,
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
    takeLine: enqueueActions(({ context: { dialogue, incomplete, text }, enqueue }) => {
      const input = withCommand(dialogue, incomplete, text.trim());
      enqueue.assign({
        input,
        text: "",
        incomplete: input === text.trim() ? undefined : incomplete,
      });
      enqueue.raise({ type: "entered" });
    }),
    clearMessage: assign({ message: { text: "" }, incomplete: undefined }),
    clearRefusal: assign({
      message: ({ context: { message } }) => (message.style === "bad" ? { text: "" } : message),
    }),
    tell: enqueueActions(({ context, enqueue }, reply: Reply) => {
      const wasTyped = !reply.remote && typeof context.input === "string";
      const refused = joinRefusals(wasTyped ? context.refusedInPaste : undefined, reply.refused);
      if (!reply.request)
        enqueue.assign({
          message: messageOfReply(context.dialogue, reply, reply.ended ?? refused),
        });
      enqueue.assign({ refusedInPaste: wasTyped ? refused : undefined });
      enqueue.sendParent({ type: "replied", reply });
    }),
    follow: enqueueActions(
      ({ context, enqueue }, { request, answer, refused, incomplete }: Reply) => {
        const { dialogue, title, keys, replay } = context;
        const open = (make?: MakeScreen): void =>
          make && enqueue.sendTo(theApp, { type: "open", make });
        // An argument that is refused may be tried again.
        enqueue.assign({ incomplete: incomplete ?? (refused ? context.incomplete : undefined) });
        if (answer.length > 1) open(() => pagesScreen(title, answer, true));
        if (request === "help") open(() => pagesScreen("HELP", dialogue.help(keys), true));
        if (request === "replay") open(replay);
        if (request === "quit") enqueue.raise({ type: "prompt.quit" });
      },
    ),
  },
}).createMachine({
  id: "prompt",
  context: ({ input }) => ({
    ...input,
    text: "",
    input: "",
    question: { text: "", yes: { type: "prompt.quit" } },
    message: { text: input.greeting },
  }),
  invoke: { src: "watch", input: ({ context }) => context.dialogue },
  on: {
    // Even a slight change, such as a guest's coming, needs a new frame.
    replied: [
      { guard: "isSlight", actions: assign({}) },
      { actions: { type: "tell", params: ({ event }) => event.reply } },
    ],
    "prompt.set": { actions: ["clearRefusal", assign({ text: ({ event }) => event.text })] },
    "prompt.warn": {
      actions: assign({ message: ({ event }) => ({ text: event.text, style: "bad" }) }),
    },
    "prompt.toScreen": { actions: sendParent(({ event }) => event.event) },
    "prompt.ask": {
      actions: [assign({ question: ({ event }) => event }), sendParent({ type: "interrupted" })],
      target: ".typing.yesOrNo",
    },
    "prompt.quit": [
      { guard: "quittingNeedsCaution", actions: raise(askToLeave("end")) },
      { actions: raise({ type: "leave", way: "end" }) },
    ],
    leave: { actions: sendTo(theApp, ({ event }) => ({ type: event.way })) },
  },
  initial: "typing",
  states: {
    typing: {
      on: {
        "key.*": { actions: "type" },
        "key.backspace": { actions: "erase" },
        "key.ctrl+u": { actions: "clear" },
        "key.enter": { guard: "isTyping", actions: ["type", "takeLine"] },
        "key.paste": [
          { guard: "endsPastedLine", actions: ["type", "takeLine"] },
          { actions: "type" },
        ],
        "key.escape": [
          { guard: "isTyping", actions: "clear" },
          { guard: "showsRefusal", actions: "clearMessage", target: ".command" },
          { guard: "leavingNeedsCaution", actions: raise(askToLeave("back")) },
          { actions: raise({ type: "leave", way: "back" }) },
        ],
        entered: [
          {
            guard: "needsCaution",
            actions: raise(({ context }) => ({
              type: "prompt.ask",
              text: `${previewIn(context).caution}`,
              yes: carryingOut(context),
            })),
          },
          {
            actions: ["clearRefusal", raise(({ context }) => carryingOut(context))],
            target: ".command",
          },
        ],
        "prompt.play": {
          actions: assign({ input: ({ event }) => event.input }),
          target: "playing",
        },
      },
      initial: "command",
      states: {
        command: { always: { guard: "lacksArgument", target: "argument" } },
        argument: {
          tags: "asking",
          on: {
            "key.escape": { guard: not("isTyping"), actions: "clearMessage", target: "command" },
          },
        },
        yesOrNo: {
          tags: "asking",
          always: { guard: "questionIsMoot", target: "command" },
          on: {
            "key.escape": { guard: not("isTyping"), actions: "clearMessage", target: "command" },
            // Any other line that can be played means no, and is played.
            entered: [
              {
                guard: { type: "said", params: YES },
                actions: ["clearMessage", raise(({ context }) => context.question.yes)],
                target: "command",
              },
              { guard: { type: "said", params: NO }, actions: "clearMessage", target: "command" },
              { guard: not("meansSomething") },
            ],
          },
        },
      },
    },
    playing: {
      tags: "busy",
      invoke: {
        src: "submit",
        input: ({ context }) => context,
        onDone: {
          actions: { type: "follow", params: ({ event }) => event.output },
          target: "typing",
        },
        onError: {
          actions: [
            assign({ message: ({ event }) => ({ text: problemIn(event.error), style: "bad" }) }),
            sendParent({ type: "interrupted" }),
          ],
          target: "typing",
        },
      },
    },
  },
});

export type PromptRef = ActorRefFrom<typeof promptMachine>;

/** Whether nothing is typed or asked, so that keys such as Space are the screen's own. */
export function isClear(prompt: PromptRef): boolean {
  const snapshot = prompt.getSnapshot();
  return !snapshot.context.text && !snapshot.hasTag("asking");
}

/** What Enter will do with the line so far. */
export function intentOf({ dialogue, incomplete, text }: Context, isAsked: boolean): string {
  const line = text.trim();
  if (isAsked && (YES.test(line) || NO.test(line))) return YES.test(line) ? "say yes" : "say no";
  const { intent, refused } = dialogue.preview(withCommand(dialogue, incomplete, line));
  return intent ?? (refused ? `will be refused: ${refused}` : "nothing yet");
}
