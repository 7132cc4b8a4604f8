/** Calling a ball: by typing it, by drawing it, and putting a wrong one right. */

import { type Deck, withClue } from "../../../../machines/bingo/deck.ts";
import {
  type Bingo,
  columnsThatMatter,
  raceOf,
  unanswered,
  type View,
} from "../../../../machines/bingo/view.ts";
import { range } from "../../../../machines/core/lists.ts";
import type { Hint } from "../../../dialogue/commands.ts";
import { Refused } from "../../../lib/errors.ts";
import { randomStream, shuffled } from "../../../lib/random.ts";
import type { Action, Move, Occasion, Step } from "../../../match/definition.ts";
import { parseBall } from "../text/cards.ts";
import { voidedWins } from "../text/results.ts";
import { ballsSpelled, parseWord } from "./typed-word.ts";

type BingoMove = Move<Bingo>;

export function parseCall(item: string, view: View, last?: Step<Bingo>): BingoMove {
  const { deck, rules } = view;
  const read = (text: string): { ball: number; clue?: number } =>
    deck.list ? parseWord(text, deck) : { ball: parseBall(text, deck) };
  const name = (ball: number, clue?: number): string =>
    (clue === undefined ? deck : withClue(deck, ball, clue)).call(ball);
  // An entry such as "-5" or "x = 2" is itself, before it is a correction.
  const isEntry = ballsSpelled(item, deck).length > 0;
  if (item.startsWith("-") && !isEntry) {
    const { ball } = read(item.slice(1));
    return { intent: `take back ${name(ball)}`, event: { type: "withdrawn", ball } };
  }
  const sides = item.split("=");
  if (sides.length === 2 && sides.every(Boolean) && !isEntry) {
    const [{ ball: from }, { ball: to, clue = 0 }] = sides.map(read);
    return {
      intent: `correct ${name(from)} to ${name(to, clue)}`,
      event: { type: "corrected", from, to, clue: clue || undefined },
    };
  }
  const { ball, clue = 0 } = read(item);
  // A ball that a claim stood on was surely called, so typing it straight back means in its place.
  const event = last && "turn" in last.entry ? last.entry.turn.at(0) : undefined;
  const justWithdrawn = last && event?.type === "withdrawn" && event.ball === ball;
  if (justWithdrawn && last.after.rules.hosted && voidedWins(last).length > 0) {
    return { intent: `put ${name(ball)} back in its place`, make: () => ({ undo: true }) };
  }
  // A host who is drawing the balls, and types a number, has most likely left out "check".
  const caution =
    rules.hosted && view.drewLast
      ? `Parlor is drawing. For a claim, type "check" first. Call ${name(ball, clue)} by hand?`
      : undefined;
  return {
    intent: `call ${name(ball, clue)}`,
    caution,
    event: { type: "called", ball, clue: clue || undefined },
  };
}

export function drawMove({ deck }: View): BingoMove {
  return { intent: `draw a ${deck.nouns.ball}`, make: draw };
}

function draw({ view, seed }: Occasion<Bingo>): Action<Bingo> {
  // The chart refuses to go on from a finished game, and says so, even with the cage empty.
  if (view.over) return { turn: [{ type: "advanced" }] };
  const ball = nextBall(view, seed);
  if (ball) {
    const { length } = view.deck.cluesOf(ball);
    const clue = length > 1 ? randomStream(seed, `clue ${view.round} ${ball}`)(length) : 0;
    return { turn: [{ type: "called", ball, clue: clue || undefined, drawn: true }] };
  }
  throw new Refused(`Every ball ${view.skip ? "that can matter " : ""}has been called.`);
}

/**
 * The ball that a draw takes: the first of the round's order that has not been called. The seed
 * fixes that order, so no undo or correction can re-roll it.
 */
function nextBall(view: View, seed: string): number | undefined {
  const goal = view.goals[view.results.length];
  const { deck } = view;
  const columns = view.skip ? columnsThatMatter(goal, view) : undefined;
  const { called } = raceOf(view);
  return shuffled(randomStream(seed, `balls ${view.round}`), range(deck.count, 1)).find(
    (ball) => !called[ball] && (!columns || columns.includes(deck.columnOf(ball))),
  );
}

/** With no argument, the latest answer that has not been shown. */
export function showAnswers(which: string, view: View): BingoMove {
  const isAll = which.toLowerCase() === "all";
  if (!isAll && !/^\d*$/.test(which))
    throw new Refused('Type "answer", "answer all", or the number of a call, as in "answer 3".');
  const isSkipped = view.calls.length > 0 && unanswered(view).at(-1) !== view.calls.at(-1);
  return {
    intent: isAll
      ? "show every answer"
      : `show ${!which && isSkipped ? "a skipped" : "the"} answer`,
    make({ view: now }) {
      const { calls } = now;
      if (calls.length === 0) throw new Refused("No clue has been called yet.");
      const due = unanswered(now).slice(isAll ? 0 : -1);
      const balls = which && !isAll ? [calls[Number(which) - 1]] : due;
      if (balls.length === 0) throw new Refused("Every answer has been shown.");
      if (!balls[0]) throw new Refused(`The calls run from 1 to ${calls.length}.`);
      return { turn: balls.map((ball) => ({ type: "answered", ball })) };
    },
  };
}

export function callHelp(deck: Deck): Hint[] {
  if (!deck.list) {
    return [
      [deck.letters.length > 0 ? "7, B7, 7 22 35" : "7, 7 22 35", "call one number or several"],
      ["-7", "take back the call 7, however long ago"],
      ["7=17", "correct the call 7 to 17"],
    ];
  }
  return [
    ["cat", "call a word; its first letters will do"],
    ["call next", "call a word that is also a command"],
    ["-cat, cat=cow", "take back a call, or correct it"],
  ];
}
