/** Reaching a game from a terminal. */

import { WebSocket } from "ws";
import { MEGABYTE } from "../storage/files.ts";
import { Connection, type ConnectionListener } from "./connection.ts";
import { PATIENCE_MS } from "./protocol.ts";

export class GuardedSocket extends WebSocket {
  constructor(url: string) {
    super(url, {
      // The most that a server has to say at once: a thousand calls with their answers.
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
