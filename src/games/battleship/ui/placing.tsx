import { Box, Text } from "ink";
import type { ReactNode } from "react";
import type { ActorRefFrom } from "xstate";
import { and, assign, enqueueActions, fromPromise, not, sendTo, setup } from "xstate";
import type { Rules, Settings } from "../../../../machines/battleship/events.ts";
import type { Fleet } from "../../../../machines/battleship/fleet.ts";
import { clash, fleetFault, isDown, placement } from "../../../../machines/battleship/fleet.ts";
import type { Cell } from "../../../../machines/battleship/grid.ts";
import { cellAt, columnOf, rowOf } from "../../../../machines/battleship/grid.ts";
import type { RuleSet } from "../../../../machines/battleship/rule-set.ts";
import type { Side } from "../../../../machines/battleship/rules.ts";
import type { Battleship } from "../../../../machines/battleship/view.ts";
import { cycled } from "../../../../machines/core/lists.ts";
import { Refused } from "../../../lib/errors.ts";
import { randomStream } from "../../../lib/random.ts";
import { capitalised, clip } from "../../../lib/text.ts";
import { INTENTS, makeHints, wordOf } from "../../../match/commands.ts";
import type { Definition, Hint } from "../../../match/definition.ts";
import type { Origin } from "../../../match/start.ts";
import { newMatch } from "../../../match/start.ts";
import { Frame, HELP_AND_QUIT, useBody } from "../../../ui/components/frame.tsx";
import { PromptRow, typingKeys } from "../../../ui/components/play-frame.tsx";
import type { Span } from "../../../ui/components/rows.tsx";
import { Menu } from "../../../ui/components/rows.tsx";
import { useSnapshot } from "../../../ui/frames.ts";
import type { KeyEvent, Navigation, Screen } from "../../../ui/screen.ts";
import { makeScreen, problemIn, theApp } from "../../../ui/screen.ts";
import { pagesScreen } from "../../../ui/screens/pages.tsx";
import { ARROWS } from "../../../ui/terminal/keys.ts";
import { makeSpan } from "../cells.ts";
import { randomFleet } from "../engine/random-fleet.ts";
import { sideName } from "../messages.ts";
import { lastFleet } from "../past-fleets.ts";
import { parsePosition, shipIn, withPositions } from "../placing.ts";
import { dealtFleet, setupOf } from "../setup.ts";
import { explainFleetFault } from "../ship-words.ts";
import { squaresOf } from "../squares.ts";
import { Board, boardTraits, cellClicked, cellSteeredTo, fitBoards, spansOf } from "./board.tsx";

export const READY: Hint = ["space", "ready"];

const HELP: Hint[] = [
  ["enter", "start with this fleet"],
  ["space", "shuffle it"],
  ["tab, d, carrier", "choose the next ship, or one by its letter or name"],
  ["←↑↓→", "move the chosen ship"],
  ["/, t", "turn it"],
  ["click", "choose a ship, turn the chosen one, or move it there"],
  ["A1-A5, d C3 down", "put a ship at a position"],
  ["last", "use your last fleet"],
];

interface Input {
  readonly rules: Rules;
  readonly side: Side;
  readonly seed: string;
  /** What to say in place of how to place. */
  readonly notice?: string;
  done(fleet: Fleet): Navigation;
}

/** What placing changes. */
interface Layout {
  readonly fleet: Fleet;
  /** The index of the ship that the keys move. */
  readonly ship: number;
}

interface Context extends Input, Layout {
  readonly shuffles: number;
  readonly text: string;
  readonly problem?: string;
}

/**
 * The chosen ship with its top or left end near `start`. It may cross another, but not the edge.
 */
function moved({ rules, fleet, ship }: Context, start: Cell, turn = false): Layout {
  const { length } = fleet[ship];
  const down = isDown(fleet[ship]) !== turn;
  const row = Math.min(rowOf(rules, start), rules.rows - (down ? length : 1));
  const column = Math.min(columnOf(rules, start), rules.columns - (down ? 1 : length));
  const cells =
    row >= 0 && column >= 0 && placement(rules, cellAt(rules, row, column), length, down);
  return { ship, fleet: fleet.with(ship, cells || fleet[ship]) };
}

/** A ship's letter chooses it as soon as it is typed, since that changes nothing. */
function chosenShip({ rules, text, ship }: Context): number {
  return shipIn(rules, text, ship) ?? ship;
}

/** What Enter will do with the line, and the layout that it leads to. */
function reading(context: Context): { intent: string; layout?: Layout; problem?: string } {
  const { rules, fleet, ship } = context;
  const word = context.text
    .trim()
    .toLowerCase()
    .replace(/^place +/, "");
  const [request, named] = [wordOf(word), shipIn(rules, word, ship)];
  if (request === "help" || request === "quit") return { intent: INTENTS[request] };
  if (word === "last") return { intent: "use your last fleet" };
  if (word === "t" || word === "turn")
    return { intent: "turn the ship", layout: moved(context, fleet[ship][0], true) };
  if (named !== undefined)
    return { intent: `choose the ${rules.ships[named].name}`, layout: { fleet, ship: named } };
  try {
    if (/[,;]/.test(word)) {
      const placed = withPositions(rules, fleet, word, randomStream(context.seed, "moving aside"));
      return { intent: "put those ships there", layout: { fleet: placed, ship } };
    }
    const [index, cells] = parsePosition(rules, fleet, word, ship);
    const layout = { fleet: fleet.with(index, cells), ship: cycled(index, 1, fleet.length) };
    return { intent: `put the ${rules.ships[index].name} on ${makeSpan(rules, cells)}`, layout };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return { intent: `will be refused: ${error.message}`, problem: error.message };
  }
}

const placingMachine = setup({
  types: {} as { context: Context; events: KeyEvent; input: Input; tags: "busy" },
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
    fleetIsLegal: ({ context }) => !fleetFault(context.rules, context.fleet),
  },
  actions: {
    type: assign(({ context, event }) => ({
      text: clip(`${context.text}${event.text}`.trimStart(), 300),
    })),
    erase: assign({ text: ({ context }) => context.text.slice(0, -1) }),
    clear: assign(({ context }) => ({ ship: chosenShip(context), text: "", problem: undefined })),
    obey: assign(({ context }) => {
      const { layout, problem } = reading(context);
      return { ...layout, problem, text: "" };
    }),
    move: assign(({ context, event }) =>
      moved(context, cellSteeredTo(context.rules, context.fleet[context.ship][0], event)),
    ),
    turn: assign(({ context }) => moved(context, context.fleet[context.ship][0], true)),
    click: assign(({ context, event }) => {
      const { rules, fleet, ship } = context;
      const cell = cellClicked(rules, event);
      if (cell === undefined) return {};
      if (fleet[ship].includes(cell)) return moved(context, fleet[ship][0], true);
      const other = fleet.findIndex((cells) => cells.includes(cell));
      return other < 0 ? moved(context, cell) : { ship: other };
    }),
    nextShip: assign({ ship: ({ context }) => cycled(context.ship, 1, context.fleet.length) }),
    shuffle: assign(({ context: { rules, side, seed, shuffles } }) => ({
      fleet: randomFleet(rules, randomStream(seed, `shuffle ${side} ${shuffles}`)),
      shuffles: shuffles + 1,
    })),
    showHelp: sendTo(theApp, {
      type: "open",
      make: () => pagesScreen("HELP", makeHints(HELP), true),
    }),
    start: enqueueActions(({ context, enqueue }) =>
      enqueue.sendTo(theApp, context.done(context.fleet)),
    ),
  },
}).createMachine({
  id: "placing",
  context: ({ input }) => ({
    ...input,
    fleet: dealtFleet(input.rules, input.side, input.seed),
    ship: 0,
    shuffles: 0,
    text: "",
  }),
  on: {
    "key.*": { guard: "isCharacter", actions: "type" },
    "key.backspace": { actions: "erase" },
    "key.escape": { guard: "isTyping", actions: "clear" },
    "key.enter": [
      { guard: { type: "typed", params: "quit" }, actions: sendTo(theApp, { type: "quit" }) },
      { guard: { type: "typed", params: "help" }, actions: ["clear", "showHelp"] },
      { actions: "clear" },
    ],
  },
  initial: "starting",
  states: {
    starting: { always: [{ guard: "twoPlay", target: "handOver" }, { target: "placing" }] },
    handOver: { on: { "key.space": { guard: not("isTyping"), target: "placing" } } },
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
          {
            guard: and([
              "isTyping",
              not({ type: "typed", params: "quit" }),
              not({ type: "typed", params: "help" }),
            ]),
            actions: "obey",
          },
        ],
      },
    },
    recalling: {
      tags: "busy",
      invoke: {
        src: "lastFleet",
        input: ({ context }) => context.rules,
        onDone: { actions: assign({ fleet: ({ event }) => event.output }), target: "placing" },
        onError: {
          actions: assign({ problem: ({ event }) => problemIn(event.error) }),
          target: "placing",
        },
      },
    },
  },
});

/** The blank screen between two people at one keyboard. */
export function HandOver({ side }: { side: Side }): ReactNode {
  return (
    <Box
      flexDirection="column"
      alignSelf="center"
      alignItems="center"
      borderStyle="round"
      marginTop={2}
      paddingX={2}
      paddingY={1}
      rowGap={1}
    >
      <Text bold>{`Hand over to Player ${side + 1}.`}</Text>
      <Text>Press Space when only you can see the screen.</Text>
    </Box>
  );
}

function Placing({ actor }: { actor: ActorRefFrom<typeof placingMachine> }): ReactNode {
  const snapshot = useSnapshot(actor);
  const { context } = snapshot;
  const { rules, side, fleet, text, problem } = context;
  const room = useBody();
  const waiting = snapshot.matches("handOver");
  const twoPlay = rules.opponent === "two-player";
  const fault = fleetFault(rules, fleet);
  const bad = problem ?? (fault && `${capitalised(explainFleetFault(fault))}.`);
  const names = rules.ships.map(
    ({ letter, name, length }) =>
      `${letter} ${capitalised(name).padEnd(12)}${"■".repeat(length).padEnd(rules.ships[0].length)}`,
  );
  const keys: Hint[] = [
    ["enter", "start"],
    ["space", "shuffle"],
    ["←↑↓→", "move"],
    ["/", "turn"],
    ["tab", "next"],
  ];
  const offer = `Click a ship and a square, or type A1-A${rules.ships[0].length}${twoPlay ? "" : ' or "last" for your last fleet'}.`;
  // The keys for placing matter more here than those that every screen has.
  const resting = waiting || room.columns > 70 ? HELP_AND_QUIT : [];
  return (
    <Frame
      title="BATTLESHIP"
      subtitle={waiting ? "two players" : "place your fleet"}
      status={twoPlay ? sideName({ rules }, side) : ""}
      message={
        waiting
          ? undefined
          : { text: bad ?? context.notice ?? offer, style: bad ? "bad" : undefined }
      }
      foot={<PromptRow label={waiting ? "Command" : "Position"} text={text} />}
      keys={text ? [] : (waiting && [READY]) || keys}
      lastKeys={
        text
          ? typingKeys(waiting && !wordOf(text) ? "nothing" : reading(context).intent, room)
          : resting
      }
    >
      {waiting ? (
        <HandOver side={side} />
      ) : (
        <Box columnGap={2}>
          <Board
            grid={rules}
            fit={fitBoards(rules, room)[0]}
            title="Your fleet"
            spans={placedSpans(context)}
          />
          <Box marginTop={1}>
            <Menu texts={names} selected={chosenShip(context)} height={room.rows - 1} />
          </Box>
        </Box>
      )}
    </Frame>
  );
}

/** The chosen ship stands in brackets, and any square that clashes shows "!". */
function placedSpans(context: Context): Span[] {
  const { rules, fleet } = context;
  const index = chosenShip(context);
  return spansOf(squaresOf(rules, [], fleet)).map((span, cell): Span => {
    const clashes = fleet.some(
      (ship, n) =>
        ship.includes(cell) && fleet.some((other, m) => m !== n && clash(rules, [cell], other)),
    );
    const chosen = fleet[index].includes(cell);
    if (clashes) return [chosen ? "[!]" : " ! ", "hot"];
    return chosen ? [`[${rules.ships[index].letter}]`, "marked"] : span;
  });
}

const FLEETS_PLACED: Partial<Record<Rules["opponent"], number>> = { solo: 0, "two-player": 2 };

/**
 * A screen for the next person who has a fleet to place, and then the game. It starts from a random
 * fleet, so that Enter alone is enough.
 */
export async function placingScreen(
  definition: Definition<Battleship>,
  rules: Rules,
  settings: Settings,
  origin: Origin,
  placed: readonly Fleet[] = settings.fleet ? [settings.fleet] : [],
): Promise<Screen> {
  if (placed.length >= (FLEETS_PLACED[rules.opponent] ?? 1)) {
    const setup = await setupOf(rules, settings, origin.seed, placed);
    return (await definition.screens()).play(await newMatch(definition, setup, origin));
  }
  const done = (fleet: Fleet): Navigation => ({
    type: "open",
    replacing: 1,
    make: () => placingScreen(definition, rules, settings, origin, [...placed, fleet]),
  });
  return fleetScreen({ rules, side: placed.length > 0 ? 1 : 0, seed: origin.seed, done });
}

export function fleetScreen(input: Input): Screen {
  return makeScreen(placingMachine, input, Placing, boardTraits(input.rules));
}
