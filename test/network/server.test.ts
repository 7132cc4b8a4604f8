import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { encoded } from "../../src/network/peer.ts";
import { Server } from "../../src/network/server.ts";
import { wire } from "../support/network.ts";

test("a guest that stops reading is dropped, and one that reads is not", async () => {
  const service = { game: "test", about: {}, mostConnections: 5, page: () => "" };
  const server = await Server.open(service, { listen: "127.0.0.1", port: 0 });
  onTestFinished(() => server.close());
  const peers = new Map();
  server.serve({
    heard: (peer, { type }) => peers.set(type, peer).get(type).send({ type }),
    left() {},
  });
  const [stalled, reading] = [await wire(server.url), await wire(server.url)];
  for (const [type, guest] of Object.entries({ stalled, reading })) {
    guest.send({ type });
    await guest.next(type);
  }
  stalled.socket.pause();

  // The system's own buffers take several megabytes first.
  const bytes = encoded({ type: "filler", text: "x".repeat(20_000) });
  for (let sent = 0; sent < 3000 && peers.get("stalled").isOpen; sent++) {
    for (const peer of peers.values()) peer.sendBytes(bytes);
    await nextTurn();
  }
  expect([...peers.values()].map(({ isOpen }) => isOpen)).toEqual([false, true]);
});
