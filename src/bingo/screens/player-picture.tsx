import { Box } from "ink";
import type { ReactNode } from "react";
import type { Table } from "../../../machines/bingo/marks.ts";
import { dealOf, tableOf } from "../../../machines/bingo/outcome.ts";
import type { State } from "../../../machines/bingo/types.ts";
import type { Position } from "../../../machines/game.ts";
import { chunks } from "../../../machines/lists.ts";
import { bodyOf, type Picture, Rows } from "../../terminal/frame.tsx";
import { clamp, fits, type Size, USUAL } from "../../terminal/screen.ts";
import { paint } from "../../terminal/theme.ts";
import { figure, listed, plural } from "../../text.ts";
import { type Outlook, outlookOf } from "../outlook.ts";
import type { Bingo } from "../parts.ts";
import { tellOdds, tellRivals } from "../results.ts";
import { boardRows, lastCalls } from "./board.ts";
import { LARGE_SQUARE, needsRow, ruledSize, ShowCard, SQUARE, Tile, tileSize } from "./card.tsx";
import { goalHeading, ShowMessage } from "./heading.tsx";

const GAP = 2;
const LARGE_FRAME: Size = { columns: 120, rows: 31 };
/** The rows under the cards: the last calls, and the odds or the news. */
const FOOT_ROWS = 2;
const BOARD_ROOM: Size = { columns: 62, rows: 6 };

export function playerExtent(state: State, window: Size): Size {
  const { length } = dealOf(state).cards;
  if (length === 1) return fits(LARGE_FRAME, window) ? LARGE_FRAME : USUAL;
  const tile = tileSize(state.rules);
  const body = bodyOf(window);
  const across = Math.min(length, pageShape(state, body).across);
  const needed = Math.ceil(length / across) * (tile.rows + 1) + FOOT_ROWS + BOARD_ROOM.rows + 1;
  return {
    columns: Math.max(USUAL.columns, across * (tile.columns + GAP)),
    rows: Math.max(USUAL.rows, needed + window.rows - body.rows),
  };
}

/** How many cards go across a page, and how many on it. */
export function pageShape(state: State, body: Size): { across: number; size: number } {
  const tile = tileSize(state.rules);
  const across = Math.floor((body.columns + GAP) / (tile.columns + GAP));
  return { across, size: across * Math.max(1, Math.floor((body.rows - FOOT_ROWS) / tile.rows)) };
}

/** A player's cards, on the page that holds card number `focus`. */
export function playerPicture(position: Position<Bingo>, body: Size, focus: number): Picture {
  const state = position.context;
  const table = tableOf(state);
  const outlook = outlookOf(state);
  const { goal, calls } = table;
  const single = outlook.cards.length === 1;
  const made = outlook.nearest.lines;
  const lines = "lines" in goal ? `${made} of ${plural(goal.lines, "line")}` : plural(made, "line");
  const { size } = pageShape(state, body);
  const first = Math.floor(focus / size) * size;
  const last = Math.min(first + size, outlook.cards.length);
  const page =
    size < outlook.cards.length
      ? `cards ${first + 1}–${last} of ${figure(outlook.cards.length)}`
      : plural(last, "card");
  const Cards = single ? OneCard : ManyCards;
  return {
    title: "BINGO",
    subtitle: goalHeading(state),
    status: `${plural(calls.length, "call")} · ${single ? lines : page}`,
    body: (
      <>
        <Cards state={state} table={table} outlook={outlook} body={body} first={first} />
        <ShowMessage position={position} quiet={() => paint(tellOdds(state), "dim")} />
      </>
    ),
  };
}

interface CardsProps {
  readonly state: State;
  readonly table: Table;
  readonly outlook: Outlook;
  readonly body: Size;
  readonly first: number;
}

function OneCard({ state, table, outlook: { nearest }, body }: CardsProps): ReactNode {
  const large = ruledSize(table, LARGE_SQUARE);
  const square = fits({ columns: large.columns + 34, rows: large.rows + 1 }, body)
    ? LARGE_SQUARE
    : SQUARE;
  const card = ruledSize(table, square);
  const room = { columns: body.columns - card.columns - GAP, rows: Math.max(card.rows - 2, 10) };
  const beside = boardRows(table, room);
  const board =
    beside.length > 0
      ? beside
      : boardRows(table, { columns: body.columns, rows: body.rows - card.rows - 2 });
  const columns = beside.length > 0 ? room.columns : body.columns;
  const needs = nearest.needs > 0 ? [`Your card ${needsRow(nearest, columns - 10)}`] : [];
  const notes = [lastCalls(table, columns), ...needs, ...tellRivals(state)];
  return beside.length > 0 ? (
    <Box columnGap={GAP} marginBottom={body.rows > card.rows + 1 ? 1 : 0}>
      <ShowCard standing={nearest} table={table} square={square} />
      <Rows
        rows={[
          ...(board.length + notes.length < body.rows - 3 ? ["", ...board, ""] : board),
          ...notes,
        ]}
        width={columns}
      />
    </Box>
  ) : (
    <>
      <ShowCard standing={nearest} table={table} square={square} />
      <Rows rows={[...board, [lastCalls(table, 24), ...notes.slice(1)].join("   ")]} />
    </>
  );
}

function ManyCards({ state, table, outlook, body, first }: CardsProps): ReactNode {
  const { across, size } = pageShape(state, body);
  const bands = chunks(outlook.cards.slice(first, first + size), across);
  const spare = body.rows - FOOT_ROWS - bands.length * tileSize(table).rows;
  const gap = spare >= bands.length - 1 ? 1 : 0;
  const left = spare - gap * (bands.length - 1);
  const board = boardRows(table, {
    columns: Math.min(body.columns, BOARD_ROOM.columns),
    rows: clamp(left - 1, 0, BOARD_ROOM.rows),
  });
  const waiting =
    outlook.waitingOn.length > 0 ? [`Waiting on ${listed(outlook.waitingOn, "or", 6)}`] : [];
  const notes = [lastCalls(table, body.columns, 3), ...waiting, ...tellRivals(state)];
  return (
    <>
      <Box flexDirection="column" rowGap={gap} marginBottom={left > 0 ? 1 : 0}>
        {bands.map((band) => (
          <Box key={band[0].card.id} columnGap={GAP}>
            {band.map((standing) => (
              <Tile key={standing.card.id} standing={standing} table={table} />
            ))}
          </Box>
        ))}
      </Box>
      <Rows rows={[...board, notes.filter(Boolean).join("   ")]} />
    </>
  );
}
