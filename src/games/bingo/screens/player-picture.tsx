import { Box } from "ink";
import type { ReactNode } from "react";
import type { Standing } from "../../../../machines/bingo/marks.ts";
import { raceOf, type View } from "../../../../machines/bingo/view.ts";
import { chunks, clamp, cycled } from "../../../../machines/core/lists.ts";
import { capitalised, figure, listed, plural } from "../../../lib/text.ts";
import type { Heading } from "../../../ui/components/frame.tsx";
import { type Row, Rows, type Span } from "../../../ui/components/rows.tsx";
import { bodyOf, fits, type Size, USUAL } from "../../../ui/size.ts";
import { outlookOf } from "../odds/outlook.ts";
import { nameCards, tellOdds, tellRivals } from "../text/results.ts";
import { boardRows, goalHeading, lastCalls, News, WinBanner } from "./calls.tsx";
import {
  LARGE_SQUARE,
  largestSquare,
  needsSpan,
  RuledCard,
  ruledSize,
  SQUARE,
  Tile,
  tileSize,
} from "./card.tsx";

const GAP = 2;
const LARGE_FRAME: Size = { columns: 120, rows: 31 };
/** The rows under the cards: the last calls, and the odds or the news. */
const FOOT_ROWS = 2;
const BOARD_ROOM: Size = { columns: 62, rows: 6 };

export function playerExtent(view: View, window: Size): Size {
  const { length } = view.cards;
  if (length === 1 || !view.deck.numbered) return fits(LARGE_FRAME, window) ? LARGE_FRAME : USUAL;
  const tile = tileSize(view.deck);
  const body = bodyOf(window);
  const across = Math.min(length, pageShape(view, body).across);
  const needed = Math.ceil(length / across) * (tile.rows + 1) + FOOT_ROWS + BOARD_ROOM.rows + 1;
  return {
    columns: Math.max(USUAL.columns, across * (tile.columns + GAP)),
    rows: Math.max(USUAL.rows, needed + window.rows - body.rows),
  };
}

/** How many cards go across a page and on it, and how many pages there are. */
export function pageShape(view: View, body: Size): { across: number; size: number; pages: number } {
  if (!view.deck.numbered) return { across: 1, size: 1, pages: view.cards.length };
  const tile = tileSize(view.deck);
  const across = Math.floor((body.columns + GAP) / (tile.columns + GAP));
  const size = Math.max(1, across * Math.max(1, Math.floor((body.rows - FOOT_ROWS) / tile.rows)));
  return { across, size, pages: Math.ceil(view.cards.length / size) };
}

/** The first card of the page that is `step` pages on from the one with the card `focus`. */
export function turnedPage(view: View, body: Size, focus: number, step: number): number {
  const { size, pages } = pageShape(view, body);
  return cycled(Math.floor(focus / size), step, pages) * size;
}

export function playerHeading(view: View, body: Size, focus: number): Heading {
  const { cards, calls, goals, stage } = view;
  const [goal, made] = [goals[stage], outlookOf(view).nearest.lines];
  const lines =
    "lines" in goal
      ? `${Math.min(made, goal.lines)} of ${plural(goal.lines, "line")}`
      : plural(made, "line");
  const { size, pages } = pageShape(view, body);
  const first = focus - (focus % size);
  const noun = view.deck.nouns.card;
  const shown =
    size === 1
      ? `${noun} ${first + 1}`
      : `${noun}s ${first + 1}–${Math.min(first + size, cards.length)}`;
  const page = pages > 1 ? `${shown} of ${figure(cards.length)}` : plural(cards.length, noun);
  const status = `${plural(calls.length, "call")} · ${cards.length === 1 ? lines : page}`;
  return { title: "BINGO", subtitle: goalHeading(view), status };
}

interface Props {
  readonly view: View;
  readonly room: Size;
  /** The index of a card on the page to show. */
  readonly focus: number;
}

/** A player's cards, and how they stand. */
export function PlayerPicture(props: Props): ReactNode {
  const { cards, deck } = props.view;
  if (!deck.numbered) return <WordCard {...props} />;
  return cards.length === 1 ? <OneCard {...props} /> : <ManyCards {...props} />;
}

/** Under the cards: a win's banner; or else some `rows`, and the odds once a call could win. */
function Foot({ view, room, rows }: { view: View; room: Size; rows: readonly Row[] }): ReactNode {
  if (view.status === "won") return <WinBanner view={view} room={room} />;
  const near =
    view.status === "playing" &&
    !view.knowsFewWords &&
    outlookOf(view).nextCallWins > 0 &&
    rows.length < room.rows;
  return (
    <>
      <Rows
        rows={[...rows, ...(near ? [[[tellOdds(view), "dim"] as const]] : [])].slice(
          0,
          view.status === "lost" ? room.rows - 1 : undefined,
        )}
      />
      {view.status === "lost" && <News view={view} />}
    </>
  );
}

/** Several notes in one row. */
function inARow(notes: readonly (readonly Span[])[]): Span[] {
  return notes
    .filter(({ length }) => length > 0)
    .flatMap((note): Span[] => [...note, ["   "]])
    .slice(0, -1);
}

function notesOn(view: View, standing: Standing, columns: number): Span[][] {
  const who =
    view.cards.length > 1
      ? capitalised(nameCards([standing.card]))
      : `Your ${view.deck.nouns.card}`;
  const needs: Span[] = [[`${who} `], needsSpan(standing, view.deck, columns - who.length - 1)];
  return [needs, ...tellRivals(view).map((text): Span[] => [[text]])];
}

function OneCard({ view, room: body }: Props): ReactNode {
  const [race, { nearest }] = [raceOf(view), outlookOf(view)];
  const large = ruledSize(race.deck, LARGE_SQUARE);
  const roomy = fits({ columns: large.columns + 34, rows: large.rows + 1 }, body);
  const square = roomy ? LARGE_SQUARE : SQUARE;
  const card = ruledSize(race.deck, square);
  const beside = { columns: body.columns - card.columns - GAP, rows: Math.max(card.rows - 2, 10) };
  const below = { columns: body.columns, rows: body.rows - card.rows };
  const board = boardRows(race, beside);
  const drawn = <RuledCard standing={nearest} race={race} square={square} />;
  if (board.length === 0) {
    const notes = inARow([lastCalls(view, 24), ...notesOn(view, nearest, body.columns)]);
    const rows = [...boardRows(race, { ...below, rows: below.rows - FOOT_ROWS }), notes];
    return (
      <>
        {drawn}
        <Foot view={view} room={below} rows={rows} />
      </>
    );
  }
  const notes = [lastCalls(view, beside.columns), ...notesOn(view, nearest, beside.columns)];
  const spaced = board.length + notes.length < body.rows - 3 ? ["", ...board, ""] : board;
  return (
    <>
      <Box
        columnGap={GAP}
        marginBottom={below.rows > 1 ? 1 : 0}
        alignItems={view.status === "won" ? "center" : undefined}
      >
        {drawn}
        {view.status === "won" ? (
          <WinBanner view={view} room={{ ...beside, rows: card.rows }} />
        ) : (
          <Rows rows={[...spaced, ...notes]} width={beside.columns} />
        )}
      </Box>
      {view.status !== "won" && <Foot view={view} room={below} rows={[]} />}
    </>
  );
}

/** Words need the whole width, so their cards are shown one at a time. */
function WordCard({ view, room: body, focus }: Props): ReactNode {
  const [race, standing] = [raceOf(view), outlookOf(view).cards[focus]];
  const square = largestSquare(race.deck, { columns: body.columns, rows: body.rows - 1 }) ?? SQUARE;
  const below = { columns: body.columns, rows: body.rows - ruledSize(race.deck, square).rows };
  const notes = notesOn(view, standing, body.columns >> 1);
  return (
    <>
      <RuledCard standing={standing} race={race} square={square} />
      <Foot
        view={view}
        room={below}
        rows={[inARow([...notes, lastCalls(view, body.columns >> 1)])]}
      />
    </>
  );
}

function ManyCards({ view, room: body, focus }: Props): ReactNode {
  const [race, outlook] = [raceOf(view), outlookOf(view)];
  const { across, size } = pageShape(view, body);
  const first = focus - (focus % size);
  const bands = chunks(outlook.cards.slice(first, first + size), across);
  const spare = body.rows - FOOT_ROWS - bands.length * tileSize(race.deck).rows;
  const gap = spare >= bands.length - 1 ? 1 : 0;
  const left = spare - gap * (bands.length - 1);
  const board = boardRows(race, {
    columns: Math.min(body.columns, BOARD_ROOM.columns),
    rows: clamp(left - 1, 0, BOARD_ROOM.rows),
  });
  const waiting =
    outlook.waitingOn.length > 0 ? [`Waiting on ${listed(outlook.waitingOn, "or", 6)}`] : [];
  const notes = [...waiting, ...tellRivals(view)].map((text): Span[] => [[text]]);
  return (
    <>
      <Box flexDirection="column" rowGap={gap} marginBottom={left > 0 ? 1 : 0}>
        {bands.map((band) => (
          <Box key={band[0].card.id} columnGap={GAP}>
            {band.map((standing) => (
              <Tile key={standing.card.id} standing={standing} race={race} />
            ))}
          </Box>
        ))}
      </Box>
      <Foot
        view={view}
        room={{ columns: body.columns, rows: FOOT_ROWS + Math.max(0, left - 1) }}
        rows={[...board, inARow([lastCalls(view, body.columns, 3), ...notes])]}
      />
    </>
  );
}
