import type { Game } from "../core/game.ts";
import { chart, faultIn, type Position } from "./chart.ts";
import type { DuelPosition } from "./duel/chart.ts";
import type { Duel } from "./duel/state.ts";
import type { DuelEvent, Event, Note, Rules, Settings } from "./events.ts";
import { schemas } from "./events.ts";
import type { Fleet, Report } from "./fleet.ts";
import type { Battle, Fault, Side } from "./rules.ts";
import { other, shotsDue } from "./rules.ts";

/** Two people who share a screen are one seat, which fires for both and sees neither fleet. */
export type Seat = Side | "shared";

/** Where a duel's chart stands, beyond what every game of Battleship says. */
export interface DuelPhase {
  readonly awaitsAnswer: boolean;
  readonly awaitsProof: boolean;
  readonly undo?: "weAsk" | "theyAsk";
  /** Whose fleet is ready for the next game, or why none is. */
  readonly offer?: "ours" | "theirs" | "declined" | "closed";
  readonly needsFleet: boolean;
}

/** What one seat knows. Screens, text and opponents are given this, never the state. */
export interface View {
  readonly rules: Rules;
  readonly status: "playing" | "won" | "lost" | "abandoned";
  /** Whether the game waits for a fleet to be placed, and whether it takes a shot from this keyboard. */
  readonly waiting: boolean;
  readonly mayFire: boolean;
  /** The side whose shots are `shots`. The shared seat looks over the shoulder of side 0. */
  readonly side: Side;
  /** The side that is to fire or, once the game is over, that has won. */
  readonly shooter: Side;
  /** The shots in the shooter's turn, and in this side's next. */
  readonly due: number;
  readonly ownDue: number;
  readonly shots: readonly Report[];
  readonly incoming: readonly Report[];
  /** How many shots were in the last volley, by side. */
  readonly lastVolley: readonly [number, number];
  readonly fleet?: Fleet;
  readonly enemyFleet?: Fleet;
  /** The other side's fleets from earlier games. */
  readonly known?: readonly Fleet[];
  /** Of two people, by side; empty for one who gave none. */
  readonly names?: readonly string[];
  /** Whether a person chose a fleet, as opposed to being dealt one unseen. */
  readonly chosen?: boolean;
  readonly duel?: Duel;
  readonly phase?: DuelPhase;
}

/** What a side knows of any battle. */
export function battleFor(
  battle: Battle,
  side: Side,
): Omit<View, "status" | "waiting" | "mayFire"> {
  const { rules, shots, shooter, lastVolley } = battle;
  const [due, ownDue] = [shotsDue(battle, shooter), shotsDue(battle, side)];
  return {
    rules,
    side,
    shooter,
    due,
    ownDue,
    lastVolley,
    shots: shots[side],
    incoming: shots[other(side)],
  };
}

export function viewFor(position: Position, seat: Seat, { reveal }: Settings = {}): View {
  const { fleets, deal } = position.context;
  const side = seat === "shared" ? 0 : seat;
  const fleetOf = (owner: Side): Fleet | undefined =>
    ((reveal || owner === seat || position.hasTag("over")) && fleets[owner]) || undefined;
  return {
    ...battleFor(position.context, side),
    status: (["won", "lost"] as const).find((end) => position.matches(end)) ?? "playing",
    waiting: position.hasTag("dealing"),
    mayFire: position.matches("awaitingInput"),
    fleet: fleetOf(side),
    enemyFleet: fleetOf(other(side)),
    known: seat === 1 ? deal?.known : undefined,
    names: deal?.names,
    chosen: deal?.chosen,
  };
}

/** What a side has been told of its shots, which both sides know. */
export function shotsBy(side: Side, view: View): readonly Report[] {
  return side === view.side ? view.shots : view.incoming;
}

export function lastShotsBy(side: Side, view: View): readonly Report[] {
  return shotsBy(side, view).slice(-view.lastVolley[side]);
}

/** A game on one machine and a duel have a chart each, and share their text and their screens. */
export interface Battleship {
  readonly rules: Rules;
  readonly settings: Settings;
  readonly event: Event | DuelEvent;
  readonly note: Note;
  readonly fault: Fault;
  readonly seat: Seat;
  readonly position: Position | DuelPosition;
  readonly view: View;
}

export const battleship: Game<Battleship> = {
  chart,
  schemas,
  faultIn,
  viewFor,
  mayEnter: (seat, _, { context }) =>
    seat === (context.rules.opponent === "two-player" ? "shared" : 0),
};
