import type { Rules } from "../../../../machines/bingo/events.ts";
import { exclusionOf } from "../../../../machines/bingo/judge.ts";
import type { View } from "../../../../machines/bingo/view.ts";
import { goalTitle } from "../goals/names.ts";
import { squareValue } from "../text/cards.ts";
import { whatIsNext } from "../text/programme.ts";
import { announcement } from "../text/results.ts";
import type { AboutRoom, Called, FromRoom, Hand, Standings } from "./protocol.ts";
import type { Guest } from "./roster.ts";

export interface PublicBoard {
  readonly calls: readonly Called[];
  readonly standings: Standings;
}

export function boardOf(view: View): PublicBoard {
  const { deck, rules } = view;
  const goal = view.goals[view.stage];
  return {
    calls: view.calls.map((ball) => ({
      said: deck.call(ball),
      value: deck.hasClues && !view.answered.includes(ball) ? undefined : squareValue(ball, deck),
    })),
    standings: {
      round: view.round,
      goal,
      goalTitle: goalTitle(goal, deck),
      status: view.status,
      news: view.status === "playing" ? undefined : announcement(view),
      next: rules.programme && whatIsNext(view),
      // Only the first few are named, so that a tie of thousands costs no more to tell.
      winners: view.results.at(view.stage)?.winners.keySeq().take(50).toArray() ?? [],
      refused: view.bars.filter((bar) => bar.goal === goal.name).map(({ id }) => id),
    },
  };
}

/** What a guest who has `before` needs to be sent, if anything. */
export function changeTo(
  after: PublicBoard,
  before?: PublicBoard,
): Extract<FromRoom, { type: "board" }> | undefined {
  const known = before?.calls ?? [];
  const differs = after.calls.findIndex(
    ({ said, value }, n) => said !== known[n]?.said || value !== known[n].value,
  );
  const kept = differs < 0 ? after.calls.length : differs;
  const standings =
    JSON.stringify(after.standings) === JSON.stringify(before?.standings)
      ? undefined
      : after.standings;
  if (!standings && differs < 0 && kept === known.length) return undefined;
  return { type: "board", kept, calls: after.calls.slice(kept), standings };
}

export function handOf({ name, cards }: Guest, view: View): Hand {
  const { deck } = view;
  const sitsOut = cards.flatMap(({ id }, n) =>
    view.goals.flatMap(({ name: goal }, stage) =>
      exclusionOf(view, cards[n], stage)?.startsWith("dealt")
        ? { id, round: view.round, goal }
        : [],
    ),
  );
  return {
    type: "seat",
    name,
    sitsOut,
    cards: cards.map(({ id, squares }) => ({
      id,
      squares: squares.map((n) => squareValue(n, deck)),
    })),
  };
}
export function aboutRoom(
  { balls }: Rules,
  title: string | undefined,
  cardsEach: number,
): AboutRoom {
  return { title, kind: typeof balls === "object" ? balls.size : balls, cardsEach };
}
