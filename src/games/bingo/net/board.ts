import type { Card, Squares } from "../../../../machines/bingo/card.ts";
import type { Position } from "../../../../machines/bingo/chart.ts";
import type { Rules } from "../../../../machines/bingo/events.ts";
import { type Called, squareValue } from "../../../../machines/bingo/guest-view.ts";
import { headStart } from "../../../../machines/bingo/judge.ts";
import { makeRace, marksOf } from "../../../../machines/bingo/marks.ts";
import { type View, viewFor } from "../../../../machines/bingo/view.ts";
import { goalTitle } from "../goals/names.ts";
import { whatIsNext } from "../text/programme.ts";
import { announcement, tellLiveResult } from "../text/results.ts";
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
  const results = room.results.map((result) => ({
    goal: goalTitle(result.goal, room.deck),
    text: tellLiveResult(result, room),
  }));
  return {
    calls,
    standings: {
      ...standings,
      goalTitle: goalTitle(standings.goal, room.deck),
      news,
      next,
      results,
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

export function handOf({ name, cards }: Guest, { deck, round, goals, answered }: View): Hand {
  // A mark on a word whose answer has not been shown would say which clue it belongs to.
  const shown = makeRace(deck, goals[0], answered);
  const told = (card: Card): Squares =>
    headStart(card, round) & (deck.hasClues ? marksOf(card, shown) : -1);
  return {
    type: "seat",
    name,
    cards: cards.map((card) => ({
      id: card.id,
      squares: card.squares.map((ball) => squareValue(ball, deck)),
      dealt: card.dealt && { ...card.dealt, marks: told(card) },
    })),
  };
}

export function aboutRoom(
  { balls, lastBall }: Rules,
  title: string | undefined,
  cardsEach: number,
): AboutRoom {
  return { title, kind: typeof balls === "object" ? balls.size : balls, cardsEach, lastBall };
}
