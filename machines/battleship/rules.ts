import type { Outcome } from "../game.ts";
import { afloat, fleetFault, strike, wasShot } from "./fleet.ts";
import { CELLS, type Cell } from "./grid.ts";
import type { Deal, Event, Level, Refusal, Rules, Seat, State } from "./types.ts";

export function start(rules: Rules): State {
  return { rules, shots: [[], []], turn: 0 };
}

export function refusal(state: State, event: Event): Refusal | undefined {
  if ((event.type === "dealt") === Boolean(state.deal)) return { reason: "out-of-turn" };
  if (event.type === "dealt") return dealRefusal(state.rules, event);
  if (outcome(state) !== "playing") return { reason: "over" };
  if ((event.type === "replied") !== computerIsToFire(state)) return { reason: "out-of-turn" };
  return volleyRefusal(state, event.cells);
}

export function apply(draft: State, event: Event): void {
  if (event.type === "dealt") {
    draft.deal = event;
    return;
  }
  const target = draft.deal?.fleets[other(draft.turn)] ?? [];
  const reports = draft.shots[draft.turn];
  let anyHit = false;
  for (const cell of event.cells) {
    const report = strike(target, reports, cell);
    reports.push(report);
    anyHit ||= report.result !== "miss";
  }
  const keepsTurn = draft.rules.opponent === "solo" || (draft.rules.goAgain && anyHit);
  if (!keepsTurn) draft.turn = other(draft.turn);
}

export function winner({ shots }: State): Seat | undefined {
  if (afloat(shots[0]) === 0) return 0;
  return afloat(shots[1]) === 0 ? 1 : undefined;
}

/** Between two people somebody has won, so only the computer can make a game `lost`. */
export function outcome(state: State): Outcome {
  const seat = winner(state);
  if (seat === undefined) return "playing";
  return seat === 1 && levelOf(state.rules) ? "lost" : "won";
}

export function other(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** The computer's level, if it plays. */
export function levelOf({ opponent }: Rules): Level | undefined {
  return opponent === "solo" || opponent === "two-player" ? undefined : opponent;
}

export function computerIsToFire(state: State): boolean {
  return state.turn === 1 && levelOf(state.rules) !== undefined;
}

/** How many shots a seat has in its next turn. A solo salvo goes by the hidden ships afloat. */
export function shotsDue({ rules, shots }: State, seat: Seat): number {
  if (!rules.salvo) return 1;
  const guns = afloat(shots[rules.opponent === "solo" ? seat : other(seat)]);
  return Math.min(guns, CELLS.length - shots[seat].length);
}

function dealRefusal(rules: Rules, { fleets, known }: Deal): Refusal | undefined {
  if ((fleets[0] === null) !== (rules.opponent === "solo")) return { reason: "wrong-fleets" };
  const fault = [
    ...fleets.map((fleet) => fleet && fleetFault(fleet, rules.noTouch)),
    ...known.map((fleet) => fleetFault(fleet, false)),
  ].find(Boolean);
  return fault ? { reason: "bad-fleet", fault } : undefined;
}

function volleyRefusal(state: State, cells: readonly Cell[]): Refusal | undefined {
  const due = shotsDue(state, state.turn);
  if (cells.length !== due) return { reason: "shot-count", due };
  for (const [index, cell] of cells.entries()) {
    if (wasShot(state.shots[state.turn], cell)) return { reason: "already-shot", cell };
    if (cells.indexOf(cell) < index) return { reason: "named-twice", cell };
  }
  return undefined;
}
