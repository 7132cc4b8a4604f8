import { check, makeTable, marksOf } from "../../machines/bingo/marks.ts";
import { dealOf, tableOf } from "../../machines/bingo/outcome.ts";
import type { State } from "../../machines/bingo/types.ts";
import { range } from "../../machines/lists.ts";
import type { Played, Review } from "../kit.ts";
import { randomStream, shuffled } from "../random.ts";
import { percent, plural } from "../text.ts";
import { goalTitle } from "./goals/titles.ts";
import { oddsOf } from "./odds.ts";
import type { Bingo } from "./parts.ts";

const SIMULATED_GAMES = 2000;
const MOST_CARDS_SIMULATED = 200;

/** How lucky each win of a game was. */
export async function review(moments: readonly Played<Bingo>[]): Promise<Review | undefined> {
  const wins = moments.filter(
    ({ position, before }) => position.value === "won" && before?.position.value !== "won",
  );
  const { count: lastCount, position: last } = moments[moments.length - 1];
  if (last.context.rules.hosted || wins.length === 0) return undefined;
  const remarks = new Map(wins.map(({ count, position }) => [count, tellLuck(position.context)]));
  if (last.value !== "won") return { remarks, verdict: [] };
  return { remarks, verdict: [remarks.get(lastCount) ?? tellLuck(last.context)] };
}

function tellLuck(state: State): string {
  const { goal, balls } = tableOf(state);
  const [{ card: winner, wonAt: calls }] = state.results[state.stage].winners;
  const { byCall, mean } = oddsOf(goal, balls, marksOf(winner, makeTable(balls, goal, [])), balls);
  const exact = `Luck: one card makes ${goalTitle(goal, balls)} by call ${calls} in ${percent(byCall[calls], 1)} of games (mean ${mean.toFixed(1)})`;
  const { length } = dealOf(state).cards;
  if (length === 1 || length > MOST_CARDS_SIMULATED) return `${exact}.`;
  return `${exact}; one of these ${plural(length, "card")} in about ${percent(simulate(state, calls))} (simulated).`;
}

/**
 * Cards share the calls, so their chances do not multiply. The stream is fixed, so that it repeats.
 */
function simulate(state: State, calls: number): number {
  const { goal, balls } = tableOf(state);
  const random = randomStream("", "luck");
  const cage = range(balls, 1);
  const wins = range(SIMULATED_GAMES).filter(() => {
    const table = makeTable(balls, goal, shuffled(random, cage, calls));
    return dealOf(state).cards.some((card) => check(card, table));
  });
  return wins.length / SIMULATED_GAMES;
}
