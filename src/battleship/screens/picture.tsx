import { Box } from "ink";
import type { ReactNode } from "react";
import { type Fleet, type Report, SHIPS, sunkShips } from "../../../machines/battleship/fleet.ts";
import type { Cell } from "../../../machines/battleship/grid.ts";
import { other } from "../../../machines/battleship/rules.ts";
import type { Seat } from "../../../machines/battleship/types.ts";
import type { View } from "../../../machines/battleship/view.ts";
import { type Picture, Rows } from "../../terminal/frame.tsx";
import type { Size } from "../../terminal/screen.ts";
import { paint, type Span } from "../../terminal/theme.ts";
import { capitalised } from "../../text.ts";
import type { Advice } from "../advice/advise.ts";
import { makeSpan } from "../lines.ts";
import { HIT, MISS } from "../squares.ts";
import { ending, rulesTitle, seatName, tellShips, tellShooting, whoseTurn } from "../words.ts";
import { Board, boardSize, cellSizeFor, NARROW_CELL, squaresOf, withHeat } from "./board.tsx";

/** What the player has laid over the enemy's waters. */
export interface Overlay {
  readonly aim?: Cell;
  /** The cells of a salvo so far. */
  readonly picked?: readonly Cell[];
  readonly advice?: Advice;
}

const LEGEND = `${HIT} hit   ${MISS} miss`;

export function battlePicture(view: View, body: Size, overlay: Overlay = {}): Picture {
  const { rules, seat, shots, incoming, fleet } = view;
  const cell = cellSizeFor(body);
  const board = boardSize(cell);
  const spare = body.columns - 2 * board.columns;
  const own = spare > 0 ? cell : NARROW_CELL;
  const end = ending(view);
  const noteRows = Math.max(body.rows - board.rows - 1, end ? 0 : 1);
  const notes = (shooter: Seat, reports: readonly Report[], size: Size): string[] => {
    const name = seatName(rules, shooter);
    if (size === NARROW_CELL) return [`${name}: ${tellShooting(reports, true)}`].slice(0, noteRows);
    return [silhouettes(reports), `${name}: ${tellShooting(reports)}`].slice(
      Math.max(0, 2 - noteRows),
    );
  };
  const waters = (owner: Seat, title: string): string =>
    rules.opponent === "two-player" ? `${seatName(rules, owner)}'s waters` : title;
  return {
    title: "BATTLESHIP",
    subtitle: rulesTitle(rules),
    status: end ? "Game over" : whoseTurn(view),
    body: (
      <>
        <Box columnGap={spare > 3 ? 4 : 1}>
          <Board
            title={waters(other(seat), "Enemy waters")}
            squares={enemySquares(view, overlay)}
            cell={cell}
            caption={tellShips(shots)}
            notes={notes(seat, shots, cell)}
          />
          {rules.opponent === "solo" ? (
            <ShipList reports={shots} fleet={view.enemyFleet} />
          ) : (
            <Board
              title={waters(seat, "Your fleet")}
              squares={squaresOf(incoming, fleet)}
              cell={own}
              caption={tellShips(incoming)}
              notes={notes(other(seat), incoming, own)}
            />
          )}
        </Box>
        <Rows
          rows={[
            end
              ? paint(
                  ` ${end} `,
                  view.winner === 1 && rules.opponent !== "two-player" ? "hot" : "winning",
                )
              : paint(LEGEND, "dim"),
          ]}
        />
      </>
    ),
  };
}

function enemySquares(
  { shots, enemyFleet, winner }: View,
  { aim, picked = [], advice }: Overlay,
): Span[] {
  const plain = squaresOf(shots, enemyFleet);
  const letters = squaresOf([], enemyFleet);
  return (advice ? withHeat(plain, advice, shots) : plain).map(([text, style], cell): Span => {
    if (cell === aim) return [`[${picked.includes(cell) ? "+" : plain[cell][0]}]`, "selected"];
    if (picked.includes(cell)) return ["+", "selected"];
    // Once the game is over, each hit also says whose it was.
    return [
      text === HIT && winner !== undefined ? ` ${HIT}${letters[cell][0].toLowerCase()}` : text,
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
  return <Rows rows={["", paint("Enemy fleet", "bold"), ...rows]} />;
}
