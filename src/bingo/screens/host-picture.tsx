import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { LAYOUTS } from "../../../machines/bingo/card.ts";
import { waysOf } from "../../../machines/bingo/goal.ts";
import type { Table } from "../../../machines/bingo/marks.ts";
import { dealOf, tableOf } from "../../../machines/bingo/outcome.ts";
import type { State } from "../../../machines/bingo/types.ts";
import type { Position } from "../../../machines/game.ts";
import { type Picture, Rows } from "../../terminal/frame.tsx";
import type { Size } from "../../terminal/screen.ts";
import { paint } from "../../terminal/theme.ts";
import { capitalised, plural } from "../../text.ts";
import { columnsThatMatter } from "../cage.ts";
import { makeBall } from "../card-words.ts";
import type { Verdict } from "../claim.ts";
import { goalTitle, makeDrawing } from "../goals/titles.ts";
import type { Bingo } from "../parts.ts";
import { nameCards } from "../results.ts";
import { boardRows, lastCalls } from "./board.ts";
import { LARGE_SQUARE, ruledSize, ShowCard, SQUARE, Tile } from "./card.tsx";
import { CALL_WIDTH, figures, GLYPH_HEIGHT } from "./figures.ts";
import { goalHeading, ShowMessage } from "./heading.tsx";

/** The share of the height that the board may take. */
const BOARD_SHARE = 0.48;
/** The share of the width that the goal's pattern may take. */
const PATTERN_SHARE = 0.22;

/** What the room sees. It never tells which cards have won, except the one being checked. */
export function hostPicture(position: Position<Bingo>, body: Size, verdict?: Verdict): Picture {
  const state = position.context;
  const table = tableOf(state);
  const { set } = dealOf(state);
  const board = boardRows(table, {
    columns: body.columns,
    rows: Math.floor(body.rows * BOARD_SHARE),
  });
  const top = { columns: body.columns, rows: body.rows - board.length - 2 };
  return {
    title: "BINGO",
    subtitle: `round ${state.round} · ${goalHeading(state)}`,
    status: `${set ? `set ${set} · ` : ""}${plural(table.calls.length, "call")}`,
    body: (
      <>
        <Box height={top.rows} alignItems="center" justifyContent="space-around">
          {verdict ? (
            <Claim verdict={verdict} table={verdict.table} room={top} />
          ) : (
            <Call state={state} table={table} room={top} />
          )}
        </Box>
        <ShowMessage position={position} quiet={() => lastCalls(table, body.columns, 10)} />
        <Rows rows={["", ...board]} />
      </>
    ),
  };
}

/** The current ball, and the goal. */
function Call({ state, table, room }: { state: State; table: Table; room: Size }): ReactNode {
  const { goal, balls, calls } = table;
  const { width, height } = LAYOUTS[balls];
  const fitting = Math.min(
    (room.rows - 2) / height - 1,
    (room.columns * PATTERN_SHARE) / width / 2,
  );
  const zoom = Math.max(1, Math.floor(fitting));
  const ways = waysOf(goal, balls);
  // Each call shows another of the ways to win, as a hall's board does.
  const drawing = makeDrawing(
    ways[calls.length % ways.length],
    balls,
    "██".repeat(zoom),
    "··".repeat(zoom),
  );
  const pattern = drawing.flatMap((row) => [...Array(zoom).fill(row), ...(zoom > 1 ? [""] : [])]);
  const skipped = state.skip && columnsThatMatter(goal, state.rules).length < width;
  const note = [
    ways.length > 1 ? `any of ${ways.length} ways` : "",
    skipped ? "unused balls left out" : "",
  ];
  const side = [
    paint(capitalised(goalTitle(goal, balls)), "bold"),
    ...pattern,
    note.filter(Boolean).join(", "),
  ];
  const across = Math.floor((room.columns - Math.max(drawing[0].length, 24) - 6) / CALL_WIDTH);
  const scale = Math.min(across, Math.floor((2 * room.rows) / GLYPH_HEIGHT));
  const latest = calls.at(-1);
  return (
    <>
      <Box width={CALL_WIDTH * scale} justifyContent="center" flexShrink={0}>
        <Rows
          rows={
            latest ? figures(makeBall(latest, balls), scale) : ["Eyes down for the first ball."]
          }
        />
      </Box>
      <Rows rows={side.slice(0, room.rows)} />
    </>
  );
}

/** The card being checked, as large as it fits. */
function Claim({
  verdict,
  table,
  room,
}: {
  verdict: Verdict;
  table: Table;
  room: Size;
}): ReactNode {
  const square = [LARGE_SQUARE, SQUARE].find(
    (size) =>
      ruledSize(table, size).rows <= room.rows &&
      ruledSize(table, size).columns < room.columns - 20,
  );
  const { card, wonAt, lacking } = verdict;
  return (
    <>
      {square ? (
        <ShowCard standing={verdict} table={table} square={square} />
      ) : (
        <Tile standing={verdict} table={table} />
      )}
      <Box flexDirection="column" rowGap={1} marginLeft={1}>
        <Text>{paint(capitalised(nameCards([card])), "bold")}</Text>
        <Text>{capitalised(goalTitle(table.goal, table.balls))}</Text>
        <Text>{wonAt ? paint("  VALID  ", "winning") : paint("  NOT VALID  ", "hot")}</Text>
        <Text>{wonAt ? `Won on call ${wonAt}` : `Lacks ${plural(lacking.length, "number")}`}</Text>
      </Box>
    </>
  );
}
