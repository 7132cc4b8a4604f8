/** What is said of a duel, apart from its shots. */

import type { Event } from "../../../../machines/battleship/events.ts";
import { makeCell } from "../../../../machines/battleship/grid.ts";
import type { Battleship, View } from "../../../../machines/battleship/view.ts";
import { listed, tidyName } from "../../../lib/text.ts";
import type { Step } from "../../../match/definition.ts";

export function opponentName({ duel, rules }: Pick<View, "rules" | "duel">): string {
  const name = tidyName((duel?.seals[1] ?? duel?.next[1])?.name ?? "");
  return name || `Your ${rules.opponent === "guest" ? "friend" : "host"}`;
}

/** Whether this side can fire now. */
export function isYourTurn({ duel, status, waiting, shooter }: View): boolean {
  return (
    status === "playing" && !waiting && shooter === 0 && !duel?.aimed && duel?.asking === undefined
  );
}

/** What the game is waiting for, if that is not simply a shot. */
export function tellWaiting(view: View): string | undefined {
  const { duel, waiting, status } = view;
  const name = opponentName(view);
  if (waiting)
    return duel?.next[0] ? "Waiting for the other fleet" : 'Type "new" to place your fleet';
  if (status !== "playing" || !duel) return undefined;
  if (duel.aimed) return `Waiting for ${name}'s answer`;
  return duel.asking === undefined
    ? undefined
    : [`Waiting for ${name}'s yes or no`, `${name} asks to undo: yes or no?`][duel.asking];
}

export function tellSaid(event: Event, { before, after }: Step<Battleship>): string {
  if (event.type === "abandoned") return "You close the duel.";
  if (!("by" in event)) return "";
  const name = opponentName(after);
  const either = (own: string, theirs: string): string =>
    event.by === 0 ? own : `${name} ${theirs}`;
  switch (event.type) {
    case "sealed":
      if (after.status === "playing" && !after.waiting)
        return `${before.waiting ? "The game" : "The rematch"} against ${name} begins.`;
      if (after.waiting) return either("Your fleet is placed.", "has placed a fleet.");
      return either("You offer a rematch.", "offers a rematch.");
    case "aimed":
      return event.by === 0
        ? `You fire at ${listed(event.cells.map((cell) => makeCell(after.rules, cell)))}.`
        : "";
    case "askedUndo":
      if (after.status !== "playing") return "";
      if (after.duel?.asking === undefined)
        return "You both asked to undo at once, so neither request stands.";
      return either(
        `You ask ${name} to undo your last shot.`,
        "asks to take back their last shot.",
      );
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
