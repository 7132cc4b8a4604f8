/** A guest's screen: a player's cards, marked by a host somewhere else. */

import type { ReactNode } from "react";
import { type ActorRefFrom, assign, forwardTo, setup } from "xstate";
import type { Hint } from "../../../dialogue/commands.ts";
import { clip } from "../../../lib/text.ts";
import { HELP_AND_QUIT, type Message, useBody } from "../../../ui/components/frame.tsx";
import { PlayFrame } from "../../../ui/components/play-frame.tsx";
import { useSnapshot } from "../../../ui/frames.ts";
import { type PlayEvent, type PromptRef, promptMachine } from "../../../ui/prompt.ts";
import { makeScreen, type Screen } from "../../../ui/screen.ts";
import { bodyOf } from "../../../ui/size.ts";
import type { GuestSeat } from "../net/guest.ts";
import { tellHeadStart, type VisitState } from "../net/visit.ts";
import { changedResults, guestsView, reminders } from "../text/guest.ts";
import {
  PlayerPicture,
  pageShape,
  playerExtent,
  playerHeading,
  turnedPage,
} from "./player-picture.tsx";

const GREETING = 'Your cards mark themselves. To claim, type "bingo" and press Enter.';

/** A guest who was away when a win of theirs was taken back hears of that. */
function greetingOf(state: VisitState): string {
  const missed = state.fates.findLast(
    ({ round, fate }) => fate !== "won" && round !== state.standings?.round,
  );
  const news = [
    missed?.text ?? [],
    changedResults(state).slice(-1),
    tellHeadStart(state) ?? [],
  ].flat();
  return news.join(" ") || GREETING;
}

const guestMachine = setup({
  // `focus` is the index of a card on the page that is shown.
  types: {} as {
    context: { seat: GuestSeat; prompt: PromptRef; focus: number };
    events: PlayEvent;
    input: GuestSeat;
  },
  actors: { prompt: promptMachine },
  actions: {
    turnPage: assign(({ context: { seat, focus }, event }, step: number) =>
      "frame" in event
        ? { focus: turnedPage(guestsView(seat.state()), bodyOf(event.frame), focus, step) }
        : {},
    ),
  },
}).createMachine({
  id: "guest",
  context({ input: seat, spawn }) {
    const cautionOn = (way: string): string | undefined =>
      way === "back" && !seat.state().ended ? "Leave the room? Your seat is kept." : undefined;
    const input = {
      dialogue: seat,
      title: "BINGO",
      greeting: greetingOf(seat.state()),
      keys: [],
      cautionOn,
    };
    return { seat, focus: 0, prompt: spawn("prompt", { id: "prompt", input }) };
  },
  on: {
    "key.*": { actions: forwardTo("prompt") },
    "key.left": { actions: { type: "turnPage", params: -1 } },
    "key.right": { actions: { type: "turnPage", params: 1 } },
  },
});

/** What must be seen, whatever was said last. */
function urgent(state: VisitState, said: Message): Message | undefined {
  const { isClaiming, absence, verdict } = state;
  if (isClaiming) return { text: "Claiming…" };
  const standing = reminders(state, state.standings?.round);
  const text = [...standing, said.text].join(" ");
  if (verdict?.valid && said.text === verdict.message) return { text, style: "good" };
  if (said.style === "bad") return undefined;
  if (absence) return { text: absence, style: "bad" };
  return verdict || standing.length === 0 ? undefined : { text, style: "bold" };
}

function GuestScreen({ actor }: { actor: ActorRefFrom<typeof guestMachine> }): ReactNode {
  const { seat, prompt, focus } = useSnapshot(actor).context;
  const { message } = useSnapshot(prompt).context;
  const state = seat.state();
  const [view, body] = [guestsView(state), useBody()];
  const heading = playerHeading(view, body, focus);
  const paging: Hint[] = pageShape(view, body).pages > 1 ? [["←→", "page"]] : [];
  return (
    <PlayFrame
      title={clip(state.about?.title ?? "BINGO", 24)}
      subtitle={`${state.hand?.name} · ${heading.subtitle}`}
      status={state.link === "connected" ? heading.status : "not connected"}
      prompt={prompt}
      label="Say"
      message={urgent(state, message)}
      keys={[["bingo", "claim"], ...paging]}
      lastKeys={HELP_AND_QUIT}
    >
      <PlayerPicture view={view} room={body} focus={focus} />
    </PlayFrame>
  );
}

export function guestScreen(seat: GuestSeat): Screen {
  return makeScreen(guestMachine, seat, GuestScreen, {
    farewell: seat.farewell,
    extent: (window) => playerExtent(guestsView(seat.state()), window),
  });
}
