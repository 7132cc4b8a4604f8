/** Placing a fleet, by keys, clicks and typed positions. */

import { and, assign, enqueueActions, fromPromise, not, or, sendTo, setup } from "xstate";
import type { Rules } from "../../../../machines/battleship/events.ts";
import type { Fleet } from "../../../../machines/battleship/fleet.ts";
import { fleetFault, isDown, placement } from "../../../../machines/battleship/fleet.ts";
import type { Cell } from "../../../../machines/battleship/grid.ts";
import { cellAt, columnOf, rowOf } from "../../../../machines/battleship/grid.ts";
import type { RuleSet } from "../../../../machines/battleship/rule-set.ts";
import type { Side } from "../../../../machines/battleship/rules.ts";
import { cycled } from "../../../../machines/core/lists.ts";
import { Refused } from "../../../lib/errors.ts";
import { randomStream } from "../../../lib/random.ts";
import { clip, likenessOfName, quote, tidyName } from "../../../lib/text.ts";
import { INTENTS, makeHints, wordOf } from "../../../match/commands.ts";
import type { Hint } from "../../../match/definition.ts";
import type { KeyEvent, Navigation } from "../../../ui/screen.ts";
import { problemIn, theApp } from "../../../ui/screen.ts";
import { pagesScreen } from "../../../ui/screens/pages.tsx";
import { ARROWS } from "../../../ui/terminal/keys.ts";
import { makeSpan } from "../commands/cells.ts";
import { parsePosition, shipIn, withPositions } from "../commands/positions.ts";
import { randomFleet } from "../engine/random-fleet.ts";
import { lastFleet } from "../files/past-fleets.ts";
import { dealtFleet } from "../setup.ts";
import { cellClicked, cellSteeredTo } from "./board.tsx";

const HELP: Hint[] = [
  ["enter", "start with this fleet"],
  ["space", "shuffle it"],
  ["tab, d, carrier", "choose the next ship, or one by its letter or name"],
  ["←↑↓→", "move the chosen ship"],
  ["/, t", "turn it"],
  ["click", "choose a ship, turn the chosen one, or move it there"],
  ["A1-A5, d C3 down", "put a ship at a position"],
  ["last", "use your last fleet"],
  ["u, r", "undo a change, or redo it"],
];

export interface PlacingInput {
  readonly rules: Rules;
  readonly side: Side;
  readonly seed: string;
  /** What to say in place of how to place. */
  readonly notice?: string;
  /** Of two people at one keyboard. Each may give a name as they sit down. */
  readonly names?: readonly string[];
  done(fleet: Fleet, name?: string): Navigation;
}

/** What placing changes. */
interface Layout {
  readonly fleet: Fleet;
  /** The index of the ship that the keys move. */
  readonly ship: number;
}

export interface PlacingContext extends PlacingInput, Layout {
  readonly shuffles: number;
  readonly name?: string;
  /** The fleets that undo and redo bring back, the nearest last. */
  readonly past: readonly Fleet[];
  readonly undone: readonly Fleet[];
  readonly text: string;
  readonly problem?: string;
}

/**
 * The chosen ship with its top or left end near `start`. It may cross another, but not the edge.
 */
function moved({ rules, fleet, ship }: PlacingContext, start: Cell, turn = false): Layout {
  const { length } = fleet[ship];
  const down = isDown(fleet[ship]) !== turn;
  const row = Math.min(rowOf(rules, start), rules.rows - (down ? length : 1));
  const column = Math.min(columnOf(rules, start), rules.columns - (down ? 1 : length));
  const cells =
    row >= 0 && column >= 0 && placement(rules, cellAt(rules, row, column), length, down);
  return { ship, fleet: fleet.with(ship, cells || fleet[ship]) };
}

/** A layout as a change that can be undone. */
function changeTo(
  { fleet, past }: PlacingContext,
  layout: Partial<Layout>,
): Partial<PlacingContext> {
  const isChange = layout.fleet && JSON.stringify(layout.fleet) !== JSON.stringify(fleet);
  return isChange ? { ...layout, past: [...past, fleet], undone: [] } : layout;
}

/** Why a name will not do for the person who is sitting down, if it will not. */
export function nameFault({ text, side, names }: PlacingContext): string | undefined {
  if (wordOf(text))
    return `${quote(text.trim())} is a command, and none works here. Type a name, or press Space.`;
  if (!tidyName(text)) return "Type a name that can be seen.";
  return likenessOfName(tidyName(text)) === likenessOfName(names?.[1 - side] ?? "")
    ? "The other player has that name."
    : undefined;
}

/** A ship's letter chooses it as soon as it is typed, since that changes nothing. */
export function chosenShip({ rules, text, ship }: PlacingContext): number {
  return shipIn(rules, text, ship) ?? ship;
}

/** What Enter will do with the line, and the layout that it leads to. */
export function readPlacing(context: PlacingContext): {
  intent: string;
  change?: Partial<PlacingContext>;
  problem?: string;
} {
  const { rules, fleet, ship, past, undone } = context;
  const word = context.text
    .trim()
    .toLowerCase()
    .replace(/^place +/, "");
  const [request, named] = [wordOf(word), shipIn(rules, word, ship)];
  if (request === "help" || request === "quit") return { intent: INTENTS[request] };
  if (request === "undo" || request === "redo") {
    const [earlier, later] = [past.at(-1), undone.at(-1)];
    if (request === "undo" && earlier)
      return {
        intent: "undo the last change",
        change: { fleet: earlier, past: past.slice(0, -1), undone: [...undone, fleet] },
      };
    if (request === "redo" && later)
      return {
        intent: "redo it",
        change: { fleet: later, past: [...past, fleet], undone: undone.slice(0, -1) },
      };
    return { intent: `nothing to ${request}`, problem: `There is nothing to ${request}.` };
  }
  if (word === "last" && rules.opponent === "two-player")
    return { intent: "nothing", problem: "With two players, no fleet is remembered." };
  if (word === "last") return { intent: "use your last fleet" };
  if (word === "t" || word === "turn")
    return {
      intent: "turn the ship",
      change: changeTo(context, moved(context, fleet[ship][0], true)),
    };
  if (named !== undefined)
    return { intent: `choose the ${rules.ships[named].name}`, change: { ship: named } };
  try {
    if (/[,;]/.test(word)) {
      const placed = withPositions(rules, fleet, word, randomStream(context.seed, "moving aside"));
      return { intent: "put those ships there", change: changeTo(context, { fleet: placed }) };
    }
    const [index, cells] = parsePosition(rules, fleet, word, ship);
    const layout = { fleet: fleet.with(index, cells), ship: cycled(index, 1, fleet.length) };
    return {
      intent: `put the ${rules.ships[index].name} on ${makeSpan(rules, cells)}`,
      change: changeTo(context, layout),
    };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return { intent: `will be refused: ${error.message}`, problem: error.message };
  }
}

export const placingMachine = setup({
  types: {} as { context: PlacingContext; events: KeyEvent; input: PlacingInput; tags: "busy" },
  actors: {
    lastFleet: fromPromise(({ input }: { input: RuleSet }) => lastFleet(input)),
  },
  guards: {
    twoPlay: ({ context }) => context.rules.opponent === "two-player",
    isTyping: ({ context }) => context.text !== "",
    typed: ({ context }, word: string) =>
      (wordOf(context.text) ?? context.text.trim().toLowerCase()) === word,
    isCharacter: ({ event }) => event.text !== undefined,
    isArrow: ({ event }) => event.name in ARROWS,
    showsProblem: ({ context }) => context.problem !== undefined,
    wouldLoseWork: ({ context, event }) => context.past.length > 0 && !event.onFirstScreen,
    saidYes: ({ context }) => /^y(?:es)?$/i.test(context.text.trim()),
    isCommand: ({ context }) => ["quit", "help"].includes(wordOf(context.text) ?? ""),
    nameWillDo: ({ context }) => !nameFault(context),
    fleetIsLegal: ({ context }) => !fleetFault(context.rules, context.fleet),
  },
  actions: {
    type: assign(({ context, event }) => ({
      text: clip(`${context.text}${event.text}`.trimStart(), 300),
    })),
    erase: assign({ text: ({ context }) => context.text.slice(0, -1) }),
    clear: assign(({ context }) => ({ ship: chosenShip(context), text: "", problem: undefined })),
    obey: assign(({ context }) => {
      const { change, problem } = readPlacing(context);
      return { ...change, problem, text: "" };
    }),
    move: assign(({ context, event }) =>
      changeTo(
        context,
        moved(context, cellSteeredTo(context.rules, context.fleet[context.ship][0], event)),
      ),
    ),
    turn: assign(({ context }) =>
      changeTo(context, moved(context, context.fleet[context.ship][0], true)),
    ),
    click: assign(({ context, event }) => {
      const { rules, fleet, ship } = context;
      const cell = cellClicked(rules, event);
      if (cell === undefined) return {};
      if (fleet[ship].includes(cell))
        return changeTo(context, moved(context, fleet[ship][0], true));
      const other = fleet.findIndex((cells) => cells.includes(cell));
      return other < 0 ? changeTo(context, moved(context, cell)) : { ship: other };
    }),
    nextShip: assign({ ship: ({ context }) => cycled(context.ship, 1, context.fleet.length) }),
    shuffle: assign(({ context }) => {
      const { rules, side, seed, shuffles } = context;
      const fleet = randomFleet(rules, randomStream(seed, `shuffle ${side} ${shuffles}`));
      return { ...changeTo(context, { fleet }), shuffles: shuffles + 1 };
    }),
    takeName: assign(({ context }) => ({
      name: tidyName(context.text),
      text: "",
      problem: undefined,
    })),
    refuseName: assign(({ context }) => ({ problem: nameFault(context), text: "" })),
    showHelp: sendTo(theApp, {
      type: "open",
      make: () => pagesScreen("HELP", makeHints(HELP), true),
    }),
    start: enqueueActions(({ context, enqueue }) =>
      enqueue.sendTo(theApp, context.done(context.fleet, context.name)),
    ),
  },
}).createMachine({
  id: "placing",
  context: ({ input }) => ({
    ...input,
    fleet: dealtFleet(input.rules, input.side, input.seed),
    ship: 0,
    shuffles: 0,
    past: [],
    undone: [],
    text: "",
  }),
  on: {
    "key.*": { guard: "isCharacter", actions: "type" },
    "key.backspace": { actions: "erase" },
    "key.escape": [
      { guard: or(["isTyping", "showsProblem"]), actions: "clear" },
      { guard: "wouldLoseWork", target: ".leaving" },
    ],
    "key.enter": [
      { guard: { type: "typed", params: "quit" }, actions: sendTo(theApp, { type: "quit" }) },
      { guard: { type: "typed", params: "help" }, actions: ["clear", "showHelp"] },
      { actions: "clear" },
    ],
  },
  initial: "starting",
  states: {
    starting: { always: [{ guard: "twoPlay", target: "handOver" }, { target: "placing" }] },
    handOver: {
      on: {
        "key.space": { guard: not("isTyping"), actions: "clear", target: "placing" },
        "key.enter": [
          { guard: and([not("isCommand"), "nameWillDo"]), actions: "takeName", target: "placing" },
          { guard: and([not("isCommand"), "isTyping"]), actions: "refuseName" },
        ],
      },
    },
    leaving: {
      on: {
        "key.escape": { actions: "clear", target: "placing" },
        "key.enter": [
          { guard: "saidYes", actions: sendTo(theApp, { type: "back" }) },
          { guard: not("isCommand"), actions: "clear", target: "placing" },
        ],
      },
    },
    placing: {
      on: {
        "key.*": { guard: "isArrow", actions: ["clear", "move"] },
        "key./": { actions: ["clear", "turn"] },
        "key.tab": { actions: ["clear", "nextShip"] },
        "key.click": { actions: ["clear", "click"] },
        "key.space": { guard: not("isTyping"), actions: ["clear", "shuffle"] },
        "key.enter": [
          { guard: and([not("isTyping"), "fleetIsLegal"]), actions: "start" },
          {
            guard: and([{ type: "typed", params: "last" }, not("twoPlay")]),
            actions: "clear",
            target: "recalling",
          },
          { guard: and(["isTyping", not("isCommand")]), actions: "obey" },
        ],
      },
    },
    recalling: {
      tags: "busy",
      invoke: {
        src: "lastFleet",
        input: ({ context }) => context.rules,
        onDone: {
          actions: assign(({ context, event }) => changeTo(context, { fleet: event.output })),
          target: "placing",
        },
        onError: {
          actions: assign({ problem: ({ event }) => problemIn(event.error) }),
          target: "placing",
        },
      },
    },
  },
});
