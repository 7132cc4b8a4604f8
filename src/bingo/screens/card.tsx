import type { ReactNode } from "react";
import { FREE, LAYOUTS, LETTERS, MAX_NUMBER } from "../../../machines/bingo/card.ts";
import { completed } from "../../../machines/bingo/goal.ts";
import { type Standing, type Table, UNREAD } from "../../../machines/bingo/marks.ts";
import { has, type Squares } from "../../../machines/bingo/squares.ts";
import { chunks, range } from "../../../machines/lists.ts";
import { Rows } from "../../terminal/frame.tsx";
import type { Size } from "../../terminal/screen.ts";
import { centred, paint, paintSpans, type Span } from "../../terminal/theme.ts";
import { capitalised, clip } from "../../text.ts";
import { nameCards, tellNeeds } from "../results.ts";

/** The size of a square inside its rules. */
export const SQUARE: Size = { columns: 4, rows: 1 };
export const LARGE_SQUARE: Size = { columns: 8, rows: 3 };

type Kind = Pick<Table, "balls">;

/** One card with its rules and headings. */
export function ShowCard({
  standing,
  table,
  square,
}: {
  standing: Standing;
  table: Table;
  square: Size;
}): ReactNode {
  return (
    <Rows
      rows={ruled(squaresOf(standing, table), table, square)}
      width={ruledSize(table, square).columns}
    />
  );
}

export function ruledSize({ balls }: Kind, square: Size): Size {
  const { width, height } = LAYOUTS[balls];
  const heading = balls === MAX_NUMBER ? 1 : 0;
  return {
    columns: width * (square.columns + 1) + 1,
    rows: height * (square.rows + 1) + 1 + heading,
  };
}

export function ruled(
  squares: readonly Span[],
  { balls }: Kind,
  { columns, rows }: Size,
): string[] {
  const { width } = LAYOUTS[balls];
  const rule = (left: string, between: string, right: string): string =>
    left +
    range(width)
      .map(() => "─".repeat(columns))
      .join(between) +
    right;
  const bands = chunks(squares, width).map((band) =>
    range(rows).map((row) => {
      const cells = band.map(([text, style]) =>
        paint(centred(row === rows >> 1 ? text : "", columns), style),
      );
      return `│${cells.join("│")}│`;
    }),
  );
  const heading = paint(
    ` ${[...LETTERS].map((letter) => centred(letter, columns)).join(" ")}`,
    "bold",
  );
  return [
    ...(balls === MAX_NUMBER ? [heading] : []),
    ...bands.flatMap((band, index) => [
      index === 0 ? rule("┌", "┬", "┐") : rule("├", "┼", "┤"),
      ...band,
    ]),
    rule("└", "┴", "┘"),
  ];
}

/** One of many cards: its id, its bare squares and what it needs. */
export function Tile({ standing, table }: { standing: Standing; table: Table }): ReactNode {
  const { columns } = tileSize(table);
  const name = clip(capitalised(nameCards([standing.card])), columns);
  const squares = chunks(squaresOf(standing, table), LAYOUTS[table.balls].width).map(paintSpans);
  return (
    <Rows rows={[paint(name, "bold"), ...squares, needsRow(standing, columns)]} width={columns} />
  );
}

export function tileSize({ balls }: Kind): Size {
  const { width, height } = LAYOUTS[balls];
  return { columns: width * SQUARE.columns, rows: height + 2 };
}

/** If the numbers that would win do not all fit, the card itself shows them in parentheses. */
export function needsRow(standing: Standing, columns: number): string {
  if (standing.needs === 0) return paint("Bingo!", "good");
  if (standing.needs > 1) return tellNeeds(standing);
  const sentence = tellNeeds(standing);
  return paint(
    sentence.length <= columns
      ? sentence
      : clip(`needs 1: ${standing.waitingOn.join(" ")}`, columns),
    "bold",
  );
}

/**
 * A marked number stands in brackets, a winning one between stars, and one that would win in
 * parentheses.
 */
function squaresOf({ card, marks, needs, waitingOn }: Standing, { goal, balls }: Table): Span[] {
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
