import { Box } from "ink";
import type { ReactNode } from "react";
import { isSunk } from "../../../../machines/battleship/fleet.ts";
import { type Cell, rowOf } from "../../../../machines/battleship/grid.ts";
import { other, type Side } from "../../../../machines/battleship/rules.ts";
import { lastShotsBy, shotsBy, type View } from "../../../../machines/battleship/view.ts";
import { Banner } from "../../../ui/components/banner.tsx";
import type { Message } from "../../../ui/components/frame.tsx";
import { Rows, type Span } from "../../../ui/components/rows.tsx";
import { type Size, USUAL } from "../../../ui/size.ts";
import type { Advice } from "../coach/advice.ts";
import { deduce } from "../engine/deduction.ts";
import { outcomeOf } from "../net/proof.ts";
import type { Volleyed } from "../text/events.ts";
import {
  aimingSide,
  ending,
  fleetShotBy,
  tellShips,
  tellShooting,
  watersTitle,
} from "../text/events.ts";
import { HIT, MISS, squaresSeen } from "../text/squares.ts";
import {
  Board,
  boardSize,
  type Fit,
  heatScale,
  type Overlay,
  overlaid,
  pairLayout,
  ShipList,
  shipsLeft,
  spansOf,
} from "./board.tsx";

const BANNER_ROWS = 3;

interface WatersProps extends Overlay {
  readonly view: View;
  readonly room: Size;
  /** The latest shots of each side. */
  readonly latest?: readonly Volleyed[];
  /** News that has its moment over the boards. */
  readonly flash?: Message;
}

/** Both boards, with how the shooting has gone. A short window keeps the ships that are left. */
export function Waters(props: WatersProps): ReactNode {
  const { view, room, latest = [], advice, flash } = props;
  const { rules, side, shots } = view;
  const aimer = aimingSide(view);
  const { fits, first, gap, second } = pairLayout(rules, room, aimer === side ? 0 : 1);
  const showsTurn = rules.opponent === "two-player" && view.status === "playing" && !view.waiting;
  const [size, ownSize] = fits.map((fit) => boardSize(rules, fit));
  const end = ending(view);
  const spare = room.rows - size.rows;
  const lastRow = spare > 1 || Boolean(end);
  const lastOf = (shooter: Side): Cell[] =>
    (latest.find((volley) => volley.side === shooter)?.reports ?? lastShotsBy(shooter, view)).map(
      ({ cell }) => cell,
    );
  const boardWithNotes = (shooter: Side, fit: Fit, width: number): ReactNode => {
    const reports = shotsBy(shooter, view);
    const spans = boardSpans(view, shooter, lastOf(shooter));
    const fleet = fleetShotBy(shooter, view);
    const sunk = fleet?.map((ship) => isSunk(ship, reports)) ?? deduce(rules, reports).sunk;
    const notes = [shipsLeft(rules, sunk, width), tellShooting(view, shooter)];
    const noteRows = Math.max(0, spare - Number(lastRow));
    return (
      <>
        <Board
          grid={rules}
          fit={fit}
          title={watersTitle(view, shooter)}
          caption={tellShips(rules, reports)}
          spans={shooter === aimer ? overlaid(spans, props) : spans}
          isTarget={showsTurn && shooter === aimer}
        />
        <Rows rows={notes.slice(0, noteRows)} width={Math.max(width, 0)} />
      </>
    );
  };
  // The news must not cover the shot that it is about.
  const shotIsLow = lastOf(latest.at(-1)?.side ?? side).some(
    (cell) => rowOf(rules, cell) >= rules.rows / 2,
  );
  const bannerTop =
    shotIsLow && spare < BANNER_ROWS ? 0 : Math.min(size.rows, room.rows - BANNER_ROWS);
  return (
    <>
      <Box columnGap={gap}>
        <Box flexDirection="column" flexShrink={0} width={first}>
          {boardWithNotes(side, fits[0], first)}
        </Box>
        {rules.opponent === "solo" ? (
          <ShipList rules={rules} reports={shots} />
        ) : (
          <Box flexDirection="column">{boardWithNotes(other(side), fits[1], second)}</Box>
        )}
      </Box>
      {lastRow && !flash && <Rows rows={[lastRowOf(view, room.columns, end, advice)]} />}
      {flash && (
        <Banner
          {...flash}
          top={bannerTop}
          width={Math.min(
            room.columns,
            Math.max(USUAL.columns - 2, size.columns + ownSize.columns + 4),
          )}
        />
      )}
    </>
  );
}

const LEGEND: Span[] = [
  [` ${HIT} `, "hot"],
  [" hit  "],
  [`░${HIT}░`, "wreck"],
  [" sunk  "],
  [` ${MISS} `, "splash"],
  [" miss  "],
  ["( )", "sea"],
  [" last shot"],
];

const BEST: Span[] = [["   "], ["›", "winning"], [" best"]];
const ASSUMPTION: Span = ["   assumes a random fleet", "dim"];

function lastRowOf(view: View, width: number, end?: string, advice?: Advice): Span[] {
  if (end) return [[` ${end} `, outcomeOf(view) === "won" ? "winning" : "hot"]];
  const assumption = width >= 76 ? [ASSUMPTION] : [];
  if (advice) return [["Chance of a ship  "], ...heatScale(advice), ...BEST, ...assumption];
  const letter = view.rules.ships[0].letter;
  const named: Span[] = [["  "], [` ${letter.toLowerCase()} `, "hot"], [` hit on ${letter}`]];
  const ruledOut: Span[] = [["  "], ["   ", "ruledOut"], [" ruled out"]];
  return [
    ...LEGEND,
    ...(view.rules.tell === "every-hit" ? named : []),
    ...(view.rules.noTouch ? ruledOut : []),
  ];
}

/** The board that a side shoots at. */
function boardSpans(view: View, shooter: Side, latest: readonly Cell[]): Span[] {
  const { rules, side, status } = view;
  const squares = squaresSeen(rules, shotsBy(shooter, view), fleetShotBy(shooter, view));
  const wasHidden = shooter === side || rules.opponent === "two-player";
  return spansOf(squares, latest).map((span, cell): Span => {
    const { glyph, ship } = squares[cell];
    // Once the game is over, each hit on a fleet that was hidden also says whose it was.
    if (!wasHidden || glyph !== HIT || ship === undefined || status === "playing") return span;
    return [
      `${span[0][0] === "░" ? "░" : " "}${HIT}${rules.ships[ship].letter.toLowerCase()}`,
      span[1],
    ];
  });
}
