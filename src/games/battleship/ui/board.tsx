import { Box, Text } from "ink";
import type { ReactNode } from "react";
import type { Fleet, Report } from "../../../../machines/battleship/fleet.ts";
import {
  type Cell,
  cellAt,
  onBoard,
  ROW_NAMES,
  SIZE,
} from "../../../../machines/battleship/grid.ts";
import { chunks, range } from "../../../../machines/core/lists.ts";
import { centred } from "../../../lib/text.ts";
import type { Row, Span } from "../../../ui/components/rows.tsx";
import { Rows } from "../../../ui/components/rows.tsx";
import type { Size } from "../../../ui/size.ts";
import { fits, USUAL } from "../../../ui/size.ts";
import type { Style } from "../../../ui/theme.ts";
import { type Advice, heatAt, likeliest } from "../coach/advice.ts";
import { glyphsOf, HIT, MISS } from "../glyphs.ts";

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
export function spansOf(reports: readonly Report[], fleet?: Fleet): Span[] {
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
}

export function Board({ title, squares, cell, caption }: BoardProps): ReactNode {
  const { columns, rows: height } = boardSize(cell);
  const narrow = cell.columns === NARROW_CELL.columns;
  const labels = range(SIZE, 1).map((n) => (narrow ? ` ${n}` : centred(String(n), cell.columns)));
  const rows = chunks(squares, SIZE).flatMap((row, index): Row[] => [
    ...(index > 0 && cell.rows > 1 ? [""] : []),
    [[ROW_NAMES[index]], ...row.map(([text, style]): Span => [centred(text, cell.columns), style])],
  ]);
  return (
    <Box borderStyle="single" width={columns} height={height} flexShrink={0}>
      <Rows rows={[` ${labels.join("")}`, ...rows]} />
      <Box position="absolute" marginTop={-1}>
        <Text bold>{` ${title} `}</Text>
      </Box>
      <Box position="absolute" marginTop={height - 2}>
        <Text>{caption && ` ${caption} `}</Text>
      </Box>
    </Box>
  );
}
