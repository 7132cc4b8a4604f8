import { Box, Text } from "ink";
import type { ReactNode } from "react";
import type { ActorRefFrom } from "xstate";
import { assign, sendTo, setup } from "xstate";
import type { Rules, Settings } from "../../../../machines/battleship/events.ts";
import type { Fleet } from "../../../../machines/battleship/fleet.ts";
import {
  clash,
  fleetFault,
  isDown,
  placement,
  SHIPS,
} from "../../../../machines/battleship/fleet.ts";
import { cellAt, columnOf, rowOf, SIZE } from "../../../../machines/battleship/grid.ts";
import type { Side } from "../../../../machines/battleship/rules.ts";
import type { Battleship } from "../../../../machines/battleship/view.ts";
import { clamp, cycled } from "../../../../machines/core/lists.ts";
import { randomStream } from "../../../lib/random.ts";
import { capitalised } from "../../../lib/text.ts";
import type { Definition, Hint } from "../../../match/definition.ts";
import type { Origin } from "../../../match/start.ts";
import { newMatch } from "../../../match/start.ts";
import { Frame, HELP_AND_QUIT, useBody } from "../../../ui/components/frame.tsx";
import type { Span } from "../../../ui/components/rows.tsx";
import { Menu } from "../../../ui/components/rows.tsx";
import type { KeyEvent, Screen } from "../../../ui/screen.ts";
import { makeScreen, theApp, useSnapshot } from "../../../ui/screen.ts";
import type { Key } from "../../../ui/terminal/keys.ts";
import { ARROWS } from "../../../ui/terminal/keys.ts";
import { randomFleet } from "../engine/random-fleet.ts";
import { explainFleetFault, sideName } from "../messages.ts";
import { dealtFleet, setupOf } from "../setup.ts";
import { Board, boardsExtent, cellSizeFor, spansOf } from "./board.tsx";

const KEYS: Hint[] = [
  ["enter", "start"],
  ["space", "shuffle"],
  ["←↑↓→", "move"],
  ["t", "turn"],
  ["n", "next ship"],
];

export const READY: Hint = ["space", "ready"];

interface Input {
  readonly rules: Rules;
  readonly side: Side;
  readonly seed: string;
  done(fleet: Fleet): Promise<Screen>;
}

interface Context extends Input {
  readonly fleet: Fleet;
  /** The index of the ship that the keys move. */
  readonly ship: number;
  readonly shuffles: number;
}

function shipLettered({ name }: Key): number {
  return SHIPS.findIndex(({ letter }) => letter.toLowerCase() === name);
}

const placingMachine = setup({
  types: {} as { context: Context; events: KeyEvent; input: Input },
  guards: {
    twoPlay: ({ context }) => context.rules.opponent === "two-player",
    isCharacter: ({ event }) => event.text !== undefined && !["q", "h", "?"].includes(event.name),
    isArrow: ({ event }) => event.name in ARROWS,
    isShipsLetter: ({ event }) => shipLettered(event) >= 0,
    fleetIsLegal: ({ context }) => !fleetFault(context.fleet, context.rules.noTouch),
  },
  actions: {
    // A ship may pass over another on its way, but it never leaves the board.
    move: assign(({ context: { fleet, ship: index }, event }) => {
      const [ship, [rows, columns]] = [fleet[index], ARROWS[event.name] ?? [0, 0]];
      const down = isDown(ship) !== (event.name === "t");
      const row = clamp(rowOf(ship[0]) + rows, 0, SIZE - (down ? ship.length : 1));
      const column = clamp(columnOf(ship[0]) + columns, 0, SIZE - (down ? 1 : ship.length));
      return {
        fleet: fleet.with(index, placement(cellAt(row, column), ship.length, down) ?? ship),
      };
    }),
    chooseShip: assign({ ship: ({ event }) => shipLettered(event) }),
    nextShip: assign({ ship: ({ context }) => cycled(context.ship, 1, SHIPS.length) }),
    shuffle: assign(({ context: { rules, side, seed, shuffles } }) => ({
      fleet: randomFleet(randomStream(seed, `shuffle ${side} ${shuffles}`), rules.noTouch),
      shuffles: shuffles + 1,
    })),
    start: sendTo(theApp, ({ context }) => ({
      type: "open",
      replacing: 1,
      make: () => context.done(context.fleet),
    })),
  },
}).createMachine({
  id: "placing",
  context: ({ input }) => ({
    ...input,
    fleet: dealtFleet(input.rules, input.side, input.seed),
    ship: 0,
    shuffles: 0,
  }),
  initial: "starting",
  states: {
    starting: { always: [{ guard: "twoPlay", target: "handOver" }, { target: "placing" }] },
    handOver: {
      initial: "waiting",
      // The space in a stray "b 7" is not the next player saying that they are ready.
      states: {
        waiting: {
          on: {
            "key.space": "#placing.placing",
            "key.*": { guard: "isCharacter", target: "typing" },
          },
        },
        typing: { on: { "key.enter": "waiting" }, after: { 1000: "waiting" } },
      },
    },
    placing: {
      on: {
        "key.*": [
          { guard: "isArrow", actions: "move" },
          { guard: "isShipsLetter", actions: "chooseShip" },
        ],
        "key.t": { actions: "move" },
        "key.n": { actions: "nextShip" },
        "key.tab": { actions: "nextShip" },
        "key.space": { actions: "shuffle" },
        "key.enter": { guard: "fleetIsLegal", actions: "start" },
      },
    },
  },
});

/** The blank screen between two people at one keyboard. */
export function HandOver({ side }: { side: Side }): ReactNode {
  return (
    <Box flexDirection="column" marginTop={2} rowGap={1}>
      <Text bold>{`Hand over to Player ${side + 1}.`}</Text>
      <Text>{`Player ${side + 1}: press Space when only you can see the screen.`}</Text>
    </Box>
  );
}

function Placing({ actor }: { actor: ActorRefFrom<typeof placingMachine> }): ReactNode {
  const snapshot = useSnapshot(actor);
  const { rules, side, fleet, ship } = snapshot.context;
  const cell = cellSizeFor(useBody());
  const status = rules.opponent === "two-player" ? sideName(rules, side) : "";
  if (snapshot.matches("handOver")) {
    return (
      <Frame title="BATTLESHIP" subtitle="two players" status={status} keys={[READY]}>
        <HandOver side={side} />
      </Frame>
    );
  }
  const fault = fleetFault(fleet, rules.noTouch);
  const names = SHIPS.map(
    ({ letter, name, length }) =>
      `${letter} ${capitalised(name).padEnd(11)}${"■".repeat(length).padEnd(5)}`,
  );
  return (
    <Frame
      title="BATTLESHIP"
      subtitle="place your fleet"
      status={status}
      message={
        fault
          ? { text: `${capitalised(explainFleetFault(fault))}.`, style: "bad" }
          : { text: "Press Enter to start with this fleet." }
      }
      keys={KEYS}
      lastKeys={HELP_AND_QUIT}
    >
      <Box columnGap={2}>
        <Board title="Your fleet" squares={placedSpans(snapshot.context)} cell={cell} />
        <Box marginTop={2}>
          <Menu texts={names} selected={ship} />
        </Box>
      </Box>
    </Frame>
  );
}

/** The chosen ship stands in brackets, and any square that clashes shows "!". */
function placedSpans({ fleet, ship: index, rules }: Context): Span[] {
  return spansOf([], fleet).map((square, cell): Span => {
    const clashes = fleet.some(
      (ship) =>
        ship.includes(cell) &&
        fleet.some((other) => other !== ship && clash([cell], other, rules.noTouch)),
    );
    const chosen = fleet[index].includes(cell);
    if (clashes) return [chosen ? "[!]" : "!", "hot"];
    return chosen ? [`[${SHIPS[index].letter}]`, "selected"] : square;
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
    const setup = await setupOf(definition, rules, settings, origin.seed, placed);
    return (await definition.screens()).play(await newMatch(definition, setup, origin));
  }
  const done = (fleet: Fleet) =>
    placingScreen(definition, rules, settings, origin, [...placed, fleet]);
  return makeScreen(
    placingMachine,
    { rules, side: placed.length > 0 ? 1 : 0, seed: origin.seed, done },
    Placing,
    {
      extent: boardsExtent,
      help: [...KEYS, ["a b c s d", "choose a ship by its letter"]],
    },
  );
}
