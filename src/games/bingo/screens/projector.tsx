import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { columnOf, isWords, layoutOf } from "../../../../machines/bingo/balls.ts";
import { waysOf } from "../../../../machines/bingo/goal.ts";
import type { View } from "../../../../machines/bingo/view.ts";
import { columnsThatMatter, tableOf } from "../../../../machines/bingo/view.ts";
import { sum } from "../../../../machines/core/lists.ts";
import { capitalised, clip, plural } from "../../../lib/text.ts";
import { Placard } from "../../../ui/components/placard.tsx";
import type { Row, Span } from "../../../ui/components/rows.tsx";
import { Rows } from "../../../ui/components/rows.tsx";
import type { Size } from "../../../ui/size.ts";
import type { Style } from "../../../ui/theme.ts";
import { makeDrawing } from "../goals/drawing.ts";
import { goalTitle, stakeTitle } from "../goals/names.ts";
import { makeBall, makeSquare } from "../text/cards.ts";
import { whatIsNext } from "../text/programme.ts";
import { nameCards, whyNoWin, withName } from "../text/results.ts";
import type { Verdict } from "../text/verdict.ts";
import { boardRows, callList, lastCalls, News } from "./calls.tsx";
import { columnStyle, largestSquare, RuledCard, ruledSize, Tile, tileSize } from "./card.tsx";

/** The share of the height that the board may take. */
const BOARD_SHARE = 0.48;
/** The share of the width that the goal's pattern may take. */
const PATTERN_SHARE = 0.22;
/** The width in pixels of the widest call of a number, such as "N 44". */
const CALL_WIDTH = 14;
const SIDE_WIDTH = 24;

interface Props {
  readonly view: View;
  readonly room: Size;
  readonly verdict?: Verdict;
}

/** What the room sees. It never tells which cards have won, except the one being checked. */
export function Projector({ view, room, verdict }: Props): ReactNode {
  const table = tableOf(view);
  const boardRoom = { columns: room.columns, rows: Math.floor(room.rows * BOARD_SHARE) };
  const list = isWords(table.balls)
    ? callList(view, { ...boardRoom, rows: room.rows >> 2 })
    : undefined;
  const board = verdict ? [] : ["", ...(list ?? boardRows(table, boardRoom, true))];
  const top = { columns: room.columns, rows: room.rows - board.length - 1 };
  return (
    <>
      <Box height={top.rows} alignItems="center" justifyContent="space-around">
        {verdict ? (
          <Claim view={view} verdict={verdict} room={top} />
        ) : (
          <Call view={view} room={top} />
        )}
      </Box>
      {view.status === "playing" ? (
        <Rows rows={[latestRow(view, room.columns)]} />
      ) : (
        <News view={view} />
      )}
      <Rows rows={board} />
    </>
  );
}

/** The last calls, and what an evening with a programme will play for next. */
function latestRow(view: View, columns: number): Span[] {
  const next = view.rules.programme && whatIsNext(view);
  const coming = next ? clip(`Next: ${next}`, columns - 24) : "";
  const calls = isWords(view.rules.balls) ? [] : lastCalls(view, columns - coming.length - 2, 10);
  const used = sum(calls.map(([text]) => text.length));
  return [...calls, [coming.padStart(columns - used)]];
}

/** The current ball, and the goal. */
function Call({ view, room }: Props): ReactNode {
  const side = goalRows(view, room);
  const sideWidth = Math.max(SIDE_WIDTH, side[side.length - 2].length);
  const left = { columns: room.columns - sideWidth - 2, rows: room.rows };
  return (
    <>
      <Box width={left.columns} justifyContent="center" flexShrink={0}>
        <Placard {...placardOf(view)} room={left} />
      </Box>
      <Rows rows={side.slice(0, room.rows)} width={sideWidth} />
    </>
  );
}

function placardOf({ rules: { balls }, calls, answered }: View): {
  text: string;
  style: Style;
  pixels?: number;
  captioned?: boolean;
} {
  const ball = calls.at(-1);
  if (!ball) return { text: "EYES DOWN", style: "selected" };
  if (answered.includes(ball))
    return { text: makeSquare(ball, balls), style: "winning", captioned: true };
  const text = makeBall(ball, balls);
  return isWords(balls)
    ? { text, style: "selected", captioned: true }
    : { text, style: columnStyle(columnOf(ball, balls)), pixels: CALL_WIDTH };
}

/** Each call shows another of the ways to win, as a hall's board does. */
function goalRows(view: View, room: Size): Row[] {
  const { goal, balls, calls } = tableOf(view);
  const { width, height } = layoutOf(balls);
  const fitting = Math.min(
    (room.rows - 3) / height - 1,
    (room.columns * PATTERN_SHARE) / width / 2,
  );
  const zoom = Math.max(1, Math.floor(fitting));
  const ways = waysOf(goal, balls);
  const drawing = makeDrawing(
    ways[calls.length % ways.length],
    balls,
    "██".repeat(zoom),
    "··".repeat(zoom),
  );
  const pattern = drawing.flatMap((row, n) => [
    ...(zoom > 1 && n > 0 ? [""] : []),
    ...Array(zoom).fill(row),
  ]);
  const skipped = view.skip && columnsThatMatter(goal, view.rules).length < width;
  const note = [
    ways.length > 1 && `any of ${ways.length} ways`,
    skipped && "unused balls left out",
  ];
  return [
    [[capitalised(goalTitle(goal, balls)), "bold"]],
    ...(goal.prize ? [[[`for ${goal.prize}`, "good"] as const]] : []),
    ...pattern,
    note.filter(Boolean).join(", "),
  ];
}

/** The card being checked and the verdict on it, each as large as it fits. */
function Claim({ view, verdict, room }: Required<Props>): ReactNode {
  const { card, table, wonAt, shortBy, looked } = verdict;
  const beside = isWords(table.balls) ? 20 : Math.floor(room.columns * 0.4);
  const square = largestSquare(table, { columns: room.columns - beside, rows: room.rows });
  const columns = room.columns - (square ? ruledSize(table, square) : tileSize(table)).columns - 1;
  const lacks =
    shortBy > 0
      ? `Lacks ${plural(shortBy, isWords(table.balls) ? "word" : "number")}`
      : "Has the goal";

  const judged = wonAt
    ? `VALID: won on call ${wonAt}`
    : `NOT VALID: ${shortBy > 0 ? lacks.toLowerCase() : whyNoWin(verdict)}`;
  return (
    <>
      {square ? (
        <RuledCard standing={verdict} table={table} square={square} />
      ) : (
        <Tile standing={verdict} table={table} />
      )}
      <Box flexDirection="column" alignItems="center" rowGap={1} width={columns}>
        <Text bold>{capitalised(nameCards([withName(card, view.round, view)]))}</Text>
        {!looked && (
          <Placard
            text={wonAt ? "YES" : "NO"}
            style={wonAt ? "winning" : "hot"}
            room={{ columns, rows: room.rows - 8 }}
            pixels={11}
          />
        )}
        <Text bold>{looked ? lacks : judged}</Text>
        <Text>{capitalised(stakeTitle(table.goal, table.balls))}</Text>
      </Box>
    </>
  );
}
