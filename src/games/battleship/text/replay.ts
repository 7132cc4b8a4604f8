/** A duel's log holds every message. Its replay goes by games and shots. */

import type { Battleship, View } from "../../../../machines/battleship/view.ts";
import type { Place, Prominence, Step } from "../../../match/definition.ts";
import { volleysOf } from "./events.ts";

export function prominenceOf(step: Step<Battleship>): Prominence {
  const { entry, before, after } = step;
  if (!("turn" in entry)) return "unseen";
  if (volleysOf(step).length > 0) return "turn";
  const [event] = entry.turn;
  switch (event.type) {
    case "satDown":
    case "abandoned":
      return "turn";
    case "resigned":
      return before.status === after.status ? "sequel" : "turn";
    case "ruled":
      return event.granted ? "turn" : "unseen";
    case "sealed":
      return before.status !== after.status ? "turn" : "sequel";
    case "tookHint":
      return "note";
    case "revealed":
    case "declined":
      return "sequel";
    default:
      return "unseen";
  }
}

/** Which game of a duel it is, and how many shots the two sides have fired in it. */
export function placeOf({ duel, shots, incoming }: View): Place {
  return { game: (duel?.earlier.length ?? 0) + 1, shot: shots.length + incoming.length };
}
