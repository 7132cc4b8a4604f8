import type { ReactNode } from "react";
import type { Race } from "../../../../machines/bingo/marks.ts";
import type { View } from "../../../../machines/bingo/view.ts";
import { chunks, range } from "../../../../machines/core/lists.ts";
import { centred } from "../../../lib/text.ts";
import { inMiddle, wrapText } from "../../../ui/columns.ts";
import { type Row, Rows, type Span } from "../../../ui/components/rows.tsx";
import { figures, largestFigures } from "../../../ui/figures.ts";
import type { Size } from "../../../ui/size.ts";
import { hasColour } from "../../../ui/theme.ts";
import { goalTitle } from "../goals/names.ts";
import { announcement } from "../text/results.ts";
import { makeCall } from "../text/status.ts";
import { columnStyle } from "./card.tsx";

const NARROWEST = 3;
/** A ball with this much room is drawn in large figures. */
const LARGE: Size = { columns: 9, rows: 4 };

/** The caller's board, as large as `room` allows; no rows if it cannot fit. A hall's is lit up. */
export function boardRows(race: Race, room: Size, lit = false): Row[] {
  const lettered = race.deck.letters.length > 0;
  const groups = lettered ? race.deck.columns : [range(race.deck.count, 1)];
  const shapes = (lettered ? [15, 8] : [15, 10]).map((perRow) => {
    const lines = groups.flatMap((balls, group) =>
      chunks(balls, perRow).map((line, index) => ({
        line,
        label: index === 0 ? race.deck.letters[group] : undefined,
      })),
    );
    return {
      lines,
      columns: Math.floor((room.columns - Number(lettered)) / perRow),
      rows: Math.floor(room.rows / lines.length),
    };
  });
  const shape = shapes.find(({ columns, rows }) => columns >= NARROWEST && rows >= 1);
  if (!shape) return [];
  const large = shape.columns >= LARGE.columns && shape.rows >= LARGE.rows;
  const spaced = shape.columns > NARROWEST && shape.rows > 1 ? 2 : 1;
  const height = large ? LARGE.rows : spaced;
  const margin = lettered ? " " : "";
  return shape.lines.flatMap(({ line, label }) => {
    const cells = line.map((ball) => cellOf(ball, race, shape.columns, large, lit));
    return range(height).map((row) => {
      const heading: Span = label && row === Number(large) ? [label, "bold"] : [margin];
      return row < cells[0].length ? [heading, ...cells.map((cell) => cell[row])] : "";
    });
  });
}

function cellOf(
  ball: number,
  { called, calls, deck }: Race,
  width: number,
  large: boolean,
  lit: boolean,
): Span[] {
  const latest = ball === calls.at(-1);
  const column = columnStyle(deck.columnOf(ball));
  const earlier = lit ? column : undefined;
  const shown = latest ? "newest" : earlier;
  const style = called[ball] ? shown : "dim";
  // Without colour a dim number would pass for a called one.
  const text = called[ball] || (lit && (large || hasColour())) ? String(ball) : "·";
  if (large) {
    const rows = called[ball] ? figures(text, 1) : ["", text, ""];
    return rows.map((row) => [centred(row, width), style]);
  }
  return [[width === NARROWEST ? text.padStart(width) : centred(text.padStart(2), width), style]];
}

/** The last calls, newest first: as many as fit, up to `most`. */
export function lastCalls(view: View, columns: number, most = 6): Span[] {
  const [latest, ...earlier] = view.calls
    .slice(-most)
    .reverse()
    .map((ball) => makeCall(ball, view));
  if (!latest) return [];
  const more = earlier.map((call) => ` · ${call}`);
  const fitting = more.filter(
    (_, n) => `Last  ${latest}${more.slice(0, n + 1).join("")}`.length <= columns,
  );
  return [["Last  "], [latest, "bold"], [fitting.join("")]];
}

/** What stands for the board in a game of words: its calls, newest first. */
export function callList(view: View, room: Size): Row[] {
  const calls = view.calls
    .slice((-room.columns * room.rows) / 4)
    .reverse()
    .map((ball) => makeCall(ball, view));
  const rows = wrapText(calls.join(" · "), room);
  return range(room.rows).map((row) => rows[row] ?? "");
}

/** "two lines to win (goal 2 of 3)". */
export function goalHeading({ goals, stage, deck }: View): string {
  const which = goals.length > 1 ? ` (goal ${stage + 1} of ${goals.length})` : "";
  return `${goalTitle(goals[stage], deck)} to win${which}`;
}

/** The news of the goal in play, once it is decided. */
export function News({ view }: { view: View }): ReactNode {
  const style = view.status === "won" ? "winning" : "selected";
  return <Rows rows={[[[` ${announcement(view)} `, style]]]} />;
}

/** A win, as large as `room` allows. It stays until the player does something about it. */
export function WinBanner({ view, room }: { view: View; room: Size }): ReactNode {
  const next = view.over
    ? "Type q and Enter to leave, or p for another."
    : `The next call starts ${goalTitle(view.goals[view.stage + 1], view.deck)}.`;
  const words = [
    ...wrapText(announcement(view), { columns: room.columns - 2, rows: room.rows > 6 ? 2 : 1 }),
    next,
  ];
  const large = largestFigures("BINGO!", {
    columns: room.columns - 2,
    rows: Math.min(8, room.rows - words.length - 1),
  });
  const lines = large ? ["", ...large, ...(large.length % 5 === 0 ? [""] : []), ...words] : words;
  const rows = [...lines, ""]
    .slice(0, room.rows)
    .map((line): Span[] => [[inMiddle(line, room.columns), "winning"]]);
  return <Rows rows={rows} width={room.columns} />;
}
