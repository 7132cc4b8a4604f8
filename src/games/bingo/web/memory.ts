/** What a phone keeps: its seats, its daubs, and how its owner likes to play. */

import * as v from "valibot";
import { HexSchema } from "../../../../machines/core/network.ts";
import { storeOf } from "../../../web/store.ts";

export const MOST_PLAYERS = 4;

/** The host can undo a few rounds, and their daubs are then wanted again. */
const ROUNDS_KEPT = 8;

const Player = v.object({ token: HexSchema, name: v.optional(v.string(), "") });
const Off = v.optional(v.boolean(), false);

const Memory = v.object({
  players: v.pipe(v.array(Player), v.minLength(1), v.maxLength(MOST_PLAYERS)),
  /** By the edition of their round. Each is a card's id and the index of a square. */
  daubs: v.optional(v.record(v.string(), v.array(v.string())), {}),
  automatic: Off,
  sound: Off,
  vibration: Off,
});

/** A phone that joined under 0.2.0 kept one seat, and the daubs of one round. */
const OneSeat = v.pipe(
  v.object({
    token: HexSchema,
    automatic: Off,
    round: v.optional(v.number(), 1),
    daubs: v.array(v.string()),
  }),
  v.transform(({ token, automatic, round, daubs }) => ({
    players: [{ token }],
    automatic,
    daubs: { [round]: daubs },
  })),
);

export type Player = v.InferOutput<typeof Player>;
export type Memory = v.InferOutput<typeof Memory>;
export type Preference = "automatic" | "sound" | "vibration";

const store = storeOf<Memory>(
  v.union([
    Memory,
    v.pipe(
      OneSeat,
      v.transform((old) => v.parse(Memory, old)),
    ),
  ]),
);

export function newPlayer(): Player {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return { token: bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""), name: "" };
}

export function recall(): Memory {
  const kept = store.read();
  if (kept) return kept;
  const fresh = v.parse(Memory, { players: [newPlayer()] });
  store.write(fresh);
  return fresh;
}

export function remember(memory: Memory): Memory {
  const seats = memory.players.flatMap(({ token, name }) => (name ? [[token, name]] : []));
  store.write(memory, seats.length > 0 ? `#${new URLSearchParams(seats)}` : "");
  return memory;
}

/** The seats in the address that the page was opened at. They may be a friend's, who passed it on. */
export function seatsInAddress(): Player[] {
  const seats = [...new URLSearchParams(location.hash.slice(1))].map(([token, name]) => ({
    token,
    name,
  }));
  return seats.filter((seat) => v.is(Player, seat)).slice(0, MOST_PLAYERS);
}

export function withPlayer(memory: Memory, token: string, change: Partial<Player>): Memory {
  const players = memory.players.map((player) =>
    player.token === token ? { ...player, ...change } : player,
  );
  return { ...memory, players };
}

export function withDaubs(
  memory: Memory,
  { edition, squares, on }: { edition: number; squares: readonly string[]; on: boolean },
): Memory {
  const rounds = Object.fromEntries(Object.entries(memory.daubs).slice(-ROUNDS_KEPT));
  const others = (memory.daubs[edition] ?? []).filter((square) => !squares.includes(square));
  return { ...memory, daubs: { ...rounds, [edition]: on ? [...others, ...squares] : others } };
}
