import type { Position } from "../../../../machines/bingo/chart.ts";
import type { Rules } from "../../../../machines/bingo/events.ts";
import { meets } from "../../../../machines/bingo/goal.ts";
import { type Called, squareValue } from "../../../../machines/bingo/guest-view.ts";
import { headStart } from "../../../../machines/bingo/judge.ts";
import { type View, viewFor } from "../../../../machines/bingo/view.ts";
import { goalTitle } from "../goals/names.ts";
import { whatIsNext } from "../text/programme.ts";
import { announcement } from "../text/results.ts";
import type { AboutRoom, FromRoom, Hand, Standings } from "./protocol.ts";
import type { Guest } from "./roster.ts";

export interface PublicBoard {
  readonly calls: readonly Called[];
  readonly standings: Standings;
}

export function boardOf(position: Position): PublicBoard {
  const { calls, ...standings } = viewFor(position, "guest");
  const room = viewFor(position, "room");
  const news = room.status === "playing" ? undefined : announcement(room);
  const next = room.rules.programme && whatIsNext(room);
  return {
    calls,
    standings: { ...standings, goalTitle: goalTitle(standings.goal, room.deck), news, next },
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

export function handOf({ name, cards }: Guest, { deck, goals, round }: View): Hand {
  // A card's marks stay with the host, since they would tie clues to their answers.
  const shown = cards.map(({ id, squares }) => ({
    id,
    squares: squares.map((n) => squareValue(n, deck)),
  }));
  const had = goals.filter((goal) =>
    cards.some((card) => meets(goal, headStart(card, round), deck)),
  );
  return { type: "seat", name, cards: shown, had: had.map((goal) => ({ round, goal: goal.name })) };
}

export function aboutRoom(
  { balls }: Rules,
  title: string | undefined,
  cardsEach: number,
): AboutRoom {
  return { title, kind: typeof balls === "object" ? balls.size : balls, cardsEach };
}
