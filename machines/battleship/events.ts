/** All that a save of Battleship can hold. The types come from the schemas. */

import * as v from "valibot";
import { Label, listOf, wholeFrom } from "../core/schemas.ts";
import type { Fleet } from "./fleet.ts";
import { ROW_NAMES, SHORTEST_SIDE } from "./grid.ts";
import { CLASSIC, LONGEST_SHIP, MAX_SHIPS, TELLINGS } from "./rule-set.ts";

export const LEVELS = ["easy", "normal", "hard"] as const;
export type Level = (typeof LEVELS)[number];

const MOST_CELLS = ROW_NAMES.length ** 2;
export const CellSchema = wholeFrom(0, MOST_CELLS - 1);
const Cells = listOf(CellSchema, 0, MAX_SHIPS);
export const FleetSchema = listOf(Cells, 1, MAX_SHIPS);

const SideLength = wholeFrom(SHORTEST_SIDE, ROW_NAMES.length);
const ShipSchema = v.object({
  name: Label,
  letter: v.pipe(v.string(), v.regex(/^[A-Z]$/)),
  length: wholeFrom(1, LONGEST_SHIP),
});

/** A format 1 save has only `noTouch`, since every game was classic then. */
export const RuleSetSchema = v.object({
  rows: v.optional(SideLength, CLASSIC.rows),
  columns: v.optional(SideLength, CLASSIC.columns),
  ships: v.optional(listOf(ShipSchema, 1, MAX_SHIPS), CLASSIC.ships),
  noTouch: v.boolean(),
  tell: v.optional(v.picklist(TELLINGS), CLASSIC.tell),
});

const rules = v.object({
  ...RuleSetSchema.entries,
  /** Who sits opposite: nobody, a second person, or the computer at some level. */
  opponent: v.picklist(["solo", "two-player", ...LEVELS]),
  /** A shot for each ship afloat. */
  salvo: v.boolean(),
  /** A hit earns another turn. */
  goAgain: v.boolean(),
});

const event = v.variant("type", [
  // A person's shot or salvo, and the computer's.
  v.object({ type: v.literal("fired"), cells: Cells }),
  v.object({ type: v.literal("replied"), cells: Cells }),
  // The player's fleet, moved before the first shot.
  v.object({ type: v.literal("placed"), fleet: FleetSchema }),
  v.object({
    type: v.literal("dealt"),
    /** By seat. A solo player has no fleet. */
    fleets: v.tuple([v.nullable(FleetSchema), FleetSchema]),
    /** The player's fleets from earlier games: all that the computer has to learn from. */
    known: listOf(FleetSchema, 0, 1000),
  }),
]);

const note = v.object({ type: v.literal("hinted"), map: v.optional(v.boolean()) });

/** These last for one sitting. A save keeps none, so a resumed game shows no hidden fleet. */
export interface Settings {
  readonly reveal?: boolean;
  /** The fleet from `--fleet`, for each new game. */
  readonly fleet?: Fleet;
}

export const schemas = { rules, settings: v.object({}), event, note };

export type Rules = v.InferOutput<typeof rules>;
export type Note = v.InferOutput<typeof note>;
export type Event = v.InferOutput<typeof event>;
export type Deal = Extract<Event, { type: "dealt" }>;
export type Placed = Extract<Event, { type: "placed" }>;
export type Volley = Exclude<Event, Deal | Placed>;

/** The computer's level, if it plays. */
export function levelOf({ opponent }: Rules): Level | undefined {
  return LEVELS.find((level) => level === opponent);
}
