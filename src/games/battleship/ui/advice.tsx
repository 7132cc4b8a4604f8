import { Box, Text } from "ink";
import type { ReactNode } from "react";
import type { ActorRefFrom } from "xstate";
import { assign, forwardTo, fromPromise, sendTo, setup } from "xstate";
import type { Advising } from "../../../../machines/battleship/advice.ts";
import type { Report } from "../../../../machines/battleship/fleet.ts";
import { makeCell } from "../../../../machines/battleship/grid.ts";
import { percent, plural } from "../../../lib/text.ts";
import type { Match } from "../../../match/match.ts";
import { useBody } from "../../../ui/components/frame.tsx";
import { PlayFrame } from "../../../ui/components/play-frame.tsx";
import type { PlayEvent, PromptRef } from "../../../ui/prompt.ts";
import { promptMachine } from "../../../ui/prompt.ts";
import type { GameScreens } from "../../../ui/screen.ts";
import { makeScreen, useSnapshot } from "../../../ui/screen.ts";
import type { Size } from "../../../ui/size.ts";
import type { Advice } from "../coach/advice.ts";
import { chanceAt, HOW_TO_REPORT, likeliest, tellAdvice, tellLayouts } from "../coach/advice.ts";
import { thinkAside } from "../thinking.ts";
import { Board, boardsExtent, cellSizeFor, spansOf, withHeat } from "./board.tsx";
import { ShipList } from "./waters.tsx";

const LISTED = 3;

interface Context {
  readonly match: Match<Advising>;
  readonly prompt: PromptRef;
  /** There is none while the latest reports are being counted. */
  readonly advice?: Advice;
}

const adviceMachine = setup({
  types: {} as { context: Context; events: PlayEvent<Advising>; input: Match<Advising> },
  actors: {
    prompt: promptMachine,
    advise: fromPromise(({ input }: { input: readonly Report[] }) => thinkAside("advise", input)),
  },
}).createMachine({
  id: "advising",
  context: ({ input: match, spawn }) => ({
    match,
    prompt: spawn("prompt", {
      id: "prompt",
      input: { match, greeting: HOW_TO_REPORT, keys: [] },
    }),
  }),
  on: {
    "key.*": { actions: forwardTo("prompt") },
    newGame: { actions: sendTo("prompt", { type: "prompt.enter", line: "new" }) },
    replied: { guard: ({ event }) => event.reply.steps.length > 0, target: ".counting" },
  },
  initial: "counting",
  states: {
    counting: {
      entry: assign({ advice: undefined }),
      invoke: {
        src: "advise",
        input: ({ context }) => context.match.view.reports,
        onDone: { actions: assign({ advice: ({ event }) => event.output }), target: "counted" },
      },
    },
    counted: {},
  },
});

function Coaching({ actor }: { actor: ActorRefFrom<typeof adviceMachine> }): ReactNode {
  const { match, prompt, advice } = useSnapshot(actor).context;
  const { reports } = match.view;
  return (
    <PlayFrame
      title="BATTLESHIP"
      subtitle="advice"
      status={plural(reports.length, "shot")}
      prompt={prompt}
      label="Report"
      keys={[
        ["u", "undo"],
        ["r", "redo"],
      ]}
    >
      <Chances reports={reports} advice={advice} room={useBody()} />
      <Text bold>{advice ? tellAdvice(advice) : "Counting…"}</Text>
      {advice && <Text>{`${tellLayouts(advice.layouts)}, taken as equally likely.`}</Text>}
    </PlayFrame>
  );
}

function Chances({
  reports,
  advice,
  room,
}: {
  reports: readonly Report[];
  advice?: Advice;
  room: Size;
}): ReactNode {
  const squares = advice ? withHeat(spansOf(reports), advice, reports) : spansOf(reports);
  return (
    <Box columnGap={2}>
      <Board title="Chance of a ship, in %" squares={squares} cell={cellSizeFor(room)} />
      <Box flexDirection="column">
        <ShipList reports={reports} />
        {advice?.best !== undefined && (
          <Box flexDirection="column" marginTop={1}>
            <Text bold>Likeliest</Text>
            {likeliest(advice, reports)
              .slice(0, LISTED)
              .map((cell) => (
                <Text key={cell}>
                  {makeCell(cell).padEnd(4) + percent(chanceAt(advice, cell), 1)}
                </Text>
              ))}
          </Box>
        )}
      </Box>
    </Box>
  );
}

export const adviceScreens: GameScreens<Advising> = {
  play: (match) => makeScreen(adviceMachine, match, Coaching, { extent: boardsExtent }),
  picture: (view, room) => <Chances reports={view.reports} room={room} />,
  extent: (_, window) => boardsExtent(window),
};
