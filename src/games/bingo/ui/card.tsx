import { memo, type ReactNode } from "react";
import {
  FREE,
  has,
  LAYOUTS,
  LETTERS,
  MAX_NUMBER,
  type Squares,
} from "../../../../machines/bingo/card.ts";
import { completed } from "../../../../machines/bingo/goal.ts";
import { type Standing, type Table, UNREAD } from "../../../../machines/bingo/marks.ts";
import { chunks, range } from "../../../../machines/core/lists.ts";
import { capitalised, centred, clip } from "../../../lib/text.ts";
import { type Row, Rows, type Span } from "../../../ui/components/rows.tsx";
import type { Size } from "../../../ui/size.ts";
import { nameCards, tellNeeds } from "../results.ts";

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
  const rows = ruled(spansOf(standing, table), table, square);
  return <Rows rows={rows} width={ruledSize(table, square).columns} />;
}

export function ruledSize({ balls }: Kind, square: Size): Size {
  const { width, height } = LAYOUTS[balls];
  const heading = balls === MAX_NUMBER ? 1 : 0;
  return {
    columns: width * (square.columns + 1) + 1,
    rows: height * (square.rows + 1) + 1 + heading,
  };
}

export function ruled(squares: readonly Span[], { balls }: Kind, { columns, rows }: Size): Row[] {
  const { width } = LAYOUTS[balls];
  const rule = (left: string, between: string, right: string): string =>
    left + Array(width).fill("─".repeat(columns)).join(between) + right;
  const bands = chunks(squares, width).flatMap((band, index): Row[] => [
    index === 0 ? rule("┌", "┬", "┐") : rule("├", "┼", "┤"),
    ...range(rows).map((row): Span[] => [
      ["│"],
      ...band.flatMap(([text, style]): Span[] => [
        [centred(row === rows >> 1 ? text : "", columns), style],
        ["│"],
      ]),
    ]),
  ]);
  const letters: Span = [
    ` ${[...LETTERS].map((letter) => centred(letter, columns)).join(" ")}`,
    "bold",
  ];
  return [...(balls === MAX_NUMBER ? [[letters]] : []), ...bands, rule("└", "┴", "┘")];
}

/** One of many cards: its id, its bare squares and what it needs. Most miss any given call. */
export const Tile = memo(
  ({ standing, table }: CardProps): ReactNode => {
    const { columns } = tileSize(table);
    const name: Span = [clip(capitalised(nameCards([standing.card])), columns), "bold"];
    const squares = chunks(spansOf(standing, table), LAYOUTS[table.balls].width);
    return <Rows rows={[[name], ...squares, [needsSpan(standing, columns)]]} width={columns} />;
  },
  (before, after) =>
    before.standing.card === after.standing.card &&
    before.standing.marks === after.standing.marks &&
    before.table.goal === after.table.goal,
);

export function tileSize({ balls }: Kind): Size {
  const { width, height } = LAYOUTS[balls];
  return { columns: width * SQUARE.columns, rows: height + 2 };
}

/** If the numbers that would win do not all fit, the card itself shows them in parentheses. */
export function needsSpan(standing: Standing, columns: number): Span {
  if (standing.needs === 0) return ["Bingo!", "good"];
  const sentence = tellNeeds(standing);
  const short = `needs 1: ${standing.waitingOn.join(" ")}`;
  return [
    sentence.length <= columns ? sentence : clip(short, columns),
    standing.needs === 1 ? "bold" : undefined,
  ];
}

/**
 * A marked number stands in brackets, a winning one between stars, and one that would win in
 * parentheses.
 */
function spansOf({ card, marks, needs, waitingOn }: Standing, { goal, balls }: Table): Span[] {
  const winning: Squares = needs === 0 ? completed(goal, marks, balls) : 0;
  return card.squares.map((number, square): Span => {
    const digits = String(number).padStart(2);
    const style = has(winning, square) ? "winning" : "marked";
    if (number === UNREAD) return ["  ? "];
    if (number === FREE) return balls === MAX_NUMBER ? ["FREE", style] : ["  · "];
    if (has(marks, square)) return [style === "winning" ? `*${digits}*` : `[${digits}]`, style];
    return waitingOn.includes(number) ? [`(${digits})`, "bold"] : [` ${digits} `];
  });
}
