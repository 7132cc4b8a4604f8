import { Box, Text } from "ink";
import type { ComponentProps, ReactNode } from "react";
import { waysOf } from "../../../../machines/bingo/goal.ts";
import { columnsThatMatter, raceOf, type View } from "../../../../machines/bingo/view.ts";
import { sum } from "../../../../machines/core/lists.ts";
import { capitalised, clip, plural } from "../../../lib/text.ts";
import { Placard } from "../../../ui/components/placard.tsx";
import { type Row, Rows, type Span } from "../../../ui/components/rows.tsx";
import type { Size } from "../../../ui/size.ts";
import { makeDrawing } from "../goals/drawing.ts";
import { goalTitle, stakeTitle } from "../goals/names.ts";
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
  const boardRoom = { columns: room.columns, rows: Math.floor(room.rows * BOARD_SHARE) };
  const calls = view.deck.numbered
    ? boardRows(raceOf(view), boardRoom, true)
    : callList(view, { ...boardRoom, rows: room.rows >> 2 });
  const board = verdict ? [] : ["", ...calls];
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
  const calls = view.deck.numbered ? lastCalls(view, columns - coming.length - 2, 10) : [];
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

function placardOf({ deck, calls, answered }: View): Omit<ComponentProps<typeof Placard>, "room"> {
  const ball = calls.at(-1);
  if (!ball) return { text: "EYES DOWN", style: "selected" };
  if (answered.includes(ball)) return { text: deck.face(ball), style: "winning", captioned: true };
  const text = deck.call(ball);
  return deck.numbered
    ? { text, style: columnStyle(deck.columnOf(ball)), pixels: CALL_WIDTH }
    : { text, style: "selected", captioned: true };
}

/** Each call shows another of the ways to win, as a hall's board does. */
function goalRows(view: View, room: Size): Row[] {
  const { goal, deck, calls } = raceOf(view);
  const { width, height } = deck;
  const fitting = Math.min(
    (room.rows - 3) / height - 1,
    (room.columns * PATTERN_SHARE) / width / 2,
  );
  const zoom = Math.max(1, Math.floor(fitting));
  const ways = waysOf(goal, deck);
  const drawing = makeDrawing(
    ways[calls.length % ways.length],
    deck,
    "██".repeat(zoom),
    "··".repeat(zoom),
  );
  const pattern = drawing.flatMap((row, n) => [
    ...(zoom > 1 && n > 0 ? [""] : []),
    ...Array(zoom).fill(row),
  ]);
  const skipped = view.skip && columnsThatMatter(goal, view).length < deck.columns.length;
  const note = [
    ways.length > 1 && `any of ${ways.length} ways`,
    skipped && "unused balls left out",
  ];
  return [
    [[capitalised(goalTitle(goal, deck)), "bold"]],
    ...(goal.prize ? [[[`for ${goal.prize}`, "good"] as const]] : []),
    ...pattern,
    note.filter(Boolean).join(", "),
  ];
}

/** The card being checked and the verdict on it, each as large as it fits. */
function Claim({ view, verdict, room }: Required<Props>): ReactNode {
  const { card, race, wonAt, shortBy, looked } = verdict;
  const beside = view.deck.numbered ? Math.floor(room.columns * 0.4) : 20;
  const square = largestSquare(race.deck, { columns: room.columns - beside, rows: room.rows });
  const columns =
    room.columns - (square ? ruledSize(race.deck, square) : tileSize(race.deck)).columns - 1;
  const lacks = shortBy > 0 ? `Lacks ${plural(shortBy, view.deck.nouns.face)}` : "Has the goal";

  const judged = wonAt
    ? `VALID: won on call ${wonAt}`
    : `NOT VALID: ${shortBy > 0 ? lacks.toLowerCase() : whyNoWin(verdict)}`;
  return (
    <>
      {square ? (
        <RuledCard standing={verdict} race={race} square={square} />
      ) : (
        <Tile standing={verdict} race={race} />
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
        <Text>{capitalised(stakeTitle(race.goal, race.deck))}</Text>
      </Box>
    </>
  );
}
