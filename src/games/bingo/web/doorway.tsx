/** All that a player can meet before they have a seat, each with what to do about it. */

import { type FormEvent, type ReactNode, useState } from "react";
import { range } from "../../../../machines/core/lists.ts";
import { MAX_NAME_LENGTH } from "../../../../machines/core/network.ts";
import { plural, tidyName } from "../../../lib/text.ts";
import { REFUSALS } from "../../../network/protocol.ts";
import type { PhoneEvent } from "./phone-chart.ts";
import { type Attendee, roomOf } from "./table.ts";
import { isolated } from "./words.ts";

export type Send = (event: PhoneEvent) => void;

interface Props {
  readonly attendee: Attendee;
  readonly send: Send;
}

export function Doorway({ attendee, send }: Props): ReactNode {
  const { token, name, visit } = attendee;
  if (visit?.ended) {
    return (
      <>
        <p role="alert">{visit.absence}</p>
        {visit.ended === "full" && <p>Ask the host for a paper card, or to free a seat.</p>}
        <button type="button" className="main" onClick={() => location.reload()}>
          Try again
        </button>
      </>
    );
  }
  if (visit?.seat === "removed") {
    return (
      <>
        <p role="alert">{REFUSALS.removed}</p>
        <p>
          {`If that was a mistake, ask them to type “admit ${isolated(name)}”. Keep this page open, and your cards will come back.`}
        </p>
        <button type="button" onClick={() => send({ type: "startAfresh", token })}>
          Join as someone else
        </button>
      </>
    );
  }
  const waits = {
    atClosedDoor: `${REFUSALS.closed} Give your name now, and you are in as soon as they do.`,
    waiting: `${REFUSALS.closed} Keep this page open, and you are in as soon as they do.`,
    joining: "Joining…",
    unknown: "Connecting…",
    atOpenDoor: "",
    seated: "",
  };
  return (
    <>
      <p role="status">{visit?.absence ?? waits[visit?.seat ?? "unknown"]}</p>
      {visit?.about && <JoinForm attendee={attendee} send={send} />}
      {name && visit?.about && (
        <>
          <p>{`${isolated(name)} has no seat at present. Joining again brings back the same cards.`}</p>
          <button type="button" onClick={() => send({ type: "startAfresh", token })}>
            I am someone else
          </button>
        </>
      )}
    </>
  );
}

function JoinForm({ attendee: { token, name, visit }, send }: Props): ReactNode {
  const [cards, setCards] = useState(1);
  const room = roomOf(visit);
  const most = room?.about.cardsEach ?? 1;
  return (
    <NameForm
      name={name}
      action="Join"
      isMain
      onName={(given) => send({ type: "join", token, name: given, cards })}
    >
      {most > 1 && !visit?.hand && (
        <label>
          Cards
          <select
            value={cards}
            onChange={({ currentTarget }) => setCards(Number(currentTarget.value))}
          >
            {range(most, 1).map((count) => (
              <option key={count} value={count}>
                {plural(count, room?.deck.nouns.card ?? "card")}
              </option>
            ))}
          </select>
        </label>
      )}
    </NameForm>
  );
}

interface NameFormProps {
  readonly name: string;
  readonly action: string;
  readonly isMain?: boolean;
  readonly children?: ReactNode;
  onName(name: string): void;
}

export function NameForm({ name, action, isMain, children, onName }: NameFormProps): ReactNode {
  const [typed, setTyped] = useState(name);
  function submit(event: FormEvent): void {
    event.preventDefault();
    onName(typed);
  }
  return (
    <form onSubmit={submit}>
      <label>
        Your name
        <input
          required
          dir="auto"
          maxLength={MAX_NAME_LENGTH}
          autoComplete="given-name"
          value={typed}
          onChange={({ currentTarget: field }) => {
            field.setCustomValidity(
              tidyName(field.value) ? "" : "Type a name that others can see.",
            );
            setTyped(field.value);
          }}
        />
      </label>
      {children}
      <button type="submit" className={isMain ? "main" : ""}>
        {action}
      </button>
    </form>
  );
}
