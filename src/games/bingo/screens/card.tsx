import type { ReactNode } from "react";
import { memo } from "react";
import {
  BOARD_WIDTH,
  isWords,
  LETTERS,
  layoutOf,
  MAX_NUMBER,
} from "../../../../machines/bingo/balls.ts";
import type { Standing, Table } from "../../../../machines/bingo/marks.ts";
import { chunks, range } from "../../../../machines/core/lists.ts";
import { capitalised, centred, clip } from "../../../lib/text.ts";
import type { Row, Span } from "../../../ui/components/rows.tsx";
import { Rows } from "../../../ui/components/rows.tsx";
import type { Size } from "../../../ui/size.ts";
import { fits } from "../../../ui/size.ts";
import type { Style } from "../../../ui/theme.ts";
import { nameCards, tellNeeds } from "../text/results.ts";
import type { SquareFace } from "./squares.ts";
import { drawFace, facesOf } from "./squares.ts";

/** The size of a square inside its rules. */
export const SQUARE: Size = { columns: 4, rows: 1 };
export const LARGE_SQUARE: Size = { columns: 8, rows: 3 };

type Kind = Pick<Table, "balls">;

interface CardProps {
  readonly standing: Standing;
  readonly table: Table;
}

/** One card with its rules and headings. */
export function RuledCard({ standing, table, square }: CardProps & { square: Size }): ReactNode {
  const rows = ruled(facesOf(standing, table), table, square);
  return <Rows rows={rows} width={ruledSize(table, square).columns} />;
}

export function ruledSize({ balls }: Kind, square: Size): Size {
  const { width, height } = layoutOf(balls);
  const heading = balls === MAX_NUMBER ? 1 : 0;
  return {
    columns: width * (square.columns + 1) + 1,
    rows: height * (square.rows + 1) + 1 + heading,
  };
}

/** The largest square with which a ruled card fits `room`, if any does. */
export function largestSquare(kind: Kind, room: Size): Size | undefined {
  const { width, height } = layoutOf(kind.balls);
  const bare = ruledSize(kind, { columns: 0, rows: 0 });
  const rows = Math.floor((room.rows - bare.rows) / height);
  const widest = isWords(kind.balls) ? Math.max(24, 4 * rows) : 2 * rows + 2;
  const columns = Math.min(widest, Math.floor((room.columns - bare.columns) / width));
  return fits(SQUARE, { columns, rows })
    ? { columns, rows: Math.min(rows, columns >> 1) }
    : undefined;
}

export function columnStyle(column: number): Style {
  return (["column0", "column1", "column2", "column3", "column4"] as const)[column % BOARD_WIDTH];
}

export function ruled(faces: readonly SquareFace[], { balls }: Kind, square: Size): Row[] {
  const { width } = layoutOf(balls);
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
  const letters = [...LETTERS].flatMap((letter, n): Span[] => [
    [" "],
    [centred(letter, square.columns), columnStyle(n)],
  ]);
  return [...(balls === MAX_NUMBER ? [letters] : []), ...bands, rule("└", "┴", "┘")];
}

/** One of many cards: its id, its bare squares and what it needs. Most miss any given call. */
export const Tile = memo(
  ({ standing, table }: CardProps): ReactNode => {
    const { columns } = tileSize(table);
    const name: Span = [clip(capitalised(nameCards([standing.card])), columns), "bold"];
    const size = tileSquare(table);
    const spans = facesOf(standing, table).map(
      (face): Span => [drawFace(face, size)[0], face.style],
    );
    const squares = chunks(spans, layoutOf(table.balls).width);
    return (
      <Rows rows={[[name], ...squares, [needsSpan(standing, table, columns)]]} width={columns} />
    );
  },
  (before, after) =>
    before.standing.card === after.standing.card &&
    before.standing.marks === after.standing.marks &&
    before.standing.wins === after.standing.wins &&
    before.table.goal === after.table.goal &&
    newestOn(before) === newestOn(after),
);

function newestOn({ standing, table }: CardProps): number {
  return standing.card.squares.indexOf(table.calls.at(-1) ?? -1);
}

function tileSquare({ balls }: Kind): Size {
  return isWords(balls) ? { columns: 8, rows: 1 } : SQUARE;
}

export function tileSize(kind: Kind): Size {
  const { width, height } = layoutOf(kind.balls);
  return { columns: width * tileSquare(kind).columns, rows: height + 2 };
}

/** If the numbers that would win do not all fit, the card itself shows them in parentheses. */
export function needsSpan(standing: Standing, { balls }: Kind, columns: number): Span {
  if (standing.wins) return ["Bingo!", "good"];
  const sentence = tellNeeds(standing, balls);
  const short = isWords(balls) ? sentence : `needs 1: ${standing.waitingOn.join(" ")}`;
  return [
    sentence.length <= columns ? sentence : clip(short, columns),
    standing.needs === 1 ? "bold" : undefined,
  ];
}
