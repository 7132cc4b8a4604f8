/** A phone in play. Every part has a size of its own, so that no news moves anything under a thumb. */

import type { ReactNode } from "react";
import { has } from "../../../../machines/bingo/card.ts";
import { waysOf } from "../../../../machines/bingo/goal.ts";
import { capitalised } from "../../../lib/text.ts";
import { Fitted } from "../../../web/fitted.tsx";
import { useWakeLock } from "../../../web/senses.ts";
import { fateOf } from "../net/visit.ts";
import { LatestCall } from "./calls.tsx";
import { Card } from "./card.tsx";
import { Doorway } from "./doorway.tsx";
import { Pattern } from "./goals.tsx";
import { RoomNews } from "./news.tsx";
import { noticeOf } from "./notice.ts";
import { CallsPanel, HowToPlay, MenuPanel, type PanelProps } from "./panels.tsx";
import { Confetti, useCues } from "./party.tsx";
import type { Panel } from "./phone-chart.ts";
import { daubOf, markingOf, undaubed } from "./table.ts";
import { isolated } from "./words.ts";

interface Props extends PanelProps {
  readonly panel?: Panel;
}

export function Game({ table, send, panel }: Props): ReactNode {
  const newcomer = table.unseated.find(({ name }) => !name);
  const { about, sitters } = table;
  useCues(table);
  useWakeLock();
  const hasWon = sitters.some(({ hand, visit }) =>
    hand.cards.some(({ id }) => fateOf(id, visit) === "won"),
  );
  const panels = {
    goal: <HowToPlay room={table} />,
    calls: <CallsPanel table={table} send={send} />,
    menu: <MenuPanel table={table} send={send} />,
    joining: newcomer && (
      <>
        <h2>Another player</h2>
        <Doorway attendee={newcomer} send={send} />
      </>
    ),
  };
  return (
    <div className={`game${about.clues || table.pictures?.captions ? " clues" : ""}`}>
      <header>
        <h1 className="unseen">{about.title ?? "Bingo"}</h1>
        <LatestCall room={table} />
        <Tabs table={table} send={send} panel={panel} />
        <RoomNews room={table} />
      </header>
      <main>
        <Cards table={table} send={send} isCovered={panel !== undefined} />
        {panel && (
          <div key={panel} id="panel" className="panel prose">
            <button type="button" className="back" onClick={() => send({ type: "close" })}>
              {`‹ Back to the ${table.deck.nouns.card}`}
            </button>
            {panels[panel]}
          </div>
        )}
      </main>
      <Claiming table={table} send={send} />
      {hasWon && <Confetti />}
    </div>
  );
}

function Tabs({ table, send, panel }: Props): ReactNode {
  const { standings, calls, deck } = table;
  const tab = (name: Panel, content: ReactNode): ReactNode => (
    <button
      type="button"
      className={name}
      aria-expanded={panel === name}
      onClick={() => send(panel === name ? { type: "close" } : { type: "open", panel: name })}
    >
      {content}
    </button>
  );
  return (
    <nav>
      {tab(
        "goal",
        <>
          <Pattern way={waysOf(standings.goal, deck)[0]} deck={deck} />
          <span>
            <small>{`Round ${standings.round}${standings.stages.length > 1 ? ` · ${standings.stage + 1} of ${standings.stages.length}` : ""}`}</small>{" "}
            {capitalised(standings.goalTitle)}
          </span>
        </>,
      )}
      {tab("calls", `Calls: ${calls.length}`)}
      {tab("menu", "Menu")}
    </nav>
  );
}

function Cards({ table, send, isCovered }: PanelProps & { isCovered: boolean }): ReactNode {
  const {
    sitters,
    deck,
    standings: { edition },
  } = table;
  return (
    <div className={`cards${isCovered ? " covered" : ""}`}>
      {sitters.flatMap((sitter) =>
        sitter.hand.cards.map((card) => {
          const marking = markingOf(card, sitter, table);
          const onDaub = (square: number): void => {
            if (!has(marking.struck ?? 0, square))
              send({
                type: "daub",
                edition,
                squares: [daubOf(card, square)],
                on: !has(marking.daubed, square),
              });
          };
          const title = `${isolated(sitter.hand.name)} · ${deck.nouns.card} ${card.id}`;
          return (
            <Card
              key={card.id}
              card={card}
              deck={deck}
              title={title}
              marking={marking}
              pictures={table.pictures}
              onDaub={onDaub}
            />
          );
        }),
      )}
      {table.unseated
        .filter(({ name }) => name)
        .map((attendee) => (
          <div key={attendee.token} className="prose">
            <h2>{isolated(attendee.name)}</h2>
            <Doorway attendee={attendee} send={send} />
            <button type="button" onClick={() => send({ type: "forget", token: attendee.token })}>
              {`Take ${isolated(attendee.name)} off this phone`}
            </button>
          </div>
        ))}
    </div>
  );
}

function Claiming({ table, send }: PanelProps): ReactNode {
  const { text, tone = "", catchUp } = noticeOf(table);
  const daub = (squares: readonly string[]): void =>
    send({ type: "daub", edition: table.standings.edition, squares, on: true });
  function automate(on: boolean): void {
    // What was daubed for the guest stays daubed.
    if (!on) daub(undaubed(table));
    send({ type: "prefer", preference: "automatic", on });
  }
  return (
    <footer>
      <div className={`notice ${tone}`}>
        <Fitted className="said" role="alert" content={text} />
        {catchUp && (
          <button type="button" onClick={() => daub(undaubed(table))}>
            Mark them
          </button>
        )}
      </div>
      <label className="choice">
        <input
          type="checkbox"
          checked={table.memory.automatic}
          onChange={({ currentTarget }) => automate(currentTarget.checked)}
        />
        Daub for me
      </label>
      <button type="button" className="main" onClick={() => send({ type: "claim" })}>
        Bingo!
      </button>
    </footer>
  );
}
