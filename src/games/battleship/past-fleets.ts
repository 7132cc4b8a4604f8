/** What a save's summary keeps of the player's fleet. */

import * as v from "valibot";
import { isAssisted } from "../../../machines/battleship/duel-state.ts";
import { FleetSchema, levelOf } from "../../../machines/battleship/events.ts";
import type { Fleet } from "../../../machines/battleship/fleet.ts";
import type { RuleSet } from "../../../machines/battleship/rule-set.ts";
import type { Battleship, View } from "../../../machines/battleship/view.ts";
import { battleship, viewFor } from "../../../machines/battleship/view.ts";
import { Refused } from "../../lib/errors.ts";
import type { Outliner } from "../../match/definition.ts";
import { summarize } from "../../match/summarize.ts";
import { listings } from "../../storage/summaries.ts";
import { doubtIn, outcomeOf, pastGames } from "./duel/proof.ts";
import { explain, GAME_OVER, rulesTitle } from "./messages.ts";
import { REMEMBERED_FLEETS } from "./opponent/habits.ts";

const Lesson = v.object({ rules: v.string(), fleet: FleetSchema });

/** So that the deal stays quick however many games have been left unfinished. */
const MOST_SAVES_CONSULTED = 200;

function keyOf({ rows, columns, ships, noTouch, tell }: RuleSet): string {
  return [rows, columns, noTouch, tell, ...ships.map(({ length }) => length)].join();
}

/**
 * A fleet is remembered only from a game against the computer, where it is nobody else's secret.
 */
export function lessonOf({ rules, fleet }: View): v.InferOutput<typeof Lesson> | undefined {
  return levelOf(rules) && fleet ? { rules: keyOf(rules), fleet } : undefined;
}

/** The player's fleets under these rules, the latest first. */
async function* pastFleets(rules: RuleSet): AsyncGenerator<{ fleet: Fleet; finished: boolean }> {
  let consulted = 0;
  for await (const listing of listings((save) => summarize(outliner, save), outliner.name)) {
    if (listing.status === "damaged") continue;
    const { success, output } = v.safeParse(Lesson, listing.lesson);
    // A fleet counts once a shot is fired, so the game that is being set up is not its own past.
    if (success && output.rules === keyOf(rules) && listing.length > 0)
      yield { fleet: output.fleet, finished: listing.finished };
    if (++consulted === MOST_SAVES_CONSULTED) return;
  }
}

/** The fleets that the computer has seen in finished games, oldest first. */
export async function knownFleets(rules: RuleSet): Promise<Fleet[]> {
  const fleets: Fleet[] = [];
  for await (const { fleet, finished } of pastFleets(rules)) {
    if (finished && fleets.unshift(fleet) === REMEMBERED_FLEETS) break;
  }
  return fleets;
}

export async function lastFleet(rules: RuleSet): Promise<Fleet> {
  for await (const { fleet } of pastFleets(rules)) return fleet;
  throw new Refused("You have no earlier fleet under these rules.");
}

/** The part of Battleship's definition that it takes to sum up a save. */
export const outliner: Outliner<Battleship> = {
  name: "battleship",
  game: battleship,
  viewHere(position, { reveal }) {
    const seat = position.context.rules.opponent === "two-player" ? "onlooker" : 0;
    return viewFor(position, seat, reveal);
  },
  explain,
  whyNot: ({ status }) =>
    status === "playing" ? "That was not played: the keyboard is being handed over." : GAME_OVER,
  summarize: (view, log) => ({
    kind: rulesTitle(view.rules, (level) => `against ${level}`),
    status: outcomeOf(view),
    // A duel can go on to a rematch, and the other side may still be owed this side's fleet.
    finished: view.status !== "playing" && !view.duel,
    length: view.shots.length,
    unit: "shot",
    contest: view.rules.opponent !== "two-player",
    assisted: view.duel
      ? isAssisted(view.duel) || (view.status !== "playing" && !!doubtIn(view.rules, view.duel))
      : log.some((entry) => "undo" in entry || "note" in entry),
    earlier: view.duel && pastGames(view),
    lesson: lessonOf(view),
  }),
};
