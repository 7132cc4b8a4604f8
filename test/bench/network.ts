import { execFileSync, fork, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { cellsOf, makeCell } from "../../machines/battleship/grid.ts";
import { CLASSIC } from "../../machines/battleship/rule-set.ts";
import { range } from "../../machines/core/lists.ts";
import { inHome } from "../../src/storage/home.ts";
import { BIN, environment, LOOPBACK, words } from "../support/program.ts";
import { lineTime, medians, quantile, report, watchParlor } from "./measure.ts";

const URL_IN = /http:\/\/[\d.:]+\/\w*/;
const beside = (name: string) => join(import.meta.dirname, name);

async function crowdAt(url: string, size: number) {
  const crowd = fork(beside("crowd.mjs"), [url, String(size)], { execArgv: [] });
  const [lastCard] = await once(crowd, "message");
  return Object.assign(crowd, { lastCard });
}

async function serverWithCrowd(args: string[], size: number) {
  const server = spawn(process.execPath, args, { env: environment() });
  const [url] = URL_IN.exec(await once(server.stdout, "data"));
  const crowd = await crowdAt(url, size);
  let ball = 0;
  return {
    /** From a line of input to the last guest. Both processes read the same steady clock. */
    async call() {
      await sleep(30);
      const began = process.hrtime.bigint();
      server.stdin.write(`${++ball}\n`);
      const [ended] = await once(crowd, "message");
      return Number(BigInt(ended) - began) / 1e6;
    },
    megabytes: () => Number(execFileSync("ps", ["-o", "rss=", "-p", String(server.pid)])) / 1024,
    stop: () => Promise.all([crowd, server].map((child) => child.kill() && once(child, "exit"))),
  };
}

export async function room() {
  for (const size of [1000, 5000]) {
    const parlor = await serverWithCrowd([BIN, ...words(`bingo host --room ${LOOPBACK}`)], size);
    const bare = await serverWithCrowd([beside("bare-ws.mjs")], size);
    const times = await medians(60, { parlor: parlor.call, bare: bare.call });
    report(`a bare ws broadcast to ${size}`, times.bare, "ms");
    report(
      `a call to the last of ${size} guests, against that`,
      times.parlor / times.bare,
      "×",
      1.3,
    );
    report(`memory with ${size} guests`, parlor.megabytes(), "MB", 250);
    await Promise.all([parlor.stop(), bare.stop()]);
  }

  const host = await watchParlor(`bingo host --room ${LOOPBACK}`);
  const crowd = await crowdAt(URL_IN.exec(host.shown())[0], 1000);
  await sleep(500);
  const frames = [];
  for (const count of range(70, 1)) {
    frames.push(await host.press(" ", `${count} call`));
    await sleep(60);
  }
  report("the host's frame with 1,000 guests, p95", quantile(frames, 0.95), "ms", 16);
  crowd.kill();
  await host.stop();
}

/** Every guest claims at once, and the last of them truly. Each try is a fresh room, with cold code. */
export async function claims() {
  const waits = [];
  for (const _ of range(7)) {
    const host = await watchParlor(`bingo host --room --last-ball ${LOOPBACK}`);
    const crowd = await crowdAt(URL_IN.exec(host.shown())[0], 1001);
    await host.press(`${crowd.lastCard.slice(0, 5).join(" ")}\r`, "5 calls");
    await sleep(300);
    const shown = host.press("", "VALID");
    const verdict = new Promise((resolve) => crowd.on("message", (it) => it.ms && resolve(it)));
    crowd.send("claim");
    const { valid, ms } = await verdict;
    if (!valid) throw new Error("The true claim was refused.");
    waits.push([ms, await shown]);
    crowd.kill();
    await host.stop();
  }
  for (const [n, where] of ["its guest", "the host's screen"].entries())
    report(
      `a true claim behind 1,000 false ones, to ${where}, at worst`,
      Math.max(...waits.map((wait) => wait[n])),
      "ms",
      250,
    );
}

/** Every card has won a blackout after 75 calls, and each is checked. */
export async function ties() {
  const times = {};
  for (const size of [2500, 10_000]) {
    const [csv, save] = [inHome(`${size}.csv`), inHome(`${size}.jsonl`)];
    await lineTime(`bingo cards --count ${size} --csv ${csv}`);
    const lines = ["d ".repeat(75), ...range(size, 1).map((id) => `check ${id} Guest${id}`)];
    const live = await lineTime(
      `bingo host ${csv} --goal blackout --save ${save}`,
      lines.join("\n"),
    );
    times[size] = { live, replay: await lineTime(`replay ${save}`) };
  }
  for (const way of ["live", "replay"]) {
    report(`a tie of 2,500 cards, ${way}`, times[2500][way], "ms");
    report("of 10,000, against that", times[10_000][way] / times[2500][way], "×", 4.5);
  }
}

export async function duel() {
  const answers = [];
  for (const game of range(3)) {
    const inviter = await watchParlor(`battleship --invite ${LOOPBACK}`);
    const [url] = URL_IN.exec(inviter.shown());
    await inviter.press("\r", "Waiting");
    const guest = await watchParlor(`join ${url}`);
    await Promise.all([inviter.press("", "Your turn"), guest.press("\r", "turn")]);
    // Sixteen shots each cannot end a game.
    for (const cell of cellsOf(CLASSIC).slice(16 * game, 16 * game + 16)) {
      for (const side of [inviter, guest]) {
        const name = makeCell(CLASSIC, cell);
        await sleep(40);
        await side.press(name);
        answers.push(await side.press("\r", `You: ${name},`));
      }
    }
    await Promise.all([inviter.stop(), guest.stop()]);
  }
  report("a shot's answer on screen, median", quantile(answers, 0.5), "ms");
  report("a shot's answer on screen, p95", quantile(answers, 0.95), "ms", 25);
}
