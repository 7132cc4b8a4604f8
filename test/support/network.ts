import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { connect, createServer, type Socket } from "node:net";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { BIN, environment, scratchFolder, words } from "./program.ts";

/**
 * A `--json` program that also speaks unasked. Each has a home of its own unless it is given one.
 */
export async function running(command: string | string[], home = scratchFolder()) {
  const env = environment({ PARLOR_HOME: home });
  const child = spawn(process.execPath, [BIN, ...words(command), "--json"], { env });
  const exited = new Promise((resolve) => child.on("close", resolve));
  const states = [];
  let stderr = "";
  child.stderr.on("data", (data) => (stderr += data));
  child.stdin.on("error", () => {});
  createInterface({ input: child.stdout }).on(
    "line",
    (line) => line.endsWith("}") && states.push(JSON.parse(line)),
  );
  const kill = () => Promise.all([exited, child.kill("SIGKILL")]);
  onTestFinished(() => kill().then(() => rmSync(home, { recursive: true, force: true })));

  /** The latest state, once it is as wanted; or with `since`, the first such after so many. */
  const until = (wanted, since?: number) =>
    vi.waitFor(
      () => {
        const state = states.slice(since ?? -1).find(wanted);
        if (!state)
          throw new Error(`Never ${wanted}, in ${JSON.stringify(states.at(-1))} ${stderr}`);
        return state;
      },
      { timeout: 15_000, interval: 2 },
    );
  await until(() => true);
  return {
    home,
    states,
    exited,
    kill,
    until,
    stderr: () => stderr,
    state: () => states.at(-1),
    write: (line: string) => child.stdin.write(`${line}\n`),
    /** Types a line, and waits for a state after it that is as wanted. */
    say(line: string, wanted = (_) => true) {
      const since = states.length;
      child.stdin.write(`${line}\n`);
      return until(wanted, since);
    },
  };
}

/** A bare connection to a test's own server, which keeps all that it is sent. */
export async function wire(url: string, options = {}) {
  const socket = new WebSocket(url.replace(/^http/, "ws"), options);
  const texts: string[] = [];
  const unread = [];
  socket.on("message", (data) => {
    texts.push(String(data));
    unread.push(JSON.parse(String(data)));
  });
  socket.on("error", () => {});
  const closed = new Promise((resolve) => socket.on("close", resolve));
  onTestFinished(() => socket.terminate());
  await once(socket, "open");
  return {
    socket,
    texts,
    closed,
    send: (message) => socket.send(typeof message === "string" ? message : JSON.stringify(message)),
    /** The first message of some type that has not been read yet. */
    next: (type: string) =>
      vi.waitFor(
        () => {
          const at = unread.findIndex((message) => message.type === type);
          if (at < 0) throw new Error(`No ${type} in ${texts.slice(-5)}`);
          return unread.splice(at, 1)[0];
        },
        { timeout: 10_000, interval: 2 },
      ),
  };
}

export const tokenOf = (number: number) => String(number).padStart(32, "0");

/**
 * A relay to a test's own server. A cut loses whatever it is carrying, which it holds for a moment.
 */
export function unreliableLink() {
  const sockets = new Set<Socket>();
  const cut = () => {
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  };
  let [isSilent, handshakeMs] = [false, 0];
  async function to(url: string) {
    const relay = createServer((near) => {
      const began = performance.now();
      const far = connect(Number(new URL(url).port), "127.0.0.1");
      for (const [from, onto] of [
        [near, far],
        [far, near],
      ]) {
        sockets.add(from);
        // A close waits in line too, or it would overtake the last of the data.
        let line = Promise.resolve();
        const pass = (act) => {
          line = line
            .then(() => sleep(Math.max(1, began + handshakeMs - performance.now())))
            .then(act);
        };
        from.on("data", (data) => isSilent || pass(() => onto.write(data)));
        from.on("close", () => pass(() => onto.destroySoon())).on("error", () => {});
      }
    });
    await once(relay.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => {
      relay.close();
      cut();
    });
    return url.replace(/:\d+/, `:${relay.address().port}`);
  }
  return {
    to,
    cut,
    /** A silent link swallows everything, and tells neither end. */
    silence: (on: boolean) => (isSilent = on),
    slowHandshakes: (ms: number) => (handshakeMs = ms),
  };
}
