import { type ReactNode, useContext } from "react";
import { type ActorRefFrom, assign, fromPromise, sendTo, setup } from "xstate";
import type { GameTypes } from "../../../machines/core/game.ts";
import { clamp, nextOf } from "../../../machines/core/lists.ts";
import type { Hint } from "../../dialogue/commands.ts";
import type { GameScreens, Review } from "../../match/definition.ts";
import { branch, makeTimeline, type Recording, tellPlace } from "../../match/recording.ts";
import { Frame, HELP_AND_QUIT, Surroundings, useBody } from "../components/frame.tsx";
import { Timeline } from "../components/timeline.tsx";
import { useSnapshot } from "../frames.ts";
import { type Interrupted, type KeyEvent, makeScreen, type Screen, theApp } from "../screen.ts";
import { type Size, USUAL } from "../size.ts";
import { pagesScreen } from "./pages.tsx";

/** The seconds that a turn can be shown for. */
const PACES = [0.05, 0.1, 0.25, 0.5, 1, 2, 4];
const FAR = Number.MAX_SAFE_INTEGER;

const HELP: Hint[] = [
  ["← →", "step back or on"],
  ["page up, page down", "step ten turns"],
  ["home, end", "jump to the deal or the last turn"],
  ["tab, space", "play or pause"],
  ["↑ ↓", "play faster or slower"],
  ["[ ]", "jump to the last or the next costly shot, round or claim"],
  ["m", "lay the heat map over a finished game of Battleship"],
  ["l", "list every entry with its time, and the review"],
  ["p", "play on from here as a new game"],
];

interface Input {
  readonly recording: Recording;
  readonly screens: GameScreens<GameTypes>;
  /** The turns in force at the position on show. */
  readonly count: number;
}

interface Context extends Input {
  readonly pace: number;
  readonly lensIsOn: boolean;
  readonly review?: Review;
}

const replayMachine = setup({
  types: {} as { context: Context; events: KeyEvent | Interrupted; input: Input },
  actors: {
    review: fromPromise(async ({ input }: { input: Recording }) =>
      input.definition.replay?.review?.(input.steps, true),
    ),
  },
  delays: { pace: ({ context }) => context.pace * 1000 },
  guards: { isAtEnd: ({ context }) => context.count === context.recording.steps.length - 1 },
  actions: {
    move: assign(({ context: { count, recording } }, step: number) => ({
      count: clamp(count + step, 0, recording.steps.length - 1),
    })),
    jump: assign(({ context: { count, review } }, step: number) => {
      const landmarks = review?.landmarks ?? [];
      const next = nextOf(landmarks, count, step);
      return { count: next === count ? (landmarks.at(step > 0 ? 0 : -1) ?? count) : next };
    }),
    toggleLens: assign(({ context: { lensIsOn, screens, recording } }) => ({
      lensIsOn: !lensIsOn && screens.lens?.(recording.last) !== undefined,
    })),
    changePace: assign(({ context }, step: number) => ({
      pace: nextOf(PACES, context.pace, step),
    })),
    showLog: sendTo(theApp, ({ context: { recording, review } }) => ({
      type: "open",
      make: () => pagesScreen("LOG", makeTimeline(recording.timeline, review)),
    })),
    playOn: sendTo(theApp, ({ context: { recording, screens, count } }) => ({
      type: "open",
      replacing: 1,
      make: async () => screens.play(await branch(recording, count)),
    })),
  },
}).createMachine({
  id: "replay",
  context: ({ input }) => ({ ...input, pace: 0.5, lensIsOn: false }),
  invoke: {
    src: "review",
    input: ({ context }) => context.recording,
    onDone: { actions: assign({ review: ({ event }) => event.output }) },
    // A game can be watched without its review.
    onError: {},
  },
  on: {
    "key.left": { actions: { type: "move", params: -1 }, target: ".paused" },
    "key.right": { actions: { type: "move", params: 1 }, target: ".paused" },
    "key.pageup": { actions: { type: "move", params: -10 }, target: ".paused" },
    "key.pagedown": { actions: { type: "move", params: 10 }, target: ".paused" },
    "key.home": { actions: { type: "move", params: -FAR }, target: ".paused" },
    "key.end": { actions: { type: "move", params: FAR }, target: ".paused" },
    "key.up": { actions: { type: "changePace", params: -1 } },
    "key.down": { actions: { type: "changePace", params: 1 } },
    "key.[": { actions: { type: "jump", params: -1 }, target: ".paused" },
    "key.]": { actions: { type: "jump", params: 1 }, target: ".paused" },
    "key.m": { actions: "toggleLens" },
    "key.l": { actions: "showLog" },
    "key.p": { actions: "playOn" },
    interrupted: ".paused",
  },
  initial: "paused",
  states: {
    paused: { on: { "key.tab": "starting", "key.space": "starting" } },
    starting: {
      always: [
        { guard: "isAtEnd", actions: { type: "move", params: -FAR }, target: "playing" },
        { target: "playing" },
      ],
    },
    playing: {
      always: { guard: "isAtEnd", target: "paused" },
      after: { pace: { actions: { type: "move", params: 1 }, target: "playing", reenter: true } },
      on: {
        "key.tab": "paused",
        "key.space": "paused",
        "key.up": { actions: { type: "changePace", params: -1 }, target: "playing", reenter: true },
        "key.down": {
          actions: { type: "changePace", params: 1 },
          target: "playing",
          reenter: true,
        },
      },
    },
  },
});

function Replay({ actor }: { actor: ActorRefFrom<typeof replayMachine> }): ReactNode {
  const snapshot = useSnapshot(actor);
  const { recording, screens, count, pace, review, lensIsOn } = snapshot.context;
  const { definition, name, steps, last, timeline, places } = recording;
  const { columns, rows } = useBody();
  const { leaving } = useContext(Surroundings);
  const lens = screens.lens?.(last);
  const place = tellPlace(timeline[places[count]].place);
  return (
    <Frame
      title="REPLAY"
      subtitle={name}
      status={`${place ? `${place} · ` : ""}turn ${count} of ${steps.length - 1}${place && !snapshot.matches("playing") ? "" : ` · ${pace} s a turn`}`}
      message={{ text: commentary(snapshot.context) }}
      foot={<Timeline timeline={timeline} place={places[count]} last={steps.length - 1} />}
      keys={[
        ["←→", "step"],
        ...(review?.landmarks?.length ? [["]", screens.landmark ?? "jump"] as const] : []),
        ...(lens ? [["m", lens] as const] : []),
        ["tab", snapshot.matches("playing") ? "pause" : "play"],
        ...(snapshot.matches("playing") ? [["↑↓", "speed"] as const] : []),
        ...(definition.replay?.noBranching?.(last) ? [] : [["p", "play on"] as const]),
        ["l", "log"],
        ...leaving.slice(0, -1),
      ]}
      lastKeys={HELP_AND_QUIT}
    >
      {screens.picture(steps[count], { columns, rows: rows - 1 }, last, lensIsOn)}
    </Frame>
  );
}

function commentary({ recording, count, review }: Context): string {
  const { definition, steps, notice } = recording;
  if (count === 0) return notice ?? "The deal.";
  if (count === steps.length - 1 && review?.verdict.length) return review.verdict.join(" ");
  return `${definition.text.tell(steps[count])} ${review?.remarks.get(count) ?? ""}`;
}

/** Steps through a saved game. It only ever reads the save. */
export async function replayScreen(recording: Recording, at = 0): Promise<Screen> {
  const screens = await recording.definition.screens();
  const count = Math.min(at, recording.steps.length - 1);
  const { extent: usual, least } = screens.traits(recording.last);
  const extent = (window: Size): Size => {
    const { columns, rows } = usual?.(window) ?? USUAL;
    return { columns, rows: rows + 2 };
  };
  return makeScreen(replayMachine, { recording, screens, count }, Replay, {
    help: HELP,
    extent,
    least,
  });
}
