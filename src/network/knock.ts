/** Asking what is being played at a URL, and saying why when that fails. */

import type { IncomingMessage } from "node:http";
import { errorCode, Problem } from "../lib/errors.ts";
import { clip, printable } from "../lib/text.ts";
import { GuardedSocket } from "./client.ts";
import { socketUrl } from "./connection.ts";
import type { Welcome } from "./protocol.ts";
import { isReason, PATIENCE_MS, PROTOCOL, parseMessage, REFUSALS } from "./protocol.ts";

/** It takes no seat. */
export async function knock(url: string): Promise<Welcome> {
  const { type, protocol, game, about, reason } = parseMessage(await firstMessageAt(url));
  if (type !== "welcome") throw new Problem(REFUSALS[isReason(reason) ? reason : "wrong-url"]);
  if (protocol !== PROTOCOL) throw new Problem(REFUSALS["wrong-version"]);
  return { type, protocol, game: String(game), about };
}

function firstMessageAt(url: string): Promise<string> {
  const socket = new GuardedSocket(socketUrl(url));
  const { host } = new URL(url);
  return new Promise<string>((resolve, reject) => {
    const fail = (why: string): void => reject(new Problem(why));
    const mute = (): void =>
      fail(`${host} took the connection, but no game answered on it. Try again.`);
    socket
      .on("open", () => setTimeout(mute, PATIENCE_MS).unref())
      .on("message", (data) => resolve(String(data)))
      .on("unexpected-response", (_, response) => fail(explainResponse(host, response)))
      .on("error", (error) => fail(explainError(host, error)))
      .on("close", mute);
  }).finally(() => socket.terminate());
}

/** Parlor itself takes every WebSocket, so any other answer means that something stands between. */
function explainResponse(host: string, { statusCode = 0, headers }: IncomingMessage): string {
  const answered = `${host} answered ${statusCode}`;
  if (statusCode >= 500)
    return `${answered}: a proxy or tunnel is there, but cannot reach the game. Ask the host to see that Parlor is running, on the port that it passes on to.`;
  if (statusCode >= 300 && statusCode < 400) {
    const target = clip(printable(headers.location ?? "another address"), 200);
    return `${answered}, a redirect to ${target}. If you trust that address, join there.`;
  }
  if (statusCode === 404) return `${answered}. ${REFUSALS["wrong-url"]}`;
  if ([401, 403, 407, 429].includes(statusCode))
    return `${answered}: a proxy or tunnel there does not let you in. Ask the host to open it.`;
  return `${answered}, and did not upgrade to a WebSocket. If that is the host's proxy, it must pass WebSockets on.`;
}

function explainError(host: string, error: Error): string {
  const code = errorCode(error) ?? "";
  const cause = printable(error.message);
  // These are OpenSSL's names for a certificate that it does not accept, and Node's own.
  if (/CERT|UNABLE_TO_VERIFY|INVALID_(?:CA|PURPOSE)/.test(code))
    return `The certificate of ${host} cannot be trusted: ${clip(cause, 100)}. The host must mend it. If it is their own, name its file in NODE_EXTRA_CA_CERTS.`;
  if (code === "EPROTO" || code.startsWith("ERR_SSL"))
    return `${host} does not speak HTTPS. Try the URL with http:// in front.`;
  if (code === "ENOTFOUND" || code === "EAI_AGAIN")
    return `The name ${host} cannot be found. Check it, and that this computer is on a network.`;
  if (code === "ECONNRESET")
    return `${host} hung up without an answer. If it wants HTTPS, put https:// in front; or try again.`;
  if (code.startsWith("HPE_") || code.startsWith("WS_") || cause.startsWith("Invalid"))
    return `Something answers at ${host}, but it is not Parlor. Check the address and its port.`;
  if (/timed out/.test(cause))
    return `Nobody answers at ${host} within ${PATIENCE_MS / 1000} seconds. The link is too slow, or this computer is not on the game's network.`;
  return `Nobody answers at ${host}. The game is closed or has not begun, or this computer is not on its network.`;
}
