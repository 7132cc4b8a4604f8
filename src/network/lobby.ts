import type { Socket } from "node:net";
import { minBy } from "../../machines/core/lists.ts";
import { sourceOfSocket } from "./source.ts";

/**
 * The connections that have no seat. When it is full, a newcomer is never the one turned away: the
 * address with the most loses its oldest. So idle connections can shut nobody out.
 */
export class Lobby {
  readonly #room: number;
  readonly #sources = new Map<Socket, string>();
  readonly #bySource = new Map<string, Set<Socket>>();

  constructor(room: number) {
    this.#room = room;
  }

  enter(socket: Socket): void {
    if (this.#sources.size >= this.#room) {
      const [oldest] = minBy([...this.#bySource.values()], ({ size }) => -size);
      this.leave(oldest);
      oldest.destroy();
    }
    const source = sourceOfSocket(socket);
    this.#sources.set(socket, source);
    this.#bySource.set(source, (this.#bySource.get(source) ?? new Set()).add(socket));
    socket.once("close", () => this.leave(socket));
  }

  leave(socket: Socket): void {
    const source = this.#sources.get(socket) ?? "";
    this.#sources.delete(socket);
    this.#bySource.get(source)?.delete(socket);
    if (this.#bySource.get(source)?.size === 0) this.#bySource.delete(source);
  }
}
