/** What has become of each guest's claims. Undo leaves no trace of one, so this follows the log. */

import { isDeepStrictEqual } from "node:util";
import type { Card } from "../../../../machines/bingo/card.ts";
import type { Goal } from "../../../../machines/bingo/goal.ts";
import { isWinner } from "../../../../machines/bingo/judge.ts";
import type { Bingo, View } from "../../../../machines/bingo/view.ts";
import { eventsIn } from "../../../../machines/core/game.ts";
import type { Step } from "../../../match/definition.ts";
import { goalTitle, stakeTitle } from "../goals/names.ts";
import { nameCards } from "../text/results.ts";
import { cardChecked } from "../text/verdict.ts";
import type { Fate } from "./protocol.ts";
import type { Guest, Roster } from "./roster.ts";

export class Outcomes {
  /** By the key of their guest. They are of the whole evening, since a guest may be away for rounds. */
  readonly #fates = new Map<string, readonly Fate[]>();

  of(key: string): readonly Fate[] {
    return this.#fates.get(key) ?? [];
  }

  /** Takes in a step, and returns the fates that it has changed, by the key of their guest. */
  follow(step: Step<Bingo>, { holders }: Roster): [string, readonly Fate[]][] {
    const guests = new Set(touchedBy(step).flatMap((id) => holders.get(id) ?? []));
    return [...guests].flatMap((guest): [string, Fate[]][] => {
      const known = this.of(guest.key);
      const fates = fatesOf(guest, known, step.after);
      this.#fates.set(guest.key, fates);
      return isDeepStrictEqual(fates, known) ? [] : [[guest.key, fates]];
    });
  }
}

/** The ids of the cards whose fate a step may have changed. A claim touches only its own. */
function touchedBy({ entry, before, after }: Step<Bingo>): string[] {
  const card = cardChecked(entry);
  if (card) return [card.id];
  if ("note" in entry || eventsIn(entry)[0]?.type === "called") return [];
  return [before, after].flatMap(({ results, bars }) => [
    ...results.flatMap(({ winners }) => [...winners.keys()]),
    ...bars.map(({ id }) => id),
  ]);
}

/** Only the round in play can change. A win that it had, and has no longer, is void. */
function fatesOf({ cards }: Guest, known: readonly Fate[], view: View): Fate[] {
  const { round, goals, results, bars } = view;
  const fates = goals.flatMap((goal, stage) => {
    const fateOf = (card: Card): Fate["fate"] | undefined => {
      if (isWinner(results.at(stage), card)) return "won";
      if (bars.some((bar) => bar.id === card.id && bar.goal === goal.name)) return "refused";
      const was = known.find(
        (it) => it.round === round && it.stage === stage && it.ids.includes(card.id),
      );
      return was && was.fate !== "refused" ? "void" : undefined;
    };
    return (["refused", "void", "won"] as const).flatMap((fate) => {
      const some = cards.filter((card) => fateOf(card) === fate);
      const ids = some.map(({ id }) => id);
      return ids.length > 0
        ? { round, stage, ids, fate, text: tellFate(fate, some, goal, view) }
        : [];
    });
  });
  return [...known.filter((it) => it.round < round), ...fates];
}

function tellFate(fate: Fate["fate"], cards: Card[], goal: Goal, { round, deck }: View): string {
  const [who, what] = [nameCards(cards), `${goalTitle(goal, deck)} in round ${round}`];
  return {
    won: `You have won ${stakeTitle(goal, deck)} in round ${round}, with ${who}.`,
    refused: `The host has refused the claim for ${what}, so ${who} cannot win it.`,
    void: `The host takes back the win of ${who} for ${what}.`,
  }[fate];
}
