import { produce } from "immer";
import { apply, computerIsToFire, levelOf, outcome } from "../../../machines/battleship/rules.ts";
import type { Event, State } from "../../../machines/battleship/types.ts";
import { viewFor } from "../../../machines/battleship/view.ts";
import { aim } from "./levels.ts";
import { think } from "./thinker.ts";

/** The computer's whole turn, if it is to fire: one volley, or several when a hit earns another. */
export async function reply(state: State, seed: string): Promise<Event[]> {
  const level = levelOf(state.rules);
  if (!level || !computerIsToFire(state) || outcome(state) !== "playing") return [];
  const { shots, known, due, rules } = viewFor(state, 1);
  const sight = { level, seed, reports: shots, known, noTouch: rules.noTouch };
  // The other levels take less time than a message to another thread.
  const cells = level === "hard" ? await think("aim", sight) : aim(sight);
  const event: Event = { type: "replied", cells: cells.slice(0, due) };
  return [
    event,
    ...(await reply(
      produce(state, (draft: State) => apply(draft, event)),
      seed,
    )),
  ];
}

/** The reply does not depend on where the player shoots, so it can be worked out while they aim. */
export async function thinkAhead(state: State, seed: string): Promise<void> {
  if (levelOf(state.rules) === "hard") await reply({ ...state, turn: 1 }, seed);
}
