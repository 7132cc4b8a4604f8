import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { fromPromise } from "xstate";
import { wasShot } from "../../../../machines/battleship/fleet.ts";
import type { Cell, Grid } from "../../../../machines/battleship/grid.ts";
import {
  cellAt,
  columnOf,
  onBoard,
  ROW_NAMES,
  rowOf,
} from "../../../../machines/battleship/grid.ts";
import type { RuleSet } from "../../../../machines/battleship/rule-set.ts";
import { clamp, range } from "../../../../machines/core/lists.ts";
import { capitalised, centred, clip } from "../../../lib/text.ts";
import { Columns, Rows, type Span } from "../../../ui/components/rows.tsx";
import type { KeyEvent, Screen } from "../../../ui/screen.ts";
import { bodyOf, fits, type Size, USUAL } from "../../../ui/size.ts";
import { ARROWS } from "../../../ui/terminal/keys.ts";
import type { Style } from "../../../ui/theme.ts";
import type { Advice, Query, Told } from "../coach/advice.ts";
import { CERTAIN, heatAt, likeliest, makeHeat } from "../coach/advice.ts";
import { deduce } from "../engine/deduction.ts";
import { thinkAside } from "../opponent/thinking.ts";
import type { Square } from "../text/squares.ts";

/** How a board is drawn: the room that one cell takes, and whether it has a border. */
export interface Fit {
  readonly cell: Size;
  readonly framed: boolean;
}

const LARGE: Size = { columns: 5, rows: 2 };
const USUAL_CELL: Size = { columns: 3, rows: 1 };
const NARROW: Size = { columns: 2, rows: 1 };

/** The rows under the boards when there is room for all: the ships, the score and the legend. */
const NOTE_ROWS = 3;

export function boardSize(grid: Grid, { cell, framed }: Fit): Size {
  const border = framed ? 2 : 0;
  return {
    columns: grid.columns * cell.columns + 1 + border,
    rows: grid.rows * cell.rows + 1 + border,
  };
}

/** The largest way to draw two boards in `room`. If only one can be wide, it is the one that is shot at. */
export function fitBoards(grid: Grid, room: Size, target = 0): [Fit, Fit] {
  const choices = [
    [LARGE, LARGE],
    [USUAL_CELL, USUAL_CELL],
    [USUAL_CELL, NARROW],
    [NARROW, NARROW],
  ].flatMap((cells) =>
    (cells[0] === LARGE ? [true] : [true, false]).map((framed): [Fit, Fit] => [
      { cell: cells[target], framed },
      { cell: cells[1 - target], framed },
    ]),
  );
  const fitting = choices.filter((pair) =>
    fits(sizeOfPair(grid, pair, pair[0].cell === LARGE ? NOTE_ROWS : 1), room),
  );
  return (
    fitting.find((pair) => pair[target].framed && pair[target].cell !== NARROW) ??
    fitting.at(0) ??
    choices[choices.length - 1]
  );
}

function sizeOfPair(grid: Grid, pair: readonly Fit[], notes: number): Size {
  const [first, second] = pair.map((fit) => boardSize(grid, fit));
  return { columns: first.columns + 1 + second.columns, rows: first.rows + notes };
}

/** The frame for two boards as large as `window` allows, and the least that they need. */
export function boardTraits(grid: Grid): Pick<Screen, "extent" | "least" | "usesMouse"> {
  const frameFor = (pair: readonly Fit[], notes: number, gap: number): Size => {
    const { columns, rows } = sizeOfPair(grid, pair, notes);
    return { columns: columns + 2 + gap, rows: rows + 6 };
  };
  const bare = { cell: NARROW, framed: false };
  return {
    extent(window) {
      const { columns, rows } = frameFor(fitBoards(grid, bodyOf(window)), NOTE_ROWS, 3);
      return { columns: Math.max(columns, USUAL.columns), rows: Math.max(rows, USUAL.rows) };
    },
    least: frameFor([bare, bare], 0, 0),
    usesMouse: true,
  };
}

/** How two boards are drawn, the width of each with the notes under it, and the gap between. */
export function pairLayout(
  grid: Grid,
  room: Size,
  target: number,
): { fits: [Fit, Fit]; first: number; gap: number; second: number } {
  const pair = fitBoards(grid, room, target);
  const [one, other] = pair.map((fit) => boardSize(grid, fit).columns);
  const withNotes = (columns: number): number =>
    Math.max(columns, Math.min(33, (room.columns - 4) >> 1));
  const first = Math.min(withNotes(one), room.columns - other - 1);
  const gap = room.columns - first - other > 3 ? 4 : 1;
  return { fits: pair, first, gap, second: Math.min(withNotes(other), room.columns - first - 1) };
}

/** The cell of the first or second board that a click fell on. */
export function cellClicked(grid: Grid, event: KeyEvent | object, board = 0): Cell | undefined {
  if (!("frame" in event) || !event.at) return undefined;
  const body = bodyOf(event.frame);
  const { fits, first, gap } = pairLayout(grid, body, board);
  const { cell, framed } = fits[board];
  const inset = framed ? 2 : 1;
  const row = Math.floor((event.at.y - body.top - inset) / cell.rows);
  const column = Math.floor(
    (event.at.x - body.left - board * (first + gap) - inset) / cell.columns,
  );
  return onBoard(grid, row, column) ? cellAt(grid, row, column) : undefined;
}

/** The cell that a click or an arrow takes a cursor to. */
export function cellSteeredTo(grid: Grid, from: Cell, event: KeyEvent | object, board = 0): Cell {
  const [down, across] = ("name" in event && ARROWS[event.name]) || [0, 0];
  const row = clamp(rowOf(grid, from) + down, 0, grid.rows - 1);
  const column = clamp(columnOf(grid, from) + across, 0, grid.columns - 1);
  return cellClicked(grid, event, board) ?? cellAt(grid, row, column);
}

const SQUARE_STYLES: Record<Square["kind"], Style> = {
  sea: "sea",
  ruledOut: "ruledOut",
  miss: "splash",
  hull: "hull",
  hit: "hot",
  sunk: "wreck",
};

/**
 * Three characters for each square. A wreck is hatched and the last shot is in parentheses, so that
 * neither needs colour. Ships that lie side by side differ in shade.
 */
export function spansOf(squares: readonly Square[], latest: readonly Cell[] = []): Span[] {
  return squares.map(({ kind, named, ship = 0, ...square }, cell): Span => {
    const glyph = named ?? square.glyph;
    const style = kind === "hull" && ship % 2 === 1 ? "darkHull" : SQUARE_STYLES[kind];
    if (kind === "sunk") return [latest.includes(cell) ? `░${glyph})` : `░${glyph}░`, style];
    return [latest.includes(cell) ? `(${glyph})` : ` ${glyph} `, style];
  });
}

/** On the second thread, so that no key waits for it. */
export const countChances = fromPromise(({ input }: { input: Query }) =>
  thinkAside("advise", input),
);

const RAMP: Style[] = ["heat0", "heat1", "heat2", "heat3", "heat4"];

/** Squares that may hold a ship show their chance in percent, and the best shots have a pointer. */
function withHeat(spans: readonly Span[], advice: Advice): Span[] {
  const top = topHeat(advice);
  return spans.map((span, cell): Span => {
    const heat = heatAt(advice, cell);
    if (heat === 0 || wasShot(advice.reports, cell)) return span;
    const digits = makeHeat(heat).padStart(2);
    if (advice.best.includes(cell)) return [`›${digits}`, "winning"];
    return [` ${digits}`, RAMP[Math.ceil((heat / top) ** 2 * RAMP.length) - 1]];
  });
}

function topHeat(advice: Advice): number {
  return Math.max(1, heatAt(advice, likeliest(advice).at(0) ?? 0));
}

export function heatScale(advice: Advice): Span[] {
  const heat = topHeat(advice);
  const top = heat === 100 ? ` ${CERTAIN} 100%` : ` ${advice.exact ? "" : "about "}${heat}%`;
  return [["0 "], ...RAMP.map((style): Span => ["  ", style]), [top]];
}

function showsChance(text: string): boolean {
  return /\d/.test(text) || text.endsWith(CERTAIN);
}

/** A square under the cursor keeps what it shows, a chance included. */
function underCursor([text]: Span): Span {
  return [showsChance(text) ? `»${text.slice(1)}` : `[${text[1]}]`, "marked"];
}

/** What the player has laid over the waters that they shoot at. */
export interface Overlay {
  readonly aim?: Cell;
  readonly picked?: readonly Cell[];
  readonly advice?: Advice;
}

export function overlaid(spans: readonly Span[], { aim, picked = [], advice }: Overlay): Span[] {
  return (advice ? withHeat(spans, advice) : spans).map((span, cell): Span => {
    const shown: Span = picked.includes(cell) ? [" + ", "marked"] : span;
    return cell === aim ? underCursor(shown) : shown;
  });
}

interface BoardProps {
  readonly grid: Grid;
  readonly fit: Fit;
  readonly spans: readonly Span[];
  readonly title: string;
  /** What the bottom border says. */
  readonly caption?: string;
  /** Of two boards that are both shot at from this keyboard, the one whose turn it is. */
  readonly isTarget?: boolean;
}

export function Board({ grid, fit, spans, title, caption, isTarget }: BoardProps): ReactNode {
  const { cell, framed } = fit;
  const size = boardSize(grid, fit);
  const border = isTarget ? "double" : "round";
  const narrow = cell.columns === NARROW.columns;
  const labels = range(grid.columns, 1).map((n) =>
    narrow ? ` ${n % 10}` : centred(String(n), cell.columns),
  );
  const heading = isTarget ? "marked" : undefined;
  const columnOfCells = (label: string, draw: (row: number, line: number) => Span): Span[] => [
    [label, heading],
    ...range(grid.rows * cell.rows).map((n) => draw(Math.floor(n / cell.rows), n % cell.rows)),
  ];
  const columns = [
    columnOfCells(isTarget ? "▼" : " ", (row, line) => [line === 0 ? ROW_NAMES[row] : " "]),
    ...labels.map((label, column) =>
      columnOfCells(label, (row, line) => {
        const [text, style] = spans[cellAt(grid, row, column)];
        return [fitted(text, line, cell.columns), style];
      }),
    ),
  ];
  return (
    <Box
      borderStyle={framed ? border : undefined}
      width={size.columns}
      height={size.rows}
      flexShrink={0}
    >
      <Columns columns={columns} />
      {framed && (
        <>
          <Box position="absolute" marginTop={-1}>
            <Text bold wrap="truncate">
              {clip(` ${title} `, size.columns - 2)}
            </Text>
          </Box>
          <Box position="absolute" marginTop={size.rows - 2}>
            <Text wrap="truncate">{caption && clip(` ${caption} `, size.columns - 2)}</Text>
          </Box>
        </>
      )}
    </Box>
  );
}

/** One line of a square's three characters, in a cell that may be narrower or larger. */
function fitted(text: string, line: number, width: number): string {
  const fill = text[0] === "░" ? "░" : " ";
  if (line > 0) return fill.repeat(width);
  if (width < text.length) return showsChance(text) ? text.slice(-width) : text.slice(0, width);
  return text.padStart((width + 3) / 2, fill).padEnd(width, fill);
}

/** A fleet in one row: each ship's outline, or where that is too long, its length. */
export function shipsLeft({ ships }: RuleSet, sunk: readonly boolean[], width: number): Span[] {
  const outlines = ships.map(
    ({ letter, length }, n) => letter + (sunk[n] ? "×" : "■").repeat(length),
  );
  const lengths = ships.map(({ length }, n) => (sunk[n] ? "×" : String(length)));
  const texts = outlines.join(" ").length <= width ? outlines : lengths;
  return texts.map((text, n): Span => [`${n > 0 ? " " : ""}${text}`, sunk[n] ? "dim" : undefined]);
}

/** A fleet with a row for each kind of ship. */
export function ShipList({ rules, reports }: Told): ReactNode {
  const { sunk } = deduce(rules, reports);
  const kinds = [...new Map(rules.ships.map((ship) => [ship.name, ship])).values()];
  const rows = kinds.map(({ name, letter, length }): Span[] => {
    const left = rules.ships.filter((ship, n) => ship.name === name && !sunk[n]).length;
    const outline = left > 0 ? `${"■".repeat(length)}${left > 1 ? ` ×${left}` : ""}` : "sunk";
    return [[`${letter} ${capitalised(name).padEnd(12)}${outline}`, left > 0 ? undefined : "dim"]];
  });
  return <Rows rows={["", [["Enemy fleet", "bold"]], ...rows]} />;
}
