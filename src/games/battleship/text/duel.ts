/** What is said of a duel, apart from its shots. */

import type { Battleship, View } from "../../../../machines/battleship/view.ts";
import { tidyName } from "../../../lib/text.ts";
import type { Step } from "../../../match/definition.ts";
import { listCells } from "../commands/cells.ts";

export function opponentName({ rules, names }: Pick<View, "rules" | "names">): string {
  return tidyName(names?.[1] ?? "") || `Your ${rules.opponent === "guest" ? "friend" : "host"}`;
}

/** What a duel is waiting for, if that is not simply a shot. */
export function tellWaiting(view: View): string | undefined {
  const { phase, waiting } = view;
  const name = opponentName(view);
  if (phase && waiting)
    return phase.needsFleet ? 'Type "new" to place your fleet' : "Waiting for the other fleet";
  if (phase?.awaitsAnswer) return `Waiting for ${name}'s answer`;
  if (phase?.undo === "weAsk") return `Waiting for ${name}'s yes or no`;
  return phase?.undo && `${name} asks to undo: yes or no?`;
}

export function tellSaid(event: Battleship["event"], { before, after }: Step<Battleship>): string {
  if (event.type === "abandoned") return "You close the duel.";
  if (!("by" in event)) return "";
  const name = opponentName(after);
  const either = (own: string, theirs: string): string =>
    event.by === 0 ? own : `${name} ${theirs}`;
  switch (event.type) {
    case "sealed":
      if (!after.phase?.offer)
        return `${before.waiting ? "The game" : "The rematch"} against ${name} begins.`;
      if (after.waiting) return either("Your fleet is placed.", "has placed a fleet.");
      return either("You offer a rematch.", "offers a rematch.");
    case "aimed":
      return event.by === 0 ? `You fire at ${listCells(after.rules, event.cells)}.` : "";
    case "askedUndo":
      if (after.phase?.undo)
        return either(
          `You ask ${name} to undo your last shot.`,
          "asks to take back their last shot.",
        );
      return before.phase?.undo ? "You both asked to undo at once, so neither request stands." : "";
    case "ruled":
      return event.granted
        ? either("You allow the undo.", "allows the undo.")
        : either("You refuse the undo.", "refuses the undo.");
    case "tookHint":
      return event.by === 0 ? "" : `${name} took a hint.`;
    case "declined":
      return either("You decline the rematch.", "declines the rematch.");
    case "resigned":
      return either("You resign.", "resigns.");
    default:
      return "";
  }
}
