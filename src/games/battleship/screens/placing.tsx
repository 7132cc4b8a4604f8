import { Box, Text } from "ink";
import type { ReactNode } from "react";
import type { ActorRefFrom } from "xstate";
import type { Rules, Settings } from "../../../../machines/battleship/events.ts";
import { clash, type Fleet, fleetFault } from "../../../../machines/battleship/fleet.ts";
import type { Battleship } from "../../../../machines/battleship/view.ts";
import type { Hint } from "../../../dialogue/commands.ts";
import { capitalised } from "../../../lib/text.ts";
import type { Definition } from "../../../match/definition.ts";
import { newMatch, type Origin } from "../../../match/start.ts";
import { HELP_AND_QUIT, type Message, useBody } from "../../../ui/components/frame.tsx";
import { PlayFrame } from "../../../ui/components/play-frame.tsx";
import { Menu, type Span } from "../../../ui/components/rows.tsx";
import { useSnapshot } from "../../../ui/frames.ts";
import { makeScreen, type Navigation, type Screen } from "../../../ui/screen.ts";
import { setupOf } from "../setup.ts";
import { sideName } from "../text/events.ts";
import { explainFleetFault } from "../text/ships.ts";
import { squaresSeen } from "../text/squares.ts";
import { Board, boardTraits, fitBoards, spansOf } from "./board.tsx";
import type { PlacingContext, PlacingInput } from "./placing-machine.ts";
import { chosenShip, placingMachine } from "./placing-machine.ts";

/** The blank screen before each of two people places a fleet. */
function HandOver({ name }: { name: string }): ReactNode {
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
      <Text bold>{`Hand over to ${name}.`}</Text>
      <Text>Press Space when only you can see the screen.</Text>
      <Text dimColor>Or type your name, and press Enter.</Text>
    </Box>
  );
}

const KEYS: Hint[] = [
  ["enter", "start"],
  ["space", "shuffle"],
  ["←↑↓→", "move"],
  ["/", "turn"],
  ["tab", "next"],
];

function Placing({ actor }: { actor: ActorRefFrom<typeof placingMachine> }): ReactNode {
  const snapshot = useSnapshot(actor);
  const { context } = snapshot;
  const { rules, side, fleet, prompt, past, notice } = context;
  const isRefused = useSnapshot(prompt).context.message.style === "bad";
  const room = useBody();
  const waiting = snapshot.matches("handOver");
  const name = context.name ?? sideName(context, side);
  const twoPlay = rules.opponent === "two-player";
  const fault = fleetFault(rules, fleet);
  const names = rules.ships.map(
    ({ letter, name, length }) =>
      `${letter} ${capitalised(name).padEnd(12)}${"■".repeat(length).padEnd(rules.ships[0].length)}`,
  );
  const offer = `Click a ship and a square, or type A1-A${rules.ships[0].length}${twoPlay ? "" : ' or "last" for your last fleet'}.${past.length > 0 ? ' "u" undoes.' : ""}`;
  const message: Message = fault
    ? { text: `${capitalised(explainFleetFault(fault))}.`, style: "bad" }
    : { text: notice ?? offer };
  return (
    <PlayFrame
      title="BATTLESHIP"
      subtitle={waiting ? "two players" : "place your fleet"}
      status={twoPlay ? name : ""}
      prompt={prompt}
      label={waiting ? "Name" : "Position"}
      message={waiting || isRefused ? undefined : message}
      keys={waiting ? [["space", "ready"]] : KEYS}
      // The keys for placing matter more here than those that every screen has.
      lastKeys={waiting || room.columns > 70 ? HELP_AND_QUIT : []}
    >
      {waiting ? (
        <HandOver name={name} />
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
    </PlayFrame>
  );
}

/** The chosen ship stands in brackets, and any square that clashes shows "!". */
function placedSpans(context: PlacingContext): Span[] {
  const { rules, fleet } = context;
  const index = chosenShip(context);
  return spansOf(squaresSeen(rules, [], fleet)).map((span, cell): Span => {
    const clashes = fleet.some(
      (ship, n) =>
        ship.includes(cell) && fleet.some((other, m) => m !== n && clash(rules, [cell], other)),
    );
    const chosen = fleet[index].includes(cell);
    if (clashes) return [chosen ? "[!]" : " ! ", "hot"];
    return chosen ? [`[${rules.ships[index].letter}]`, "marked"] : span;
  });
}

/**
 * A screen to place the first fleet on, and then the game. It starts from a random fleet, so that
 * Enter alone is enough. A second person places theirs once the game is saved.
 */
export async function placingScreen(
  definition: Definition<Battleship>,
  rules: Rules,
  settings: Settings,
  origin: Origin,
): Promise<Screen> {
  const begin = async (fleet: Fleet | undefined, name?: string): Promise<Screen> => {
    const names = name ? [name, ...(settings.names?.slice(1) ?? [])] : settings.names;
    const placed = rules.opponent === "two-player" ? [fleet, null] : [fleet];
    const setup = await setupOf(rules, { ...settings, names }, origin, placed);
    return (await newMatch(definition, setup, origin)).screen();
  };
  if (settings.fleet || rules.opponent === "solo") return begin(settings.fleet);
  const done = (fleet: Fleet, name?: string): Navigation => ({
    type: "open",
    replacing: 1,
    make: () => begin(fleet, name),
  });
  return fleetScreen({ rules, side: 0, seed: origin.seed, names: settings.names, done });
}

export function fleetScreen(input: PlacingInput): Screen {
  return makeScreen(placingMachine, input, Placing, boardTraits(input.rules));
}
