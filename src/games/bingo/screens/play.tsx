import { type ReactNode, useContext } from "react";
import type { ActorRefFrom, SnapshotFrom } from "xstate";
import { type Bingo, unanswered, type View, viewFor } from "../../../../machines/bingo/view.ts";
import type { Hint } from "../../../dialogue/commands.ts";
import { capitalised, clip, plural } from "../../../lib/text.ts";
import type { GameScreens } from "../../../match/definition.ts";
import { Surroundings, useBody } from "../../../ui/components/frame.tsx";
import { PlayFrame } from "../../../ui/components/play-frame.tsx";
import { useSnapshot } from "../../../ui/frames.ts";
import { gameScreen } from "../../../ui/game-screen.ts";
import type { Traits } from "../../../ui/screen.ts";
import { outlookOf } from "../odds/outlook.ts";
import { gameTitle, nextGame } from "../text/programme.ts";
import { newlyPassed, tellResult } from "../text/results.ts";
import { verdictOf } from "../text/verdict.ts";
import { callingMachine } from "./calling.ts";
import { goalHeading } from "./calls.tsx";
import { codeAside, InvitationPanel } from "./invitation.tsx";
import { PlayerPicture, pageShape, playerExtent, playerHeading } from "./player-picture.tsx";
import { Projector } from "./projector.tsx";

type Calling = ActorRefFrom<typeof callingMachine>;

function Player({ actor }: { actor: Calling }): ReactNode {
  const snapshot = useSnapshot(actor);
  const { match, prompt, view, steps, focus } = snapshot.context;
  const body = useBody();
  const paging: Hint[] = pageShape(view, body).pages > 1 ? [["←→", "page"]] : [];
  const racing = view.rivals.length > 0 || match.sitting.settings.pace !== undefined;
  const next: Hint[] = view.goals.length > 1 ? [["next", "goal"]] : [];
  const takeBack: Hint[] =
    view.calls.length > 0 && view.deck.numbered ? [[`-${view.calls.at(-1)}`, "take back"]] : [];
  // A goal that was won in the middle of a long line must not scroll out of the message.
  const passed = steps.length > 1 ? newlyPassed(steps[0].before, view) : [];
  const news = passed.map((result) => tellResult(result, view)).join(" ");
  return (
    <PlayFrame
      {...playerHeading(view, body, focus)}
      prompt={prompt}
      label={capitalised(view.deck.nouns.face)}
      message={news ? { text: news, style: "good" } : undefined}
      keys={
        view.over
          ? [...paging, ["u", "undo"], ["v", "replay"]]
          : [
              ...drawKeys(snapshot, racing),
              ...paging,
              ["u", "undo"],
              ...next,
              ["r", "redo"],
              ...takeBack,
            ]
      }
    >
      <PlayerPicture view={view} room={body} focus={focus} />
    </PlayFrame>
  );
}

function Host({ actor }: { actor: Calling }): ReactNode {
  const snapshot = useSnapshot(actor);
  const { match, prompt, view, steps, invites } = snapshot.context;
  const { link } = match;
  // It is the prompt that hears of guests who come and go.
  useSnapshot(prompt);
  const last = steps.at(-1);
  const check: Hint = ["check", view.status === "won" ? "a tie" : "a claim"];
  const game = view.onProgramme ? view.rules.programme?.[view.planned - 1] : undefined;
  const room = useBody();
  const { size } = useContext(Surroundings);
  const code = link && invites ? codeAside(link.url, size) : undefined;
  const due = unanswered(view).length;
  const answer: Hint[] = due > 0 ? [["a", due > 1 ? `answer (${due} to show)` : "answer"]] : [];
  const onward: Hint[] = view.over
    ? [nextGame(view) ? ["new", "next game"] : ["summary", "winners"]]
    : [["next", "goal"]];
  return (
    <PlayFrame
      title={clip(match.sitting.settings.title ?? "BINGO", room.columns >> 1)}
      subtitle={`${game ? gameTitle(game) : `round ${view.round}`} · ${goalHeading(view)}`}
      aside={code}
      status={[
        view.set && `set ${view.set}`,
        !code && link?.presence(),
        !code && plural(view.calls.length, "call"),
      ]
        .filter(Boolean)
        .join(" · ")}
      prompt={prompt}
      label={capitalised(view.deck.nouns.face)}
      keys={[
        ...(view.status === "playing"
          ? [...drawKeys(snapshot, true), ...answer, check]
          : [check, ...onward]),
        ["u", "undo"],
        ...(link ? [["room", invites ? "hide code" : "show code"] as const] : []),
      ]}
    >
      {link && invites ? (
        <InvitationPanel link={link} hasCode={code !== undefined} />
      ) : (
        <Projector
          view={match.look((position) => viewFor(position, "room"))}
          room={room}
          verdict={last && verdictOf(last)}
        />
      )}
    </PlayFrame>
  );
}

/** A plain game does not show Tab until it has been used. */
function drawKeys(snapshot: SnapshotFrom<Calling>, offerTab: boolean): Hint[] {
  if (!snapshot.matches("drawing"))
    return [["space", "draw"], ...(offerTab ? [["tab", "auto"] as const] : [])];
  return [
    ["tab", "pause"],
    ["↑↓", `every ${snapshot.context.pace} s`],
  ];
}

function traits(view: View): Traits {
  return { extent: (window) => (view.rules.hosted ? window : playerExtent(view, window)) };
}

export const screens: GameScreens<Bingo> = {
  play: (match) =>
    gameScreen(callingMachine, match, match.view.rules.hosted ? Host : Player, {
      ...traits(match.view),
      asksToQuit: match.view.rules.hosted,
    }),
  picture(step, room) {
    const view = step.after;
    if (view.rules.hosted) return <Projector view={view} room={room} verdict={verdictOf(step)} />;
    const { cards, nearest } = outlookOf(view);
    return <PlayerPicture view={view} room={room} focus={cards.indexOf(nearest)} />;
  },
  landmark: "next round or claim",
  traits,
};
