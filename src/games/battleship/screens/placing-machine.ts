/** Placing a fleet, by keys, clicks and typed positions. */

import { assign, forwardTo, fromPromise, raise, sendTo, setup } from "xstate";
import type { Fleet } from "../../../../machines/battleship/fleet.ts";
import { fleetFault, isDown, placement } from "../../../../machines/battleship/fleet.ts";
import { type Cell, cellAt, columnOf, rowOf } from "../../../../machines/battleship/grid.ts";
import type { RuleSet } from "../../../../machines/battleship/rule-set.ts";
import { cycled } from "../../../../machines/core/lists.ts";
import type { Hint } from "../../../dialogue/commands.ts";
import { errandDialogue } from "../../../dialogue/dialogue.ts";
import { randomStream } from "../../../lib/random.ts";
import { isClear, type PlayEvent, type PromptRef, promptMachine } from "../../../ui/prompt.ts";
import { type Navigation, problemIn, theApp } from "../../../ui/screen.ts";
import { ARROWS } from "../../../ui/terminal/keys.ts";
import type { Layout, Placing, PlacingEvent } from "../commands/placing.ts";
import { PLACING_GRAMMAR } from "../commands/placing.ts";
import { shipIn } from "../commands/positions.ts";
import { randomFleet } from "../engine/random-fleet.ts";
import { lastFleet } from "../files/past-fleets.ts";
import { dealtFleet } from "../setup.ts";
import { cellClicked, cellSteeredTo } from "./board.tsx";

const KEY_HELP: Hint[] = [
  ["←↑↓→", "move the chosen ship"],
  ["click", "choose a ship, turn the chosen one, or move it there"],
];

export interface PlacingInput extends Pick<Placing, "rules" | "side" | "seed" | "names"> {
  /** What to say in place of how to place. */
  readonly notice?: string;
  done(fleet: Fleet, name?: string): Navigation;
}

export interface PlacingContext extends PlacingInput, Omit<Placing, "isSeated"> {
  readonly prompt: PromptRef;
  readonly shuffles: number;
  readonly name?: string;
}

/** The chosen ship with its top or left end near `start`. It may cross another, but not the edge. */
function moved({ rules, fleet, ship }: PlacingContext, start: Cell, turn = false): Layout {
  const { length } = fleet[ship];
  const down = isDown(fleet[ship]) !== turn;
  const row = Math.min(rowOf(rules, start), rules.rows - (down ? length : 1));
  const column = Math.min(columnOf(rules, start), rules.columns - (down ? 1 : length));
  const cells =
    row >= 0 && column >= 0 && placement(rules, cellAt(rules, row, column), length, down);
  return { ship, fleet: fleet.with(ship, cells || fleet[ship]) };
}

function clicked(context: PlacingContext, cell: Cell | undefined): Layout {
  const { fleet, ship } = context;
  if (cell === undefined) return context;
  if (fleet[ship].includes(cell)) return moved(context, fleet[ship][0], true);
  const other = fleet.findIndex((cells) => cells.includes(cell));
  return other < 0 ? moved(context, cell) : { fleet, ship: other };
}

/** A new layout, as a change that can be undone. */
function laid(context: PlacingContext, { fleet, ship }: Layout): Partial<PlacingContext> {
  const isChange = JSON.stringify(fleet) !== JSON.stringify(context.fleet);
  return isChange ? { fleet, ship, past: [...context.past, context.fleet], undone: [] } : { ship };
}

/** A ship's letter chooses it as soon as it is typed, since that changes nothing. */
export function chosenShip({ rules, prompt, ship }: PlacingContext): number {
  return shipIn(rules, prompt.getSnapshot().context.text, ship) ?? ship;
}

export const placingMachine = setup({
  types: {} as {
    context: PlacingContext;
    events: PlayEvent | PlacingEvent;
    input: PlacingInput;
    tags: "busy";
  },
  actors: {
    prompt: promptMachine,
    lastFleet: fromPromise(({ input }: { input: RuleSet }) => lastFleet(input)),
  },
  guards: {
    twoPlay: ({ context }) => context.rules.opponent === "two-player",
    promptIsClear: ({ context }) => isClear(context.prompt),
    isArrow: ({ event }) => "name" in event && event.name in ARROWS,
    fleetIsLegal: ({ context }) => !fleetFault(context.rules, context.fleet),
  },
  actions: {
    takeChoice: assign({ ship: ({ context }) => chosenShip(context) }),
    clearPrompt: sendTo("prompt", { type: "prompt.set", text: "" }),
    move: assign(({ context, event }) =>
      laid(
        context,
        moved(context, cellSteeredTo(context.rules, context.fleet[context.ship][0], event)),
      ),
    ),
    click: assign(({ context, event }) =>
      laid(context, clicked(context, cellClicked(context.rules, event))),
    ),
    turn: assign(({ context }) =>
      laid(context, moved(context, context.fleet[context.ship][0], true)),
    ),
    nextShip: assign({ ship: ({ context }) => cycled(context.ship, 1, context.fleet.length) }),
    shuffle: assign(({ context }) => {
      const { rules, side, seed, shuffles, ship } = context;
      const fleet = randomFleet(rules, randomStream(seed, `shuffle ${side} ${shuffles}`));
      return { ...laid(context, { fleet, ship }), shuffles: shuffles + 1 };
    }),
    undo: assign(({ context: { fleet, past, undone } }) => ({
      fleet: past.at(-1),
      past: past.slice(0, -1),
      undone: [...undone, fleet],
    })),
    redo: assign(({ context: { fleet, past, undone } }) => ({
      fleet: undone.at(-1),
      past: [...past, fleet],
      undone: undone.slice(0, -1),
    })),
  },
}).createMachine({
  id: "placing",
  context({ input, spawn, self }) {
    const now = (): Placing => ({
      ...self.getSnapshot().context,
      isSeated: !self.getSnapshot().matches("handOver"),
    });
    const cautionOn = (way: string): string | undefined =>
      way === "back" && now().past.length > 0 ? "Leave, and lose this layout?" : undefined;
    const prompt = spawn("prompt", {
      id: "prompt",
      input: {
        dialogue: errandDialogue(PLACING_GRAMMAR, now),
        title: "BATTLESHIP",
        greeting: "",
        keys: KEY_HELP,
        cautionOn,
      },
    });
    const fleet = dealtFleet(input.rules, input.side, input.seed);
    return { ...input, prompt, fleet, ship: 0, shuffles: 0, past: [], undone: [] };
  },
  on: { "key.*": { actions: forwardTo("prompt") }, "prompt.*": { actions: forwardTo("prompt") } },
  initial: "starting",
  states: {
    starting: { always: [{ guard: "twoPlay", target: "handOver" }, { target: "placing" }] },
    handOver: {
      on: {
        "key.space": { guard: "promptIsClear", actions: "clearPrompt", target: "placing" },
        sit: { actions: assign({ name: ({ event }) => event.name }), target: "placing" },
      },
    },
    placing: {
      on: {
        "key.*": { guard: "isArrow", actions: ["takeChoice", "clearPrompt", "move"] },
        "key.click": { actions: ["takeChoice", "clearPrompt", "click"] },
        "key./": { actions: ["takeChoice", "clearPrompt", "turn"] },
        "key.tab": { actions: ["takeChoice", "clearPrompt", "nextShip"] },
        "key.space": { guard: "promptIsClear", actions: ["clearPrompt", "shuffle"] },
        "key.enter": { guard: "promptIsClear", actions: raise({ type: "start" }) },
        start: {
          guard: "fleetIsLegal",
          actions: sendTo(theApp, ({ context }) => context.done(context.fleet, context.name)),
        },
        lay: { actions: assign(({ context, event }) => laid(context, event)) },
        shuffle: { actions: "shuffle" },
        turn: { actions: "turn" },
        next: { actions: "nextShip" },
        undo: { actions: "undo" },
        redo: { actions: "redo" },
        recall: "recalling",
      },
    },
    recalling: {
      tags: "busy",
      invoke: {
        src: "lastFleet",
        input: ({ context }) => context.rules,
        onDone: {
          actions: assign(({ context, event }) =>
            laid(context, { ...context, fleet: event.output }),
          ),
          target: "placing",
        },
        onError: {
          actions: sendTo("prompt", ({ event }) => ({
            type: "prompt.warn",
            text: problemIn(event.error),
          })),
          target: "placing",
        },
      },
    },
  },
});
