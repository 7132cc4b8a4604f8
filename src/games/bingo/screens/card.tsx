import { Box } from "ink";
import { memo, type ReactNode } from "react";
import { BOARD_WIDTH, type Deck } from "../../../../machines/bingo/deck.ts";
import type { Race, Standing } from "../../../../machines/bingo/marks.ts";
import { chunks, range } from "../../../../machines/core/lists.ts";
import { capitalised, centred, clip } from "../../../lib/text.ts";
import { Columns, type Row, Rows, type Span } from "../../../ui/components/rows.tsx";
import { fits, type Size } from "../../../ui/size.ts";
import type { Style } from "../../../ui/theme.ts";
import { nameCards, tellNeeds } from "../text/results.ts";
import { drawFace, facesOf, type SquareFace } from "./squares.ts";

/** The size of a square inside its rules. */
export const SQUARE: Size = { columns: 4, rows: 1 };
export const LARGE_SQUARE: Size = { columns: 8, rows: 3 };

interface CardProps {
  readonly standing: Standing;
  readonly race: Race;
}

/** One card with its rules and headings. */
export function RuledCard({ standing, race, square }: CardProps & { square: Size }): ReactNode {
  const rows = ruled(facesOf(standing, race), race.deck, square);
  return <Rows rows={rows} width={ruledSize(race.deck, square).columns} />;
}

export function ruledSize({ width, height, letters }: Deck, square: Size): Size {
  const heading = letters.length > 0 ? 1 : 0;
  return {
    columns: width * (square.columns + 1) + 1,
    rows: height * (square.rows + 1) + 1 + heading,
  };
}

/** The largest square with which a ruled card fits `room`, if any does. */
export function largestSquare(deck: Deck, room: Size): Size | undefined {
  const { width, height } = deck;
  const bare = ruledSize(deck, { columns: 0, rows: 0 });
  const rows = Math.floor((room.rows - bare.rows) / height);
  const widest = deck.numbered ? 2 * rows + 2 : Math.max(24, 4 * rows);
  const columns = Math.min(widest, Math.floor((room.columns - bare.columns) / width));
  return fits(SQUARE, { columns, rows })
    ? { columns, rows: Math.min(rows, columns >> 1) }
    : undefined;
}

export function columnStyle(column: number): Style {
  return (["column0", "column1", "column2", "column3", "column4"] as const)[column % BOARD_WIDTH];
}

export function ruled(faces: readonly SquareFace[], deck: Deck, square: Size): Row[] {
  const { width } = deck;
  const rule = (left: string, between: string, right: string): string =>
    left + Array(width).fill("─".repeat(square.columns)).join(between) + right;
  const bands = chunks(faces, width).flatMap((band, index): Row[] => {
    const drawn = band.map((face) => drawFace(face, square));
    return [
      index === 0 ? rule("┌", "┬", "┐") : rule("├", "┼", "┤"),
      ...range(square.rows).map((row): Span[] => [
        ["│"],
        ...band.flatMap(({ style }, n): Span[] => [[drawn[n][row], style], ["│"]]),
      ]),
    ];
  });
  const letters = deck.letters.flatMap((letter, n): Span[] => [
    [" "],
    [centred(letter, square.columns), columnStyle(n)],
  ]);
  return [...(letters.length > 0 ? [letters] : []), ...bands, rule("└", "┴", "┘")];
}

/** One of many cards: its id, its bare squares and what it needs. Most miss any given call. */
export const Tile = memo(
  ({ standing, race }: CardProps): ReactNode => {
    const { columns } = tileSize(race.deck);
    const name: Span = [clip(capitalised(nameCards([standing.card])), columns), "bold"];
    const size = tileSquare(race.deck);
    const spans = facesOf(standing, race).map(
      (face): Span => [drawFace(face, size)[0], face.style],
    );
    const { width } = race.deck;
    return (
      <Box flexDirection="column" flexShrink={0} width={columns}>
        <Rows rows={[[name]]} />
        <Columns columns={range(width).map((n) => spans.filter((_, at) => at % width === n))} />
        <Rows rows={[[needsSpan(standing, race.deck, columns)]]} />
      </Box>
    );
  },
  (before, after) =>
    before.standing.card === after.standing.card &&
    before.standing.marks === after.standing.marks &&
    before.standing.wins === after.standing.wins &&
    before.race.goal === after.race.goal &&
    newestOn(before) === newestOn(after),
);

function newestOn({ standing, race }: CardProps): number {
  return standing.card.squares.indexOf(race.calls.at(-1) ?? -1);
}

function tileSquare(deck: Deck): Size {
  return deck.numbered ? SQUARE : { columns: 8, rows: 1 };
}

export function tileSize(deck: Deck): Size {
  const { width, height } = deck;
  return { columns: width * tileSquare(deck).columns, rows: height + 2 };
}

/** If the numbers that would win do not all fit, the card itself shows them in parentheses. */
export function needsSpan(standing: Standing, deck: Deck, columns: number): Span {
  if (standing.wins) return ["Bingo!", "good"];
  const sentence = tellNeeds(standing, deck);
  const short = deck.numbered ? `needs 1: ${standing.waitingOn.join(" ")}` : sentence;
  return [
    sentence.length <= columns ? sentence : clip(short, columns),
    standing.needs === 1 ? "bold" : undefined,
  ];
}
