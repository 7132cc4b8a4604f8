import { hasWon, makeRace, marksOf } from "../../../../machines/bingo/marks.ts";
import { type Bingo, raceOf, type View } from "../../../../machines/bingo/view.ts";
import { range } from "../../../../machines/core/lists.ts";
import { randomStream, shuffled } from "../../../lib/random.ts";
import { percent, plural } from "../../../lib/text.ts";
import type { Review, Step } from "../../../match/definition.ts";
import { goalTitle } from "../goals/names.ts";
import { oddsOf } from "./exact.ts";

const SIMULATED_GAMES = 2000;
const MOST_CARDS_SIMULATED = 200;

/** How lucky each win of a game was. */
export function reviewLuck(steps: readonly Step<Bingo>[]): Review | undefined {
  const last = steps[steps.length - 1].after;
  const wins = [...steps.entries()].filter(
    ([, { before, after }]) => after.status === "won" && before.status !== "won",
  );
  if (wins.length === 0) return undefined;
  const remarks = new Map(wins.map(([count, { after }]) => [count, tellLuck(after)]));
  const verdict = last.status === "won" ? [remarks.get(steps.length - 1) ?? tellLuck(last)] : [];
  return { remarks, verdict };
}

function tellLuck(view: View): string {
  const { goal, deck } = raceOf(view);
  const [{ card: winner, wonAt: calls }] = view.results[view.stage].winners.values();
  const { byCall, mean } = oddsOf(
    goal,
    deck,
    marksOf(winner, makeRace(deck, goal, [])),
    deck.count,
  );
  const exact = `Luck: one card makes ${goalTitle(goal, deck)} by call ${calls} in ${percent(byCall[calls], 1)} of games (mean ${mean.toFixed(1)})`;
  const { length } = view.cards;
  if (length === 1 || length > MOST_CARDS_SIMULATED) return `${exact}.`;
  return `${exact}; one of these ${plural(length, "card")} in about ${percent(simulate(view, calls))} (simulated).`;
}

/**
 * Cards share the calls, so their chances do not multiply. The stream is fixed, so that it repeats.
 */
function simulate(view: View, calls: number): number {
  const { goal, deck } = raceOf(view);
  const random = randomStream("", "luck");
  const cage = range(deck.count, 1);
  const wins = range(SIMULATED_GAMES).filter(() => {
    const race = makeRace(deck, goal, shuffled(random, cage, calls));
    return view.cards.some((card) => hasWon(card, race));
  });
  return wins.length / SIMULATED_GAMES;
}
