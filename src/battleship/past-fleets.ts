import type { Fleet } from "../../machines/battleship/fleet.ts";
import { levelOf, outcome } from "../../machines/battleship/rules.ts";
import { Problem } from "../errors.ts";
import type { SavedKit } from "../kit.ts";
import { savePaths } from "../saves/folder.ts";
import { isSaveOf, readSave, skim } from "../saves/load.ts";
import { REMEMBERED_FLEETS } from "./opponent/habits.ts";
import type { Battleship } from "./parts.ts";

/** So that the deal stays quick however many games have been left unfinished. */
const MOST_SAVES_READ = 200;

/** The player's fleets in their latest finished games against the computer, oldest first. */
export function pastFleets(kit: SavedKit<Battleship>): Fleet[] {
  const fleets: Fleet[] = [];
  let read = 0;
  for (const path of savePaths()) {
    if (fleets.length === REMEMBERED_FLEETS || read === MOST_SAVES_READ) break;
    try {
      if (!isSaveOf(kit.name, path)) continue;
      read++;
      const { state, header } = skim(kit, readSave(path));
      const fleet = state.deal?.fleets[0];
      // A game played on from a replay repeats a fleet that was chosen only once.
      const chosen = levelOf(state.rules) && !header.aids.includes("branch");
      if (fleet && chosen && outcome(state) !== "playing") fleets.unshift(fleet);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
    }
  }
  return fleets;
}
