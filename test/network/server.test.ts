import { Server as HttpServer } from "node:http";
import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { range } from "../../machines/core/lists.ts";
import { connect } from "../../src/network/client.ts";
import { encoded } from "../../src/network/peer.ts";
import { Server } from "../../src/network/server.ts";
import { wire } from "../support/network.ts";

const SERVICE = { game: "test", about: {}, mostUnseated: 5, page: () => "" };

test("a guest that stops reading is dropped, and one that reads is not", async () => {
  const server = await Server.open(SERVICE, { listen: "127.0.0.1", port: 0 });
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

function fakeClock(...toFake) {
  vi.useFakeTimers({ toFake });
  onTestFinished(() => vi.useRealTimers());
}

test("a hidden tab, which only answers pings, is kept; one that answers nothing is not", async () => {
  fakeClock("setInterval", "clearInterval", "performance");
  const server = await Server.open(SERVICE, { listen: "127.0.0.1", port: 0 });
  onTestFinished(() => server.close());
  const [hidden, dead] = [await wire(server.url), await wire(server.url, { autoPong: false })];
  for (const _ of range(20)) {
    vi.advanceTimersByTime(4000);
    // A page that is fetched meanwhile gives a ping and its answer the time to pass.
    await fetch(server.url).then((response) => response.text());
  }
  await dead.closed;
  expect(hidden.socket.readyState).toBe(hidden.socket.OPEN);
});

test("a page whose timers fire once a minute does not take its own silence for the server's", async () => {
  const server = await Server.open(SERVICE, { listen: "127.0.0.1", port: 0 });
  onTestFinished(() => server.close());
  server.serve({ heard: (peer, message) => peer.send(message), left() {} });
  const listener = { opened: vi.fn(), heard: vi.fn(), lost: vi.fn() };
  const connection = connect(server.url, listener);
  onTestFinished(() => connection.close());
  await vi.waitFor(() => expect(listener.opened).toHaveBeenCalled());
  fakeClock("Date", "performance");
  vi.advanceTimersByTime(60_000);
  connection.check();
  connection.send({ type: "echo" });
  await vi.waitFor(() => expect(listener.heard).toHaveBeenCalled());
  expect(listener.lost).not.toHaveBeenCalled();
});

test("the usual port is given up for any other if the system has reserved it", async () => {
  const listen = vi.spyOn(HttpServer.prototype, "listen").mockImplementationOnce(function () {
    process.nextTick(() => this.emit("error", Object.assign(new Error(), { code: "EACCES" })));
    return this;
  });
  onTestFinished(() => listen.mockRestore());
  const server = await Server.open(SERVICE, { listen: "127.0.0.1" });
  onTestFinished(() => server.close());
  expect(listen.mock.calls.map(([{ port }]) => port)).toEqual([7575, 0]);
});
