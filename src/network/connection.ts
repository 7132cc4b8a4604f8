/** A guest's end, in a terminal or on a phone. It comes back by itself whenever it is cut. */

import ReconnectingSocket from "partysocket/ws";
import type { Reason } from "./protocol.ts";
import { FINAL, isReason, PATIENCE_MS, PING_MS, PROTOCOL, parseMessage } from "./protocol.ts";

export interface ConnectionListener {
  /** The server has answered, for the first time or again. */
  opened(): void;
  heard(message: Partial<Record<string, unknown>>): void;
  /** With a `reason`, it is over for good. */
  lost(reason?: Reason): void;
  /** Another game answers at the address. It goes on trying, since the one that was there may return. */
  displaced?(): void;
}

export function socketUrl(url: string): string {
  return url.replace(/^http/, "ws");
}

/**
 * Firefox holds a WebSocket back by up to a minute once attempts at its address have failed. So a
 * page that has lost touch asks by plain HTTP, and opens one only when the server is there.
 */
async function serverIsBack(url: string): Promise<void> {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  const { status } = await globalThis.fetch(url, { method: "HEAD", signal: patience.signal });
  if (status >= 500) throw new Error("Only a proxy is there.");
}

export class Connection {
  readonly #socket: ReconnectingSocket;
  readonly #timer: ReturnType<typeof setInterval>;
  /** Runs while the server owes an answer. */
  #deadline?: ReturnType<typeof setTimeout>;
  #isOpen = false;
  #wasEverOpen = false;

  /** Node 20 has no `WebSocket` of its own, so there one is passed in. */
  constructor(url: string, listener: ConnectionListener, WebSocket?: unknown) {
    const whenReachable = async (): Promise<string> => {
      if (!WebSocket && this.#wasEverOpen) await serverIsBack(url);
      return socketUrl(url);
    };
    this.#socket = new ReconnectingSocket(whenReachable, [], {
      WebSocket,
      connectionTimeout: PATIENCE_MS,
      // A whole room loses touch at once, and should not all come back at once.
      minReconnectionDelay: 150 + 300 * Math.random(),
      maxReconnectionDelay: 2000,
      // Whoever reconnects works out afresh what to say.
      maxEnqueuedMessages: 0,
    });
    this.#socket.onmessage = ({ data }) => this.#hear(parseMessage(String(data)), listener);
    this.#socket.onopen = () => this.expectAnswer();
    this.#socket.onclose = () => {
      this.#stopWaiting();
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
    this.send({ type: "ping" });
    this.expectAnswer();
  }

  /**
   * Starts again unless something is heard in time. The time runs from the question, since a hidden
   * tab may have asked nothing for a minute.
   */
  expectAnswer(patience = PATIENCE_MS): void {
    if (patience < PATIENCE_MS) this.#stopWaiting();
    this.#deadline ??= setTimeout(() => this.reconnect(), patience);
  }

  reconnect(): void {
    this.#socket.reconnect();
  }

  close(): void {
    this.#isOpen = false;
    clearInterval(this.#timer);
    this.#stopWaiting();
    this.#socket.onmessage = null;
    this.#socket.close();
  }

  #stopWaiting(): void {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
  }

  #hear(message: Partial<Record<string, unknown>>, listener: ConnectionListener): void {
    const { type, reason, protocol } = message;
    this.#stopWaiting();
    const refused = type === "refused" && isReason(reason) ? reason : undefined;
    const final = type === "welcome" && protocol !== PROTOCOL ? "wrong-version" : refused;

    if (final === "wrong-url" && this.#wasEverOpen) listener.displaced?.();
    else if (final && FINAL.includes(final)) {
      this.close();
      listener.lost(final);
    } else if (type === "welcome") {
      this.#isOpen = this.#wasEverOpen = true;
      listener.opened();
    } else if (type !== "pong") listener.heard(message);
  }
}
