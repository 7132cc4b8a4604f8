import { existsSync } from "node:fs";
import { parse } from "node:path";
import { type Balls, MAX_NUMBER } from "../../../../machines/bingo/card.ts";
import {
  blackout,
  type Goal,
  LINE_THRESHOLD,
  LINES,
  linesGoal,
  MAX_STAGES,
} from "../../../../machines/bingo/goal.ts";
import { Misuse } from "../../../lib/errors.ts";
import { clip, printable, quote } from "../../../lib/text.ts";
import { readText } from "../../../storage/text-file.ts";
import { parseDrawing } from "./drawing.ts";
import { PATTERN_NAMES, patternNamed } from "./patterns.ts";

const MAX_NAME_LENGTH = 40;
const COUNT_WORDS = "no one two three four five six seven eight nine ten eleven twelve".split(" ");

export function defaultGoals(balls: Balls, hosted: boolean): Goal[] {
  if (balls !== MAX_NUMBER) return [linesGoal(1), linesGoal(2), blackout(balls)];
  return [linesGoal(hosted ? 1 : LINE_THRESHOLD)];
}

/** What can be named in a game of this kind. */
export function goalNames(balls: Balls): string[] {
  return balls === MAX_NUMBER
    ? ["line", "2-lines", "3-lines", "4-lines", "blackout", ...PATTERN_NAMES]
    : ["line", "2-lines", "full-house"];
}

/** A list of names and files, between commas. */
export function parseGoals(text: string, balls: Balls): Goal[] {
  const items = text.includes(",") && existsSync(text) ? [text] : text.split(",");
  if (items.length > MAX_STAGES) throw new Misuse(`The limit is ${MAX_STAGES} goals in one game.`);
  return items.map((item) => parseGoal(item.trim(), balls));
}

function parseGoal(text: string, balls: Balls): Goal {
  const name = text.toLowerCase().replace(/[\s_]+/g, "-");
  if (["blackout", "coverall", "full-house"].includes(name)) return blackout(balls);

  const [isLines, count = "1"] = /^(?:([a-z]+|\d+)-?)??lines?$/.exec(name) ?? [];
  const lines = COUNT_WORDS.includes(count) ? COUNT_WORDS.indexOf(count) : Number(count);
  if (isLines && !Number.isNaN(lines)) {
    if (lines >= 1 && lines <= LINES[balls].length) return linesGoal(lines);
    throw new Misuse(
      `A goal can have from 1 to ${LINES[balls].length} lines, so ${quote(text)} cannot be played.`,
    );
  }

  const pattern =
    patternNamed(name) ?? (/[./\\]/.test(text) || existsSync(text) ? readPattern(text) : undefined);
  if (pattern && balls === MAX_NUMBER) return pattern;
  if (pattern) {
    throw new Misuse("Patterns are for 75-ball cards. A ticket plays line, 2-lines or full-house.");
  }
  const choices =
    'Use line, 2-lines, blackout, a pattern such as four-corners, or a file; "parlor bingo goals" lists them.';
  throw new Misuse(`There is no goal called ${quote(text)}. ${choices}`);
}

function readPattern(path: string): Goal {
  const shapes = parseDrawing(readText(path, { noun: "a pattern", megabytes: 1 }), printable(path));
  return { name: clip(printable(parse(path).name), MAX_NAME_LENGTH), shapes };
}

/** A goal as it is said: "three lines", "letter T". */
export function goalTitle(goal: Goal, balls: Balls): string {
  if ("lines" in goal) return `${COUNT_WORDS[goal.lines]} ${goal.lines === 1 ? "line" : "lines"}`;
  if (goal.name === "blackout" && balls !== MAX_NUMBER) return "full house";
  return goal.name.replaceAll("-", " ").replace(/(?<=^| )[a-z]$/, (letter) => letter.toUpperCase());
}

export function goalsTitle(goals: readonly Goal[], balls: Balls): string {
  return goals.map((goal) => goalTitle(goal, balls)).join(", then ");
}
