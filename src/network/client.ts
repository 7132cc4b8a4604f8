/** Reaching a game from a terminal, and keeping one's seat there. */

import { once } from "node:events";
import { existsSync } from "node:fs";
import * as v from "valibot";
import { WebSocket } from "ws";
import { HexSchema } from "../../machines/core/network.ts";
import { errorCode, Problem } from "../lib/errors.ts";
import { freshSeed } from "../lib/random.ts";
import { sha256 } from "../lib/sha256.ts";
import { jsonLine, printable } from "../lib/text.ts";
import { MEGABYTE } from "../storage/files.ts";
import { inHome } from "../storage/home.ts";
import { readText } from "../storage/text-file.ts";
import { keepFile } from "../storage/whole-file.ts";
import type { ConnectionListener } from "./connection.ts";
import { Connection, socketUrl } from "./connection.ts";
import type { Welcome } from "./protocol.ts";
import { isReason, PROTOCOL, parseMessage, REFUSALS } from "./protocol.ts";

const PATIENCE_MS = 8000;

/** The most that a server has to say at once: a thousand calls with their answers. */
class GuardedSocket extends WebSocket {
  constructor(url: string) {
    super(url, {
      maxPayload: 2 * MEGABYTE,
      handshakeTimeout: PATIENCE_MS,
      perMessageDeflate: false,
    });
    // Giving up on an attempt raises an error when nobody is listening any more.
    this.on("error", () => {});
  }
}

export function connect(url: string, listener: ConnectionListener): Connection {
  return new Connection(url, listener, GuardedSocket);
}

/** Asks what is being played at a URL. It takes no seat. */
export async function knock(url: string): Promise<Welcome> {
  const socket = new GuardedSocket(socketUrl(url));
  const [data] = await once(socket, "message", { signal: AbortSignal.timeout(PATIENCE_MS) })
    .catch((error) => {
      if (errorCode(error) === undefined)
        throw new Problem(`${REFUSALS["wrong-url"]} (${printable(error.message)})`);
      const ways = "The game is closed or has not begun, or this computer is not on its network.";
      throw new Problem(`Nobody answers at ${new URL(url).host}. ${ways}`, { cause: error });
    })
    .finally(() => socket.terminate());
  const { type, protocol, game, about, reason } = parseMessage(String(data));
  if (type !== "welcome") throw new Problem(REFUSALS[isReason(reason) ? reason : "wrong-url"]);
  if (protocol !== PROTOCOL) throw new Problem(REFUSALS["wrong-version"]);
  return { type, protocol, game: String(game), about };
}

const KeptSeat = v.object({ name: v.string(), token: HexSchema, save: v.optional(v.string()) });

export type KeptSeat = v.InferOutput<typeof KeptSeat>;

/** A game is known by its secret, so a seat outlasts a change of address. */
function seatsPath(url: string): string {
  const secret = url.slice(url.lastIndexOf("/") + 1).toLowerCase();
  return inHome("seats", `${sha256(secret).toString("hex").slice(0, 32)}.json`);
}

function seatsAt(url: string): KeptSeat[] {
  const text =
    existsSync(seatsPath(url)) &&
    readText(seatsPath(url), { noun: "a list of seats", megabytes: 1 });
  const seats = v.safeParse(v.pipe(v.string(), v.parseJson(), v.array(KeptSeat)), text);
  return seats.success ? seats.output : [];
}

/** The seat that was taken here under this name, or with none the latest; or else a new one. */
export function seatAt(url: string, name?: string): KeptSeat {
  const kept = seatsAt(url).findLast(
    (seat) => (name ?? seat.name).toLowerCase() === seat.name.toLowerCase(),
  );
  return kept ?? { name: name ?? "Guest", token: freshSeed() };
}

/** A token is kept before it is first sent, so no crash can lose the seat that it takes. */
export function keepSeat(url: string, seat: KeptSeat): void {
  const others = seatsAt(url).filter(({ token }) => token !== seat.token);
  keepFile(seatsPath(url), `${jsonLine([...others, seat])}\n`);
}
