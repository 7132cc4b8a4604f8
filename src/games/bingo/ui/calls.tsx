import { Text } from "ink";
import type { ReactNode } from "react";
import { LAYOUTS, LETTERS, MAX_NUMBER } from "../../../../machines/bingo/card.ts";
import type { Table } from "../../../../machines/bingo/marks.ts";
import type { View } from "../../../../machines/bingo/view.ts";
import { chunks, range } from "../../../../machines/core/lists.ts";
import { centred } from "../../../lib/text.ts";
import type { Row, Span } from "../../../ui/components/rows.tsx";
import type { Size } from "../../../ui/size.ts";
import { STYLES } from "../../../ui/theme.ts";
import { makeBall } from "../cards/names.ts";
import { goalTitle } from "../goals/names.ts";
import { announcement } from "../results.ts";
import { figures } from "./figures.ts";

const NARROWEST = 3;
/** A ball with this much room is drawn in large figures. */
const LARGE: Size = { columns: 9, rows: 4 };

/** The caller's board, as large as `room` allows; no rows if it cannot fit. */
export function boardRows(table: Table, room: Size): Row[] {
  const lettered = table.balls === MAX_NUMBER;
  const groups = lettered ? LAYOUTS[MAX_NUMBER].columns : [range(table.balls, 1)];
  const shapes = (lettered ? [15, 8] : [15, 10]).map((perRow) => {
    const lines = groups.flatMap((balls, group) =>
      chunks(balls, perRow).map((line, index) => ({
        line,
        label: lettered && index === 0 ? LETTERS[group] : "",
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
    const cells = line.map((ball) => cellOf(ball, table, shape.columns, large));
    return range(height).map((row) => {
      const heading: Span = label && row === Number(large) ? [label, "bold"] : [margin];
      return row < cells[0].length ? [heading, ...cells.map((cell) => cell[row])] : "";
    });
  });
}

function cellOf(ball: number, { called, calls }: Table, width: number, large: boolean): Span[] {
  const latest = ball === calls.at(-1);
  const text = called[ball] ? String(ball) : "·";
  if (large) {
    const rows = called[ball] ? figures(text, 1) : ["", text, ""];
    return rows.map((row) => [centred(row, width), latest ? "bad" : undefined]);
  }
  return [
    [
      width === NARROWEST ? text.padStart(width) : centred(text.padStart(2), width),
      latest ? "selected" : undefined,
    ],
  ];
}

/** The last calls, newest first: as many as fit, up to `most`. */
export function lastCalls({ calls, balls }: Table, columns: number, most = 6): Span[] {
  const [latest, ...earlier] = calls
    .slice(-Math.max(1, Math.min(most, Math.floor((columns - 3) / 7))))
    .reverse()
    .map((ball) => makeBall(ball, balls));
  return latest ? [["Last  "], [latest, "bold"], [["", ...earlier].join(" · ")]] : [];
}

/** "two lines to win (goal 2 of 3)". */
export function goalHeading({ goals, stage, rules }: View): string {
  const which = goals.length > 1 ? ` (goal ${stage + 1} of ${goals.length})` : "";
  return `${goalTitle(goals[stage], rules.balls)} to win${which}`;
}

/** The news of the goal in play, once it is decided. */
export function News({ view }: { view: View }): ReactNode {
  return (
    <Text wrap="truncate" {...STYLES[view.status === "won" ? "winning" : "selected"]}>
      {` ${announcement(view)} `}
    </Text>
  );
}
