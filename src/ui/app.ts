import type { AnyActorRef, AnyEventObject } from "xstate";
import { type Actor, assign, createActor, enqueueActions, fromPromise, raise, setup } from "xstate";
import { type Hint, makeHints } from "../dialogue/commands.ts";
import { FAREWELL } from "../match/narration.ts";
import type { Message } from "./components/frame.tsx";
import { settled } from "./frames.ts";
import {
  type KeyEvent,
  type MakeScreen,
  type Navigation,
  problemIn,
  type Screen,
} from "./screen.ts";
import { pagesScreen } from "./screens/pages.tsx";
import { fits, type Size, SMALLEST, USUAL } from "./size.ts";
import type { Key } from "./terminal/keys.ts";

interface Shown {
  readonly screen: Screen;
  readonly actor: AnyActorRef;
}

interface Context {
  readonly stack: readonly Shown[];
  readonly window: Size;
  /** The screen that is being made, and how many it is to replace. */
  readonly next: { readonly make: MakeScreen; readonly replacing?: number };
  /** A problem, or progress, to show in place of the top screen's own message, until the next key. */
  readonly notice?: Message;
}

type AppEvent =
  | Navigation
  | KeyEvent
  | { readonly type: "resized"; readonly window: Size }
  | { readonly type: "reported"; readonly text: string };

const appMachine = setup({
  types: {} as {
    context: Context;
    events: AppEvent;
    input: { first: MakeScreen; window: Size };
    output: string[];
    tags: "busy";
  },
  actors: {
    makeScreen: fromPromise(async ({ input }: { input: () => ReturnType<MakeScreen> }) => input()),
  },
  guards: {
    screenTakesKey: ({ context, event }) => context.stack.at(-1)?.actor.getSnapshot().can(event),
    pressed: ({ event }, names: string[]) => "name" in event && names.includes(event.name),
    canGoBack: ({ context }) => context.stack.length > 1,
    gameWantsToAsk: ({ context }) => context.stack.some(({ screen }) => screen.asksToQuit),
  },
  actions: {
    toTop: enqueueActions(({ context, enqueue }, event: AnyEventObject | undefined) => {
      const top = context.stack.at(-1);
      if (top && event) enqueue.sendTo(top.actor, event);
    }),
    close: enqueueActions(({ context: { stack }, enqueue }, count: number) => {
      for (const { actor } of stack.slice(stack.length - count)) enqueue.stopChild(actor);
      enqueue.assign({ stack: stack.slice(0, stack.length - count) });
    }),
    push: assign({
      stack: ({ context, spawn }, screen: Screen) => {
        const actor = spawn(screen.logic, { input: screen.input });
        return [...context.stack, { screen, actor }];
      },
    }),
    openHelp: raise(({ context }) => {
      const hints = [...(context.stack.at(-1)?.screen.help ?? []), ...leavingKeys(context)];
      return { type: "open" as const, make: () => pagesScreen("HELP", makeHints(hints)) };
    }),
    pauseIfHidden: enqueueActions(({ context, enqueue }) => {
      const top = context.stack.at(-1);
      if (top && !fits(leastOf(context), frameOf(context))) {
        enqueue.sendTo(top.actor, { type: "interrupted" });
      }
    }),
    clearNotice: assign({ notice: undefined }),
  },
}).createMachine({
  id: "app",
  context: ({ input }) => ({ stack: [], window: input.window, next: { make: input.first } }),
  initial: "opening",
  on: {
    resized: { actions: [assign({ window: ({ event }) => event.window }), "pauseIfHidden"] },
    end: ".ended",
  },
  states: {
    opening: {
      tags: "busy",
      entry: { type: "toTop", params: { type: "interrupted" } },
      on: {
        reported: {
          actions: assign({ notice: ({ event: { text } }) => (text ? { text } : undefined) }),
        },
      },
      invoke: {
        src: "makeScreen",
        input:
          ({ context, self }) =>
          () =>
            context.next.make((text) => self.send({ type: "reported", text })),
        onDone: {
          target: "showing",
          actions: [
            { type: "close", params: ({ context }) => context.next.replacing ?? 0 },
            { type: "push", params: ({ event }) => event.output },
          ],
        },
        onError: {
          target: "showing",
          actions: assign(({ context, event }) => {
            // With no screen yet to show it on, a problem ends the program.
            if (context.stack.length === 0) throw event.error;
            return { notice: { text: problemIn(event.error), style: "bad" as const } };
          }),
        },
      },
    },
    showing: {
      on: {
        "key.*": [
          {
            guard: "screenTakesKey",
            actions: ["clearNotice", { type: "toTop", params: ({ event }) => event }],
          },
          { guard: { type: "pressed", params: ["escape"] }, actions: raise({ type: "back" }) },
          { guard: { type: "pressed", params: ["q"] }, actions: raise({ type: "quit" }) },
          { guard: { type: "pressed", params: ["h", "?"] }, actions: ["clearNotice", "openHelp"] },
        ],
        open: { target: "opening", actions: assign({ next: ({ event }) => event }) },
        back: {
          guard: "canGoBack",
          actions: [
            "clearNotice",
            { type: "close", params: 1 },
            { type: "toTop", params: ({ event }) => event.send },
          ],
        },
        surface: { actions: { type: "close", params: ({ context }) => aboveTheAsker(context) } },
        quit: [
          {
            guard: "gameWantsToAsk",
            actions: [
              { type: "close", params: ({ context }) => aboveTheAsker(context) },
              { type: "toTop", params: { type: "prompt.quit" } },
            ],
          },
          { target: "ended" },
        ],
      },
    },
    ended: { type: "final" },
  },
  output: ({ context }) =>
    context.stack.findLast(({ screen }) => screen.farewell)?.screen.farewell?.() ?? [FAREWELL],
});

function aboveTheAsker({ stack }: Context): number {
  return stack.length - 1 - stack.findLastIndex(({ screen }) => screen.asksToQuit);
}

/** The keys that end every line of keys outside a game. */
export function leavingKeys({ stack }: Context): Hint[] {
  return [...(stack.length > 1 ? [["esc", "back"] as const] : []), ["q", "quit"]];
}

/** The size of the top screen's frame. */
export function frameOf({ stack, window }: Context): Size {
  const room = { columns: window.columns, rows: window.rows - 1 };
  const { columns, rows } = stack.at(-1)?.screen.extent?.(room) ?? USUAL;
  return { columns: Math.min(columns, room.columns), rows: Math.min(rows, room.rows) };
}

/** The smallest frame that the top screen can be drawn in. */
export function leastOf({ stack }: Context): Size {
  const { columns, rows } = stack.at(-1)?.screen.least ?? SMALLEST;
  return { columns: Math.max(columns, SMALLEST.columns), rows: Math.max(rows, SMALLEST.rows) };
}

export type App = Actor<typeof appMachine>;

export function createApp(first: MakeScreen, window: Size): App {
  return createActor(appMachine, { systemId: "app", input: { first, window } });
}

/** These suspend and repaint the terminal. A screen that closes on any key must not see them. */
const TERMINAL_KEYS = ["ctrl+z", "ctrl+l"];

/**
 * Makes a function that hands keys to the app in order, so a slow turn loses none typed behind it.
 */
export function keyQueue(app: App): (key: Key) => Promise<void> {
  let queue = settled(app);
  return (key) => {
    queue = queue.then(async () => {
      await settled(app);
      const { status, context } = app.getSnapshot();
      if (status !== "active" || TERMINAL_KEYS.includes(key.name)) return;
      if (key.name === "ctrl+c") app.send({ type: "end" });
      else
        app.send({
          ...key,
          type: `key.${key.name}`,
          frame: frameOf(context),
          onFirstScreen: context.stack.length === 1,
        });
    });
    return queue.then(() => settled(app));
  };
}
