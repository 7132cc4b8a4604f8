import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { tableOf, type View } from "../../../../machines/bingo/view.ts";
import { chunks, clamp } from "../../../../machines/core/lists.ts";
import { figure, listed, plural } from "../../../lib/text.ts";
import type { Heading } from "../../../ui/components/frame.tsx";
import { Rows, type Span } from "../../../ui/components/rows.tsx";
import { bodyOf, fits, type Size, USUAL } from "../../../ui/size.ts";
import { outlookOf } from "../odds/outlook.ts";
import { tellOdds, tellRivals } from "../results.ts";
import { boardRows, goalHeading, lastCalls, News } from "./calls.tsx";
import { LARGE_SQUARE, needsSpan, RuledCard, ruledSize, SQUARE, Tile, tileSize } from "./card.tsx";

const GAP = 2;
const LARGE_FRAME: Size = { columns: 120, rows: 31 };
/** The rows under the cards: the last calls, and the odds or the news. */
const FOOT_ROWS = 2;
const BOARD_ROOM: Size = { columns: 62, rows: 6 };

export function playerExtent(view: View, window: Size): Size {
  const { length } = view.cards;
  if (length === 1) return fits(LARGE_FRAME, window) ? LARGE_FRAME : USUAL;
  const tile = tileSize(view.rules);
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
  const tile = tileSize(view.rules);
  const across = Math.floor((body.columns + GAP) / (tile.columns + GAP));
  const size = Math.max(1, across * Math.max(1, Math.floor((body.rows - FOOT_ROWS) / tile.rows)));
  return { across, size, pages: Math.ceil(view.cards.length / size) };
}

export function playerHeading(view: View, body: Size, focus: number): Heading {
  const { cards, calls, goals, stage } = view;
  const [goal, made] = [goals[stage], outlookOf(view).nearest.lines];
  const lines = "lines" in goal ? `${made} of ${plural(goal.lines, "line")}` : plural(made, "line");
  const { size, pages } = pageShape(view, body);
  const first = focus - (focus % size);
  const shown = `cards ${first + 1}–${Math.min(first + size, cards.length)} of ${figure(cards.length)}`;
  const page = pages > 1 ? shown : plural(cards.length, "card");
  const status = `${plural(calls.length, "call")} · ${cards.length === 1 ? lines : page}`;
  return { title: "BINGO", subtitle: goalHeading(view), status };
}

interface Props {
  readonly view: View;
  readonly room: Size;
  /** The index of a card on the page to show. */
  readonly focus: number;
}

/** A player's cards, over the odds or the news. */
export function PlayerPicture(props: Props): ReactNode {
  const { view } = props;
  return (
    <>
      {view.cards.length === 1 ? <OneCard {...props} /> : <ManyCards {...props} />}
      {view.status === "playing" ? (
        <Text wrap="truncate" dimColor>
          {tellOdds(view)}
        </Text>
      ) : (
        <News view={view} />
      )}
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

function OneCard({ view, room: body }: Props): ReactNode {
  const [table, { nearest }] = [tableOf(view), outlookOf(view)];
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
  const needs: Span[][] =
    nearest.needs > 0 ? [[["Your card "], needsSpan(nearest, columns - 10)]] : [];
  const notes = [
    lastCalls(table, columns),
    ...needs,
    ...tellRivals(view).map((text): Span[] => [[text]]),
  ];
  return beside.length > 0 ? (
    <Box columnGap={GAP} marginBottom={body.rows > card.rows + 1 ? 1 : 0}>
      <RuledCard standing={nearest} table={table} square={square} />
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
      <RuledCard standing={nearest} table={table} square={square} />
      <Rows rows={[...board, inARow([lastCalls(table, 24), ...notes.slice(1)])]} />
    </>
  );
}

function ManyCards({ view, room: body, focus }: Props): ReactNode {
  const [table, outlook] = [tableOf(view), outlookOf(view)];
  const { across, size } = pageShape(view, body);
  const first = focus - (focus % size);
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
  const notes = [...waiting, ...tellRivals(view)].map((text): Span[] => [[text]]);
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
      <Rows rows={[...board, inARow([lastCalls(table, body.columns, 3), ...notes])]} />
    </>
  );
}
