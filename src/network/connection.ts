/** A guest's end, in a terminal or on a phone. It comes back by itself whenever it is cut. */

import ReconnectingSocket from "partysocket/ws";
import type { Reason } from "./protocol.ts";
import { FINAL, isReason, PING_MS, PROTOCOL, parseMessage, SILENCE_MS } from "./protocol.ts";

export interface ConnectionListener {
  /** The server has answered, for the first time or again. */
  opened(): void;
  heard(message: Partial<Record<string, unknown>>): void;
  /** With a `reason`, it is over for good. */
  lost(reason?: Reason): void;
}

export function socketUrl(url: string): string {
  return url.replace(/^http/, "ws");
}

export class Connection {
  readonly #socket: ReconnectingSocket;
  readonly #timer: ReturnType<typeof setInterval>;
  #heardAt = Date.now();
  #isOpen = false;
  #wasEverOpen = false;

  /** Node 20 has no `WebSocket` of its own, so there one is passed in. */
  constructor(url: string, listener: ConnectionListener, WebSocket?: unknown) {
    this.#socket = new ReconnectingSocket(socketUrl(url), [], {
      WebSocket,
      // A whole room loses touch at once, and should not all come back at once.
      minReconnectionDelay: 150 + 300 * Math.random(),
      maxReconnectionDelay: 2000,
      // A claim or a shot is never sent late: whoever reconnects works out afresh what to say.
      maxEnqueuedMessages: 0,
    });
    this.#socket.onmessage = ({ data }) => this.#hear(parseMessage(String(data)), listener);
    this.#socket.onclose = () => {
      const wasOpen = this.#isOpen;
      this.#isOpen = false;
      if (wasOpen) listener.lost();
    };
    this.#timer = setInterval(() => this.check(), PING_MS);
  }

  send(message: object): void {
    this.#socket.send(JSON.stringify(message));
  }

  /** A link that has died says nothing, so it has to be asked. */
  check(): void {
    if (!this.#isOpen) return;
    if (Date.now() - this.#heardAt > SILENCE_MS) this.reconnect();
    else this.send({ type: "ping" });
  }

  reconnect(): void {
    this.#socket.reconnect();
  }

  close(): void {
    this.#isOpen = false;
    clearInterval(this.#timer);
    this.#socket.onmessage = null;
    this.#socket.close();
  }

  #hear(message: Partial<Record<string, unknown>>, listener: ConnectionListener): void {
    const { type, reason, protocol } = message;
    this.#heardAt = Date.now();
    const refused = type === "refused" && isReason(reason) ? reason : undefined;
    const final = type === "welcome" && protocol !== PROTOCOL ? "wrong-version" : refused;
    // Another game may have the port for a while, and the one that was here can still come back.
    if (final === "wrong-url" && this.#wasEverOpen) return;
    if (final && FINAL.includes(final)) {
      this.close();
      listener.lost(final);
    } else if (type === "welcome") {
      this.#isOpen = this.#wasEverOpen = true;
      listener.opened();
    } else if (type !== "pong") listener.heard(message);
  }
}
