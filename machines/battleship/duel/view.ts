import { eventsIn, type Game } from "../../core/game.ts";
import { type DuelEvent, type DuelMove, duelSchemas } from "../events.ts";
import { badFleet } from "../rules.ts";
import { type Battleship, battleFor, type DuelPhase, type View } from "../view.ts";
import { type DuelPosition, duelChart, faultIn } from "./chart.ts";
import * as rules from "./rules.ts";

function phaseOf(position: DuelPosition): DuelPhase {
  const isIn = (region: string, state: string | object): boolean =>
    position.matches({ seated: { [region]: state } });
  const inPlay = isIn("turn", "playing");
  const offer = (["ours", "theirs", "closed"] as const).find((state) => isIn("offer", state));
  return {
    awaitsAnswer: isIn("turn", { playing: "awaitingAnswer" }),
    awaitsProof: isIn("turn", "awaitingProof"),
    undo: (["weAsk", "theyAsk"] as const).find((state) => inPlay && isIn("undo", state)),
    offer: isIn("offer", { open: "declined" }) ? "declined" : offer,
    needsFleet: !inPlay && (isIn("offer", "open") || offer === "theirs"),
  };
}

/** Each machine holds only its own side's secrets, so there is one view. */
function viewFor(position: DuelPosition): View {
  const { context } = position;
  const { fleets, offered, duel, name, shooter } = context;
  const phase = phaseOf(position);
  const ended = position.matches({ seated: { turn: "abandoned" } })
    ? "abandoned"
    : (["won", "lost"] as const)[shooter];
  // The other side could reveal anything at all.
  const shown = duel.revealed[1]?.fleet;
  return {
    ...battleFor(context, 0),
    status: position.hasTag("over") ? ended : "playing",
    waiting: position.hasTag("dealing"),
    mayFire: position.matches({ seated: { turn: { playing: "ourShot" }, undo: "nobodyAsks" } }),
    fleet: fleets[0] ?? offered[0]?.secret?.fleet,
    enemyFleet: badFleet(context.rules, shown) ? undefined : shown,
    names: [name, (duel.seals[1] ?? offered[1])?.name ?? ""],
    duel,
    phase,
  };
}

/** What this side owes the other without being asked, in a state that is tagged `replying`. */
export function owed(position: DuelPosition): DuelMove {
  return (position.matches({ seated: { turn: "revealing" } }) ? rules.fleetOwed : rules.answerOwed)(
    position.context,
  );
}

/** Of a move that comes at the wrong time, it is no help to hear what else is wrong with it. */
function isUntimely(position: DuelPosition, event: DuelEvent): boolean {
  if (position.hasTag("over")) return event.type !== "sealed";
  return event.type === "aimed" && event.by !== position.context.shooter;
}

export const duelling: Game<Battleship> = {
  chart: duelChart,
  schemas: duelSchemas,
  faultIn: (position: DuelPosition, event: DuelEvent) =>
    isUntimely(position, event) ? undefined : faultIn(position, event),
  viewFor,
  // A log that the other side has heard can only go forward.
  mayEnter: (seat, entry) =>
    "turn" in entry
      ? eventsIn(entry).every((event) => ("by" in event ? event.by : 0) === seat)
      : "note" in entry && seat === 0,
};
