import type { ReactNode } from "react";
import type { Fleet, Report } from "../../../machines/battleship/fleet.ts";
import { type Cell, cellAt, onBoard, ROW_NAMES, SIZE } from "../../../machines/battleship/grid.ts";
import { chunks, range } from "../../../machines/lists.ts";
import { Rows } from "../../terminal/frame.tsx";
import { fits, type Size, USUAL } from "../../terminal/screen.ts";
import { centred, paint, paintSpans, type Span, type Style } from "../../terminal/theme.ts";
import { type Advice, heatAt, likeliest } from "../advice/advise.ts";
import { glyphsOf, HIT, MISS } from "../squares.ts";

/** The room that one cell takes. */
export const NARROW_CELL: Size = { columns: 2, rows: 1 };
const USUAL_CELL: Size = { columns: 3, rows: 1 };
const LARGE_CELL: Size = { columns: 5, rows: 2 };

const LARGE_FRAME: Size = { columns: 112, rows: 33 };
/** The border and the labels come before the first cell. */
const INSET = { left: 2, top: 2 };
const WATER = "·";

/** The colour of a square whose chance is above some share of the highest. */
const HEAT = [
  { share: 0.85, style: "hot" },
  { share: 0.65, style: "marked" },
  { share: 0.4, style: "warm" },
] as const;

export function boardsExtent(window: Size): Size {
  return fits(LARGE_FRAME, window) ? LARGE_FRAME : USUAL;
}

export function cellSizeFor(body: Size): Size {
  const large = boardSize(LARGE_CELL);
  return fits({ columns: 2 * large.columns + 1, rows: large.rows + 3 }, body)
    ? LARGE_CELL
    : USUAL_CELL;
}

export function boardSize({ columns, rows }: Size): Size {
  return {
    columns: SIZE * columns + (columns === NARROW_CELL.columns ? 4 : 3),
    rows: (SIZE - 1) * rows + 4,
  };
}

/** The cell at a place counted from the board's top left corner. */
export function cellUnder(x: number, y: number, size: Size): Cell | undefined {
  const [row, column] = [
    Math.floor((y - INSET.top) / size.rows),
    Math.floor((x - INSET.left) / size.columns),
  ];
  return onBoard(row, column) ? cellAt(row, column) : undefined;
}

/** The squares of some waters, the last shot picked out. */
export function squaresOf(reports: readonly Report[], fleet?: Fleet): Span[] {
  const latest = reports.at(-1)?.cell;
  const styles: Partial<Record<string, Style>> = {
    [HIT]: "bad",
    [MISS]: "water",
    [WATER]: "plain",
  };
  return glyphsOf(reports, fleet, WATER).map((glyph, cell) => [
    glyph,
    cell === latest ? "latest" : (styles[glyph] ?? "bold"),
  ]);
}

/** Covered squares show their chance in percent, and the best shot has a pointer. */
export function withHeat(
  squares: readonly Span[],
  advice: Advice,
  reports: readonly Report[],
): Span[] {
  const open = likeliest(advice, reports);
  const top = heatAt(advice, open[0]);
  return squares.map((square, cell): Span => {
    const heat = heatAt(advice, cell);
    if (!open.includes(cell) || heat === 0) return square;
    const style = HEAT.find(({ share }) => heat > top * share)?.style;
    return cell === advice.best
      ? [`›${String(heat).padStart(2)}`, "selected"]
      : [String(heat).padStart(3), style];
  });
}

interface BoardProps {
  readonly title: string;
  readonly squares: readonly Span[];
  readonly cell: Size;
  /** What the bottom border says. */
  readonly caption?: string;
  /** Rows to show underneath. */
  readonly notes?: readonly string[];
}

export function Board({ title, squares, cell, caption, notes = [] }: BoardProps): ReactNode {
  const { columns } = boardSize(cell);
  const inner = columns - 3;
  const padding = " ".repeat(inner - SIZE * cell.columns);
  const labels = range(SIZE, 1).map((n) => (padding ? ` ${n}` : centred(String(n), cell.columns)));
  const rows = chunks(squares, SIZE).flatMap((row, index) => [
    ...(index > 0 && cell.rows > 1 ? [`│ ${" ".repeat(inner)}│`] : []),
    `│${ROW_NAMES[index]}${paintSpans(row.map(([text, style]) => [centred(text, cell.columns), style]))}${padding}│`,
  ]);
  const top = `┌ ${paint(title, "bold")} ${"─".repeat(Math.max(0, columns - title.length - 4))}┐`;
  return (
    <Rows
      rows={[
        top,
        `│ ${labels.join("")}│`,
        ...rows,
        `└${(caption ? ` ${caption} ` : "").padEnd(columns - 2, "─")}┘`,
        ...notes,
      ]}
      width={columns}
    />
  );
}
