/** A guest's screen: a player's cards, marked by a host somewhere else. */

import type { ReactNode } from "react";
import type { ActorRefFrom } from "xstate";
import { assign, enqueueActions, fromCallback, fromPromise, setup } from "xstate";
import { clip } from "../../../lib/text.ts";
import type { Hint } from "../../../match/definition.ts";
import { REFUSALS } from "../../../network/protocol.ts";
import type { Message } from "../../../ui/components/frame.tsx";
import { Frame, HELP_AND_QUIT, useBody } from "../../../ui/components/frame.tsx";
import { PromptRow } from "../../../ui/components/play-frame.tsx";
import { useSnapshot } from "../../../ui/frames.ts";
import type { KeyEvent, Screen } from "../../../ui/screen.ts";
import { makeScreen, problemIn, theApp } from "../../../ui/screen.ts";
import { pagesScreen } from "../../../ui/screens/pages.tsx";
import { bodyOf } from "../../../ui/size.ts";
import {
  guestsFarewell,
  guestsView,
  mayClaim,
  obeyGuest,
  TIME_TO_CLAIM,
  tellVisit,
} from "../net/guest.ts";
import { tellSittingOut, type Visit, type VisitState } from "../net/visit.ts";
import {
  PlayerPicture,
  pageShape,
  playerExtent,
  playerHeading,
  turnedPage,
} from "./player-picture.tsx";

interface Context {
  readonly visit: Visit;
  readonly state: VisitState;
  readonly text: string;
  readonly message: Message;
  /** The index of a card on the page that is shown. */
  readonly focus: number;
}

interface Changed {
  readonly type: "changed";
  readonly state: VisitState;
}

const guestMachine = setup({
  types: {} as { context: Context; events: KeyEvent | Changed; input: Visit; tags: "busy" },
  actors: {
    // The screen holds the connection open for as long as it is open itself.
    listen: fromCallback(
      ({ input: visit, sendBack }: { input: Visit; sendBack(event: Changed): void }) => {
        visit.watch((state) => sendBack({ type: "changed", state }));
        return () => visit.connection.close();
      },
    ),
    obey: fromPromise(({ input: { text, visit } }: { input: Context }) => obeyGuest(text, visit)),
  },
  guards: {
    isTyping: ({ context }) => context.text !== "",
    isCharacter: ({ event }) => "text" in event && event.text !== undefined,
  },
  actions: {
    type: assign(({ context, event }) => ({
      text: clip(`${context.text}${"text" in event ? event.text : ""}`.trimStart(), 40),
    })),
    erase: assign({ text: ({ context }) => context.text.slice(0, -1) }),
    clear: assign({ text: "" }),
    turnPage: assign(({ context: { state, focus }, event }, step: number) =>
      "frame" in event
        ? { focus: turnedPage(guestsView(state), bodyOf(event.frame), focus, step) }
        : {},
    ),
    follow: assign(({ context }, state: VisitState) => ({
      state,
      message: messageOn(state, context.state) ?? context.message,
    })),
    answer: enqueueActions(
      ({ context, enqueue }, { answer, claims, quits }: Awaited<ReturnType<typeof obeyGuest>>) => {
        if (claims) enqueue(() => context.visit.claim());
        if (quits) enqueue.sendTo(theApp, { type: "end" });
        if (answer.length > 1)
          enqueue.sendTo(theApp, { type: "open", make: () => pagesScreen("BINGO", answer, true) });
        else enqueue.assign({ message: { text: answer.join("") } });
      },
    ),
  },
}).createMachine({
  id: "guest",
  context: ({ input: visit }) => ({
    visit,
    state: visit.state,
    text: "",
    focus: 0,
    message: {
      text:
        tellSittingOut(visit.state) ??
        'Your cards mark themselves. To claim, type "bingo" and press Enter.',
    },
  }),
  invoke: { src: "listen", input: ({ context }) => context.visit },
  on: { changed: { actions: { type: "follow", params: ({ event }) => event.state } } },
  initial: "ready",
  states: {
    ready: {
      on: {
        "key.*": { guard: "isCharacter", actions: "type" },
        "key.backspace": { actions: "erase" },
        "key.escape": { guard: "isTyping", actions: "clear" },
        "key.left": { actions: { type: "turnPage", params: -1 } },
        "key.right": { actions: { type: "turnPage", params: 1 } },
        "key.enter": { guard: "isTyping", target: "obeying" },
      },
    },
    obeying: {
      tags: "busy",
      exit: "clear",
      invoke: {
        src: "obey",
        input: ({ context }) => context,
        onDone: {
          actions: { type: "answer", params: ({ event }) => event.output },
          target: "ready",
        },
        onError: {
          actions: assign({
            message: ({ event }) => ({ text: problemIn(event.error), style: "bad" }),
          }),
          target: "ready",
        },
      },
    },
  },
});

function messageOn(state: VisitState, before: VisitState): Message | undefined {
  const { ended, verdict } = state;
  if (ended) return { text: REFUSALS[ended], style: "bad" };
  if (verdict && (verdict !== before.verdict || state.claimedIn !== undefined))
    return { text: verdict.message, style: verdict.valid ? "good" : "bad" };
  if (state.claimedIn !== undefined) return { text: "Claiming…" };
  const told = tellVisit(state, before).slice(-2);
  return told.length > 0
    ? { text: told.join(" "), style: state.connected ? undefined : "bad" }
    : undefined;
}

function GuestScreen({ actor }: { actor: ActorRefFrom<typeof guestMachine> }): ReactNode {
  const { state, text, message, focus } = useSnapshot(actor).context;
  const [view, body] = [guestsView(state), useBody()];
  const heading = playerHeading(view, body, focus);
  const paging: Hint[] = pageShape(view, body).pages > 1 ? [["←→", "page"]] : [];
  return (
    <Frame
      title={clip(state.about?.title ?? "BINGO", 24)}
      subtitle={`${state.hand?.name} · ${heading.subtitle}`}
      status={state.connected ? heading.status : "not connected"}
      message={
        mayClaim(state) && state.connected && !state.verdict && state.claimedIn === undefined
          ? { text: TIME_TO_CLAIM, style: "good" }
          : message
      }
      foot={<PromptRow label="Say" text={text} />}
      keys={[["bingo", "claim"], ...paging]}
      lastKeys={HELP_AND_QUIT}
    >
      <PlayerPicture view={view} room={body} focus={focus} />
    </Frame>
  );
}

export function guestScreen(visit: Visit, url: string): Screen {
  return makeScreen(guestMachine, visit, GuestScreen, {
    farewell: () => guestsFarewell(url),
    extent: (window) => playerExtent(guestsView(visit.state), window),
  });
}
