/** All that a save of Battleship can hold. The types come from the schemas. */

import * as v from "valibot";
import { HexSchema, Opened, UrlSchema } from "../core/network.ts";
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
  /**
   * Who sits opposite: nobody, a second person here or elsewhere, or the computer at some level.
   */
  opponent: v.picklist(["solo", "two-player", "guest", "inviter", ...LEVELS]),
  /** A shot for each ship afloat. */
  salvo: v.boolean(),
  /** A hit earns another turn. */
  goAgain: v.boolean(),
});

const by = v.picklist([0, 1]);
const Secret = v.object({ fleet: FleetSchema, salt: HexSchema });
const ReportSchema = v.object({
  cell: CellSchema,
  result: v.picklist(["miss", "hit", "sunk"]),
  ship: v.optional(Label),
});

/** What either side of a duel can say. Each logs its own as `by` 0, and the other's as `by` 1. */
export const DuelMoveSchema = v.variant("type", [
  // A fleet is ready, for the first game or a rematch. Its `secret` never leaves its own log.
  v.object({
    type: v.literal("sealed"),
    by,
    name: Label,
    hash: HexSchema,
    secret: v.optional(Secret),
  }),
  v.object({ type: v.literal("aimed"), by, cells: Cells }),
  // This side marks an answer `unfit`, in its own log alone, if no fleet fits it and those before.
  v.object({
    type: v.literal("answered"),
    by,
    reports: listOf(ReportSchema, 1, MAX_SHIPS),
    unfit: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal("askedUndo"), by }),
  v.object({ type: v.literal("ruled"), by, granted: v.boolean() }),
  v.object({ type: v.literal("tookHint"), by, map: v.optional(v.boolean()) }),
  v.object({ type: v.literal("resigned"), by }),
  v.object({ type: v.literal("declined"), by }),
  v.object({ type: v.literal("revealed"), by, ...Secret.entries }),
]);

const duelEvent = v.variant("type", [
  // A duel's deal: nothing is known yet but who sits at this keyboard.
  v.object({ type: v.literal("satDown"), name: Label }),
  DuelMoveSchema,
  // This side closes a duel for good. The other has left, so it is not sent.
  v.object({ type: v.literal("abandoned") }),
]);

const event = v.variant("type", [
  // A person's shot or salvo, and the computer's.
  v.object({ type: v.literal("fired"), cells: Cells }),
  v.object({ type: v.literal("replied"), cells: Cells }),
  // The player's fleet, moved before the first shot; or the second of two people's, with their name.
  v.object({ type: v.literal("placed"), fleet: FleetSchema, name: v.optional(Label) }),
  v.object({
    type: v.literal("dealt"),
    /** By seat. A solo player has no fleet, and the second of two people may have yet to place one. */
    fleets: v.tuple([v.nullable(FleetSchema), v.nullable(FleetSchema)]),
    /** Of two people at one keyboard. */
    names: v.optional(listOf(Label, 0, 2)),
    /** A person chose a fleet, so the game is worth resuming before its first shot. */
    chosen: v.optional(v.boolean()),
    /** The player's fleets from earlier games: all that the computer has to learn from. */
    known: listOf(FleetSchema, 0, 1000),
  }),
]);

const note = v.variant("type", [
  v.object({ type: v.literal("hinted"), map: v.optional(v.boolean()) }),
  // How a duel's two sides find each other again. Each keeps only a hash of the guest's token,
  // though a guest's save in format 2 has the token itself.
  Opened,
  v.object({ type: v.literal("admitted"), key: HexSchema }),
  v.object({
    type: v.literal("seated"),
    url: UrlSchema,
    key: v.optional(HexSchema),
    token: v.optional(HexSchema),
  }),
]);

/** These last for one sitting. A save keeps none, so a resumed game shows no hidden fleet. */
export interface Settings {
  readonly reveal?: boolean;
  /** The fleet from `--fleet`, for each new game. */
  readonly fleet?: Fleet;
  /** Those of two people at one keyboard. */
  readonly names?: readonly string[];
}

export const schemas = { rules, settings: v.object({}), event, note };
export const duelSchemas = { ...schemas, event: duelEvent };

export type Rules = v.InferOutput<typeof rules>;
export type Note = v.InferOutput<typeof note>;
export type Event = v.InferOutput<typeof event>;
export type Deal = Extract<Event, { type: "dealt" }>;
export type Placed = Extract<Event, { type: "placed" }>;
export type DuelEvent = v.InferOutput<typeof duelEvent>;
export type DuelMove = v.InferOutput<typeof DuelMoveSchema>;
export type Said<Type extends DuelMove["type"]> = Extract<DuelMove, { type: Type }>;
export type FleetSecret = v.InferOutput<typeof Secret>;

/** Whether the other side is on another machine. */
export function isDuel({ opponent }: { readonly opponent?: unknown }): boolean {
  return opponent === "guest" || opponent === "inviter";
}

/** The computer's level, if it plays. */
export function levelOf({ opponent }: Rules): Level | undefined {
  return LEVELS.find((level) => level === opponent);
}
