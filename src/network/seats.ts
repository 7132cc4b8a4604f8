/** The seats that this terminal has taken elsewhere. Their tokens are kept here, and in no save. */

import { existsSync } from "node:fs";
import * as v from "valibot";
import { HexSchema } from "../../machines/core/network.ts";
import { freshSeed } from "../lib/random.ts";
import { sha256 } from "../lib/sha256.ts";
import { jsonLine } from "../lib/text.ts";
import { inHome } from "../storage/home.ts";
import { readText } from "../storage/text-file.ts";
import { keepFile } from "../storage/whole-file.ts";

const KeptSeat = v.object({ name: v.string(), token: HexSchema, save: v.optional(v.string()) });

export type KeptSeat = v.InferOutput<typeof KeptSeat>;

/** A game is known by its secret, so a seat outlasts a change of address. */
function seatsPath(url: string): string {
  const secret = url.slice(url.lastIndexOf("/") + 1).toLowerCase();
  return inHome("seats", `${sha256(secret).toString("hex").slice(0, 32)}.json`);
}

export function seatsAt(url: string): KeptSeat[] {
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

/** What a log keeps of a token: enough to know it again, and no use to anyone else. */
export function keyOfToken(token: string): string {
  return sha256(token).toString("hex");
}
