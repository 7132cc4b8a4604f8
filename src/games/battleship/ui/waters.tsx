import { Box, Text } from "ink";
import type { ReactNode } from "react";
import {
  type Fleet,
  type Report,
  SHIPS,
  sunkShips,
} from "../../../../machines/battleship/fleet.ts";
import type { Cell } from "../../../../machines/battleship/grid.ts";
import type { Side } from "../../../../machines/battleship/rules.ts";
import { other } from "../../../../machines/battleship/rules.ts";
import type { View } from "../../../../machines/battleship/view.ts";
import { capitalised } from "../../../lib/text.ts";
import type { Span } from "../../../ui/components/rows.tsx";
import { Rows } from "../../../ui/components/rows.tsx";
import type { Size } from "../../../ui/size.ts";
import { STYLES } from "../../../ui/theme.ts";
import type { Advice } from "../coach/advice.ts";
import { HIT, MISS } from "../glyphs.ts";
import { ending, sideName, tellShips, tellShooting } from "../messages.ts";
import { makeSpan } from "../reading.ts";
import { Board, boardSize, cellSizeFor, NARROW_CELL, spansOf, withHeat } from "./board.tsx";

/** What the player has laid over the enemy's waters. */
export interface Overlay {
  readonly aim?: Cell;
  /** The cells of a salvo so far. */
  readonly picked?: readonly Cell[];
  readonly advice?: Advice;
}

/** Both boards, with how the shooting has gone. */
export function Waters({
  view,
  room,
  ...overlay
}: Overlay & { view: View; room: Size }): ReactNode {
  const { rules, side, shots, incoming, fleet } = view;
  const cell = cellSizeFor(room);
  const board = boardSize(cell);
  const spare = room.columns - 2 * board.columns;
  const own = spare > 0 ? cell : NARROW_CELL;
  const end = ending(view);
  const noteRows = Math.max(room.rows - board.rows - 1, end ? 0 : 1);
  const notes = (shooter: Side, reports: readonly Report[], size: Size): string[] => {
    const name = sideName(rules, shooter);
    if (size === NARROW_CELL) return [`${name}: ${tellShooting(reports, true)}`].slice(0, noteRows);
    return [silhouettes(reports), `${name}: ${tellShooting(reports)}`].slice(
      Math.max(0, 2 - noteRows),
    );
  };
  const title = (owner: Side, usual: string): string =>
    rules.opponent === "two-player" ? `${sideName(rules, owner)}'s waters` : usual;
  return (
    <>
      <Box columnGap={spare > 3 ? 4 : 1}>
        <Box flexDirection="column" width={board.columns} flexShrink={0}>
          <Board
            title={title(other(side), "Enemy waters")}
            squares={enemySquares(view, overlay)}
            cell={cell}
            caption={tellShips(shots)}
          />
          <Rows rows={notes(side, shots, cell)} />
        </Box>
        {rules.opponent === "solo" ? (
          <ShipList reports={shots} fleet={view.enemyFleet} />
        ) : (
          <Box flexDirection="column" flexShrink={0}>
            <Board
              title={title(side, "Your fleet")}
              squares={spansOf(incoming, fleet)}
              cell={own}
              caption={tellShips(incoming)}
            />
            <Rows rows={notes(other(side), incoming, own)} />
          </Box>
        )}
      </Box>
      {end ? (
        <Text {...STYLES[view.status === "lost" ? "hot" : "winning"]}>{` ${end} `}</Text>
      ) : (
        <Text dimColor>{`${HIT} hit   ${MISS} miss`}</Text>
      )}
    </>
  );
}

function enemySquares(
  { shots, enemyFleet, status }: View,
  { aim, picked = [], advice }: Overlay,
): Span[] {
  const plain = spansOf(shots, enemyFleet);
  const letters = spansOf([], enemyFleet);
  return (advice ? withHeat(plain, advice, shots) : plain).map(([text, style], cell): Span => {
    if (cell === aim) return [`[${picked.includes(cell) ? "+" : plain[cell][0]}]`, "selected"];
    if (picked.includes(cell)) return ["+", "selected"];
    // Once the game is over, each hit also says whose it was.
    return [
      text === HIT && status !== "playing" ? ` ${HIT}${letters[cell][0].toLowerCase()}` : text,
      style,
    ];
  });
}

function silhouettes(reports: readonly Report[]): string {
  const sunk = sunkShips(reports);
  return SHIPS.map(
    ({ name, letter, length }) => letter + (sunk.includes(name) ? "×" : "■").repeat(length),
  ).join(" ");
}

export function ShipList({
  reports,
  fleet,
}: {
  reports: readonly Report[];
  fleet?: Fleet;
}): ReactNode {
  const sunk = sunkShips(reports);
  const rows = SHIPS.map(({ name, letter, length }, index) => {
    const state = sunk.includes(name) ? "sunk" : "■".repeat(length);
    return `${letter} ${capitalised(name).padEnd(11)}${state.padEnd(6)}${fleet ? makeSpan(fleet[index]) : ""}`;
  });
  return <Rows rows={["", [["Enemy fleet", "bold"]], ...rows]} />;
}
