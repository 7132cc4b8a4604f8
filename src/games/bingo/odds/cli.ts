import { DECK_75, type Deck } from "../../../../machines/bingo/deck.ts";
import { type Goal, waysOf } from "../../../../machines/bingo/goal.ts";
import { range } from "../../../../machines/core/lists.ts";
import { modeOf, printResult } from "../../../cli/output.ts";
import { columnChart } from "../../../lib/histogram.ts";
import { capitalised, percent } from "../../../lib/text.ts";
import { makeDrawing } from "../goals/drawing.ts";
import { goalNames, goalTitle, parseGoals } from "../goals/names.ts";
import { deckFor, goalsOf, type Options, prepare } from "../setup.ts";
import { kindTitle } from "../text/cards.ts";
import { marksAtTheDeal, type Odds, oddsOf } from "./exact.ts";

const CHART_ROWS = 10;
const AXIS = 6;

/**
 * `parlor bingo odds`. With several goals, the JSON is the last one's and `stages` has them all.
 */
export async function printOdds(options: Options): Promise<void> {
  const deck = deckFor(options, await prepare(options));
  const { free = false } = options;
  const goals = goalsOf(options, deck);
  const all = goals.map((goal) => oddsOf(goal, deck, marksAtTheDeal(deck, free), deck.count));
  const stages = all.map((odds, index) => ({ goal: goals[index].name, ...odds }));
  printResult(options, { ...stages.at(-1), stages: stages.length > 1 ? stages : undefined }, () =>
    goals.flatMap((goal, index) => [
      ...(index > 0 ? [""] : []),
      ...describe(goal, all[index], deck, free),
      ...(modeOf(options) === "screen" ? curve(all[index]) : chanceLines(all[index])),
    ]),
  );
}

function describe(goal: Goal, { mean, byCall }: Odds, deck: Deck, free: boolean): string[] {
  const of = deck.numbered ? "" : ` of ${kindTitle(deck)}`;
  const kind =
    deck.saved === 90 ? "90-ball ticket" : `card${of}${free ? " with a free centre" : ""}`;
  const by = (chance: number): number => byCall.findIndex((value) => value >= chance);
  return [
    `${capitalised(goalTitle(goal, deck))}, on one ${kind}.`,
    `It takes ${mean.toFixed(4)} calls on average, and at least ${by(Number.MIN_VALUE)}.`,
    `One game in ten is won by call ${by(0.1)}, half by ${by(0.5)}, nine in ten by ${by(0.9)}.`,
  ];
}

/** A column for each call, or as near to that as the window allows. */
function curve({ byCall }: Odds): string[] {
  const stride = Math.ceil(
    (byCall.length - 1) / Math.max(20, (process.stdout.columns || 80) - AXIS + 1),
  );
  const values = byCall.filter(
    (_, calls) => calls > 0 && (byCall.length - 1 - calls) % stride === 0,
  );
  const labels = new Map([
    [0, "100%"],
    [CHART_ROWS / 2, "50%"],
  ]);
  const rows = columnChart(values, CHART_ROWS).map(
    (row, index) => `${(labels.get(index) ?? "").padStart(AXIS - 2)}│${row}`,
  );
  const skipped = byCall.length - 1 - values.length * stride;
  const ticks = range(Math.floor(values.length / 10), 1).map((tens) =>
    String(tens * 10 * stride + skipped).padStart(10),
  );
  return [
    "",
    ...rows,
    `${" ".repeat(AXIS - 2)}└${"─".repeat(values.length)}`,
    `calls${ticks.join("")}`,
  ];
}

function chanceLines({ byCall }: Odds): string[] {
  return byCall.flatMap((chance, calls) =>
    chance > 0 && byCall[calls - 1] < 1 ? `By call ${calls}: ${percent(chance, 4)}` : [],
  );
}

/** `parlor bingo goals`. */
export function printGoals(options: Options): void {
  const goals = goalNames(DECK_75).flatMap((name) => parseGoals(name, DECK_75));
  const entries = goals.map((goal) => {
    const ways = waysOf(goal, DECK_75);
    return {
      name: goal.name,
      ways: ways.length,
      drawing: makeDrawing(ways[0], DECK_75, "X", "."),
    };
  });
  printResult(options, entries, () =>
    entries.flatMap(({ name, ways, drawing }) => [
      `${name}${ways > 1 ? ` (any of ${ways} ways)` : ""}`,
      ...drawing,
      "",
    ]),
  );
}
