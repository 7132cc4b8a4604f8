import type { Level } from "../../../../machines/battleship/events.ts";
import type { RuleSet } from "../../../../machines/battleship/rule-set.ts";
import { range, sum } from "../../../../machines/core/lists.ts";
import { modeOf, printResult } from "../../../cli/output.ts";
import { progressBar } from "../../../cli/progress.ts";
import { type Bin, histogram } from "../../../lib/histogram.ts";
import { freshSeed, randomStream } from "../../../lib/random.ts";
import { figure, plural } from "../../../lib/text.ts";
import { randomFleet } from "../engine/random-fleet.ts";
import { type RuleOptions, ruleSetOf } from "../setup.ts";
import { aim, playOut } from "./levels.ts";

export interface ArenaOptions extends RuleOptions {
  readonly level?: Level;
  readonly games?: number;
}

const BIN_WIDTH = 5;
const BAR_WIDTH = 50;

/** The shots that a level needs to sink the uniform fleet that a seed deals. */
export function shotsToWin(rules: RuleSet, level: Level, seed: string): number {
  const fleet = randomFleet(rules, randomStream(seed, "fleet 0"));
  return playOut(rules, fleet, (reports) => aim({ level, seed, rules, reports, known: [], due: 1 }))
    .length;
}

/** `parlor battleship arena`. */
export function arena(options: ArenaOptions): void {
  const { level = "normal", games = 1000, seed = freshSeed() } = options;
  const rules = ruleSetOf(options);
  const progress = progressBar("games", options);
  const scores = range(games, 1).map((game) => {
    const shots = shotsToWin(rules, level, `${seed} ${game}`);
    progress(game, games);
    return shots;
  });
  const mean = sum(scores) / games;
  const standardError =
    games > 1
      ? Math.sqrt(sum(scores.map((shots) => (shots - mean) ** 2)) / (games - 1) / games)
      : null;
  const bins = histogram(scores, BIN_WIDTH).map((bin) => ({
    ...bin,
    to: Math.min(bin.to, rules.rows * rules.columns),
  }));
  printResult(options, { games, mean, standardError, level, histogram: bins }, () => [
    `The ${level} level needs ${mean.toFixed(2)} shots on average, over ${plural(games, "uniform fleet")}.`,
    ...(standardError === null ? [] : [`The standard error is ${standardError.toFixed(2)}.`]),
    ...makeBars(bins, modeOf(options) === "screen" ? "█" : "#"),
  ]);
}

function makeBars(bins: readonly Bin[], block: string): string[] {
  const tallest = Math.max(...bins.map(({ count }) => count));
  return bins.map(({ from, to, count }) => {
    const bar = block.repeat(Math.ceil((count / tallest) * BAR_WIDTH));
    return `${`${from}-${to}`.padStart(7)} shots ${figure(count).padStart(7)} ${bar}`.trimEnd();
  });
}
