import * as v from "valibot";
import type { SnapshotFrom } from "xstate";
import { assign, setup } from "xstate";
import type { Game } from "../core/game.ts";
import { wiring } from "../core/game.ts";
import { CellSchema } from "./events.ts";
import type { Report } from "./fleet.ts";
import { wasShot } from "./fleet.ts";
import type { Cell } from "./grid.ts";

const ReportSchema = v.variant("result", [
  v.object({ cell: CellSchema, result: v.picklist(["miss", "hit"]) }),
  v.object({
    cell: CellSchema,
    result: v.literal("sunk"),
    ship: v.picklist(SHIPS.map(({ name }) => name)),
  }),
]);

const event = v.variant("type", [
  v.object({ type: v.literal("cleared") }),
  v.object({ type: v.literal("reported"), report: ReportSchema }),
]);

type Event = v.InferOutput<typeof event>;

interface State {
  reports: Report[];
}

type Fault =
  | { readonly fault: "already-shot"; readonly cell: Cell }
  | { readonly fault: "already-sunk"; readonly ship: ShipName };

function reportFault({ reports }: State, { report }: { report: Report }): Fault | undefined {
  if (wasShot(reports, report.cell)) return { fault: "already-shot", cell: report.cell };
  return report.result === "sunk" && sunkShips(reports).includes(report.ship)
    ? { fault: "already-sunk", ship: report.ship }
    : undefined;
}

const { allows, applies } = wiring<State, Event>();

const chart = setup({
  types: {} as { context: State; events: Event; tags: "over" },
  guards: {
    reportIsNew: allows(["reported"], reportFault),
    allAreSunk: ({ context }) => afloat(context.reports) === 0,
  },
  actions: {
    addReport: assign(applies(["reported"], ({ reports }, { report }) => reports.push(report))),
    clearBoard: assign({ reports: () => [] }),
  },
}).createMachine({
  id: "advice",
  context: { reports: [] },
  initial: "dealing",
  on: { cleared: { actions: "clearBoard", target: ".awaitingInput" } },
  states: {
    dealing: {},
    awaitingInput: {
      on: { reported: { guard: "reportIsNew", actions: "addReport", target: "checking" } },
    },
    checking: { always: [{ guard: "allAreSunk", target: "won" }, { target: "awaitingInput" }] },
    won: { tags: "over" },
  },
});

export interface Advising {
  readonly rules: null;
  readonly settings: object;
  readonly event: Event;
  readonly note: never;
  readonly fault: Fault;
  readonly seat: "player";
  readonly position: SnapshotFrom<typeof chart>;
  readonly view: { readonly reports: readonly Report[] };
}

export const advising: Game<Advising> = {
  chart,
  schemas: { rules: v.null(), settings: v.object({}), event, note: v.never() },
  faultIn: ({ context }, event) =>
    event.type === "reported" ? reportFault(context, event) : undefined,
  mayMove: () => true,
};
