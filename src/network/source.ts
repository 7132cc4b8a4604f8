/** Which device a connection is from, as far as its address tells. */

import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";

export const THIS_COMPUTER = "this computer";

export function sourceOfSocket({ remoteAddress = "", localAddress }: Socket): string {
  return remoteAddress === localAddress ? THIS_COMPUTER : remoteAddress;
}

/**
 * Anyone can write `X-Forwarded-For`, so it is believed only from a proxy on this computer, and
 * only its last address, which that proxy added.
 */
export function sourceOfRequest({ socket, headers }: IncomingMessage, hasProxy: boolean): string {
  const source = sourceOfSocket(socket);
  const forwarded = `${headers["x-forwarded-for"] ?? ""}`.split(",").at(-1)?.trim();
  return (hasProxy && source === THIS_COMPUTER && forwarded) || source;
}
