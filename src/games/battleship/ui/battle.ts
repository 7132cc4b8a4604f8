import {
  and,
  assign,
  enqueueActions,
  forwardTo,
  fromPromise,
  not,
  raise,
  sendTo,
  setup,
} from "xstate";
import type { Report } from "../../../../machines/battleship/fleet.ts";
import { wasShot } from "../../../../machines/battleship/fleet.ts";
import type { Cell } from "../../../../machines/battleship/grid.ts";
import { cellAt, columnOf, makeCell, rowOf, SIZE } from "../../../../machines/battleship/grid.ts";
import type { Battleship, View } from "../../../../machines/battleship/view.ts";
import { viewFor } from "../../../../machines/battleship/view.ts";
import { clamp } from "../../../../machines/core/lists.ts";
import type { Hint, Step } from "../../../match/definition.ts";
import type { Match } from "../../../match/match.ts";
import { originOf } from "../../../match/start.ts";
import type { PlayEvent, PromptRef } from "../../../ui/prompt.ts";
import { isClear, promptMachine } from "../../../ui/prompt.ts";
import { theApp } from "../../../ui/screen.ts";
import { bodyOf } from "../../../ui/size.ts";
import { ARROWS } from "../../../ui/terminal/keys.ts";
import type { Advice } from "../coach/advice.ts";
import { volleysOf } from "../messages.ts";
import { sightOf } from "../opponent/levels.ts";
import { thinkAside } from "../thinking.ts";
import { cellSizeFor, cellUnder } from "./board.tsx";
import { placingScreen } from "./placing.tsx";

/** How long the player's shot is shown before the reply, which is already saved with it. */
const BEAT_MS = 700;

const KEY_HELP: Hint[] = [
  ["←↑↓→, enter", "aim, then fire"],
  ["click, click", "aim, then fire"],
];

interface Context {
  readonly match: Match<Battleship>;
  readonly prompt: PromptRef;
  /** Where the arrows move on from. */
  readonly cursor: Cell;
  /** Each shot needs a fresh move, so that a doubled Enter or click never fires. */
  readonly armed: boolean;
  /** The cells of a salvo so far. */
  readonly picked: readonly Cell[];
  readonly last?: Step<Battleship>;
  readonly advice?: Advice;
}

/** What the person at the keyboard may see. */
export function ownView({ definition, now, sitting }: Match<Battleship>): View {
  return viewFor(now.position, definition.seatHere(now.position), sitting.settings.reveal);
}

function clickedCell(event: PlayEvent<Battleship>): Cell | undefined {
  if (!("at" in event) || !event.at) return undefined;
  const body = bodyOf(event.frame);
  return cellUnder(event.at.x - body.left, event.at.y - body.top, cellSizeFor(body));
}

export const battleMachine = setup({
  types: {} as {
    context: Context;
    events: PlayEvent<Battleship>;
    input: Match<Battleship>;
  },
  actors: {
    prompt: promptMachine,
    advise: fromPromise(({ input }: { input: readonly Report[] }) => thinkAside("advise", input)),
  },
  guards: {
    promptIsClear: ({ context }) => isClear(context.prompt),
    isOpen: ({ context }) => !context.match.now.position.hasTag("over"),
    isArmed: ({ context }) => context.armed,
    isArrow: ({ event }) => "name" in event && event.name in ARROWS,
    clicksTheBoard: ({ event }) => clickedCell(event) !== undefined,
    clicksTheAim: ({ context, event }) => context.armed && clickedCell(event) === context.cursor,
    hasPicks: ({ context }) => context.picked.length > 0,
    aimIsShot: ({ context }) => wasShot(ownView(context.match).shots, context.cursor),
    changedNothing: ({ event }) => "reply" in event && event.reply.steps.length === 0,
    wasHint: ({ context }) => context.last !== undefined && "note" in context.last.entry,
    computerReplied: ({ context }) => context.last?.midway !== undefined,
    // Undo and redo can cross turns, and after a resume anyone may be looking.
    keyboardChangesHands: ({ context: { match, last } }) =>
      match.view.rules.opponent === "two-player" &&
      match.view.status === "playing" &&
      (!last || !("turn" in last.entry) || last.before.shooter !== last.after.shooter),
  },
  actions: {
    toPrompt: forwardTo("prompt"),
    aim: enqueueActions(({ context: { cursor }, event, enqueue }) => {
      const [down, across] = ("name" in event && ARROWS[event.name]) || [0, 0];
      const [row, column] = [rowOf(cursor) + down, columnOf(cursor) + across].map((n) =>
        clamp(n, 0, SIZE - 1),
      );
      enqueue.assign({ cursor: clickedCell(event) ?? cellAt(row, column), armed: true });
      enqueue.sendTo("prompt", { type: "prompt.clear" });
    }),
    // A full volley is entered as if it had been typed.
    pick: enqueueActions(({ context: { match, picked, cursor }, enqueue }) => {
      const cells = picked.includes(cursor)
        ? picked.filter((cell) => cell !== cursor)
        : [...picked, cursor];
      enqueue.assign({ picked: cells, armed: false });
      if (cells.length < match.view.due) return;
      enqueue.sendTo("prompt", { type: "prompt.enter", line: cells.map(makeCell).join(", ") });
    }),
    dropPick: assign({ picked: ({ context }) => context.picked.slice(0, -1) }),
    disarm: assign({ armed: false, picked: [] }),
    follow: assign(({ context, event }) => {
      const last = "reply" in event ? event.reply.steps.at(-1) : undefined;
      const cursor = (last && volleysOf(last).at(0)?.reports.at(-1)?.cell) ?? context.cursor;
      return { last, cursor, advice: undefined };
    }),
    // The reply does not depend on where the player shoots, so it can be worked out while they aim.
    thinkAhead: ({ context: { match } }) => {
      const view = viewFor(match.now.position, 1);
      if (view.rules.opponent === "hard" && view.status === "playing") {
        // If the worker fails, so does the reply, which says so.
        thinkAside("aim", sightOf(view, match.sitting.seed)).catch(() => {});
      }
    },
    placeAgain: sendTo(theApp, ({ context: { match } }) => ({
      type: "open",
      replacing: 1,
      make: () =>
        placingScreen(match.definition, match.view.rules, match.sitting.settings, originOf()),
    })),
  },
}).createMachine({
  id: "battle",
  context: ({ input: match, spawn }) => {
    const greeting = "To shoot, type a cell such as B7, or aim with the arrows or the mouse.";
    const prompt = spawn("prompt", {
      id: "prompt",
      input: { match, greeting, keys: KEY_HELP },
    });
    return { match, prompt, cursor: cellAt(SIZE / 2 - 1, SIZE / 2 - 1), armed: false, picked: [] };
  },
  on: {
    "key.*": { actions: "toPrompt" },
    newGame: { actions: "placeAgain" },
    replied: [
      { guard: "changedNothing", actions: "disarm" },
      { actions: ["disarm", "follow"], target: ".turning" },
    ],
  },
  initial: "turning",
  states: {
    turning: {
      always: [
        { guard: "wasHint", target: "aiming.counting" },
        { guard: "keyboardChangesHands", target: "handOver" },
        { guard: "computerReplied", target: "beat" },
        { target: "aiming" },
      ],
    },
    handOver: {
      entry: sendTo("prompt", { type: "prompt.sit", seat: "onlooker" }),
      exit: sendTo("prompt", { type: "prompt.sit", seat: undefined }),
      on: { "key.space": { guard: "promptIsClear", target: "aiming" } },
    },
    beat: {
      after: { 0: { actions: "thinkAhead" }, [BEAT_MS]: "aiming" },
      on: {
        "key.*": { actions: raise(({ event }) => event), target: "aiming" },
        interrupted: "aiming",
      },
    },
    aiming: {
      // After the frame, so that starting the worker does not hold it up.
      after: { 0: { actions: "thinkAhead" } },
      on: {
        "key.*": { guard: and(["isOpen", "isArrow"]), actions: "aim" },
        "key.click": [
          { guard: and(["clicksTheAim", not("aimIsShot")]), actions: "pick" },
          { guard: and(["isOpen", "clicksTheBoard"]), actions: "aim" },
        ],
        "key.enter": {
          guard: and(["promptIsClear", "isArmed", not("aimIsShot")]),
          actions: "pick",
        },
        "key.backspace": { guard: and(["promptIsClear", "hasPicks"]), actions: "dropPick" },
        "key.escape": { guard: and(["promptIsClear", "hasPicks"]), actions: "dropPick" },
      },
      initial: "ready",
      states: {
        ready: {},
        counting: {
          invoke: {
            src: "advise",
            input: ({ context }) => ownView(context.match).shots,
            onDone: {
              actions: assign(({ context, event }) => ({
                advice: event.output,
                cursor: event.output.best ?? context.cursor,
              })),
              target: "ready",
            },
          },
        },
      },
    },
  },
});
