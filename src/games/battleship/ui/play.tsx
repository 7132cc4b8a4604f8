import { useActor } from "@xstate/react";
import type { ReactNode } from "react";
import type { ActorRefFrom, SnapshotFrom } from "xstate";
import { fromPromise } from "xstate";
import { wasShot } from "../../../../machines/battleship/fleet.ts";
import { other } from "../../../../machines/battleship/rules.ts";
import type { Battleship, View } from "../../../../machines/battleship/view.ts";
import { shotsBy } from "../../../../machines/battleship/view.ts";
import type { Hint } from "../../../match/definition.ts";
import type { Message } from "../../../ui/components/frame.tsx";
import { useBody } from "../../../ui/components/frame.tsx";
import { PlayFrame } from "../../../ui/components/play-frame.tsx";
import type { GameScreens } from "../../../ui/screen.ts";
import { gameScreen, useSnapshot } from "../../../ui/screen.ts";
import type { Size } from "../../../ui/size.ts";
import { cellIn } from "../cells.ts";
import type { Query } from "../coach/advice.ts";
import { tellAdvice } from "../coach/advice.ts";
import type { Volleyed } from "../messages.ts";
import {
  askForCells,
  ending,
  explain,
  listCells,
  makeResult,
  rulesTitle,
  sideName,
  tellVolley,
  volleysOf,
  whoseTurn,
} from "../messages.ts";
import { thinkAside } from "../thinking.ts";
import { battleMachine, ownView, typedPicks, volleysPlayed } from "./battle.ts";
import { boardTraits } from "./board.tsx";
import { HandOver, READY } from "./placing.tsx";
import { Waters } from "./waters.tsx";

type Battling = SnapshotFrom<typeof battleMachine>;

function Battle({ actor }: { actor: ActorRefFrom<typeof battleMachine> }): ReactNode {
  const snapshot = useSnapshot(actor);
  const { match, prompt, cursor, armed, picked, last, advice } = snapshot.context;
  const { text } = useSnapshot(prompt).context;
  const room = useBody();
  const volleys = volleysPlayed(snapshot.context);
  const showsShot = snapshot.matches({ beat: "shot" });
  const view = showsShot ? (last?.midway ?? ownView(match, volleys[0].side)) : ownView(match);
  const typed = cellIn(view.rules, text.replace(/.*[,;]|^s(?:hoo?t)?\b ?/i, ""));
  const handingOver = snapshot.matches("handOver");
  const picks = handingOver ? undefined : typedPicks(snapshot.context);
  return (
    <PlayFrame
      title="BATTLESHIP"
      subtitle={rulesTitle(view.rules)}
      status={view.status === "playing" ? whoseTurn(view) : "Game over"}
      prompt={prompt}
      label={handingOver ? "Command" : "Shot"}
      intent={
        picks && `${picks.length < view.due ? "pick" : "fire at"} ${listCells(view.rules, picks)}`
      }
      message={messageOf(snapshot, view, text)}
      keys={keysOf(snapshot, view)}
    >
      {handingOver ? (
        <HandOver side={view.shooter} />
      ) : (
        <Waters
          view={view}
          room={room}
          latest={showsShot ? volleys.slice(0, 1) : volleys}
          aim={typed ?? (armed ? cursor : undefined)}
          picked={picked}
          advice={advice}
          flash={snapshot.matches("beat") ? flashOf(view, volleys[showsShot ? 0 : 1]) : undefined}
        />
      )}
    </PlayFrame>
  );
}

/** The best of what a volley did, if it did anything. */
function flashOf(view: View, { side, reports }: Volleyed): Message | undefined {
  const style = side === view.side ? "winning" : "hot";
  const end = ending(view);
  if (end) return { text: end, style };
  const best =
    reports.findLast(({ result }) => result === "sunk") ??
    reports.findLast(({ result }) => result === "hit");
  if (!best) return undefined;
  const who = side === view.side ? "" : `${sideName(view.rules, side)}: `;
  return { text: `${who}${makeResult(view.rules, best)}!`.toUpperCase(), style };
}

function messageOf(snapshot: Battling, view: View, typed: string): Message | undefined {
  const { last, picked, advice, armed, cursor, prompt } = snapshot.context;
  if (snapshot.matches("handOver")) return undefined;
  if (snapshot.matches({ beat: "shot" }) && last?.midway)
    return { text: tellVolley(view.rules, volleysOf(last)[0]) };
  if (snapshot.matches({ aiming: "counting" })) return { text: "Counting…" };
  if (typed.toLowerCase() === "s") return { text: askForCells(view.due) };
  if (armed && wasShot(view.shots, cursor))
    return { text: explain({ fault: "already-shot", cell: cursor }, view) };
  if (prompt.getSnapshot().context.message.style === "bad" && !armed) return undefined;
  if (picked.length > 0)
    return { text: `Salvo: ${picked.length} of ${view.due} picked. Backspace drops the last.` };
  return advice && { text: tellAdvice(view.rules, advice, view.shots) };
}

function keysOf(snapshot: Battling, { status, due }: View): Hint[] {
  const { armed, picked } = snapshot.context;
  const undo: Hint = ["u", "undo"];
  if (snapshot.matches("handOver")) return [READY, undo];
  if (status !== "playing") return [["v", "replay and review"], undo];
  const enter: Hint[] = armed ? [["enter", due > picked.length + 1 ? "pick" : "fire"]] : [];
  return [["←↑↓→", "aim"], ...enter, undo, ["hint", "heat map"]];
}

const advising = fromPromise(({ input }: { input: Query }) => thinkAside("advise", input));

/** A turn as its shooter faced it: the chances before the shot, with the shot under the cursor. */
function Hindsight({ view, shot, room }: { view: View; shot: Volleyed; room: Size }): ReactNode {
  const [{ output }] = useActor(advising, {
    input: { rules: view.rules, reports: view.shots, due: view.due },
  });
  const [aim, ...picked] = shot.reports.map(({ cell }) => cell);
  return <Waters view={view} room={room} advice={output} aim={aim} picked={picked} />;
}

export const screens: GameScreens<Battleship> = {
  play: (match) => gameScreen(battleMachine, match, Battle, boardTraits(match.view.rules)),
  picture(step, room, last, lensIsOn) {
    const [shot] = volleysOf(step);
    // A finished game has no secret left, so its fleets show from the deal on.
    const after = {
      ...step.after,
      fleet: step.after.fleet ?? last.fleet,
      enemyFleet: last.enemyFleet,
    };
    if (!lensIsOn || !shot) return <Waters view={after} room={room} latest={volleysOf(step)} />;
    const { side } = shot;
    const [shots, incoming] = [shotsBy(side, step.before), shotsBy(other(side), step.before)];
    const fleet = side === 0 ? last.fleet : last.enemyFleet;
    const view = { ...step.before, side, shots, incoming, fleet };
    return <Hindsight key={`${side} ${shots.length}`} view={view} shot={shot} room={room} />;
  },
  // The chances in a game that is still open would be a hint.
  lens: ({ status }) => (status === "playing" ? undefined : "heat map"),
  landmark: "costly shot",
  traits: ({ rules }) => boardTraits(rules),
};
