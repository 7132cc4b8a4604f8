import { rowsOf } from "../../../../machines/bingo/card.ts";
import { squareValue } from "../../../../machines/bingo/guest-view.ts";
import { type Standing, wonAt } from "../../../../machines/bingo/marks.ts";
import { winnerKey } from "../../../../machines/bingo/state.ts";
import { type Bingo, type View, winnersAmong } from "../../../../machines/bingo/view.ts";
import type { Step } from "../../../match/definition.ts";
import { outlookOf } from "../odds/outlook.ts";
import { whatIsNext } from "./programme.ts";
import { verdictOf } from "./verdict.ts";

export function json(view: View, last?: Step<Bingo>): object {
  const { deck, rules, cards, set } = view;

  const values = (numbers: readonly number[]): (number | string)[] =>
    numbers.map((number) => squareValue(number, deck));
  const common = {
    game: "bingo",
    status: view.status,
    goal: view.goals[view.stage].name,
    ...(view.goals.length > 1 && {
      goals: view.goals.map(({ name }) => name),
      stage: view.stage + 1,
    }),
    prize: view.goals[view.stage].prize,
    calls: values(view.calls),
    clues: deck.hasClues ? view.calls.map((ball) => deck.call(ball)) : undefined,
    winners: winnersAmong(cards, view).map(({ id }) => id),
  };
  if (rules.hosted) {
    const verdict = last && verdictOf(last);
    const claim = verdict && {
      id: verdict.card.id,
      dealt: verdict.card.dealt && { ...verdict.card.dealt, ends: undefined, marks: undefined },
      valid: verdict.wonAt !== undefined,
      wonAt: verdict.wonAt ?? null,
      goal: verdict.stage < view.stage ? verdict.race.goal.name : undefined,
      late:
        (wonAt(verdict.card, verdict.race) ?? Number.NaN) < view.calls.length &&
        verdict.wonAt !== view.calls.length
          ? true
          : undefined,
      name: view.names.get(winnerKey(view.round, verdict.card.id)),
    };
    const claims = [...(view.results.at(view.stage)?.winners.keys() ?? [])];
    const winners = [
      ...new Set([...common.winners, ...(cards.length > 0 || view.rules.room ? claims : [])]),
    ];
    return {
      ...common,
      winners,
      round: view.round,
      set,
      claims,
      [verdict?.looked ? "look" : "claim"]: claim,
      next: view.rules.programme && whatIsNext(view),
    };
  }
  const asJson = ({ card, lines, needs, waitingOn }: Standing): object => ({
    id: card.id,
    rows: rowsOf(card, deck).map(values),
    lines,
    needs,
    waitingOn: values(waitingOn),
  });
  const outlook = outlookOf(view);
  const rivals = outlook.rivals.length > 0 ? outlook.rivals.map(asJson) : undefined;
  return { ...common, cards: outlook.cards.map(asJson), rivals };
}
