/** What can be typed in a game of Bingo, and the move that each item stands for. */

import { type Balls, type Card, columnOf, FREE, MAX_NUMBER } from "../../../machines/bingo/card.ts";
import type { Position } from "../../../machines/bingo/chart.ts";
import type { Goal } from "../../../machines/bingo/goal.ts";
import { type Bingo, columnsThatMatter, type View } from "../../../machines/bingo/view.ts";
import { range } from "../../../machines/core/lists.ts";
import { Incomplete, Misuse, Problem, Refused } from "../../lib/errors.ts";
import { randomStream, shuffled } from "../../lib/random.ts";
import { capitalised, printable, quote } from "../../lib/text.ts";
import { suggest, wordOf } from "../../match/commands.ts";
import type { Action, Hint, Move, Occasion, Preceding, Step } from "../../match/definition.ts";
import { makeBall, parseBall } from "./cards/names.ts";
import { findCard, readOutCard } from "./claims.ts";
import { goalsTitle, goalTitle, parseGoals } from "./goals/names.ts";
import { QUESTIONS } from "./reading.ts";
import { voidedWins } from "./results.ts";

const BALL = String.raw`(?:[bingo] ?-? ?)?\d+`;
const CALL = `(?:- ?)?${BALL}(?: ?= ?${BALL})?(?=[ ,;]|$)`;
/** These commands take the rest of the line. */
const WITH_ARGUMENT = String.raw`(?:check|c|goal|new|p)(?: |(?<=^c|check)(?=[\d#])).+`;
/** "undo 5" reads as one command, so it must not be played as two. */
const WITH_STRAY_NUMBER = `(?:u|undo|r|redo|d|draw|next|skip) ${BALL}(?=[ ,;]|$)`;
const ITEM = new RegExp(`${WITH_ARGUMENT}|${WITH_STRAY_NUMBER}|${CALL}|[^ ,;]+`, "gi");
const DRAW = /^d(?:raw)?$/i;
const NAMES_A_BALL = new RegExp(`^${CALL}`, "i");

/** Claims that tie may be checked together, as in "check 5, 6". */
const SEVERAL_CHECKS = /^c(?:heck)? ?#?\d+(?:[ ,;]+(?:check |and )?#?\d+)+$/i;

type BingoMove = Move<Bingo>;

export function split(line: string, view: View): string[] {
  return (line.match(ITEM) ?? []).flatMap((item) =>
    view.cards.length > 0 && SEVERAL_CHECKS.test(item)
      ? (item.match(/\d+/g) ?? []).map((id) => `check ${id}`)
      : item,
  );
}

export function parse(item: string, view: View, { earlier, last }: Preceding<Bingo>): BingoMove {
  if (NAMES_A_BALL.test(item) || !/^\p{L}/u.test(item)) {
    // Whether such a line is refused would tell which balls are to come.
    if (earlier.some((text) => DRAW.test(text))) {
      throw new Refused("A number cannot follow a draw on the same line.");
    }
    return parseCall(item, view.rules.balls, last);
  }
  const [, word = "", rest = ""] = /^([a-z]*) ?(.*)$/i.exec(item) ?? [];
  const command = word.toLowerCase();
  if (command === "check" || command === "c") return parseCheck(rest, view);
  if (command === "goal" && rest) return changeGoals(typedGoals(rest, view), view);
  if (command === "new" || command === "p") return newRound(rest, view);
  const move = rest ? undefined : bareCommand(command, view);
  if (move) return move;
  throw unknown(item, view);
}

function parseCall(item: string, balls: Balls, last?: Step<Bingo>): BingoMove {
  const name = (ball: number): string => makeBall(ball, balls);
  if (item.startsWith("-")) {
    const ball = parseBall(item.slice(1), balls);
    return { intent: `take back ${name(ball)}`, event: { type: "withdrawn", ball } };
  }
  const sides = item.split("=");
  if (sides.length === 2 && sides.every(Boolean)) {
    const [from, to] = sides.map((side) => parseBall(side, balls));
    return {
      intent: `correct ${name(from)} to ${name(to)}`,
      event: { type: "corrected", from, to },
    };
  }
  const ball = parseBall(item, balls);
  // A ball that a claim stood on was surely called, so typing it straight back means in its place.
  const event = last && "turn" in last.entry ? last.entry.turn.at(0) : undefined;
  const justWithdrawn = last && event?.type === "withdrawn" && event.ball === ball;
  if (justWithdrawn && last.after.rules.hosted && voidedWins(last).length > 0) {
    return { intent: `put ${name(ball)} back in its place`, make: () => ({ undo: true }) };
  }
  return { intent: `call ${name(ball)}`, event: { type: "called", ball } };
}

function bareCommand(command: string, view: View): BingoMove | undefined {
  const question = QUESTIONS.get(command);
  if (question) {
    return {
      intent: question.intent,
      make: async (now) => ({ answer: await question.answer(now.view) }),
    };
  }
  if (DRAW.test(command)) return { intent: "draw a ball", make: draw };
  if (command === "next") return { intent: intentOfNext(view), event: { type: "advanced" } };
  if (command !== "skip") return undefined;
  return {
    intent: view.skip ? "draw any ball again" : "leave out balls that cannot matter",
    make: (now) => ({ turn: [{ type: "skipSet", on: !now.view.skip }] }),
  };
}

function intentOfNext({ status, goals, stage, rules }: View): string {
  if (status !== "playing") return "go on to the next goal";
  const ends = stage === goals.length - 1 ? `, and end the ${rules.hosted ? "round" : "game"}` : "";
  return `give up ${goalTitle(goals[stage], rules.balls)}${ends}`;
}

function draw({ view, seed }: Occasion<Bingo>): Action<Bingo> {
  // The chart refuses to go on from a finished game, and says so, even with the cage empty.
  if (view.over) return { turn: [{ type: "advanced" }] };
  const ball = nextBall(view, seed);
  if (ball) return { turn: [{ type: "called", ball, drawn: true }] };
  throw new Refused(`Every ball ${view.skip ? "that can matter " : ""}has been called.`);
}

/**
 * The ball that a draw takes: the first of the round's order that has not been called. The seed
 * fixes that order, so no undo or correction can re-roll it.
 */
function nextBall(view: View, seed: string): number | undefined {
  const goal = view.goals[view.results.length];
  const { balls } = view.rules;
  const columns = view.skip ? columnsThatMatter(goal, view.rules) : undefined;
  return shuffled(randomStream(seed, `balls ${view.round}`), range(balls, 1)).find(
    (ball) => !view.calls.includes(ball) && (columns?.includes(columnOf(ball, balls)) ?? true),
  );
}

function changeGoals(goals: Goal[], { results, rules }: View): BingoMove {
  const title = goalTitle(goals[0], rules.balls);
  if (results.some(({ goal }) => goal.name === goals[0].name)) {
    throw new Refused(`${capitalised(title)} has been decided on these calls. Name another goal.`);
  }
  const intent = `play ${results.length > 0 ? "on " : ""}for ${goalsTitle(goals, rules.balls)}`;
  return { intent, event: { type: "goalsChanged", goals } };
}

function newRound(goals: string, view: View): BingoMove {
  if (!view.rules.hosted) {
    throw new Refused('Type "new" on a line of its own. Then "goal" changes its goal.');
  }
  const typed = goals ? typedGoals(goals, view) : undefined;
  return {
    intent: `start round ${view.round + 1}`,
    make: (now) => ({ turn: [{ type: "roundBegun", goals: typed ?? now.view.goals }] }),
  };
}

function parseCheck(rest: string, view: View): BingoMove {
  if (!view.rules.hosted) {
    throw new Refused("Only a host checks claims. Your own cards are checked on every call.");
  }
  const byId = view.cards.length > 0;
  if (!rest) throw new Incomplete("check", byId ? "Which card?" : "Which numbers?");
  if (byId) {
    const intent = `look for card ${printable(rest)}, and check it`;
    return { intent, make: async (now) => claim(await findCard(rest, now.view), now.position) };
  }
  const items = split(rest, view);
  if (items.length === 1) {
    throw new Refused(`There is no card file, so type the claim's numbers: ${checkHint(view)[0]}.`);
  }
  const numbers = items.map((item) =>
    /^(?:free|f|\*|0+)$/i.test(item) ? FREE : parseBall(item, view.rules.balls),
  );
  const repeated = numbers.find((n, index) => n !== FREE && numbers.indexOf(n) < index);
  if (repeated) throw new Refused(`${repeated} is in that claim twice.`);
  return {
    intent: "check these numbers",
    make: (now) => claim(readOutCard(numbers, now), now.position),
  };
}

/** A claim that the chart would refuse is still kept, as a note, to settle any dispute. */
function claim(card: Card, position: Position): Action<Bingo> {
  const event = { type: "claimed", card } as const;
  return position.can(event) ? { turn: [event] } : { note: { type: "checked", card } };
}

/** At the prompt a bad goal refuses the line; it does not end the program. */
function typedGoals(text: string, { rules }: View): Goal[] {
  try {
    return parseGoals(text, rules.balls);
  } catch (error) {
    throw error instanceof Misuse || error instanceof Problem ? new Refused(error.message) : error;
  }
}

function unknown(item: string, { rules, calls }: View): Refused {
  const [command, number] = item.split(" ");
  if (number) {
    const wayOut = wordOf(command) === "undo" && calls.includes(Number(number));
    return new Refused(
      `${quote(command)} takes no number.${wayOut ? ` To take back that call, type -${number}.` : ""}`,
    );
  }
  const own = rules.hosted ? ["check", "winners", "skip"] : ["odds"];
  const nearest = suggest(item, ["draw", "next", "goal", "show", "summary", ...own]);
  return new Refused(`${quote(item)} is not a number or a command. ${nearest}`);
}

function checkHint({ cards }: View): Hint {
  return cards.length > 0
    ? ["check 117", "check the claim of card 117"]
    : ["check 3 18 33 48 63", "check a claim by its winning numbers"];
}

export function help(view: View): Hint[] {
  const own: Hint[] = view.rules.hosted
    ? [
        checkHint(view),
        ["winners", "list cards that have won or are one away"],
        ["skip", "leave out balls that cannot matter, or stop"],
        ["new x,blackout", "start the next round, for these goals"],
        ["summary", "list the evening's winners"],
      ]
    : [["odds", "say your chances"]];
  return [
    [
      view.rules.balls === MAX_NUMBER ? "7, B7, 7 22 35" : "7, 7 22 35",
      "call one number or several",
    ],
    ["-7", "take back the call 7, however long ago"],
    ["7=17", "correct the call 7 to 17"],
    ["d, draw", "draw the next ball"],
    ["next", "move on: someone else has won this goal"],
    ["goal, goal x", "see the goals, or change this one"],
    ["show", "list the cards and all calls"],
    ...own,
  ];
}
