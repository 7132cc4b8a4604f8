import type { Card, Squares } from "../../../../machines/bingo/card.ts";
import type { Position } from "../../../../machines/bingo/chart.ts";
import type { Rules } from "../../../../machines/bingo/events.ts";
import { completed, type Goal } from "../../../../machines/bingo/goal.ts";
import { type Called, squareValue } from "../../../../machines/bingo/guest-view.ts";
import { headStart } from "../../../../machines/bingo/judge.ts";
import { makeRace, marksOf, unreadIn } from "../../../../machines/bingo/marks.ts";
import { type StageResult, winnerKey } from "../../../../machines/bingo/state.ts";
import { type View, viewFor } from "../../../../machines/bingo/view.ts";
import { capitalised } from "../../../lib/text.ts";
import { goalTitle } from "../goals/names.ts";
import { whatIsNext } from "../text/programme.ts";
import { announcement, nameCards, tellLiveResult } from "../text/results.ts";
import { verdictOn } from "../text/verdict.ts";
import type { AboutRoom, FromRoom, Hand, Showcase, Stage, Standings } from "./protocol.ts";
import type { Retractions } from "./retractions.ts";
import type { Guest } from "./roster.ts";

export interface PublicBoard {
  readonly calls: readonly Called[];
  readonly standings: Standings;
}

/** Of a tie, so that one of thousands costs no more to tell. */
const MOST_CARDS_READ = 60;
const MOST_SHOWN = 3;

export function boardOf(position: Position, retractions: Retractions): PublicBoard {
  const { calls, ...standings } = viewFor(position, "guest");
  const room = viewFor(position, "room");
  return {
    calls,
    standings: {
      ...standings,
      ...retractions.in(room),
      goalTitle: goalTitle(standings.goal, room.deck),
      news: room.status === "playing" ? undefined : announcement(room),
      next: room.rules.programme && whatIsNext(room),
      stages: room.goals.map((goal, stage) => stageOf(goal, room.results.at(stage), room)),
    },
  };
}

function stageOf(goal: Goal, result: StageResult | undefined, room: View): Stage {
  const title = goalTitle(goal, room.deck);
  if (!result) return { goal, title };
  const names = [...cardsByHolder(result, room).keys()];
  const count = names.length + Math.max(0, result.winners.size - MOST_CARDS_READ);
  return {
    goal,
    title,
    result: { text: tellLiveResult(result, room), winners: names.slice(0, 4), count },
  };
}

/** A winning card of each winner, by their name. */
function cardsByHolder({ winners }: StageResult, room: View): Map<string, Card> {
  const wins = winners.valueSeq().take(MOST_CARDS_READ).toArray();
  return new Map(wins.map(({ card }) => [holderOf(card, room), card]));
}

function holderOf(card: Card, { names, round }: View): string {
  return names.get(winnerKey(round, card.id)) ?? capitalised(nameCards([card]));
}

/** A television shows of a winning card just what the projector does. */
export function showcaseOf(position: Position, url: string): Showcase {
  const room = viewFor(position, "room");
  const { deck, goals, stage, results } = room;
  const result = results.at(stage);
  const cards = [...(result ? cardsByHolder(result, room) : [])]
    .slice(0, MOST_SHOWN)
    .map(([name, card]) => {
      const { marks } = verdictOn(card, room);
      const squares = card.squares.map((ball) =>
        ball === unreadIn(deck) ? "?" : squareValue(ball, deck),
      );
      return { id: card.id, name, squares, marks, winning: completed(goals[stage], marks, deck) };
    });
  return { url, cards };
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
  { balls, lastBall, freeText }: Rules,
  title: string | undefined,
  cardsEach: number,
): AboutRoom {
  const about = { title, cardsEach, lastBall, freeText };
  if (typeof balls !== "object") return { ...about, kind: balls };
  const pictures = balls.pictures && (balls.captions ? "captioned" : "bare");
  return { ...about, kind: balls.size, clues: balls.clues && true, pictures };
}
