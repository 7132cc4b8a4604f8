/** What has become of each guest's claims. It is told whenever it changes, and whenever they return. */

import type { Card } from "../../../../machines/bingo/card.ts";
import type { Goal } from "../../../../machines/bingo/goal.ts";
import { isWinner } from "../../../../machines/bingo/judge.ts";
import type { Bingo, View } from "../../../../machines/bingo/view.ts";
import type { Step } from "../../../match/definition.ts";
import { goalTitle, stakeTitle } from "../goals/names.ts";
import { nameCards } from "../text/results.ts";
import { cardChecked } from "../text/verdict.ts";
import type { Outcome } from "./protocol.ts";
import type { Guest } from "./roster.ts";

interface Win {
  readonly round: number;
  readonly goal: Goal;
  readonly card: Card;
}

export class Outcomes {
  /** Undo leaves no trace of a win in the state, so the wins that guests were told of are kept here. */
  readonly #told = new Map<string, readonly Win[]>();

  /** The ids of the cards whose outcome some steps may have changed. A claim touches only its own. */
  touchedBy(steps: readonly Step<Bingo>[]): string[] {
    const checked = steps.flatMap(({ entry }) => cardChecked(entry) ?? []);
    if (checked.length === steps.length) return checked.map(({ id }) => id);
    return [
      ...[...this.#told.values()].map(([{ card }]) => card.id),
      ...[steps[0].before, steps[steps.length - 1].after].flatMap(({ results, bars }) => [
        ...results.flatMap(({ winners }) => [...winners.keys()]),
        ...bars.map(({ id }) => id),
      ]),
    ];
  }

  of({ key, cards }: Guest, view: View): Outcome {
    const { round, goals, stage, results, bars, deck } = view;
    const resultOf = (goal: Goal) => results.find((result) => result.goal.name === goal.name);
    const won = (goal: Goal): Card[] => cards.filter((card) => isWinner(resultOf(goal), card));
    const refused = (goal: Goal): Card[] =>
      cards.filter(({ id }) => bars.some((bar) => bar.id === id && bar.goal === goal.name));
    const lapsed = (this.#told.get(key) ?? []).filter(
      (win) => win.round === round && !won(win.goal).includes(win.card),
    );
    const wins = [
      ...lapsed,
      ...goals.flatMap((goal) => won(goal).map((card) => ({ round, goal, card }))),
    ];
    if (wins.length > 0) this.#told.set(key, wins);
    else this.#told.delete(key);

    const notices = goals.flatMap((goal) => {
      const voided = lapsed.flatMap((win) =>
        win.goal.name === goal.name && !refused(goal).includes(win.card) ? win.card : [],
      );
      const title = goalTitle(goal, deck);
      const again = resultOf(goal)?.won ? "" : " Claim again if you have the goal.";
      return [
        ...notice(
          false,
          refused(goal),
          (who) => `The host has refused the claim of ${who} for ${title}.`,
        ),
        ...notice(
          false,
          voided,
          (who) =>
            `The host has corrected something, which takes back the win of ${who} for ${title}.${again}`,
        ),
        ...notice(true, won(goal), (who) => `You have won ${stakeTitle(goal, deck)}, with ${who}.`),
      ];
    });
    const ids = (some: Card[]): string[] => some.map(({ id }) => id);
    return {
      type: "outcome",
      won: ids(won(goals[stage])),
      refused: ids(refused(goals[stage])),
      notices,
    };
  }
}

function notice(good: boolean, cards: Card[], tell: (who: string) => string): Outcome["notices"] {
  return cards.length > 0 ? [{ good, text: tell(nameCards(cards)) }] : [];
}
