import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { LAYOUTS } from "../../../../machines/bingo/card.ts";
import { waysOf } from "../../../../machines/bingo/goal.ts";
import { columnsThatMatter, tableOf, type View } from "../../../../machines/bingo/view.ts";
import { capitalised, plural } from "../../../lib/text.ts";
import { type Row, Rows } from "../../../ui/components/rows.tsx";
import type { Size } from "../../../ui/size.ts";
import { STYLES } from "../../../ui/theme.ts";
import { makeBall } from "../cards/names.ts";
import type { Verdict } from "../claims.ts";
import { makeDrawing } from "../goals/drawing.ts";
import { goalTitle } from "../goals/names.ts";
import { nameCards } from "../results.ts";
import { boardRows, lastCalls, News } from "./calls.tsx";
import { LARGE_SQUARE, RuledCard, ruledSize, SQUARE, Tile } from "./card.tsx";
import { CALL_WIDTH, figures, GLYPH_HEIGHT } from "./figures.ts";

/** The share of the height that the board may take. */
const BOARD_SHARE = 0.48;
/** The share of the width that the goal's pattern may take. */
const PATTERN_SHARE = 0.22;

interface Props {
  readonly view: View;
  readonly room: Size;
  readonly verdict?: Verdict;
}

/** What the room sees. It never tells which cards have won, except the one being checked. */
export function Projector({ view, room, verdict }: Props): ReactNode {
  const table = tableOf(view);
  const board = boardRows(table, {
    columns: room.columns,
    rows: Math.floor(room.rows * BOARD_SHARE),
  });
  const top = { columns: room.columns, rows: room.rows - board.length - 2 };
  return (
    <>
      <Box height={top.rows} alignItems="center" justifyContent="space-around">
        {verdict ? <Claim verdict={verdict} room={top} /> : <Call view={view} room={top} />}
      </Box>
      {view.status === "playing" ? (
        <Rows rows={[lastCalls(table, room.columns, 10)]} />
      ) : (
        <News view={view} />
      )}
      <Rows rows={["", ...board]} />
    </>
  );
}

/** The current ball, and the goal. */
function Call({ view, room }: Props): ReactNode {
  const { goal, balls, calls } = tableOf(view);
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
  const skipped = view.skip && columnsThatMatter(goal, view.rules).length < width;
  const note = [
    ways.length > 1 ? `any of ${ways.length} ways` : "",
    skipped ? "unused balls left out" : "",
  ];
  const side: Row[] = [
    [[capitalised(goalTitle(goal, balls)), "bold"]],
    ...pattern,
    note.filter(Boolean).join(", "),
  ];
  const across = Math.floor((room.columns - Math.max(drawing[0].length, 24) - 6) / CALL_WIDTH);
  const scale = Math.min(across, Math.floor((2 * room.rows) / GLYPH_HEIGHT));
  const latest = calls.at(-1);
  return (
    <>
      <Box width={CALL_WIDTH * scale} justifyContent="center" flexShrink={0}>
        {latest ? (
          <Rows rows={figures(makeBall(latest, balls), scale)} />
        ) : (
          <Text>Eyes down for the first ball.</Text>
        )}
      </Box>
      <Rows rows={side.slice(0, room.rows)} />
    </>
  );
}

/** The card being checked, as large as it fits. */
function Claim({ verdict, room }: { verdict: Verdict; room: Size }): ReactNode {
  const { table } = verdict;
  const square = [LARGE_SQUARE, SQUARE].find(
    (size) =>
      ruledSize(table, size).rows <= room.rows &&
      ruledSize(table, size).columns < room.columns - 20,
  );
  const { card, wonAt, lacking } = verdict;
  return (
    <>
      {square ? (
        <RuledCard standing={verdict} table={table} square={square} />
      ) : (
        <Tile standing={verdict} table={table} />
      )}
      <Box flexDirection="column" rowGap={1} marginLeft={1}>
        <Text bold>{capitalised(nameCards([card]))}</Text>
        <Text>{capitalised(goalTitle(table.goal, table.balls))}</Text>
        <Text {...STYLES[wonAt ? "winning" : "hot"]}>{wonAt ? "  VALID  " : "  NOT VALID  "}</Text>
        <Text>{wonAt ? `Won on call ${wonAt}` : `Lacks ${plural(lacking.length, "number")}`}</Text>
      </Box>
    </>
  );
}
