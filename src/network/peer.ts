/** The server's end of one connection. Nothing that the other end does can make it cost much. */

import type { WebSocket } from "ws";
import type { Reason } from "./protocol.ts";
import {
  FINAL,
  MAX_MESSAGE_BYTES,
  PING_MS,
  PROTOCOL,
  parseMessage,
  refusal,
  SILENCE_MS,
} from "./protocol.ts";

export interface PeerListener {
  heard(peer: Peer, message: Partial<Record<string, unknown>>): void;
  left(peer: Peer): void;
}

/** A guest may send this many messages at once, and then so many a second. */
const BURST = 400;
const RATE = 200;

/** One that has stopped reading is dropped. It is sent everything afresh when it returns. */
const MOST_UNSENT_BYTES = 512 * 1024;

const AS_TEXT = { binary: false };

export class Peer {
  /** The device that it is from, or the network or proxy that hides that. */
  readonly source: string;
  /** To be called once it has a seat, so that it is not dropped to make room for others. */
  readonly seated: () => void;
  readonly #socket: WebSocket;
  #heardAt = performance.now();
  #askedAt = 0;
  #allowance = BURST;

  constructor(socket: WebSocket, source: string, listener: PeerListener & { seated(): void }) {
    [this.#socket, this.source, this.seated] = [socket, source, listener.seated];
    socket.on("close", () => listener.left(this));
    // The library has closed the connection, with the standard code for what was wrong.
    socket.on("error", () => {});
    // The library answers a ping by itself, and those answers could pile up too.
    socket.on("ping", () => this.#mayTalk() && this.#isReading());
    socket.on("pong", () => this.#mayTalk());
    socket.on("message", (data: Buffer) => {
      if (!this.#mayTalk()) return;
      if (data.length > MAX_MESSAGE_BYTES) return this.refuse("too-large");
      const message = parseMessage(String(data));
      if (message.type === "ping") this.send({ type: "pong" });
      else if (message.type === "hello" && message.protocol !== PROTOCOL)
        this.refuse("wrong-version");
      else listener.heard(this, message);
    });
  }

  get isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  send(message: object): void {
    this.sendBytes(encoded(message));
  }

  /** For a message that goes to many, and so is encoded only once. */
  sendBytes(bytes: Buffer): void {
    if (this.#isReading()) this.#socket.send(bytes, AS_TEXT);
  }

  refuse(reason: Reason): void {
    this.send(refusal(reason));
    if (FINAL.includes(reason)) this.#socket.close();
  }

  drop(): void {
    this.#socket.terminate();
  }

  /**
   * Drops a peer that is silent even when asked. A hidden tab may run its timers only once a minute,
   * but its browser answers a ping with no script.
   */
  check(): void {
    const now = performance.now();
    if (now - this.#heardAt > SILENCE_MS && this.#askedAt > this.#heardAt) this.drop();
    else if (now - this.#heardAt > PING_MS && this.isOpen) {
      this.#askedAt = now;
      this.#socket.ping();
    }
  }

  #isReading(): boolean {
    if (this.#socket.bufferedAmount > MOST_UNSENT_BYTES) this.drop();
    return this.isOpen;
  }

  #mayTalk(): boolean {
    const now = performance.now();
    this.#allowance = Math.min(BURST, this.#allowance + ((now - this.#heardAt) * RATE) / 1000) - 1;
    this.#heardAt = now;
    if (this.#allowance >= 0) return this.isOpen;
    this.refuse("too-fast");
    this.drop();
    return false;
  }
}

export function encoded(message: object): Buffer {
  return Buffer.from(JSON.stringify(message));
}
