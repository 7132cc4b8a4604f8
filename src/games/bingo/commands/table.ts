/** What can be typed in a game of Bingo, and the move that each item stands for. */

import type { Deck } from "../../../../machines/bingo/deck.ts";
import type { Goal } from "../../../../machines/bingo/goal.ts";
import {
  type Bingo,
  columnsThatMatter,
  maySkip,
  raceOf,
  type View,
} from "../../../../machines/bingo/view.ts";
import { range } from "../../../../machines/core/lists.ts";
import { Misuse, Problem, Refused } from "../../../lib/errors.ts";
import { randomStream, shuffled } from "../../../lib/random.ts";
import { capitalised, quote } from "../../../lib/text.ts";
import { suggest, wordOf } from "../../../match/commands.ts";
import type { Action, Hint, Move, Occasion, Preceding, Step } from "../../../match/definition.ts";
import { goalsTitle, goalTitle, parseGoals } from "../goals/names.ts";
import { parseBall } from "../text/cards.ts";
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
  const { deck } = view;
  return (deck.list ? splitWords(line, deck) : (line.match(ITEM) ?? [])).flatMap((item) =>
    view.cards.length > 0 ? severalChecks(item) : item,
  );
}

/** Phrases hold spaces, so commas part the items, unless the whole line is one entry or command. */
function splitWords(line: string, deck: Deck): string[] {
  const isWhole = (text: string): boolean =>
    ballsSpelled(text.replace(/^call |^-/i, ""), deck).length > 0;
  if (isWhole(line) || new RegExp(`^${WITH_ARGUMENT}`, "i").test(line)) return [line];
  return line
    .split(/ ?[,;] ?/)
    .flatMap((item) => (REPEATED.test(item) && !isWhole(item) ? item.split(" ") : item || []));
}

export function parse(item: string, view: View, { earlier, last }: Preceding<Bingo>): BingoMove {
  const { deck } = view;
  const [, word = "", rest = ""] = /^(\p{L}*) ?(.*)$/u.exec(item) ?? [];
  const isCall = deck.list
    ? rest !== "" && ballsSpelled(item, deck).length > 0
    : NAMES_A_BALL.test(item) || !/^\p{L}/u.test(item);
  const move = isCall ? undefined : parseCommand(word.toLowerCase(), rest, view);
  if (move) return move;
  if (!isCall && !deck.list) throw unknown(item, view);
  // Whether such a line is refused would tell which balls are to come.
  if (earlier.some((text) => DRAW.test(text)))
    throw new Refused("A call cannot follow a draw on the same line.");
  return parseCall(isCall ? item : item.replace(/^call /i, ""), view, last);
}

function parseCommand(command: string, rest: string, view: View): BingoMove | undefined {
  const { deck, rules } = view;
  // Among words, "c" is too often the start of one.
  const name = (!deck.list || /^#?\d/.test(rest)) && command === "c" ? "check" : command;
  if (name === "goal" && rest) return changeGoals(typedGoals(rest, view), view);
  if (name === "new" || name === "p") {
    const game = gameCalled(rest, view);
    if (game !== undefined) return newRound(undefined, view, game);
    const goals = rest ? typedGoals(rest, view) : undefined;
    return rules.hosted ? newRound(goals, view) : newGame(goals ?? view.goals, view);
  }
  if (HOSTS_ONLY.includes(name) && !rules.hosted) {
    if (deck.list) return undefined;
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
  const { deck, rules } = view;
  const name = (ball: number): string => deck.call(ball);
  const read = (text: string): number =>
    deck.list ? parseWord(text, deck) : parseBall(text, deck);
  // An entry such as "-5" or "x = 2" is itself, before it is a correction.
  const isEntry = ballsSpelled(item, deck).length > 0;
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
    rules.hosted && view.drewLast
      ? `Parlor is drawing. For a claim, type "check" first. Call ${name(ball)} by hand?`
      : undefined;
  return { intent: `call ${name(ball)}`, caution, event: { type: "called", ball } };
}

function bareCommand(command: string, view: View): BingoMove | undefined {
  if ((command === "answer" || command === "a") && view.deck.hasClues)
    return { intent: "show the answer", make: answer };
  if (DRAW.test(command)) return { intent: `draw a ${view.deck.nouns.ball}`, make: draw };
  if (command === "next") return { intent: intentOfNext(view), event: { type: "advanced" } };
  if (command !== "skip" || !maySkip(view.deck)) return undefined;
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

function intentOfNext({ status, goals, stage, rules, deck }: View): string {
  if (status !== "playing") return "go on to the next goal";
  const ends = stage === goals.length - 1 ? `, and end the ${rules.hosted ? "round" : "game"}` : "";
  return `give up ${goalTitle(goals[stage], deck)}${ends}`;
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
  const { deck } = view;
  const columns = view.skip ? columnsThatMatter(goal, view) : undefined;
  const { called } = raceOf(view);
  return shuffled(randomStream(seed, `balls ${view.round}`), range(deck.count, 1)).find(
    (ball) => !called[ball] && (!columns || columns.includes(deck.columnOf(ball))),
  );
}

function changeGoals(goals: Goal[], { results, deck }: View): BingoMove {
  const title = goalTitle(goals[0], deck);
  if (results.some(({ goal }) => goal.name === goals[0].name)) {
    throw new Refused(`${capitalised(title)} has been decided on these calls. Name another goal.`);
  }
  const intent = `play ${results.length > 0 ? "on " : ""}for ${goalsTitle(goals, deck)}`;
  return { intent, event: { type: "goalsChanged", goals } };
}

function newGame(goals: readonly Goal[], view: View): BingoMove {
  return {
    intent: `start a new game for ${goalsTitle(goals, view.deck)}`,
    make: () => ({ rematch: { ...view, goals } }),
  };
}

/** At the prompt a bad goal refuses the line; it does not end the program. */
function typedGoals(text: string, { deck }: View): Goal[] {
  try {
    return parseGoals(text, deck);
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

function callHelp(deck: Deck): Hint[] {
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
    ...(deck.hasClues ? [["a, answer", "show the answer to the last clue"] as const] : []),
  ];
}

export function help(view: View): Hint[] {
  const own: Hint[] = [
    ["new x", "start a new game, for this goal"],
    ["odds, needs, row 2", "say your chances, what you need, or one row"],
  ];
  return [
    ...callHelp(view.deck),
    ["d, draw", "draw the next ball"],
    ["next", "move on: someone else has won this goal"],
    ["goal, goal x", "see the goals, or change this one"],
    ["last, calls, show", "say the last call, all of them, or everything"],
    ...(view.rules.hosted ? hostHelp(view) : own),
  ];
}
