import { Box, Text } from "ink";
import type { ReactNode } from "react";
import type { ActorRefFrom } from "xstate";
import type { Rules, Settings } from "../../../../machines/battleship/events.ts";
import type { Fleet } from "../../../../machines/battleship/fleet.ts";
import { clash, fleetFault } from "../../../../machines/battleship/fleet.ts";
import type { Side } from "../../../../machines/battleship/rules.ts";
import type { Battleship } from "../../../../machines/battleship/view.ts";
import { capitalised } from "../../../lib/text.ts";
import { wordOf } from "../../../match/commands.ts";
import type { Definition, Hint } from "../../../match/definition.ts";
import type { Origin } from "../../../match/start.ts";
import { newMatch } from "../../../match/start.ts";
import { Frame, HELP_AND_QUIT, useBody } from "../../../ui/components/frame.tsx";
import { PromptRow, typingKeys } from "../../../ui/components/play-frame.tsx";
import type { Span } from "../../../ui/components/rows.tsx";
import { Menu } from "../../../ui/components/rows.tsx";
import { useSnapshot } from "../../../ui/frames.ts";
import type { Navigation, Screen } from "../../../ui/screen.ts";
import { makeScreen } from "../../../ui/screen.ts";
import { sideName } from "../messages.ts";
import { setupOf } from "../setup.ts";
import { explainFleetFault } from "../ship-words.ts";
import { squaresOf } from "../squares.ts";
import { Board, boardTraits, fitBoards, spansOf } from "./board.tsx";
import type { PlacingContext, PlacingInput } from "./placing-machine.ts";
import { chosenShip, placingMachine, readPlacing } from "./placing-machine.ts";

export const READY: Hint = ["space", "ready"];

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
          ? typingKeys(waiting && !wordOf(text) ? "nothing" : readPlacing(context).intent, room)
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
function placedSpans(context: PlacingContext): Span[] {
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
    return (await newMatch(definition, setup, origin)).screen();
  }
  const done = (fleet: Fleet): Navigation => ({
    type: "open",
    replacing: 1,
    make: () => placingScreen(definition, rules, settings, origin, [...placed, fleet]),
  });
  return fleetScreen({ rules, side: placed.length > 0 ? 1 : 0, seed: origin.seed, done });
}

export function fleetScreen(input: PlacingInput): Screen {
  return makeScreen(placingMachine, input, Placing, boardTraits(input.rules));
}
