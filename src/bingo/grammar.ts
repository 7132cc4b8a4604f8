import {
  type Balls,
  columnOf,
  FREE,
  isBall,
  LETTERS,
  MAX_NUMBER,
} from "../../machines/bingo/card.ts";
import type { Goal } from "../../machines/bingo/goal.ts";
import { dealOf } from "../../machines/bingo/outcome.ts";
import type { State } from "../../machines/bingo/types.ts";
import { suggest, wordOf } from "../commands.ts";
import { Incomplete, Misuse, Problem, Refused } from "../errors.ts";
import type { Hint } from "../kit.ts";
import { clip, quote } from "../text.ts";
import { columnHolds, makeBall } from "./card-words.ts";
import { parseGoals } from "./goals/parse.ts";
import { type Move, QUESTIONS } from "./parts.ts";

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
const SEVERAL_CHECKS = /^c(?:heck)? ?#?\d+(?:[ ,;]+(?:check )?#?\d+)+$/i;

export function split(line: string, state: State): string[] {
  const byId = dealOf(state).cards.length > 0;
  return (line.match(ITEM) ?? []).flatMap((item) =>
    byId && SEVERAL_CHECKS.test(item)
      ? (item.match(/\d+/g) ?? []).map((id) => `check ${id}`)
      : item,
  );
}

export function parse(item: string, state: State, earlier: readonly string[]): Move {
  // Whether such a line is refused would tell which balls are to come.
  if (NAMES_A_BALL.test(item) && earlier.some((other) => DRAW.test(other))) {
    throw new Refused("A number cannot follow a draw on the same line.");
  }
  const { balls, hosted } = state.rules;
  const [, word = "", rest = ""] = /^([a-z]*) ?(.*)$/i.exec(item) ?? [];
  const command = word.toLowerCase();
  if (command === "check" || command === "c") return parseCheck(rest, state);
  if (command === "goal" && rest) return { type: "goals", goals: typedGoals(rest, balls) };
  if (command === "new" || command === "p") {
    if (!hosted) {
      throw new Refused('Type "new" on a line of its own. Then "goal" changes its goal.');
    }
    return { type: "round", goals: rest ? typedGoals(rest, balls) : undefined };
  }
  if (!rest) {
    const question = QUESTIONS.find((name) => name === command);
    if (question) return { type: "ask", question };
    if (DRAW.test(command)) return { type: "draw" };
    if (command === "next" || command === "skip") return { type: command };
  }
  if (command.length > 1 || (command && !NAMES_A_BALL.test(item))) throw unknown(item, state);
  if (item.startsWith("-")) return { type: "withdraw", ball: getNumber(item.slice(1), balls) };
  const [from, to, ...more] = item.split("=");
  if (!from || !to || more.length > 0) return { type: "call", ball: getNumber(item, balls) };
  return { type: "correct", from: getNumber(from, balls), to: getNumber(to, balls) };
}

function unknown(item: string, { rules }: State): Refused {
  const [command, number] = item.split(" ");
  if (number) {
    const wayOut = wordOf(command) === "undo" ? ` To take back that call, type -${number}.` : "";
    return new Refused(`${quote(command)} takes no number.${wayOut}`);
  }
  const own = rules.hosted ? ["check", "winners", "skip"] : ["odds"];
  const nearest = suggest(item, ["draw", "next", "goal", "show", "summary", ...own]);
  return new Refused(`${quote(item)} is not a number or a command. ${nearest}`);
}

/** A ball as people type it: 7, 07, B7, b-07 or B 7. */
export function getNumber(text: string, balls: Balls): number {
  const [, letter, digits] = /^ ?(?:([a-z]) ?-? ?)?(\d+) ?$/i.exec(text) ?? [];
  if (!digits) {
    const cause = /^\d*\.\d+$/.test(text)
      ? "is not a whole number"
      : "is not a number or a command";
    throw new Refused(`${quote(text)} ${cause}. Type a number from 1 to ${balls}, or h for help.`);
  }
  const ball = Number(digits);
  if (!isBall(ball, balls)) {
    throw new Refused(`${clip(digits, 12)} is out of range: the balls run from 1 to ${balls}.`);
  }
  if (!letter) return ball;
  if (balls !== MAX_NUMBER) {
    throw new Refused(`${quote(text)} has a letter, and 90-ball numbers have none.`);
  }
  const column = LETTERS.indexOf(letter.toUpperCase());
  if (column === columnOf(ball, balls)) return ball;
  const holds = column < 0 ? "the columns are B, I, N, G and O" : columnHolds(column, balls);
  throw new Refused(
    `${quote(text)} has the wrong letter: ${holds}, and ${ball} is ${makeBall(ball, balls)}.`,
  );
}

function parseCheck(rest: string, state: State): Move {
  if (!state.rules.hosted) {
    throw new Refused("Only a host checks claims. Your own cards are checked on every call.");
  }
  const byId = dealOf(state).cards.length > 0;
  if (!rest)
    throw new Incomplete("check", byId ? "Which card?" : "Which numbers does the claim have?");
  if (byId) return { type: "check", id: rest };
  const items = split(rest, state);
  if (items.length === 1) {
    throw new Refused(
      `There is no card file, so type the claim's numbers: ${checkHint(state)[0]}.`,
    );
  }
  const numbers = items.map((item) =>
    /^(?:free|f|\*|0+)$/i.test(item) ? FREE : getNumber(item, state.rules.balls),
  );
  const repeated = numbers.find(
    (number, index) => number !== FREE && numbers.indexOf(number) < index,
  );
  if (repeated) throw new Refused(`${repeated} is in that claim twice.`);
  return { type: "readOut", numbers };
}

/** At the prompt a bad goal refuses the line; it does not end the program. */
function typedGoals(text: string, balls: Balls): Goal[] {
  try {
    return parseGoals(text, balls);
  } catch (error) {
    throw error instanceof Misuse || error instanceof Problem ? new Refused(error.message) : error;
  }
}

function checkHint(state: State): Hint {
  return dealOf(state).cards.length > 0
    ? ["check 117", "check the claim of card 117"]
    : ["check 3 18 33 48 63", "check a claim by its winning numbers"];
}

export function help(state: State): Hint[] {
  const own: Hint[] = state.rules.hosted
    ? [
        checkHint(state),
        ["winners", "list cards that have won or are one away"],
        ["skip", "leave out balls that cannot matter, or stop"],
        ["new x,blackout", "start the next round, for these goals"],
        ["summary", "list the evening's winners"],
      ]
    : [["odds", "say your chances"]];
  return [
    [
      state.rules.balls === MAX_NUMBER ? "7, B7, 7 22 35" : "7, 7 22 35",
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
