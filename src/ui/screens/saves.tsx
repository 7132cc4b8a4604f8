import { Text } from "ink";
import type { ReactNode } from "react";
import { type ActorRefFrom, assign, fromPromise, sendTo, setup } from "xstate";
import { clamp } from "../../../machines/core/lists.ts";
import { progressIn, type ShowProgress } from "../../cli/progress.ts";
import type { Hint } from "../../dialogue/commands.ts";
import {
  allSavedGames,
  detailsOf,
  makeListing,
  openMatch,
  openRecording,
} from "../../games/saved.ts";
import { clip, fold, quote } from "../../lib/text.ts";
import { deleteSave } from "../../storage/save-file.ts";
import type { Listing } from "../../storage/summaries.ts";
import { Frame, type Message, useBody } from "../components/frame.tsx";
import { Menu } from "../components/rows.tsx";
import { useSnapshot } from "../frames.ts";
import { type KeyEvent, makeScreen, problemIn, type Screen, theApp } from "../screen.ts";
import { bodyOf } from "../size.ts";
import { scrollStep } from "../terminal/keys.ts";
import { replayScreen } from "./replay.tsx";

const KEYS: Hint[] = [
  ["↑↓", "choose"],
  ["enter", "resume"],
  ["v", "replay"],
  ["d", "delete"],
];
const YES_OR_NO: Hint[] = [
  ["y", "yes"],
  ["n", "no"],
];
const NAME_WIDTH = 28;

/**
 * A row that is too long ends after a whole word. The chosen game's kind is shown in full below.
 */
function rowOf(listing: Listing, nameWidth: number, width: number): string {
  const text = makeListing({ ...listing, name: clip(listing.name, nameWidth) }, nameWidth);
  if (text.length <= width) return text.padEnd(width);
  const [words] = fold(text, width - 1);
  const hasBegunKind = !text.startsWith("  ", words.length);
  return (hasBegunKind ? `${words.replace(/,$/, "")}…` : words).padEnd(width);
}

interface Context {
  readonly saves: readonly Listing[];
  readonly row: number;
  readonly problem?: string;
}

const savesMachine = setup({
  types: {} as { context: Context; events: KeyEvent; input: readonly Listing[]; tags: "busy" },
  actors: { deleteSave: fromPromise(({ input }: { input: string }) => deleteSave(input)) },
  guards: {
    hasSaves: ({ context }) => context.saves.length > 0,
    scrolls: ({ event }) => scrollStep(event, 1) !== 0,
  },
  actions: {
    scroll: assign(({ context: { row, saves }, event }) => ({
      row: clamp(row + scrollStep(event, bodyOf(event.frame).rows), 0, saves.length - 1),
      problem: undefined,
    })),
    // A game takes this screen's place, since playing it outdates the list.
    resume: sendTo(theApp, ({ context: { saves, row } }) => ({
      type: "open",
      replacing: 1,
      make: async () => (await openMatch(saves[row])).screen(),
    })),
    replay: sendTo(theApp, ({ context: { saves, row } }) => ({
      type: "open",
      make: async () => replayScreen(await openRecording(saves[row])),
    })),
    forget: assign(({ context: { saves, row } }) => ({
      saves: saves.toSpliced(row, 1),
      row: clamp(row, 0, saves.length - 2),
      problem: undefined,
    })),
  },
}).createMachine({
  id: "saves",
  context: ({ input }) => ({ saves: input, row: 0 }),
  initial: "choosing",
  states: {
    choosing: {
      on: {
        "key.*": { guard: "scrolls", actions: "scroll" },
        "key.enter": { guard: "hasSaves", actions: "resume" },
        "key.v": { guard: "hasSaves", actions: "replay" },
        "key.d": { guard: "hasSaves", target: "confirming" },
      },
    },
    confirming: { on: { "key.y": "deleting", "key.*": "choosing" } },
    deleting: {
      tags: "busy",
      invoke: {
        src: "deleteSave",
        input: ({ context }) => context.saves[context.row].path,
        onDone: { actions: "forget", target: "choosing" },
        onError: {
          actions: assign({ problem: ({ event }) => problemIn(event.error) }),
          target: "choosing",
        },
      },
    },
  },
});

function Saves({ actor }: { actor: ActorRefFrom<typeof savesMachine> }): ReactNode {
  const snapshot = useSnapshot(actor);
  const { saves, row, problem } = snapshot.context;
  const { columns, rows } = useBody();
  const chosen = saves.at(row);
  const first = Math.max(0, row - rows);
  const nameWidth = saves.reduce((widest, { name }) => clamp(name.length, widest, NAME_WIDTH), 0);
  const texts = saves
    .slice(first, row + rows)
    .map((listing) => rowOf(listing, nameWidth, columns - 3));
  const asking = chosen && snapshot.matches("confirming");
  const details: Message = problem
    ? { text: problem, style: "bad" }
    : { text: chosen ? detailsOf(chosen) : "" };
  return (
    <Frame
      title="SAVED GAMES"
      subtitle="the last played first"
      message={
        asking ? { text: `Delete ${quote(chosen.name)} for good? (y/n)`, style: "bold" } : details
      }
      keys={chosen && !asking ? KEYS : []}
      lastKeys={asking ? YES_OR_NO : undefined}
    >
      {chosen ? (
        <Menu texts={texts} selected={row - first} height={rows} />
      ) : (
        <Text>There are no saved games yet.</Text>
      )}
    </Frame>
  );
}

export async function savesScreen(report: ShowProgress): Promise<Screen> {
  const saves = await allSavedGames(progressIn("saves", report));
  return makeScreen(savesMachine, saves, Saves, { help: KEYS });
}
