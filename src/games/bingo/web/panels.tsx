/** What opens in place of the cards. The call and the button to claim stay where they are. */

import type { ReactNode } from "react";
import { CAN_VIBRATE, sound, vibrate, wakeSpeaker } from "../../../web/senses.ts";
import { CallList, Lights } from "./calls.tsx";
import { NameForm, type Send } from "./doorway.tsx";
import { Stages } from "./goals.tsx";
import { MOST_PLAYERS, type Preference } from "./memory.ts";
import { type Room, type Sitter, type Table, undaubed } from "./table.ts";
import { explainClaiming, explainMarking, isolated, tellCorrections } from "./words.ts";

export interface PanelProps {
  readonly table: Table;
  readonly send: Send;
}

export function HowToPlay({ room }: { room: Room }): ReactNode {
  const { round } = room.standings;
  return (
    <>
      <h2>How to play</h2>
      <p>{`${explainMarking(room)} ${explainClaiming(room)} A wrong press costs nothing.`}</p>
      {room.about.clues && <p>“Daub for me” marks an answer only once the host has shown it.</p>}
      <h2>{`To win round ${round}`}</h2>
      <Stages room={room} />
    </>
  );
}

export function CallsPanel({ table, send }: PanelProps): ReactNode {
  const { calls, deck, standings, memory } = table;
  const squares = memory.automatic ? [] : undaubed(table);
  return (
    <>
      <h2>{`Calls so far: ${calls.length}`}</h2>
      {tellCorrections(table).map((text) => (
        <p key={text}>{text}</p>
      ))}
      {squares.length > 0 && (
        <button
          type="button"
          onClick={() => send({ type: "daub", edition: standings.edition, squares, on: true })}
        >
          {`Mark the ${squares.length} that I missed`}
        </button>
      )}
      {deck.numbered ? <Lights room={table} /> : <CallList room={table} />}
    </>
  );
}

export function MenuPanel({ table, send }: PanelProps): ReactNode {
  const toggle = (preference: Preference, label: string, sample: () => void): ReactNode => (
    <label className="choice">
      <input
        type="checkbox"
        checked={table.memory[preference]}
        onChange={({ currentTarget: { checked } }) => {
          send({ type: "prefer", preference, on: checked });
          if (checked) sample();
        }}
      />
      {label}
    </label>
  );
  return (
    <>
      <h2>This phone</h2>
      {toggle("sound", "Sound", () =>
        wakeSpeaker()
          .resume()
          .then(() => sound("call")),
      )}
      {CAN_VIBRATE && toggle("vibration", "Vibration", () => vibrate("call"))}
      {table.memory.players.filter(({ name }) => name).length < MOST_PLAYERS && (
        <button type="button" onClick={() => send({ type: "addPlayer" })}>
          Add a player on this phone
        </button>
      )}
      {table.sitters.map((sitter) => (
        <SeatForm
          key={`${sitter.token} ${sitter.hand.name}`}
          sitter={sitter}
          table={table}
          send={send}
        />
      ))}
    </>
  );
}

function SeatForm({
  sitter: { token, hand, visit },
  table,
  send,
}: PanelProps & { sitter: Sitter }): ReactNode {
  const noun = table.deck.nouns.card;
  const count = hand.cards.length;
  return (
    <fieldset disabled={visit.link !== "connected"}>
      <legend>{`${isolated(hand.name)}, with ${noun}${count > 1 ? "s" : ""} ${hand.cards.map(({ id }) => id).join(", ")}`}</legend>
      {visit.fates.map(({ text, round, stage }) => (
        <p key={`${round} ${stage} ${text}`}>{text}</p>
      ))}
      <NameForm
        name={hand.name}
        action="Change name"
        onName={(name) => send({ type: "wish", token, wish: { type: "rename", name } })}
      />
      {count < table.about.cardsEach && (
        <button
          type="button"
          onClick={() => send({ type: "wish", token, wish: { type: "cards", count: count + 1 } })}
        >
          {`Take another ${noun}`}
        </button>
      )}
      <p role="alert">{visit.declined}</p>
      <details>
        <summary>Leave the game</summary>
        <p>{`While the door is open, you can join again and have the same ${noun}s.`}</p>
        <button
          type="button"
          onClick={() => send({ type: "wish", token, wish: { type: "leave" } })}
        >
          Yes, leave
        </button>
      </details>
    </fieldset>
  );
}
