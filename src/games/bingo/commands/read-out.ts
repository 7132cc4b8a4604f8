/** A claim on a card that Parlor has not seen, whose squares are read out. */

import type { Card, Squares } from "../../../../machines/bingo/card.ts";
import { FREE, has, TICKET_ROW_NUMBERS } from "../../../../machines/bingo/card.ts";
import type { Rules } from "../../../../machines/bingo/events.ts";
import { allSquares, waysOf } from "../../../../machines/bingo/goal.ts";
import { stageClaimed, stageRace } from "../../../../machines/bingo/judge.ts";
import { type Race, unreadIn } from "../../../../machines/bingo/marks.ts";
import type { Bingo } from "../../../../machines/bingo/view.ts";
import { chunks, range } from "../../../../machines/core/lists.ts";
import { Refused } from "../../../lib/errors.ts";
import type { Occasion } from "../../../match/definition.ts";
import { goalTitle } from "../goals/names.ts";
import { cardChecked } from "../text/verdict.ts";

/** A card made of numbers that were read out: those of the winning squares, or all of them. */
export function readOutCard(numbers: readonly number[], { view, log }: Occasion<Bingo>): Card {
  const { rules, deck, goals, stage, results } = view;
  const place = deck.hasBlanks ? placeOnTicket : placeOnCard;
  const sorted = (squares: readonly number[]): string => String(squares.toSorted());
  // False, voided and undone claims are in the log too, so their numbers are not given again.
  const last = log.reduce(
    (most, entry) => Math.max(most, Number(cardChecked(entry)?.id.replace(/\D/g, "") ?? 0)),
    0,
  );
  const cardFor = (index: number): Card | undefined => {
    const squares = place(numbers, stageRace(view, index), rules);
    const winners = results.at(index)?.winners;
    const same = squares && winners?.find(({ card }) => sorted(card.squares) === sorted(squares));
    return same?.card ?? (squares && { id: `claim ${last + 1}`, squares });
  };
  const late = stage > 0 ? cardFor(stage - 1) : undefined;
  const card = cardFor(stage) ?? (late && stageClaimed(view, late) < stage ? late : undefined);
  if (card) return card;
  throw new Refused(
    `Those ${deck.nouns.face}s cannot make ${goalTitle(goals[stage], deck)}. Type all the winning squares or the whole card, with "free" for a free one.`,
  );
}

/**
 * A number's range tells its column, and the order of reading its row. Words go in as they come.
 */
function placeOnCard(
  numbers: readonly number[],
  { goal, deck }: Race,
  rules: Rules,
): number[] | undefined {
  const { width } = deck;
  const read = numbers.filter((number) => number !== FREE);
  const free = rules.free || read.length < numbers.length || read.length === width ** 2 - 1;
  const fill = (shape: Squares): number[] | undefined => {
    const columns = deck.columns.map((column) => read.filter((n) => column.includes(n)));
    const squares = range(width ** 2).map((square) => {
      if (free && square === deck.centre) return FREE;
      return has(shape, square) ? columns[square % columns.length].shift() : unreadIn(deck);
    });
    return squares.every((n) => n !== undefined) && columns.flat().length === 0
      ? squares
      : undefined;
  };
  return [...waysOf(goal, deck), allSquares(deck)].map(fill).find(Boolean);
}

/**
 * Rows are read out five numbers at a time. Just enough numbers for the goal may come in any order.
 */
function placeOnTicket(numbers: readonly number[], { goal, deck }: Race): number[] | undefined {
  const { width, height } = deck;
  const read = numbers.filter((number) => number !== FREE);
  const needed = "lines" in goal ? goal.lines : height;
  const count = read.length / TICKET_ROW_NUMBERS;
  if (count !== needed && count !== height) return undefined;
  const isRow = (row: number[]): boolean =>
    new Set(row.map((n) => deck.columnOf(n))).size === row.length;
  const rising = read.toSorted((a, b) => a - b);
  const dealt =
    count === needed ? [range(count).map((row) => rising.filter((_, n) => n % count === row))] : [];
  const rows = [chunks(read, TICKET_ROW_NUMBERS), ...dealt].find((candidate) =>
    candidate.every(isRow),
  );
  const inColumn = (row: number[], column: number): number =>
    row.find((n) => deck.columnOf(n) === column) ?? FREE;
  return (
    rows &&
    range(height).flatMap((row) =>
      range(width).map((column) => (rows[row] ? inColumn(rows[row], column) : unreadIn(deck))),
    )
  );
}
