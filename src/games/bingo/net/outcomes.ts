/** What has become of each guest's claims. It is told whenever it changes, and whenever they return. */

import type { Card } from "../../../../machines/bingo/card.ts";
import type { Goal } from "../../../../machines/bingo/goal.ts";
import { isWinner } from "../../../../machines/bingo/judge.ts";
import { allResults, type Bingo, type View } from "../../../../machines/bingo/view.ts";
import type { Step } from "../../../match/definition.ts";
import { goalTitle, stakeTitle } from "../goals/names.ts";
import { nameCards } from "../text/results.ts";
import { cardChecked } from "../text/verdict.ts";
import type { Fate } from "./protocol.ts";
import type { Guest } from "./roster.ts";

interface Claim {
  readonly round: number;
  readonly goal: Goal;
  readonly cards: readonly Card[];
  readonly fate: Fate["fate"];
}

const FATES = ["refused", "void", "won"] as const;

export class Outcomes {
  /** Undo leaves no trace of a win in the state, so the wins that guests were told of are kept here. */
  readonly #told = new Map<string, readonly Claim[]>();

  /** The ids of the cards whose outcome some steps may have changed. A claim touches only its own. */
  touchedBy(steps: readonly Step<Bingo>[]): string[] {
    const checked = steps.flatMap(({ entry }) => cardChecked(entry) ?? []);
    if (checked.length === steps.length) return checked.map(({ id }) => id);
    return [
      ...[...this.#told.values()].map(([{ cards }]) => cards[0].id),
      ...[steps[0].before, steps[steps.length - 1].after].flatMap(({ results, bars }) => [
        ...results.flatMap(({ winners }) => [...winners.keys()]),
        ...bars.map(({ id }) => id),
      ]),
    ];
  }

  /** They are of the whole evening, since the guest may have been away. */
  of({ key, cards }: Guest, view: View): Fate[] {
    const { round, goals, bars } = view;
    const told = (this.#told.get(key) ?? []).filter((claim) => claim.round <= round);
    const past = told.filter((claim) => claim.round < round);
    const results = past.length > 0 ? allResults(view) : view.results;
    const stakes = new Map(
      [...told, ...goals.map((goal) => ({ round, goal }))].map((it) => [stakeOf(it), it]),
    );

    const claims = [...stakes]
      .flatMap(([stake, { round: played, goal }]) => {
        const result = results.find((it) => stakeOf(it) === stake);
        const fateOf = (card: Card): Fate["fate"] | undefined => {
          const before = told.find((it) => stakeOf(it) === stake && it.cards.includes(card))?.fate;
          const isBarred = bars.some((bar) => bar.id === card.id && bar.goal === goal.name);
          if (isWinner(result, card)) return "won";
          if (played === round ? isBarred : before === "refused") return "refused";
          return before === "won" || before === "void" ? "void" : undefined;
        };
        return FATES.map((fate) => ({
          round: played,
          goal,
          fate,
          cards: cards.filter((card) => fateOf(card) === fate),
        }));
      })
      .filter((claim) => claim.cards.length > 0);

    if (claims.length > 0) this.#told.set(key, claims);
    else this.#told.delete(key);
    return claims.map((claim) => ({
      round: claim.round,
      goal: claim.goal.name,
      ids: claim.cards.map(({ id }) => id),
      fate: claim.fate,
      text: tellFate(claim, view),
    }));
  }
}

function stakeOf({ round, goal }: Pick<Claim, "round" | "goal">): string {
  return `${round} ${goal.name}`;
}

function tellFate({ round, goal, cards, fate }: Claim, { deck }: View): string {
  const [who, what] = [nameCards(cards), `${goalTitle(goal, deck)} in round ${round}`];
  return {
    won: `You have won ${stakeTitle(goal, deck)} in round ${round}, with ${who}.`,
    refused: `The host has refused the claim of ${who} for ${what}.`,
    void: `The host has corrected something, which takes back the win of ${who} for ${what}.`,
  }[fate];
}
