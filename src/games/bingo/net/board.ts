import type { Balls } from "../../../../machines/bingo/balls.ts";
import { isWords } from "../../../../machines/bingo/balls.ts";
import { exclusionOf } from "../../../../machines/bingo/judge.ts";
import type { View } from "../../../../machines/bingo/view.ts";
import { goalTitle } from "../goals/names.ts";
import { hasClues, makeBall, squareValue } from "../text/cards.ts";
import { whatIsNext } from "../text/programme.ts";
import { announcement } from "../text/results.ts";
import type { AboutRoom, Called, FromRoom, Hand, Standings } from "./protocol.ts";
import type { Guest } from "./roster.ts";

export interface PublicBoard {
  readonly calls: readonly Called[];
  readonly standings: Standings;
}

export function boardOf(view: View): PublicBoard {
  const { balls, programme } = view.rules;
  const goal = view.goals[view.stage];
  return {
    calls: view.calls.map((ball) => ({
      said: makeBall(ball, balls),
      value:
        hasClues(balls) && !view.answered.includes(ball) ? undefined : squareValue(ball, balls),
    })),
    standings: {
      round: view.round,
      goal,
      goalTitle: goalTitle(goal, balls),
      status: view.status,
      news: view.status === "playing" ? undefined : announcement(view),
      next: programme && whatIsNext(view),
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
  const { balls } = view.rules;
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
      squares: squares.map((n) => squareValue(n, balls)),
    })),
  };
}
export function aboutRoom(balls: Balls, title: string | undefined, cardsEach: number): AboutRoom {
  return { title, kind: isWords(balls) ? balls.size : balls, cardsEach };
}
