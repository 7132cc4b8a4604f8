/** The latest call, and those before it. */

import type { ReactNode } from "react";
import type { Deck } from "../../../../machines/bingo/deck.ts";
import type { Called } from "../../../../machines/bingo/guest-view.ts";
import { range } from "../../../../machines/core/lists.ts";
import { Fitted } from "../../../web/fitted.tsx";
import { tellCalled } from "../net/visit.ts";
import type { Room } from "./table.ts";

function colourOf(value: Called["value"], deck: Deck): string {
  return typeof value === "number" ? `c${deck.columnOf(value) % 5}` : "";
}

export function LatestCall({ room: { calls, deck, pictures } }: { room: Room }): ReactNode {
  const [latest, ...earlier] = calls.slice(-4).reverse();
  // Without captions the game is to find the picture by its name, so only that is called.
  const url = latest && pictures?.captions ? pictures.urlOf(latest.said) : undefined;
  return (
    <div className={`now ${deck.numbered ? "numbers" : "words"}${url ? " pictured" : ""}`}>
      {url && <img key={url} src={url} alt="" />}
      <Fitted
        className={`call ${colourOf(latest?.value, deck)}`}
        role="status"
        content={latest ? tellCalled(latest) : "Get ready"}
      />
      {deck.numbered && (
        <ol className="recent" aria-label="The calls before it">
          {earlier.map(({ value }) => (
            <li key={value} className={colourOf(value, deck)}>
              {value}
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}

/** A screen reader is given only the numbers that have been called. */
export function Lights({ room: { calls, deck } }: { room: Room }): ReactNode {
  const called = calls.map(({ value }) => value);
  return (
    <ul className={`lights of${deck.count}`} aria-label="The numbers called">
      {range(deck.count, 1).map((ball) =>
        called.includes(ball) ? (
          <li
            key={ball}
            className={`${colourOf(ball, deck)}${ball === called[called.length - 1] ? " latest" : ""}`}
          >
            {ball}
          </li>
        ) : (
          <li key={ball} aria-hidden="true">
            {ball}
          </li>
        ),
      )}
    </ul>
  );
}

export function CallList({ room: { calls } }: { room: Room }): ReactNode {
  return (
    <ol className="called" reversed>
      {[...calls].reverse().map((call) => (
        <li key={call.said}>
          <bdi>{tellCalled(call)}</bdi>
        </li>
      ))}
    </ol>
  );
}
