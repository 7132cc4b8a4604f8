import {
  type Balls,
  FREE,
  LAYOUTS,
  LETTERS,
  MAX_NUMBER,
  rowsOf,
} from "../../machines/bingo/card.ts";
import { allSquares, type Goal } from "../../machines/bingo/goal.ts";
import { type Standing, standingOf } from "../../machines/bingo/marks.ts";
import {
  cardsMeeting,
  dealOf,
  onLastStage,
  outcome,
  tableOf,
} from "../../machines/bingo/outcome.ts";
import { has } from "../../machines/bingo/squares.ts";
import type { State } from "../../machines/bingo/types.ts";
import { chunks } from "../../machines/lists.ts";
import { Refused } from "../errors.ts";
import type { Lines, Step } from "../kit.ts";
import { capitalised, listed, plural } from "../text.ts";
import { makeBall } from "./card-words.ts";
import { roomsCards, verdictOf } from "./claim.ts";
import { goalNames } from "./goals/parse.ts";
import { goalsTitle, makeDrawing } from "./goals/titles.ts";
import { outlookOf } from "./outlook.ts";
import type { Bingo, Question } from "./parts.ts";
import { announcement, nameCards, summary, tellNeeds, tellOdds, tellRivals } from "./results.ts";

/** Past this many, cards are read out only when asked for. */
const MOST_CARDS_UNASKED = 36;
const MOST_CARDS_LISTED = 200;

function overview(state: State, mostCards = MOST_CARDS_UNASKED): string[] {
  const { balls } = state.rules;
  const calls = state.calls.map((ball) => makeBall(ball, balls)).join(", ");
  return [
    `Bingo: ${goalsTitle(state.goals.slice(state.stage), balls)} to win.`,
    ...makePattern(state.goals[state.stage], balls),
    ...makeCards(state, mostCards),
    ...(calls ? [`${plural(state.calls.length, "call")}: ${calls}.`, ...standing(state)] : []),
  ];
}

/** A drawing of the goal, unless its name says it all. */
function makePattern(goal: Goal, balls: Balls): string[] {
  if ("lines" in goal || goal.shapes[0] === allSquares(balls)) return [];
  const { length } = goal.shapes;
  const moves = length > 1 ? [`Any of its ${length} positions wins.`] : [];
  return [...makeDrawing(goal.shapes[0], balls, "X", "."), ...moves];
}

function makeCards(state: State, most: number): string[] {
  const { balls, hosted } = state.rules;
  const { cards, set } = dealOf(state);
  const holding = `${plural(cards.length, "card")}${set ? ` of set ${set}` : ""}`;
  if (hosted) return [`Hosting round ${state.round}${cards.length > 0 ? ` with ${holding}` : ""}.`];
  if (cards.length > most) return [`You have ${holding}. Type "show" to list them.`];
  return outlookOf(state).cards.flatMap((standing) => makeCard(standing, balls));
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

function standing(state: State): string[] {
  if (outcome(state) !== "playing") {
    return [
      announcement(state),
      ...(onLastStage(state) ? [] : ['The next call, or "next", starts the next goal.']),
    ];
  }
  if (state.rules.hosted) return [`${plural(state.calls.length, "call")} so far.`];
  const { cards, nearest, waitingOn } = outlookOf(state);
  const who =
    cards.length > 1
      ? `The nearest, ${nameCards([nearest.card])},`
      : `${capitalised(plural(nearest.lines, "line"))} made; your card`;
  const waiting =
    cards.length > 1 && waitingOn.length > nearest.waitingOn.length
      ? ` In all, waiting on ${listed(waitingOn, "or", state.rules.balls)}.`
      : "";
  return [
    `${who} ${tellNeeds(nearest)}.${waiting}`,
    ...tellRivals(state).map((text) => `${text}.`),
  ];
}

function status(state: State, last: Step<Bingo>): string[] {
  const verdict = verdictOf(last);
  const shown =
    verdict && dealOf(state).cards.length > 0 ? makeCard(verdict, state.rules.balls) : [];
  return [...shown, ...standing(state)];
}

export async function answer(question: Question, state: State): Promise<string[]> {
  const { balls, hosted } = state.rules;
  switch (question) {
    case "show":
      return overview(state, Number.POSITIVE_INFINITY);
    case "goal":
      return [
        `Playing for ${goalsTitle(state.goals.slice(state.stage), balls)}.`,
        `Change it with "goal" and one of: ${goalNames(balls).join(", ")}.`,
      ];
    case "summary":
      return summary(state);
    case "odds":
      if (hosted) throw new Refused('A host has no odds. Type "winners" to see who is near.');
      return [outcome(state) === "playing" ? `${tellOdds(state)}.` : announcement(state)];
    case "winners":
      return winners(state);
  }
}

async function winners(state: State): Promise<string[]> {
  const table = tableOf(state);
  const standings = (await roomsCards(state)).map((card) => standingOf(card, table));
  if (standings.length === 0) {
    throw new Refused("Without a card file, Parlor cannot tell who has won.");
  }
  return ["Won", "One away"].map((heading, needs) => {
    const ids = standings.filter((standing) => standing.needs === needs).map(({ card }) => card.id);
    return `${heading} (${ids.length}): ${listed(ids, "and", MOST_CARDS_LISTED) || "none"}.`;
  });
}

function json(state: State, _settings: unknown, last?: Step<Bingo>): object {
  const { balls, hosted } = state.rules;
  const { cards, set } = dealOf(state);
  const common = {
    game: "bingo",
    status: outcome(state),
    goal: state.goals[state.stage].name,
    ...(state.goals.length > 1 && {
      goals: state.goals.map(({ name }) => name),
      stage: state.stage + 1,
    }),
    calls: state.calls,
    winners: cardsMeeting(cards, state).map(({ id }) => id),
  };
  if (hosted) {
    const verdict = last && verdictOf(last);
    const claim = verdict && {
      id: verdict.card.id,
      valid: verdict.wonAt !== undefined,
      wonAt: verdict.wonAt ?? null,
      goal: verdict.stage < state.stage ? verdict.table.goal.name : undefined,
    };
    const claims = state.results[state.stage]?.winners.map(({ card }) => card.id) ?? [];
    const winners = [...new Set([...common.winners, ...(cards.length > 0 ? claims : [])])];
    return { ...common, winners, round: state.round, set, claims, claim };
  }
  const asJson = ({ card, lines, needs, waitingOn }: Standing): object => ({
    id: card.id,
    rows: rowsOf(card, balls),
    lines,
    needs,
    waitingOn,
  });
  const outlook = outlookOf(state);
  const rivals = outlook.rivals.length > 0 ? outlook.rivals.map(asJson) : undefined;
  return { ...common, cards: outlook.cards.map(asJson), rivals };
}

export const lines: Lines<Bingo> = { overview: (state) => overview(state), status, json };
