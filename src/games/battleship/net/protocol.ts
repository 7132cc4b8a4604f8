/** What the two sides of a duel say to each other. docs/duel.md describes it. */

import * as v from "valibot";
import { DuelMoveSchema } from "../../../../machines/battleship/events.ts";
import type { Side } from "../../../../machines/battleship/rules.ts";
import type { Battleship } from "../../../../machines/battleship/view.ts";
import { type Entry, eventsIn } from "../../../../machines/core/game.ts";
import { HexSchema } from "../../../../machines/core/network.ts";
import { wholeFrom } from "../../../../machines/core/schemas.ts";
import { sha256 } from "../../../lib/sha256.ts";
import { PROTOCOL } from "../../../network/protocol.ts";

const Count = wholeFrom(0, Number.MAX_SAFE_INTEGER);

export const FromOpponent = v.variant("type", [
  v.object({
    type: v.literal("hello"),
    have: Count,
    digest: v.optional(HexSchema),
    token: v.optional(HexSchema),
  }),
  v.object({ type: v.literal("move"), number: Count, move: v.looseObject({}) }),
  v.object({ type: v.literal("refused"), reason: v.string() }),
]);

export type FromOpponent = v.InferOutput<typeof FromOpponent>;

/** A side's moves in a log, as they pass between the two. */
export function movesOf(by: Side, log: readonly Entry<Battleship>[]): object[] {
  const moves = log.flatMap(eventsIn).filter((event) => "by" in event && event.by === by);
  return moves.map((move) => ({
    ...v.parse(DuelMoveSchema, move),
    by: undefined,
    secret: undefined,
    unfit: undefined,
  }));
}

/** The schema has put the fields in order, so the same moves give the same digest on both sides. */
export function digestOf(moves: readonly object[]): string {
  return sha256(JSON.stringify(moves)).toString("hex");
}

export function helloFrom(log: readonly Entry<Battleship>[], token?: string): object {
  const heard = movesOf(1, log);
  return { type: "hello", protocol: PROTOCOL, have: heard.length, digest: digestOf(heard), token };
}
