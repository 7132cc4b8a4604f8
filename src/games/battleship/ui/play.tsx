import type { ReactNode } from "react";
import type { ActorRefFrom, SnapshotFrom } from "xstate";
import { wasShot } from "../../../../machines/battleship/fleet.ts";
import type { Battleship, View } from "../../../../machines/battleship/view.ts";
import type { Hint } from "../../../match/definition.ts";
import type { Message } from "../../../ui/components/frame.tsx";
import { useBody } from "../../../ui/components/frame.tsx";
import { PlayFrame } from "../../../ui/components/play-frame.tsx";
import type { GameScreens } from "../../../ui/screen.ts";
import { makeScreen, useSnapshot } from "../../../ui/screen.ts";
import { cellIn } from "../cells.ts";
import { ASSUMPTION, tellAdvice } from "../coach/advice.ts";
import { SHOT_COMMAND } from "../grammar.ts";
import { askForCells, explain, rulesTitle, tellVolley, volleysOf, whoseTurn } from "../messages.ts";
import { battleMachine, ownView } from "./battle.ts";
import { boardsExtent } from "./board.tsx";
import { HandOver, READY } from "./placing.tsx";
import { Waters } from "./waters.tsx";

type Battling = SnapshotFrom<typeof battleMachine>;

function Battle({ actor }: { actor: ActorRefFrom<typeof battleMachine> }): ReactNode {
  const snapshot = useSnapshot(actor);
  const { match, prompt, cursor, armed, picked, last, advice } = snapshot.context;
  const { text } = useSnapshot(prompt).context;
  const room = useBody();
  const view = (snapshot.matches("beat") && last?.midway) || ownView(match);
  const typed = cellIn(text.replace(SHOT_COMMAND, "").replace(/.*[,;]/, ""));
  const handingOver = snapshot.matches("handOver");
  return (
    <PlayFrame
      title="BATTLESHIP"
      subtitle={rulesTitle(view.rules)}
      status={view.status === "playing" ? whoseTurn(view) : "Game over"}
      prompt={prompt}
      label={handingOver ? "Command" : "Shot"}
      message={messageOf(snapshot, view, text)}
      keys={keysOf(snapshot, view)}
    >
      {handingOver ? (
        <HandOver side={view.shooter} />
      ) : (
        <Waters
          view={view}
          room={room}
          aim={typed ?? (armed ? cursor : undefined)}
          picked={picked}
          advice={advice}
        />
      )}
    </PlayFrame>
  );
}

function messageOf(snapshot: Battling, view: View, typed: string): Message | undefined {
  const { last, picked, advice, armed, cursor, prompt } = snapshot.context;
  if (snapshot.matches("handOver")) return undefined;
  if (snapshot.matches("beat") && last) return { text: tellVolley(view.rules, volleysOf(last)[0]) };
  if (typed.toLowerCase() === "s") return { text: askForCells(view.due) };
  if (armed && wasShot(view.shots, cursor))
    return { text: explain({ fault: "already-shot", cell: cursor }) };
  if (picked.length > 0) {
    return { text: `Salvo: ${picked.length} of ${view.due} picked. Backspace drops the last.` };
  }
  const refused = prompt.getSnapshot().context.message.style === "bad";
  return advice && !refused ? { text: `${tellAdvice(advice)} ${ASSUMPTION}` } : undefined;
}

function keysOf(snapshot: Battling, { status, due }: View): Hint[] {
  const { armed, picked } = snapshot.context;
  const undo: Hint = ["u", "undo"];
  if (snapshot.matches("handOver")) return [READY, undo];
  if (status !== "playing") return [["v", "replay and review"], undo];
  const enter: Hint[] = armed ? [["enter", due > picked.length + 1 ? "pick" : "fire"]] : [];
  return [["s", "shot"], ["←↑↓→", "aim"], ...enter, undo, ["hint", "heat map"]];
}

export const screens: GameScreens<Battleship> = {
  play: (match) =>
    makeScreen(battleMachine, match, Battle, { extent: boardsExtent, usesMouse: true }),
  // A finished game has no secret left, so its fleets show from the deal on.
  picture: (view, room, last) => (
    <Waters view={{ ...view, fleet: last.fleet, enemyFleet: last.enemyFleet }} room={room} />
  ),
  extent: (_, window) => boardsExtent(window),
};
