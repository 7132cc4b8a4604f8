/** A game that is played elsewhere has no fleet here, only what its player was told. */

import * as v from "valibot";
import { assign, type SnapshotFrom, setup } from "xstate";
import type { Game } from "../core/game.ts";
import { Label } from "../core/schemas.ts";
import { CellSchema, RuleSetSchema } from "./events.ts";
import { allAreSunk, type Report, wasShot } from "./fleet.ts";
import type { Cell } from "./grid.ts";
import type { RuleSet } from "./rule-set.ts";

const ReportSchema = v.object({
  cell: CellSchema,
  result: v.picklist(["miss", "hit", "sunk"]),
  ship: v.optional(Label),
});

const event = v.variant("type", [
  v.object({ type: v.literal("cleared") }),
  v.object({ type: v.literal("reported"), report: ReportSchema }),
  // Puts a report, or none, in the place of the one for `cell`.
  v.object({ type: v.literal("amended"), cell: CellSchema, report: v.optional(ReportSchema) }),
]);

export type AdviceEvent = v.InferOutput<typeof event>;

interface State {
  readonly rules: RuleSet;
  readonly reports: readonly Report[];
}

type Fault =
  | { readonly fault: "already-shot" | "not-shot"; readonly cell: Cell }
  | { readonly fault: "no-such-target" };

/** The reports that an event leaves. */
export function reportsAfter({ reports }: State, event: AdviceEvent): readonly Report[] {
  if (event.type === "cleared") return [];
  if (event.type === "reported") return [...reports, event.report];
  return reports.flatMap((report) => (report.cell === event.cell ? (event.report ?? []) : report));
}

function reportFault({ rules, reports }: State, event: AdviceEvent): Fault | undefined {
  if (event.type === "cleared") return undefined;
  const old = event.type === "amended" ? event.cell : undefined;
  if (old !== undefined && !wasShot(reports, old)) return { fault: "not-shot", cell: old };
  if (!event.report) return undefined;
  const { cell, ship } = event.report;
  if (cell !== old && wasShot(reports, cell)) return { fault: "already-shot", cell };
  const known = ship === undefined || rules.ships.some(({ name }) => name === ship);
  return known && cell < rules.rows * rules.columns ? undefined : { fault: "no-such-target" };
}

const chart = setup({
  types: {} as { context: State; events: AdviceEvent; input: RuleSet; tags: "over" },
  guards: {
    reportIsSound: ({ context, event }) => !reportFault(context, event),
    allAreSunk: ({ context }) => allAreSunk(context.rules, context.reports),
  },
  actions: { record: assign({ reports: ({ context, event }) => reportsAfter(context, event) }) },
}).createMachine({
  id: "advice",
  context: ({ input }) => ({ rules: input, reports: [] }),
  initial: "dealing",
  on: {
    cleared: { actions: "record", target: ".awaitingInput" },
    amended: { guard: "reportIsSound", actions: "record", target: ".checking" },
  },
  states: {
    dealing: {},
    awaitingInput: {
      on: { reported: { guard: "reportIsSound", actions: "record", target: "checking" } },
    },
    checking: { always: [{ guard: "allAreSunk", target: "won" }, { target: "awaitingInput" }] },
    won: { tags: "over" },
  },
});

export interface Advising {
  readonly rules: RuleSet;
  readonly settings: object;
  readonly event: AdviceEvent;
  readonly note: never;
  readonly fault: Fault;
  readonly seat: "player";
  readonly position: SnapshotFrom<typeof chart>;
  readonly view: State & { readonly over: boolean };
}

export const advising: Game<Advising> = {
  chart,
  schemas: { rules: RuleSetSchema, settings: v.object({}), event, note: v.never() },
  faultIn: ({ context }, event) => reportFault(context, event),
  mayEnter: () => true,
  viewFor: (position) => ({ ...position.context, over: position.hasTag("over") }),
};
