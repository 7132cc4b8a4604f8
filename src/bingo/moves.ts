import type { Card } from "../../machines/bingo/card.ts";
import { bingo } from "../../machines/bingo/machine.ts";
import { isOver, onLastStage, outcome } from "../../machines/bingo/outcome.ts";
import { refusal } from "../../machines/bingo/rules.ts";
import type { Event, State } from "../../machines/bingo/types.ts";
import { type Position, step } from "../../machines/game.ts";
import { Refused } from "../errors.ts";
import type { Action } from "../kit.ts";
import { nextBall } from "./cage.ts";
import { findCard, readOutCard } from "./claim.ts";
import { answer } from "./lines.ts";
import type { Bingo, Move } from "./parts.ts";

const ADVANCED: Event = { type: "advanced" };

/** What a move puts in the log. */
export function act(move: Move, state: State, seed: string): Action<Bingo> {
  switch (move.type) {
    case "call":
      return { turn: [...leaveWonStage(state), { type: "called", ball: move.ball }] };
    case "draw":
      return { turn: draw(state, seed) };
    case "withdraw":
      return { turn: [{ type: "withdrawn", ball: move.ball }] };
    case "correct":
      return { turn: [{ type: "corrected", from: move.from, to: move.to }] };
    case "next":
      return { turn: [ADVANCED] };
    case "skip":
      return { turn: [{ type: "skipSet", on: !state.skip }] };
    case "goals": {
      // A checked claim settles its stage, so what a host changes then is the next one.
      const leaving = state.rules.hosted ? leaveWonStage(state) : [];
      return { turn: [...leaving, { type: "goalsChanged", goals: move.goals }] };
    }
    case "round":
      return { turn: [{ type: "roundBegun", goals: move.goals ?? state.goals }] };
    case "check":
      return claim(findCard(move.id, state), state);
    case "readOut":
      return claim(readOutCard(move.numbers, state), state);
    case "ask":
      return { answer: answer(move.question, state) };
  }
}

/** A stage does not wait if a rival took it, or if the next is already decided too. */
export async function follow(position: Position<Bingo>): Promise<Event[]> {
  if (position.value === "awaitingInput") return [];
  const next = step(bingo, position, [ADVANCED]);
  if (!next.ok || (position.value === "won" && next.value.value === "awaitingInput")) return [];
  return [ADVANCED, ...(await follow(next.value))];
}

/** The caller does not wait, so the call after a won stage starts the next. */
function leaveWonStage(state: State): Event[] {
  return !onLastStage(state) && outcome(state) !== "playing" ? [ADVANCED] : [];
}

function draw(state: State, seed: string): Event[] {
  // The rules refuse to go on from a finished game, and say so, even with the cage empty.
  if (isOver(state)) return [ADVANCED];
  const leaving = leaveWonStage(state);
  const ball = nextBall(state, state.goals[state.stage + leaving.length], seed);
  if (!ball) {
    throw new Refused(`Every ball ${state.skip ? "that can matter " : ""}has been called.`);
  }
  return [...leaving, { type: "called", ball, drawn: true }];
}

/** A claim that the rules would refuse is still kept, as a note, to settle any dispute. */
function claim(card: Card, state: State): Action<Bingo> {
  const event: Event = { type: "claimed", card };
  return refusal(state, event) ? { note: { type: "checked", card } } : { turn: [event] };
}
