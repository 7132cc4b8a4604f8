import { useActor } from "@xstate/react";
import type { ReactNode } from "react";
import type { ActorRefFrom, SnapshotFrom } from "xstate";
import { wasShot } from "../../../../machines/battleship/fleet.ts";
import { other } from "../../../../machines/battleship/rules.ts";
import { type Battleship, shotsBy, type View } from "../../../../machines/battleship/view.ts";
import type { Hint } from "../../../dialogue/commands.ts";
import type { GameScreens, Link } from "../../../match/definition.ts";
import { HELP_AND_QUIT, type Message, useBody } from "../../../ui/components/frame.tsx";
import { PlayFrame } from "../../../ui/components/play-frame.tsx";
import { useSnapshot } from "../../../ui/frames.ts";
import { gameScreen } from "../../../ui/game-screen.ts";
import type { Size } from "../../../ui/size.ts";
import { tellAdvice, toldTo } from "../coach/advice.ts";
import { cellIn, listCells } from "../commands/cells.ts";
import { isShunned } from "../commands/duel.ts";
import { someLayoutFits } from "../engine/fits.ts";
import { tellProof, tellScore } from "../net/proof.ts";
import { opponentName } from "../text/duel.ts";
import type { Volleyed } from "../text/events.ts";
import {
  askForCells,
  ending,
  explain,
  fleetShotBy,
  gameTitle,
  sideName,
  tellVolley,
  volleysOf,
  whoseTurn,
} from "../text/events.ts";
import { makeResult } from "../text/ships.ts";
import { battleMachine, typedPicks, volleysPlayed } from "./battle.ts";
import { boardTraits, countChances } from "./board.tsx";
import { Waters } from "./waters.tsx";

type Battling = SnapshotFrom<typeof battleMachine>;

function Battle({ actor }: { actor: ActorRefFrom<typeof battleMachine> }): ReactNode {
  const snapshot = useSnapshot(actor);
  const { match, prompt, cursor, armed, picked, last, advice } = snapshot.context;
  const { text } = useSnapshot(prompt).context;
  const room = useBody();
  const volleys = volleysPlayed(snapshot.context);
  const showsShot = snapshot.matches({ beat: "shot" });
  const view = (showsShot && !match.view.duel && last?.midway) || match.view;
  const typed = cellIn(view.rules, text.replace(/.*[,;]|^s(?:hoo?t)?\b ?/i, ""));
  const picks = typedPicks(snapshot.context);
  return (
    <PlayFrame
      title="BATTLESHIP"
      subtitle={
        match.link && !view.waiting
          ? `${match.link.presence()} · ${tellScore(view)}`
          : gameTitle(view)
      }
      status={view.status === "playing" ? whoseTurn(view) : "Game over"}
      prompt={prompt}
      label="Shot"
      intent={
        picks && `${picks.length < view.due ? "pick" : "fire at"} ${listCells(view.rules, picks)}`
      }
      message={messageOf(snapshot, view, text)}
      keys={keysOf(snapshot, view)}
      lastKeys={view.duel && HELP_AND_QUIT}
    >
      <Waters
        view={view}
        room={room}
        latest={showsShot ? volleys.slice(0, 1) : volleys}
        aim={typed ?? (armed ? cursor : undefined)}
        picked={picked}
        advice={advice}
        flash={snapshot.matches("beat") ? flashOf(view, volleys[showsShot ? 0 : 1]) : undefined}
      />
    </PlayFrame>
  );
}

/** The best of what a volley did, if it did anything. */
function flashOf(view: View, { side, reports }: Volleyed): Message | undefined {
  const twoPlay = view.rules.opponent === "two-player";
  const style = side === view.side || twoPlay ? "winning" : "hot";
  const end = ending(view);
  if (end) return { text: end, style };
  const best =
    reports.findLast(({ result }) => result === "sunk") ??
    reports.findLast(({ result }) => result === "hit");
  if (!best) return undefined;
  const who = side === view.side && !twoPlay ? "" : `${sideName(view, side)}: `;
  return { text: `${who}${makeResult(view.rules, best).toUpperCase()}!`, style };
}

function messageOf(snapshot: Battling, view: View, typed: string): Message | undefined {
  const { match, last, picked, advice, armed, cursor, prompt } = snapshot.context;
  const { message } = prompt.getSnapshot().context;
  const refused = message.style === "bad";
  const standing = (!refused || view.waiting) && duelMessage(view, match.link);
  if (standing) return standing;
  if (view.waiting && !refused)
    return { text: `Press Enter for ${sideName(view, 1)} to place a fleet.` };
  if (snapshot.matches({ beat: "shot" }) && last?.midway && !view.duel)
    return { text: tellVolley(view, volleysOf(last)[0]) };
  if (snapshot.matches({ aiming: "counting" })) return { text: "Counting…" };
  if (typed.toLowerCase() === "s") return { text: askForCells(view.due) };
  if (armed && wasShot(toldTo(view).reports, cursor))
    return { text: explain({ fault: "already-shot", cell: cursor }, view) };
  if (refused && !armed) {
    const progress = `${picked.length} picked, ${view.due - picked.length} to go.`;
    return picked.length > 0 ? { text: `${message.text} ${progress}`, style: "bad" } : undefined;
  }
  if (picked.length > 0)
    return { text: `Salvo: ${picked.length} of ${view.due} picked. Backspace drops the last.` };
  return advice && { text: tellAdvice(advice) };
}

/** What stays on screen before a duel begins, and after it ends. */
function duelMessage(view: View, link?: Link): Message | undefined {
  const { duel, phase, waiting, status } = view;
  if (phase?.undo === "theyAsk")
    return {
      text: `${opponentName(view)} asks to take back their last shot. Type "yes" or "no".`,
      style: "bold",
    };
  if (!duel || (status === "playing" && !waiting)) return undefined;
  if (status === "abandoned") return undefined;
  if (waiting) return { text: link?.invitation() ?? link?.company()[0] ?? "", style: "bold" };
  const name = opponentName(view);
  const resigned = duel.resigned[1] && status === "won" ? `${name} resigned.` : "";
  const offers = {
    ours: "You offer a rematch.",
    theirs: `${name} offers a rematch.`,
    declined: "The rematch was declined.",
    closed: "",
  };
  return {
    text: [resigned, tellProof(view), phase?.offer && offers[phase.offer]]
      .filter(Boolean)
      .join(" "),
  };
}

function keysOf(snapshot: Battling, view: View): Hint[] {
  const { status, due, duel, phase } = view;
  const { armed, picked, match } = snapshot.context;
  const undo: Hint = ["u", "undo"];
  const replay: Hint = ["v", "replay and review"];
  if (view.waiting && !duel) return [["enter", "place the second fleet"]];
  if (isShunned(view, match.link)) return [["abandon", "close the duel"], replay];
  const place: Hint[] = phase?.needsFleet
    ? [["new", view.waiting ? "place your fleet" : "rematch"]]
    : [];
  const decline: Hint[] = phase?.offer === "theirs" ? [["no", "decline"]] : [];
  if (duel && status !== "playing") return [...place, ...decline, replay];
  if (phase?.undo === "theyAsk")
    return [
      ["y", "allow the undo"],
      ["n", "refuse it"],
    ];
  if (view.waiting) return place;
  if (status !== "playing") return [replay, undo];
  if (duel && !match.link?.isHere()) return [["abandon", "if they have left for good"]];
  const enter: Hint[] = armed ? [["enter", due > picked.length + 1 ? "pick" : "fire"]] : [];
  return [["←↑↓→", "aim"], ...enter, undo, ["hint", "heat map"]];
}

/** A turn as its shooter faced it: the chances before the shot, with the shot under the cursor. */
function Hindsight({ view, shot, room }: { view: View; shot: Volleyed; room: Size }): ReactNode {
  const [{ output }] = useActor(countChances, { input: toldTo(view, shot.side) });
  const [aim, ...picked] = shot.reports.map(({ cell }) => cell);
  return <Waters view={view} room={room} advice={output} aim={aim} picked={picked} />;
}

export const screens: GameScreens<Battleship> = {
  play: (match) => gameScreen(battleMachine, match, Battle, boardTraits(match.view.rules)),
  picture(step, room, last, lensIsOn) {
    const [shot] = volleysOf(step);
    // A finished game has no secret left, so its fleets show from the deal on.
    const isLastGame = step.after.duel?.earlier.length === last.duel?.earlier.length;
    const after = {
      ...step.after,
      names: last.names,
      fleet: step.after.fleet ?? last.fleet,
      enemyFleet: isLastGame ? last.enemyFleet : step.after.enemyFleet,
    };
    if (
      !lensIsOn ||
      !shot ||
      (last.duel && !someLayoutFits(last.rules, shotsBy(shot.side, step.before)))
    )
      return <Waters view={after} room={room} latest={volleysOf(step)} />;
    const { side } = shot;
    const [shots, incoming] = [shotsBy(side, step.before), shotsBy(other(side), step.before)];
    const fleet = fleetShotBy(other(side), after);
    const view = { ...step.before, side, shots, incoming, fleet };
    return <Hindsight key={`${side} ${shots.length}`} view={view} shot={shot} room={room} />;
  },
  // The chances in a game that is still open would be a hint.
  lens: ({ status }) => (status === "playing" ? undefined : "heat map"),
  landmark: "costly shot",
  traits: ({ rules }) => boardTraits(rules),
};
