/** What a save's summary keeps of the player's fleet. */

import * as v from "valibot";
import { FleetSchema, isDuel } from "../../../../machines/battleship/events.ts";
import type { Fleet } from "../../../../machines/battleship/fleet.ts";
import type { RuleSet } from "../../../../machines/battleship/rule-set.ts";
import { Refused } from "../../../lib/errors.ts";
import { summarize } from "../../../match/summarize.ts";
import { listings } from "../../../storage/summaries.ts";
import { REMEMBERED_FLEETS } from "../opponent/habits.ts";
import { duelOutliner, keyOf, outliner } from "../text/outline.ts";

const PastFleet = v.object({ rules: v.string(), fleet: FleetSchema, seenByComputer: v.boolean() });

/** So that the deal stays quick however many games have been left unfinished. */
const MOST_SAVES_CONSULTED = 200;

/** The player's fleets under these rules, the latest first. */
async function* pastFleets(rules: RuleSet): AsyncGenerator<{ fleet: Fleet; teaches: boolean }> {
  let consulted = 0;
  const saves = listings((save) => summarize(isDuel(save.rules) ? duelOutliner : outliner, save), {
    only: outliner.name,
  });
  for await (const listing of saves) {
    if (listing.status === "damaged") continue;
    const { success, output } = v.safeParse(PastFleet, listing.carriedOver);
    // A fleet counts once a shot is fired, so the game that is being set up is not its own past.
    if (success && output.rules === keyOf(rules) && listing.length > 0)
      yield {
        fleet: output.fleet,
        teaches: output.seenByComputer && listing.finished && !listing.seeded,
      };
    if (++consulted === MOST_SAVES_CONSULTED) return;
  }
}

/** The fleets that the computer has seen in finished games with no `--seed`, oldest first. */
export async function knownFleets(rules: RuleSet): Promise<Fleet[]> {
  const fleets: Fleet[] = [];
  for await (const { fleet, teaches } of pastFleets(rules)) {
    if (teaches && fleets.unshift(fleet) === REMEMBERED_FLEETS) break;
  }
  return fleets;
}

export async function lastFleet(rules: RuleSet): Promise<Fleet> {
  for await (const { fleet } of pastFleets(rules)) return fleet;
  throw new Refused("You have no earlier fleet under these rules.");
}
