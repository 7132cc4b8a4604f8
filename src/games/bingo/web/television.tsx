/** The room's big screen. It takes no seat. */

import { useMachine } from "@xstate/react";
import { type ReactNode, useEffect } from "react";
import { Fitted } from "../../../web/fitted.tsx";
import { Qr } from "../../../web/qr.tsx";
import { useWakeLock } from "../../../web/senses.ts";
import type { Showcase } from "../net/protocol.ts";
import { stateOf } from "../net/visit.ts";
import { visitChart } from "../net/visit-chart.ts";
import { CallList, LatestCall, Lights } from "./calls.tsx";
import { Card } from "./card.tsx";
import { Examples } from "./goals.tsx";
import { visitAs, watchBrowser } from "./link.ts";
import { RoomNews } from "./news.tsx";
import { Confetti } from "./party.tsx";
import { Ending, isOver, Page, useTitle } from "./plain.tsx";
import { type Room, roomOf } from "./table.ts";
import { namesOf, stakeOf } from "./words.ts";

export function Television(): ReactNode {
  const [snapshot, send] = useMachine(visitChart, { input: visitAs({}) });
  useEffect(() => watchBrowser(send), [send]);
  useWakeLock();
  const visit = stateOf(snapshot);
  const [room, title] = [roomOf(visit), useTitle(visit)];
  const { showcase, absence } = visit;
  if (isOver(visit)) return <Ending visit={visit} />;
  if (!room || !showcase) return <Page heading={title}>{absence}</Page>;

  const { round, stage, stages, status, next } = room.standings;
  const isOpen = visit.seat === "atOpenDoor";
  // Several cards of words need the whole screen.
  const isCrowded = status === "won" && !room.deck.numbered && showcase.cards.length > 1;
  const isGathering = isOpen && round === 1 && room.calls.length === 0 && status === "playing";
  return (
    <div className="television">
      <header>
        <h1>{title}</h1>
        <p>{`Round ${round} · Calls so far: ${room.calls.length}`}</p>
      </header>
      <main
        className={[isGathering && "gathering", isCrowded && "crowded"].filter(Boolean).join(" ")}
      >
        {!isGathering &&
          (status === "won" ? (
            <Winners room={room} showcase={showcase} />
          ) : (
            <Playing room={room} />
          ))}
        <aside>
          {!isGathering && (
            <>
              <Fitted
                className="stake"
                content={`${stakeOf(stages[stage])}${next ? `\nNext: ${next}` : ""}`}
              />
              <Examples goal={room.standings.goal} deck={room.deck} />
            </>
          )}
          {isOpen && <Qr url={showcase.url} />}
          {isOpen && (
            <Fitted
              className="address"
              content={`Scan to join, or open\n${showcase.url.replace(/\/(?=[^/]*$)/, "/\u200b")}`}
            />
          )}
        </aside>
      </main>
      <footer>
        {absence ? (
          <Fitted className="news notice bad" role="alert" content={absence} />
        ) : (
          <RoomNews room={room} />
        )}
      </footer>
    </div>
  );
}

function Playing({ room }: { room: Room }): ReactNode {
  const isTall = room.about.clues || room.pictures?.captions;
  return (
    <div className={isTall ? "show tall" : "show"}>
      <LatestCall room={room} />
      {room.deck.numbered ? (
        <Lights room={room} />
      ) : (
        <CallList room={{ ...room, calls: room.calls.slice(isTall ? -4 : -7, -1) }} />
      )}
    </div>
  );
}

function Winners({
  room: { standings, deck, pictures },
  showcase,
}: {
  room: Room;
  showcase: Showcase;
}): ReactNode {
  const { result } = standings.stages[standings.stage];
  return (
    <div className="show">
      <Fitted
        className="call win"
        role="status"
        content={`Bingo! ${result ? namesOf(result) : ""}`}
      />
      <div className={`winners of${showcase.cards.length}`}>
        {showcase.cards.map(({ marks, winning, name, ...card }) => (
          <Card
            key={card.id}
            card={card}
            deck={deck}
            title={name}
            pictures={pictures}
            marking={{ daubed: marks, winning }}
          />
        ))}
      </div>
      <Confetti />
    </div>
  );
}
