import * as v from "valibot";
import { SHIPS } from "../../machines/battleship/fleet.ts";
import { CELLS } from "../../machines/battleship/grid.ts";
import { OPPONENTS } from "../../machines/battleship/types.ts";
import type { SavedKit } from "../kit.ts";
import type { Battleship } from "./parts.ts";

const Cells = v.array(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(CELLS.length - 1)));
const Fleet = v.pipe(v.array(Cells), v.length(SHIPS.length));

export const schemas: SavedKit<Battleship>["schemas"] = {
  rules: v.object({
    opponent: v.picklist(OPPONENTS),
    salvo: v.boolean(),
    goAgain: v.boolean(),
    noTouch: v.boolean(),
  }),
  // No setting outlasts its sitting.
  settings: v.object({}),
  event: v.variant("type", [
    v.object({ type: v.literal("fired"), cells: Cells }),
    v.object({ type: v.literal("replied"), cells: Cells }),
    v.object({
      type: v.literal("dealt"),
      fleets: v.tuple([v.nullable(Fleet), Fleet]),
      known: v.pipe(v.array(Fleet), v.maxLength(1000)),
    }),
  ]),
  note: v.object({ type: v.literal("hinted") }),
};
