/** All that a save of Battleship can hold. The types come from the schemas. */

import * as v from "valibot";
import { listOf, wholeFrom } from "../core/schemas.ts";
import type { Fleet } from "./fleet.ts";
import { SHIPS } from "./fleet.ts";
import { CELLS } from "./grid.ts";

export const LEVELS = ["easy", "normal", "hard"] as const;
export type Level = (typeof LEVELS)[number];

export const CellSchema = wholeFrom(0, CELLS.length - 1);
const Cells = listOf(CellSchema, 0, CELLS.length);
export const FleetSchema = listOf(Cells, SHIPS.length, SHIPS.length);

const rules = v.object({
  /** Who sits opposite: nobody, a second person, or the computer at some level. */
  opponent: v.picklist(["solo", "two-player", ...LEVELS]),
  /** A shot for each ship afloat. */
  salvo: v.boolean(),
  /** A hit earns another turn. */
  goAgain: v.boolean(),
  /** Ships may not meet, even at a corner. */
  noTouch: v.boolean(),
});

const event = v.variant("type", [
  // A person's shot or salvo, and the computer's.
  v.object({ type: v.literal("fired"), cells: Cells }),
  v.object({ type: v.literal("replied"), cells: Cells }),
  v.object({
    type: v.literal("dealt"),
    /** By seat. A solo player has no fleet. */
    fleets: v.tuple([v.nullable(FleetSchema), FleetSchema]),
    /** The player's fleets from earlier games: all that the computer has to learn from. */
    known: listOf(FleetSchema, 0, 1000),
  }),
]);

const note = v.object({ type: v.literal("hinted") });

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
export type Volley = Exclude<Event, Deal>;

/** The computer's level, if it plays. */
export function levelOf({ opponent }: Rules): Level | undefined {
  return LEVELS.find((level) => level === opponent);
}
