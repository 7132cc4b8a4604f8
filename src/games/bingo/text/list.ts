/** How a list was read, and what follows from its length. */

import type { Deck } from "../../../../machines/bingo/deck.ts";
import { allSquares, type Goal, waysOf } from "../../../../machines/bingo/goal.ts";
import { range } from "../../../../machines/core/lists.ts";
import { capitalised, listed, plural, quote } from "../../../lib/text.ts";
import { goalTitle } from "../goals/names.ts";

const FIRST_FEW = 4;

export function tellList(deck: Deck, notes: readonly string[]): string[] {
  const { count, width, list } = deck;
  const balls = range(count, 1);
  const entries = list?.pictures ? plural(count, "picture") : plural(count, "entry", "entries");
  const first = listed(
    balls.slice(0, FIRST_FEW).map((ball) => quote(deck.face(ball))),
    "and",
    FIRST_FEW + 1,
    count,
  );
  const clues = plural(balls.flatMap(deck.cluesOf).length, "clue");
  const byName =
    list?.captions === false
      ? "Each is called by its name, which is not on the cards."
      : "Each is called as it stands.";
  return [
    `${entries}, for cards of ${width}×${width}: ${first}.`,
    deck.hasClues
      ? `They are called by ${clues}, such as ${quote(deck.call(1))} for ${quote(deck.face(1))}.`
      : byName,
    ...notes,
  ];
}

/** Where every card holds every word, a goal that wants a whole card is met by all at once. */
export function tellCertainTies(goals: readonly Goal[], deck: Deck, free: boolean): string[] {
  const centre = free && deck.centre !== undefined ? 1 << deck.centre : 0;
  const wantsAll = (goal: Goal): boolean =>
    waysOf(goal, deck).every((way) => (way | centre) === allSquares(deck));
  if (deck.count > deck.width * deck.height - Number(free)) return [];
  return goals
    .filter(wantsAll)
    .map(
      (goal) =>
        `${capitalised(goalTitle(goal, deck))} will be a tie of everyone, since each card has all ${plural(deck.count, "entry", "entries")}.`,
    );
}
