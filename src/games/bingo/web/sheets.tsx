/** The page that `--html` writes: cards for a browser to print with its own fonts. */

import { type ReactNode, useEffect, useState } from "react";
import { deckOf } from "../../../../machines/bingo/deck.ts";
import { chunks } from "../../../../machines/core/lists.ts";
import { capitalised } from "../../../lib/text.ts";
import { Fitted } from "../../../web/fitted.tsx";
import { startPage } from "../../../web/start.tsx";
import { callersList, type Sheets, SMALLEST_READABLE, tellTiny } from "../print/sheets.ts";
import { Card } from "./card.tsx";
import type { Pictures } from "./table.ts";

const sheets: Sheets = JSON.parse(document.getElementById("sheets")?.textContent ?? "");
const { title = "", code, page } = sheets;
const deck = deckOf(sheets.balls, sheets.freeText);
const [width, height] = page.size;

/** Paper can take smaller text than a phone, and has no room for a phrase under the card. */
const SIZES = [1.25, 1.1, 0.95, 0.82, 0.7, 0.6, 0.52]
  .map((share) => `max(${SMALLEST_READABLE}pt, ${share}em)`)
  .concat(`${SMALLEST_READABLE}pt`, "5pt", "4pt", "3pt");

/** A short address for each picture, so that its data is not in the page again for every card. */
const urls = sheets.pictures.map((data) => {
  if (!data) return undefined;
  const [, type, base64] = data.split(/[:,]|;base64,/);
  return URL.createObjectURL(
    new Blob([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], { type }),
  );
});

const pictures: Pictures | undefined = deck.list?.pictures && {
  captions: deck.list.captions === true,
  urlOf: (word) => urls[deck.list?.words.indexOf(word) ?? -1],
};

function tinyTexts(): string[] {
  const texts = [...document.querySelectorAll<HTMLElement>(".square [data-fit]")];
  const isTiny = ({ style }: HTMLElement): boolean =>
    Number.parseFloat(style.fontSize) < SMALLEST_READABLE;
  return [...new Set(texts.filter(isTiny).map((text) => text.textContent))];
}

function Printout(): ReactNode {
  const [tiny, setTiny] = useState<string[]>([]);
  useEffect(() => setTiny(tinyTexts()), []);
  return (
    <main>
      <style>{`@page { size: ${width}pt ${height}pt; margin: 0 }`}</style>
      <div className="advice prose">
        <h1>{`${title || "Bingo"}, set ${code}`}</h1>
        {tiny.length > 0 && <p role="alert">{tellTiny(tiny)}</p>}
        <button type="button" className="main" onClick={() => print()}>
          Print
        </button>
      </div>
      {chunks(sheets.cards, page.slots.length).map((cards) => (
        <div
          key={cards[0].id}
          className="sheet"
          style={{ width: `${width}pt`, height: `${height - 1}pt` }}
        >
          {cards.map((card, n) => {
            const { x, y, ...size } = page.slots[n];
            const side = Math.min(size.width / deck.width, size.height / (deck.height + 1));
            const style = {
              left: `${x}pt`,
              top: `${y}pt`,
              width: `${size.width}pt`,
              height: `${size.height}pt`,
              "--side": `${side}pt`,
            };
            return (
              <div key={card.id} className="slot" style={style}>
                {title && <Fitted className="title" content={title} />}
                <Card
                  card={card}
                  deck={deck}
                  title={`${capitalised(deck.nouns.card)} ${card.id} · Set ${code}`}
                  marking={{ daubed: 0 }}
                  pictures={pictures}
                  sizes={SIZES}
                />
              </div>
            );
          })}
        </div>
      ))}
      {!deck.numbered && <CallersList />}
    </main>
  );
}

function CallersList(): ReactNode {
  return (
    <section className="callers" style={{ maxWidth: `${width}pt` }}>
      <h2>{`Caller's list: ${title || "Bingo"}, set ${code}`}</h2>
      <ul>
        {callersList(deck).map(({ ball, text }) => (
          <li key={text}>
            {urls[ball - 1] && <img src={urls[ball - 1]} alt="" />}
            <bdi>{text}</bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}

document.title = `${title || "Bingo"}, set ${code}`;
startPage(() => <Printout />);
