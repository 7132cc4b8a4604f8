import {
  type Balls,
  FREE,
  has,
  LAYOUTS,
  LETTERS,
  MAX_CARDS,
  MAX_NUMBER,
  rowsOf,
} from "../../../machines/bingo/card.ts";
import { allSquares, type Goal } from "../../../machines/bingo/goal.ts";
import { hasWon, type Standing, standingOf } from "../../../machines/bingo/marks.ts";
import { type Bingo, tableOf, type View } from "../../../machines/bingo/view.ts";
import { chunks } from "../../../machines/core/lists.ts";
import { Refused } from "../../lib/errors.ts";
import { capitalised, listed, plural } from "../../lib/text.ts";
import type { Step } from "../../match/definition.ts";
import { makeBall } from "./cards/names.ts";
import { roomsCards, verdictOf } from "./claims.ts";
import { makeDrawing } from "./goals/drawing.ts";
import { goalNames, goalsTitle } from "./goals/names.ts";
import { outlookOf } from "./odds/outlook.ts";
import {
  announcement,
  nameCards,
  tellNeeds,
  tellOdds,
  tellRivals,
  tellWinners,
} from "./results.ts";

/** Past this many, cards are read out only when asked for. */
const MOST_CARDS_UNASKED = 36;
const MOST_CARDS_LISTED = 200;

export function overview(view: View, mostCards = MOST_CARDS_UNASKED): string[] {
  const { balls } = view.rules;
  const calls = view.calls.map((ball) => makeBall(ball, balls)).join(", ");
  return [
    `Bingo: ${goalsTitle(view.goals.slice(view.stage), balls)} to win.`,
    ...makePattern(view.goals[view.stage], balls),
    ...makeCards(view, mostCards),
    ...(calls ? [`${plural(view.calls.length, "call")}: ${calls}.`, ...tellStanding(view)] : []),
  ];
}

/** A drawing of the goal, unless its name says it all. */
function makePattern(goal: Goal, balls: Balls): string[] {
  if ("lines" in goal || goal.shapes[0] === allSquares(balls)) return [];
  const { length } = goal.shapes;
  const moves = length > 1 ? [`Any of its ${length} positions wins.`] : [];
  return [...makeDrawing(goal.shapes[0], balls, "X", "."), ...moves];
}

function makeCards(view: View, most: number): string[] {
  const { balls, hosted } = view.rules;
  const { cards, set } = view;
  const holding = `${plural(cards.length, "card")}${set ? ` of set ${set}` : ""}`;
  if (hosted) return [`Hosting round ${view.round}${cards.length > 0 ? ` with ${holding}` : ""}.`];
  if (cards.length > most) return [`You have ${holding}. Type "show" to list them.`];
  return outlookOf(view).cards.flatMap((standing) => makeCard(standing, balls));
}

/** A card in text. Marked numbers stand in brackets. */
function makeCard(standing: Standing, balls: Balls): string[] {
  const { card, marks } = standing;
  const squares = card.squares.map((number, square) => {
    if (number === FREE) return balls === MAX_NUMBER ? "FREE" : "  - ";
    const digits = String(number).padStart(2);
    return has(marks, square) ? `[${digits}]` : ` ${digits} `;
  });
  const heading = balls === MAX_NUMBER ? [[...LETTERS].map((letter) => `  ${letter} `)] : [];
  const rows = [...heading, ...chunks(squares, LAYOUTS[balls].width)];
  return [
    `${capitalised(nameCards([card]))} ${tellNeeds(standing)}.`,
    ...rows.map((row) => row.join(" ").trimEnd()),
  ];
}

function tellStanding(view: View): string[] {
  if (view.status !== "playing") {
    return [
      announcement(view),
      ...(view.over ? [] : ['The next call, or "next", starts the next goal.']),
    ];
  }
  if (view.rules.hosted) return [`${plural(view.calls.length, "call")} so far.`];
  const { cards, nearest, waitingOn } = outlookOf(view);
  const who =
    cards.length > 1
      ? `The nearest, ${nameCards([nearest.card])},`
      : `${capitalised(plural(nearest.lines, "line"))} made; your card`;
  const waiting =
    cards.length > 1 && waitingOn.length > nearest.waitingOn.length
      ? ` In all, waiting on ${listed(waitingOn, "or", view.rules.balls)}.`
      : "";
  return [`${who} ${tellNeeds(nearest)}.${waiting}`, ...tellRivals(view).map((text) => `${text}.`)];
}

export function status(last: Step<Bingo>): string[] {
  const view = last.after;
  const verdict = verdictOf(last);
  const shown = verdict && view.cards.length > 0 ? makeCard(verdict, view.rules.balls) : [];
  // A check that changed nothing is not followed by old news of someone else's win.
  return [...shown, ...("note" in last.entry && view.status === "won" ? [] : tellStanding(view))];
}

interface Question {
  readonly intent: string;
  answer(view: View): string[] | Promise<string[]>;
}

/** What can be asked, and leaves no trace in the log. */
export const QUESTIONS = new Map<string, Question>([
  ["show", { intent: "list the cards and calls", answer: (view) => overview(view, MAX_CARDS) }],
  ["goal", { intent: "see the goals", answer: goals }],
  ["odds", { intent: "say your chances", answer: odds }],
  ["winners", { intent: "list who has won or is one away", answer: winners }],
  ["summary", { intent: "list the winners so far", answer: tellWinners }],
]);

function goals({ goals, stage, rules: { balls } }: View): string[] {
  return [
    `Playing for ${goalsTitle(goals.slice(stage), balls)}.`,
    `Change it with "goal" and one of: ${goalNames(balls).join(", ")}.`,
  ];
}

function odds(view: View): string[] {
  if (view.rules.hosted)
    throw new Refused('A host has no odds. Type "winners" to see who is near.');
  return [view.status === "playing" ? `${tellOdds(view)}.` : announcement(view)];
}

async function winners(view: View): Promise<string[]> {
  const table = tableOf(view);
  const standings = (await roomsCards(view)).map((card) => standingOf(card, table));
  if (standings.length === 0) {
    throw new Refused("Without a card file, Parlor cannot tell who has won.");
  }
  return ["Won", "One away"].map((heading, needs) => {
    const ids = standings.filter((standing) => standing.needs === needs).map(({ card }) => card.id);
    return `${heading} (${ids.length}): ${listed(ids, "and", MOST_CARDS_LISTED) || "none"}.`;
  });
}

export function json(view: View, last?: Step<Bingo>): object {
  const { balls, hosted } = view.rules;
  const { cards, set } = view;
  const table = tableOf(view);
  const common = {
    game: "bingo",
    status: view.status,
    goal: view.goals[view.stage].name,
    ...(view.goals.length > 1 && {
      goals: view.goals.map(({ name }) => name),
      stage: view.stage + 1,
    }),
    calls: view.calls,
    winners: cards.filter((card) => hasWon(card, table)).map(({ id }) => id),
  };
  if (hosted) {
    const verdict = last && verdictOf(last);
    const claim = verdict && {
      id: verdict.card.id,
      valid: verdict.wonAt !== undefined,
      wonAt: verdict.wonAt ?? null,
      goal: verdict.stage < view.stage ? verdict.table.goal.name : undefined,
    };
    const claims = view.results[view.stage]?.winners.map(({ card }) => card.id) ?? [];
    const winners = [...new Set([...common.winners, ...(cards.length > 0 ? claims : [])])];
    return { ...common, winners, round: view.round, set, claims, claim };
  }
  const asJson = ({ card, lines, needs, waitingOn }: Standing): object => ({
    id: card.id,
    rows: rowsOf(card, balls),
    lines,
    needs,
    waitingOn,
  });
  const outlook = outlookOf(view);
  const rivals = outlook.rivals.length > 0 ? outlook.rivals.map(asJson) : undefined;
  return { ...common, cards: outlook.cards.map(asJson), rivals };
}
