/** Which page a phone shows: its cards, the way in, or why there is neither. */

import { useMachine } from "@xstate/react";
import type { ReactNode } from "react";
import { listed } from "../../../lib/text.ts";
import { Doorway } from "./doorway.tsx";
import { Game } from "./game.tsx";
import { HowToPlay } from "./panels.tsx";
import { PANELS, phoneChart } from "./phone-chart.ts";
import { Ending, isOver, Page, useTitle } from "./plain.tsx";
import { attendeesOf, roomOf, tableOf } from "./table.ts";
import { isolated } from "./words.ts";

export function Phone(): ReactNode {
  const [snapshot, send] = useMachine(phoneChart);
  const { context } = snapshot;
  const [table, attendees] = [tableOf(context), attendeesOf(context)];

  const { visit } = table?.sitters[0] ?? attendees[0];
  const room = roomOf(visit);
  const title = useTitle(visit);

  if (snapshot.matches("asking")) {
    const names = listed(context.offered.map(({ name }) => isolated(name)));
    return (
      <Page heading={`Is this ${names}?`}>
        <p>This address comes with a seat in the game. If a friend sent it to you, it is theirs.</p>
        <button type="button" className="main" onClick={() => send({ type: "takeSeats" })}>
          {`Yes, play as ${names}`}
        </button>
        <button type="button" onClick={() => send({ type: "declineSeats" })}>
          No, I am someone else
        </button>
      </Page>
    );
  }
  if (visit && isOver(visit)) return <Ending visit={visit} />;
  if (table) {
    const panel = PANELS.find((name) => snapshot.matches({ visiting: name }));
    return <Game table={table} send={send} panel={panel} />;
  }
  const isWelcome = room && !visit?.ended && visit?.seat !== "removed";
  return (
    <Page heading={title}>
      <Doorway key={attendees[0].token} attendee={attendees[0]} send={send} />
      {isWelcome && room.calls.length > 0 && (
        <p>The game has begun, but the calls so far count for you too.</p>
      )}
      {isWelcome && <HowToPlay room={room} />}
    </Page>
  );
}
