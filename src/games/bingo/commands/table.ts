/** What can be typed in a game of Bingo, and the move that each item stands for. */

import type { Balls, WordList } from "../../../../machines/bingo/balls.ts";
import { ballCount, columnOf, isTicket, isWords } from "../../../../machines/bingo/balls.ts";
import type { Goal } from "../../../../machines/bingo/goal.ts";
import {
  type Bingo,
  columnsThatMatter,
  tableOf,
  type View,
} from "../../../../machines/bingo/view.ts";
import { range } from "../../../../machines/core/lists.ts";
import { Misuse, Problem, Refused } from "../../../lib/errors.ts";
import { randomStream, shuffled } from "../../../lib/random.ts";
import { capitalised, quote } from "../../../lib/text.ts";
import { suggest, wordOf } from "../../../match/commands.ts";
import type { Action, Hint, Move, Occasion, Preceding, Step } from "../../../match/definition.ts";
import { goalsTitle, goalTitle, parseGoals } from "../goals/names.ts";
import { hasClues, makeBall, parseBall } from "../text/cards.ts";
import { gameCalled } from "../text/programme.ts";
import { voidedWins } from "../text/results.ts";
import { hostHelp, newRound, parseCheck, parseName, parsePrize, severalChecks } from "./hosting.ts";
import { questionIn } from "./questions.ts";
import { parseRefusal } from "./refusal.ts";
import { parseRoomCommand, ROOM_COMMANDS } from "./room.ts";
import { ballsSpelled, parseWord } from "./typed-word.ts";

const BALL = String.raw`(?:[bingo] ?-? ?)?\d+`;
const CALL = `(?:- ?)?${BALL}(?: ?= ?${BALL})?(?=[ ,;]|$)`;
/** These commands take the rest of the line. */
const WITH_ARGUMENT = String.raw`(?:check|c|look|name|prize|refuse|remove|goal|new|p)(?: |(?<=^c|check|look)(?=[\d#])).+`;
/** "undo 5" reads as one command, so it must not be played as two. */
const WITH_STRAY_NUMBER = `(?:u|undo|r|redo|d|draw|next|skip) ${BALL}(?=[ ,;]|$)`;
const ITEM = new RegExp(
  `${WITH_ARGUMENT}|(?:row|col|column) \\w+|${WITH_STRAY_NUMBER}|${CALL}|[^ ,;]+`,
  "gi",
);
const DRAW = /^d(?:raw)?$/i;
const NAMES_A_BALL = new RegExp(`^${CALL}`, "i");

const REPEATED = /^(?:(?:d|draw|u|undo|r|redo)(?: |$))+$/i;
const HOSTS_ONLY = ["check", "look", "name", "prize", "refuse"];

type BingoMove = Move<Bingo>;

export function split(line: string, view: View): string[] {
  const { balls } = view.rules;
  return (isWords(balls) ? splitWords(line, balls) : (line.match(ITEM) ?? [])).flatMap((item) =>
    view.cards.length > 0 ? severalChecks(item) : item,
  );
}

/** Phrases hold spaces, so commas part the items, unless the whole line is one entry or command. */
function splitWords(line: string, list: WordList): string[] {
  const isWhole = (text: string): boolean =>
    ballsSpelled(text.replace(/^call |^-/i, ""), list).length > 0;
  if (isWhole(line) || new RegExp(`^${WITH_ARGUMENT}`, "i").test(line)) return [line];
  return line
    .split(/ ?[,;] ?/)
    .flatMap((item) => (REPEATED.test(item) && !isWhole(item) ? item.split(" ") : item || []));
}

export function parse(item: string, view: View, { earlier, last }: Preceding<Bingo>): BingoMove {
  const { balls } = view.rules;
  const [, word = "", rest = ""] = /^(\p{L}*) ?(.*)$/u.exec(item) ?? [];
  const isCall = isWords(balls)
    ? rest !== "" && ballsSpelled(item, balls).length > 0
    : NAMES_A_BALL.test(item) || !/^\p{L}/u.test(item);
  const move = isCall ? undefined : parseCommand(word.toLowerCase(), rest, view);
  if (move) return move;
  if (!isCall && !isWords(balls)) throw unknown(item, view);
  // Whether such a line is refused would tell which balls are to come.
  if (earlier.some((text) => DRAW.test(text)))
    throw new Refused("A call cannot follow a draw on the same line.");
  return parseCall(isCall ? item : item.replace(/^call /i, ""), view, last);
}

function parseCommand(command: string, rest: string, view: View): BingoMove | undefined {
  const { hosted, balls } = view.rules;
  // Among words, "c" is too often the start of one.
  const name = (!isWords(balls) || /^#?\d/.test(rest)) && command === "c" ? "check" : command;
  if (name === "goal" && rest) return changeGoals(typedGoals(rest, view), view);
  if (name === "new" || name === "p") {
    const game = gameCalled(rest, view);
    if (game !== undefined) return newRound(undefined, view, game);
    const goals = rest ? typedGoals(rest, view) : undefined;
    return hosted ? newRound(goals, view) : newGame(goals ?? view.goals, view);
  }
  if (HOSTS_ONLY.includes(name) && !hosted) {
    if (isWords(balls)) return undefined;
    throw new Refused(`Only a host can ${quote(name)}. Your own cards are checked on every call.`);
  }
  if (name === "check" || name === "look") return parseCheck(name, rest, view);
  if (name === "name") return parseName(rest, view);
  if (name === "prize") return parsePrize(rest);
  if (name === "refuse") return parseRefusal(rest);
  if (view.rules.room && ROOM_COMMANDS.includes(name)) return parseRoomCommand(name, rest);
  const question = questionIn(name, rest, view);
  if (question)
    return {
      intent: question.intent,
      make: async (now) => ({ answer: await question.answer(now.view, now.log) }),
    };
  return rest ? undefined : bareCommand(name, view);
}

function parseCall(item: string, view: View, last?: Step<Bingo>): BingoMove {
  const { balls, hosted } = view.rules;
  const name = (ball: number): string => makeBall(ball, balls);
  const read = (text: string): number =>
    isWords(balls) ? parseWord(text, balls) : parseBall(text, balls);
  // An entry such as "-5" or "x = 2" is itself, before it is a correction.
  const isEntry = isWords(balls) && ballsSpelled(item, balls).length > 0;
  if (item.startsWith("-") && !isEntry) {
    const ball = read(item.slice(1));
    return { intent: `take back ${name(ball)}`, event: { type: "withdrawn", ball } };
  }
  const sides = item.split("=");
  if (sides.length === 2 && sides.every(Boolean) && !isEntry) {
    const [from, to] = sides.map(read);
    return {
      intent: `correct ${name(from)} to ${name(to)}`,
      event: { type: "corrected", from, to },
    };
  }
  const ball = read(item);
  // A ball that a claim stood on was surely called, so typing it straight back means in its place.
  const event = last && "turn" in last.entry ? last.entry.turn.at(0) : undefined;
  const justWithdrawn = last && event?.type === "withdrawn" && event.ball === ball;
  if (justWithdrawn && last.after.rules.hosted && voidedWins(last).length > 0) {
    return { intent: `put ${name(ball)} back in its place`, make: () => ({ undo: true }) };
  }
  // A host who is drawing the balls, and types a number, has most likely left out "check".
  const caution =
    hosted && view.drewLast
      ? `Parlor is drawing. For a claim, type "check" first. Call ${name(ball)} by hand?`
      : undefined;
  return { intent: `call ${name(ball)}`, caution, event: { type: "called", ball } };
}

function bareCommand(command: string, view: View): BingoMove | undefined {
  if ((command === "answer" || command === "a") && hasClues(view.rules.balls))
    return { intent: "show the answer", make: answer };
  if (DRAW.test(command))
    return { intent: isWords(view.rules.balls) ? "draw a word" : "draw a ball", make: draw };
  if (command === "next") return { intent: intentOfNext(view), event: { type: "advanced" } };
  if (command !== "skip" || isWords(view.rules.balls)) return undefined;
  return {
    intent: view.skip ? "draw any ball again" : "leave out balls that cannot matter",
    make: (now) => ({ turn: [{ type: "skipSet", on: !now.view.skip }] }),
  };
}

function answer({ view }: Occasion<Bingo>): Action<Bingo> {
  const ball = view.calls.at(-1);
  if (ball) return { turn: [{ type: "answered", ball }] };
  throw new Refused("No clue has been called yet.");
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
  const { called } = tableOf(view);
  return shuffled(randomStream(seed, `balls ${view.round}`), range(ballCount(balls), 1)).find(
    (ball) =>
      !called[ball] && (!columns || isWords(balls) || columns.includes(columnOf(ball, balls))),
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

function newGame(goals: readonly Goal[], view: View): BingoMove {
  return {
    intent: `start a new game for ${goalsTitle(goals, view.rules.balls)}`,
    make: () => ({ rematch: { ...view, goals } }),
  };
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
  const own = rules.hosted ? [...HOSTS_ONLY, "winners", "skip", "programme"] : ["odds"];
  const nearest = suggest(item, [
    "draw",
    "next",
    "goal",
    "show",
    "summary",
    "last",
    "calls",
    ...own,
  ]);
  return new Refused(`${quote(item)} is not a number or a command. ${nearest}`);
}

function callHelp(balls: Balls): Hint[] {
  if (!isWords(balls)) {
    return [
      [isTicket(balls) ? "7, 7 22 35" : "7, B7, 7 22 35", "call one number or several"],
      ["-7", "take back the call 7, however long ago"],
      ["7=17", "correct the call 7 to 17"],
    ];
  }
  return [
    ["cat", "call a word; its first letters will do"],
    ["call next", "call a word that is also a command"],
    ["-cat, cat=cow", "take back a call, or correct it"],
    ...(balls.clues ? [["a, answer", "show the answer to the last clue"] as const] : []),
  ];
}

export function help(view: View): Hint[] {
  const own: Hint[] = [
    ["new x", "start a new game, for this goal"],
    ["odds, needs, row 2", "say your chances, what you need, or one row"],
  ];
  return [
    ...callHelp(view.rules.balls),
    ["d, draw", "draw the next ball"],
    ["next", "move on: someone else has won this goal"],
    ["goal, goal x", "see the goals, or change this one"],
    ["last, calls, show", "say the last call, all of them, or everything"],
    ...(view.rules.hosted ? hostHelp(view) : own),
  ];
}
