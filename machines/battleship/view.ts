import type { Game } from "../core/game.ts";
import type { Position } from "./chart.ts";
import { chart } from "./chart.ts";
import { closingFault, duelFault } from "./duel.ts";
import type { Duel } from "./duel-state.ts";
import type { Event, Note, Rules, Settings } from "./events.ts";
import { isDuel, schemas } from "./events.ts";
import type { Fleet, Report } from "./fleet.ts";
import { fleetFault } from "./fleet.ts";
import type { Fault, Side } from "./rules.ts";
import { dealFault, fleetOfSide, other, placingFault, shotsDue, volleyFault } from "./rules.ts";

/** An onlooker is anyone at all, as when two people can both see the screen. */
export type Seat = Side | "onlooker";

/** What one seat knows. Screens, text and opponents are given this, never the state. */
export interface View {
  readonly rules: Rules;
  readonly status: "playing" | "won" | "lost" | "abandoned";
  /** The side whose shots are `shots`. An onlooker looks over the shoulder of side 0. */
  readonly side: Side;
  /** The side that is to fire or, once the game is over, that has won. */
  readonly shooter: Side;
  /** The shots in the shooter's turn. */
  readonly due: number;
  readonly shots: readonly Report[];
  readonly incoming: readonly Report[];
  /** How many shots were in the last volley, by side. */
  readonly lastVolley: readonly [number, number];
  readonly fleet?: Fleet;
  readonly enemyFleet?: Fleet;
  /** The other side's fleets from earlier games. */
  readonly known: readonly Fleet[];
  /** Of a game between two machines, each of which holds only its own side's secrets. */
  readonly duel?: Duel;
  readonly name?: string;
  /** Of two people at one keyboard; empty for one who gave none. */
  readonly names?: readonly string[];
  /** Whether a person chose a fleet, as opposed to being dealt one unseen. */
  readonly chosen?: boolean;
  /** Whether the game waits for a fleet to be placed. */
  readonly waiting: boolean;
}

/** Built up from what the seat knows, so that a field added to the state cannot leak. */
export function viewFor(position: Position, seat: Seat, reveal = false): View {
  const { rules, deal, shots, lastVolley, shooter, duel } = position.context;
  const side = seat === "onlooker" ? 0 : seat;
  const open = reveal || position.hasTag("over");
  // A duel's other side could reveal anything at all.
  const shown =
    duel.revealed[1] && !fleetFault(rules, duel.revealed[1].fleet)
      ? duel.revealed[1].fleet
      : undefined;
  const fleetOf = (owner: Side): Fleet | undefined =>
    open || owner === seat
      ? (fleetOfSide(position.context, owner) ??
        (owner === 0 ? duel.next[0]?.secret?.fleet : shown))
      : undefined;
  return {
    rules,
    status:
      (["won", "lost", "abandoned"] as const).find((end) => position.matches({ over: end })) ??
      "playing",
    side,
    shooter,
    due: shotsDue(position.context, shooter),
    shots: shots[side],
    incoming: shots[other(side)],
    lastVolley,
    fleet: fleetOf(side),
    enemyFleet: fleetOf(other(side)),
    known: (seat === 1 && deal?.known) || [],
    duel: isDuel(rules) && seat === 0 ? duel : undefined,
    name: position.context.name,
    names: deal?.names,
    chosen: deal?.chosen,
    waiting: position.hasTag("dealing"),
  };
}

/** What a side has been told of its shots, which both sides know. */
export function shotsBy(side: Side, view: View): readonly Report[] {
  return side === view.side ? view.shots : view.incoming;
}

export function lastShotsBy(side: Side, view: View): readonly Report[] {
  return shotsBy(side, view).slice(-view.lastVolley[side]);
}

export interface Battleship {
  readonly rules: Rules;
  readonly settings: Settings;
  readonly event: Event;
  readonly note: Note;
  readonly fault: Fault;
  readonly seat: Seat;
  readonly position: Position;
  readonly view: View;
}

export const battleship: Game<Battleship> = {
  chart,
  schemas,
  faultIn(position, event) {
    const { context } = position;
    const followsAGame = event.type === "sealed" || event.type === "declined";
    if ("by" in event)
      return position.hasTag("over") && !followsAGame ? undefined : duelFault(context, event);
    if (event.type === "abandoned") return closingFault(context);
    if (event.type === "satDown") return { fault: "wrong-fleets" };
    if (event.type === "dealt") return dealFault(context, event);
    return event.type === "placed" ? placingFault(context, event) : volleyFault(context, event);
  },
  // A duel's events say whose they are, and its rules whether they are in turn.
  mayMove: (position, seat) =>
    position.hasTag("over") || isDuel(position.context.rules) || seat === position.context.shooter,
};
