import { assign, setup } from "xstate";
import { PLAY, wire } from "../chart.ts";
import type { CommonRefusal, Game, Outcome } from "../game.ts";
import { afloat, type Report, type ShipName, sunkShips, wasShot } from "./fleet.ts";
import type { Cell } from "./grid.ts";

/** A game played elsewhere has no fleet here, only what its player was told. */
interface State {
  reports: Report[];
}

type Event = { readonly type: "cleared" } | { readonly type: "reported"; readonly report: Report };

type Refusal =
  | CommonRefusal
  | { readonly reason: "already-shot"; readonly cell: Cell }
  | { readonly reason: "already-sunk"; readonly ship: ShipName };

export interface AdviceTypes {
  readonly rules: null;
  readonly state: State;
  readonly event: Event;
  readonly note: never;
  readonly refusal: Refusal;
}

function start(): State {
  return { reports: [] };
}

function refusal(state: State, event: Event): Refusal | undefined {
  if (event.type === "cleared") return undefined;
  const { report } = event;
  if (outcome(state) === "won") return { reason: "over" };
  if (wasShot(state.reports, report.cell)) return { reason: "already-shot", cell: report.cell };
  return report.result === "sunk" && sunkShips(state.reports).includes(report.ship)
    ? { reason: "already-sunk", ship: report.ship }
    : undefined;
}

function apply(draft: State, event: Event): void {
  if (event.type === "cleared") draft.reports = [];
  else draft.reports.push(event.report);
}

function outcome(state: State): Outcome {
  return afloat(state.reports) === 0 ? "won" : "playing";
}

const rules = { start, refusal, apply, outcome };
const { guards, next } = wire<AdviceTypes>(rules);

const machine = setup({
  types: {} as { context: State; events: Event },
  guards,
  actions: { apply: assign(next) },
}).createMachine({
  id: "advice",
  context: start,
  initial: "awaitingInput",
  states: {
    awaitingInput: { on: { reported: PLAY, cleared: PLAY } },
    checking: { always: [{ guard: "isWon", target: "won" }, { target: "awaitingInput" }] },
    won: { on: { cleared: PLAY } },
  },
});

export const advice = { machine, ...rules } satisfies Game<AdviceTypes>;
