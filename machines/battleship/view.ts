import type { Fleet, Report } from "./fleet.ts";
import { other, shotsDue, winner } from "./rules.ts";
import type { Rules, Seat, State } from "./types.ts";

/** What one seat knows. Screens, text and opponents are given this, never the state. */
export interface View {
  readonly rules: Rules;
  readonly seat: Seat;
  readonly turn: Seat;
  readonly winner?: Seat;
  /** The shots in this seat's next turn. */
  readonly due: number;
  readonly shots: readonly Report[];
  readonly incoming: readonly Report[];
  readonly fleet?: Fleet;
  readonly enemyFleet?: Fleet;
  /** The other seat's fleets from earlier games. */
  readonly known: readonly Fleet[];
}

/** Built up from what the seat knows, so that a field added to the state cannot leak. */
export function viewFor(state: State, seat: Seat, reveal = false): View {
  const won = winner(state);
  const fleetOf = (owner: Seat): Fleet | undefined => state.deal?.fleets[owner] ?? undefined;
  return {
    rules: state.rules,
    seat,
    turn: state.turn,
    winner: won,
    due: shotsDue(state, seat),
    shots: state.shots[seat],
    incoming: state.shots[other(seat)],
    fleet: fleetOf(seat),
    enemyFleet: reveal || won !== undefined ? fleetOf(other(seat)) : undefined,
    known: (seat === 1 && state.deal?.known) || [],
  };
}

/** What may be shown when both people could be looking: seat 0's side, without a secret fleet. */
export function openView(state: State, reveal = false): View {
  const view = viewFor(state, 0, reveal);
  const secret = state.rules.opponent === "two-player" && !view.enemyFleet;
  return secret ? { ...view, fleet: undefined } : view;
}
