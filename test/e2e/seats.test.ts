import { once } from "node:events";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { range } from "../../machines/core/lists.ts";
import { tokenOf, wire } from "../support/network.ts";
import { hosting, joining, seated } from "../support/room.ts";

/** Asks for seats, fifty at a time, until one is refused. */
async function grab(url: string, { keep, ...options }) {
  const sockets = [];
  const take = async (number) => {
    const socket = new WebSocket(url.replace(/^http/, "ws"), options);
    sockets.push(socket.on("error", () => {}));
    await once(socket, "open");
    socket.send(JSON.stringify({ type: "hello", protocol: 1, token: tokenOf(number), name: "x" }));
    const answer = await new Promise((resolve) =>
      socket.on("message", (data) => /"seat"|"refused"/.test(data) && resolve(JSON.parse(data))),
    );
    if (!keep) socket.terminate();
    return answer.reason ?? [];
  };
  for (const batch of range(30)) {
    const [reason] = (await Promise.all(range(50, 1000 + 50 * batch).map(take))).flat();
    if (reason) return { reason, sockets };
  }
  return { sockets };
}

// Only Linux answers on every loopback address without being told to.
const onLinux = test.runIf(process.platform === "linux");

onLinux(
  "a device that takes seats and drops them is stopped, and the host clears them at once",
  async () => {
    const { host, url } = await hosting();
    const bo = await joining(url, "Bo");
    const { cards } = bo.state();
    await bo.kill();
    expect((await grab(url, { keep: false, localAddress: "127.0.0.2" })).reason).toBe(
      "too-many-seats",
    );
    await joining(url, "Ana");
    await host.until(({ room }) => room.players.filter(({ connected }) => connected).length === 1);
    expect(host.state().room.players.length).toBeLessThan(700);
    await host.say("remove dropped", ({ room }) => room.players.length === 1);
    expect((await joining(url, "Bo", "", bo.home)).state()).toMatchObject({ name: "Bo", cards });
    await seated(url, 1, "Cy", { localAddress: "127.0.0.2" });
  },
);

test("behind a proxy each device has a share of its own", async () => {
  const { host, url } = await hosting("--public-url https://party.test");
  const [, port] = /port (\d+)/.exec((await host.say("room", ({ message }) => message)).message);
  const direct = `http://127.0.0.1:${port}${new URL(url).pathname}`;
  const from = (address) => ({ headers: { "x-forwarded-for": address } });
  const { reason, sockets } = await grab(direct, { keep: true, ...from("made-up, greedy") });
  expect(reason).toBe("too-many-seats");
  await seated(direct, 1, "Ana", from("greedy, modest"));
  await host.until(({ room }) => room.players.length === 1001);
  for (const socket of sockets) socket.terminate();
});

test("no name is blank, and no two are read alike", async () => {
  const { url } = await hosting();
  const twins = [
    "Ana",
    "A\u200dna",
    "An\u00ada\u2800",
    "\ufeffana\u{e0041}",
    "Ａna",
    "Ana\u034f 2",
  ];
  const names = [];
  for (const [n, name] of twins.entries()) names.push((await seated(url, n + 1, name)).hand.name);
  expect(names).toEqual(["Ana", "Ana 2", "Ana 3", "ana 4", "Ａna 5", "Ana 2 2"]);
  for (const name of ["👩‍🚀", "می‌خواهم"])
    expect((await seated(url, 10 + name.length, name)).hand.name).toBe(name);

  const guest = await wire(url);
  for (const name of ["\u2800", "\u200d\u200c", "\u115f\uffa0", "\u0301", "\ufe0f \u00ad"]) {
    guest.send({ type: "hello", protocol: 1, token: tokenOf(99), name });
    await guest.next("unseated");
  }
});
