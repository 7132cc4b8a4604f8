/** A claim on a card that Parlor has not seen, whose squares are read out. */

import {
  COLUMNS,
  centreOf,
  columnOf,
  isTicket,
  isWords,
  layoutOf,
} from "../../../../machines/bingo/balls.ts";
import type { Card, Squares } from "../../../../machines/bingo/card.ts";
import { FREE, has, TICKET_ROW_NUMBERS } from "../../../../machines/bingo/card.ts";
import type { Rules } from "../../../../machines/bingo/events.ts";
import { allSquares, waysOf } from "../../../../machines/bingo/goal.ts";
import { stageClaimed, stageTable } from "../../../../machines/bingo/judge.ts";
import type { Table } from "../../../../machines/bingo/marks.ts";
import { unreadIn } from "../../../../machines/bingo/marks.ts";
import type { Bingo } from "../../../../machines/bingo/view.ts";
import { chunks, range } from "../../../../machines/core/lists.ts";
import { Refused } from "../../../lib/errors.ts";
import type { Occasion } from "../../../match/definition.ts";
import { goalTitle } from "../goals/names.ts";
import { cardChecked } from "../text/verdict.ts";

/** A card made of numbers that were read out: those of the winning squares, or all of them. */
export function readOutCard(numbers: readonly number[], { view, log }: Occasion<Bingo>): Card {
  const { rules, goals, stage, results } = view;
  const place = isTicket(rules.balls) ? placeOnTicket : placeOnCard;
  const sorted = (squares: readonly number[]): string => String(squares.toSorted());
  // False, voided and undone claims are in the log too, so their numbers are not given again.
  const last = log.reduce(
    (most, entry) => Math.max(most, Number(cardChecked(entry)?.id.replace(/\D/g, "") ?? 0)),
    0,
  );
  const cardFor = (index: number): Card | undefined => {
    const squares = place(numbers, stageTable(view, index), rules);
    const winners = results.at(index)?.winners;
    const same = squares && winners?.find(({ card }) => sorted(card.squares) === sorted(squares));
    return same?.card ?? (squares && { id: `claim ${last + 1}`, squares });
  };
  const late = stage > 0 ? cardFor(stage - 1) : undefined;
  const card = cardFor(stage) ?? (late && stageClaimed(view, late) < stage ? late : undefined);
  if (card) return card;
  throw new Refused(
    `Those ${isWords(rules.balls) ? "words" : "numbers"} cannot make ${goalTitle(goals[stage], rules.balls)}. Type all the winning squares or the whole card, with "free" for a free one.`,
  );
}

/**
 * A number's range tells its column, and the order of reading its row. Words go in as they come.
 */
function placeOnCard(
  numbers: readonly number[],
  { goal, balls }: Table,
  rules: Rules,
): number[] | undefined {
  const { width } = layoutOf(balls);
  const read = numbers.filter((number) => number !== FREE);
  const free = rules.free || read.length < numbers.length || read.length === width ** 2 - 1;
  const fill = (shape: Squares): number[] | undefined => {
    const columns = isWords(balls)
      ? [[...read]]
      : COLUMNS[balls].map((column) => read.filter((n) => column.includes(n)));
    const squares = range(width ** 2).map((square) => {
      if (free && square === centreOf(balls)) return FREE;
      return has(shape, square) ? columns[square % columns.length].shift() : unreadIn(balls);
    });
    return squares.every((n) => n !== undefined) && columns.flat().length === 0
      ? squares
      : undefined;
  };
  return [...waysOf(goal, balls), allSquares(balls)].map(fill).find(Boolean);
}

/**
 * Rows are read out five numbers at a time. Just enough numbers for the goal may come in any order.
 */
function placeOnTicket(numbers: readonly number[], { goal }: Table): number[] | undefined {
  const balls = 90;
  const { width, height } = layoutOf(balls);
  const read = numbers.filter((number) => number !== FREE);
  const needed = "lines" in goal ? goal.lines : height;
  const count = read.length / TICKET_ROW_NUMBERS;
  if (count !== needed && count !== height) return undefined;
  const isRow = (row: number[]): boolean =>
    new Set(row.map((n) => columnOf(n, balls))).size === row.length;
  const rising = read.toSorted((a, b) => a - b);
  const dealt =
    count === needed ? [range(count).map((row) => rising.filter((_, n) => n % count === row))] : [];
  const rows = [chunks(read, TICKET_ROW_NUMBERS), ...dealt].find((candidate) =>
    candidate.every(isRow),
  );
  const inColumn = (row: number[], column: number): number =>
    row.find((n) => columnOf(n, balls) === column) ?? FREE;
  return (
    rows &&
    range(height).flatMap((row) =>
      range(width).map((column) => (rows[row] ? inColumn(rows[row], column) : unreadIn(balls))),
    )
  );
}
