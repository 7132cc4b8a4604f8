import type { Card } from "../../machines/bingo/card.ts";
import { isOver, outcome } from "../../machines/bingo/outcome.ts";
import { refusal } from "../../machines/bingo/rules.ts";
import type { Event, State } from "../../machines/bingo/types.ts";
import { Refused } from "../errors.ts";
import type { Action, Known } from "../kit.ts";
import { printable } from "../text.ts";
import { nextBall } from "./cage.ts";
import { makeBall } from "./card-words.ts";
import { findCard, readOutCard } from "./claim.ts";
import { goalsTitle, goalTitle } from "./goals/titles.ts";
import { answer } from "./lines.ts";
import type { Bingo, Move, Question } from "./parts.ts";

const ASKS_FOR: Record<Question, string> = {
  show: "list the cards and calls",
  odds: "say your chances",
  goal: "see the goals",
  winners: "list who has won or is one away",
  summary: "list the winners so far",
};

export function describe(move: Move, state: State): string {
  const { balls } = state.rules;
  const ball = (number: number): string => makeBall(number, balls);
  switch (move.type) {
    case "call":
      return `call ${ball(move.ball)}`;
    case "draw":
      return "draw a ball";
    case "withdraw":
      return `take back ${ball(move.ball)}`;
    case "correct":
      return `correct ${ball(move.from)} to ${ball(move.to)}`;
    case "next":
      return outcome(state) === "playing"
        ? `give up ${goalTitle(state.goals[state.stage], balls)}`
        : "go on to the next goal";
    case "skip":
      return state.skip ? "draw any ball again" : "leave out balls that cannot matter";
    case "goals":
      return `play for ${goalsTitle(move.goals, balls)}`;
    case "round":
      return `start round ${state.round + 1}`;
    case "check":
      return `check card ${printable(move.id)}`;
    case "readOut":
      return "check these numbers";
    case "ask":
      return ASKS_FOR[move.question];
  }
}

/** What a move puts in the log. */
export async function act(move: Move, state: State, game: Known<Bingo>): Promise<Action<Bingo>> {
  switch (move.type) {
    case "call":
      return { turn: [{ type: "called", ball: move.ball }] };
    case "draw":
      return { turn: [draw(state, game.seed)] };
    case "withdraw":
      return { turn: [{ type: "withdrawn", ball: move.ball }] };
    case "correct":
      return { turn: [{ type: "corrected", from: move.from, to: move.to }] };
    case "next":
      return { turn: [{ type: "advanced" }] };
    case "skip":
      return { turn: [{ type: "skipSet", on: !state.skip }] };
    case "goals":
      return { turn: [{ type: "goalsChanged", goals: move.goals }] };
    case "round":
      return { turn: [{ type: "roundBegun", goals: move.goals ?? state.goals }] };
    case "check":
      return claim(await findCard(move.id, state), state);
    case "readOut":
      return claim(readOutCard(move.numbers, state, game.log), state);
    case "ask":
      return { answer: await answer(move.question, state) };
  }
}

function draw(state: State, seed: string): Event {
  // The rules refuse to go on from a finished game, and say so, even with the cage empty.
  if (isOver(state)) return { type: "advanced" };
  const ball = nextBall(state, state.goals[state.results.length], seed);
  if (ball) return { type: "called", ball, drawn: true };
  throw new Refused(`Every ball ${state.skip ? "that can matter " : ""}has been called.`);
}

/** A claim that the rules would refuse is still kept, as a note, to settle any dispute. */
function claim(card: Card, state: State): Action<Bingo> {
  const event: Event = { type: "claimed", card };
  return refusal(state, event) ? { note: { type: "checked", card } } : { turn: [event] };
}
