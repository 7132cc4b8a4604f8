import { existsSync } from "node:fs";
import { parse } from "node:path";
import { BOARD_WIDTH, type Deck } from "../../../../machines/bingo/deck.ts";
import {
  blackout,
  type Goal,
  LINE_THRESHOLD,
  linesGoal,
  linesOf,
  MAX_SHAPES,
  MAX_STAGES,
  waysOf,
} from "../../../../machines/bingo/goal.ts";
import { Misuse } from "../../../lib/errors.ts";
import { clip, figure, printable, quote } from "../../../lib/text.ts";
import { readText } from "../../../storage/text-file.ts";
import { parseDrawing } from "./drawing.ts";
import { patternNamed, patternNames } from "./patterns.ts";

const MAX_NAME_LENGTH = 40;
const COUNT_WORDS = "no one two three four five six seven eight nine ten eleven twelve".split(" ");

export function defaultGoals(deck: Deck, hosted: boolean): Goal[] {
  if (deck.saved === 90) return [linesGoal(1), linesGoal(2), blackout(deck)];
  return [linesGoal(hosted || !deck.numbered ? 1 : LINE_THRESHOLD)];
}

/** What can be named in a game of this kind. */
export function goalNames(deck: Deck): string[] {
  if (deck.saved === 90) return ["line", "2-lines", "full-house"];
  const patterns = patternNames(deck.width);
  return ["line", "2-lines", "3-lines", "4-lines", "blackout", ...patterns, "double-bingo"];
}

/** A list of names and files, between commas. */
export function parseGoals(text: string, deck: Deck): Goal[] {
  const items = text.includes(",") && existsSync(text) ? [text] : text.split(",");
  if (items.length > MAX_STAGES) throw new Misuse(`The limit is ${MAX_STAGES} goals in one game.`);
  return items.map((item) => parseEither(item.trim(), deck));
}

/** One goal, or several joined by "or", of which any wins. */
function parseEither(text: string, deck: Deck): Goal {
  const goals = (existsSync(text) ? [text] : text.split(/\s+or\s+/i, MAX_STAGES + 1)).map((item) =>
    parseGoal(item, deck),
  );
  if (goals.length === 1) return goals[0];
  const name = [...new Set(goals.map((goal) => goal.name))].join(" or ");
  const shapes = [...new Set(goals.flatMap((goal) => waysOf(goal, deck)))];
  if (goals.length > MAX_STAGES)
    throw new Misuse(`The limit is ${MAX_STAGES} goals joined by "or".`);
  if (shapes.length <= MAX_SHAPES) return { name: clip(name, 200), shapes };
  throw new Misuse(
    `${quote(text)} can be won in ${figure(shapes.length)} ways; the limit is ${figure(MAX_SHAPES)}.`,
  );
}

function parseGoal(text: string, deck: Deck): Goal {
  const name = text.toLowerCase().replace(/[\s_]+/g, "-");
  if (["blackout", "coverall", "full-house", "full-card", "house"].includes(name))
    return blackout(deck);
  if (name === "double-bingo") return { ...linesGoal(2), name };

  const [isLines, count = "1"] = /^(?:([a-z]+|\d+)-?)??lines?$/.exec(name) ?? [];
  const lines = COUNT_WORDS.includes(count) ? COUNT_WORDS.indexOf(count) : Number(count);
  if (isLines && !Number.isNaN(lines)) {
    if (lines >= 1 && lines <= linesOf(deck).length) return linesGoal(lines);
    throw new Misuse(
      `A goal can have from 1 to ${linesOf(deck).length} lines, so ${quote(text)} cannot be played.`,
    );
  }

  const side = Math.min(deck.width, BOARD_WIDTH);
  const isFile = /[./\\]/.test(text) || existsSync(text);
  const pattern = patternNamed(name, side) ?? (isFile ? readPattern(text, side) : undefined);
  if (pattern && !deck.hasBlanks) return pattern;
  if (pattern) {
    throw new Misuse("Patterns are for 75-ball cards. A ticket plays line, 2-lines or full-house.");
  }
  const choices =
    'Use line, 2-lines, blackout, a pattern such as four-corners, or a file; "parlor bingo goals" lists them.';
  throw new Misuse(`There is no goal called ${quote(text)}. ${choices}`);
}

function readPattern(path: string, side: number): Goal {
  const shapes = parseDrawing(
    readText(path, { noun: "a pattern", megabytes: 1 }),
    printable(path),
    side,
  );
  return { name: clip(printable(parse(path).name), MAX_NAME_LENGTH), shapes };
}

/** A goal as it is said: "three lines", "letter T". */
export function goalTitle(goal: Goal, deck: Deck): string {
  const titles = goal.name.split(" or ").map((name) => {
    if (name === "line") return "one line";
    if (name === "blackout" && deck.saved === 90) return "full house";
    return name
      .replace(/^(\d+)(?=-lines$)/, (count) => COUNT_WORDS[Number(count)] ?? count)
      .replaceAll("-", " ")
      .replace(/(?<=^| )[a-z]$/, (letter) => letter.toUpperCase());
  });
  return titles.join(" or ");
}

/** The same with its prize: "one line (a hamper)". */
export function stakeTitle(goal: Goal, deck: Deck): string {
  return `${goalTitle(goal, deck)}${goal.prize ? ` (${goal.prize})` : ""}`;
}

export function goalsTitle(goals: readonly Goal[], deck: Deck): string {
  return goals.map((goal) => stakeTitle(goal, deck)).join(", then ");
}
