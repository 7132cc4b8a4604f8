import { execFileSync, spawnSync } from "node:child_process";
import { spawn } from "@lydell/node-pty";
import { range } from "../../machines/core/lists.ts";
import { BIN, environment, words } from "../support/program.ts";

const FRAME_END = "\x1b[?2026l";

export function quantile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[
    Math.min(values.length - 1, Math.floor(values.length * share))
  ];
}

export async function timed(work: () => unknown) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** The median time of each job. They take turns, so that a busy moment slows them all alike. */
export async function medians(rounds: number, jobs: Record<string, () => Promise<number>>) {
  const times = Object.fromEntries(Object.keys(jobs).map((name) => [name, [] as number[]]));
  for (const _ of range(rounds)) {
    for (const [name, job] of Object.entries(jobs)) times[name].push(await job());
  }
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, quantile(all, 0.5)]));
}

export function report(what: string, value: number, unit: string, most?: number) {
  const verdict =
    most === undefined ? "" : `${value <= most ? "within" : "OVER  "} ${most} ${unit}`;
  console.log(
    `  ${what.padEnd(58)}${value.toFixed(value < 100 ? 1 : 0).padStart(7)} ${unit.padEnd(4)}${verdict}`,
  );
}

/** The time for Node to run to its end. */
export function nodeTime(args: string[], input = "", env = {}) {
  return timed(() => {
    const { status, stderr } = spawnSync(process.execPath, args, {
      input,
      env: environment(env),
      maxBuffer: 2 ** 30,
    });
    if (status !== 0) throw new Error(String(stderr));
  });
}

export const lineTime = (command, input = "", env = {}) =>
  nodeTime([BIN, ...words(command)], input, env);

/** A program in a pseudo-terminal with no emulator behind it, which would add its own time. */
export async function watch(
  args: string[],
  { columns = 80, rows = 24, env = {}, marker = FRAME_END } = {},
) {
  const began = performance.now();
  const pty = spawn(process.execPath, args, {
    cols: columns,
    rows,
    name: "xterm-256color",
    env: environment(env),
  });
  let waiting = { text: marker, done() {} };
  let seen = "";
  pty.onData((data) => {
    seen += data;
    const at = seen.indexOf(waiting.text);
    if (at >= 0 && seen.includes(marker, at)) waiting.done();
  });
  const exited = new Promise((resolve) => pty.onExit(resolve));
  const frame = (text = marker) =>
    new Promise<void>((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new Error(`No frame from ${args.join(" ")} after: ${seen}`)),
        60_000,
      );
      seen = "";
      waiting = { text, done: () => resolve(clearTimeout(timer)) };
    });
  await frame();
  return {
    firstFrame: performance.now() - began,
    /** The time from some keys to the end of the next frame, or of the next that shows `text`. */
    press: (keys: string, text?: string) =>
      timed(() => Promise.all([frame(text), pty.write(keys)])),
    /** A column of `ps`, such as "rss". */
    ps: (column: string) =>
      execFileSync("ps", ["-o", `${column}=`, "-p", String(pty.pid)], { encoding: "utf8" }).trim(),
    pid: pty.pid,
    /** What it has written since the last press. */
    shown: () => seen,
    /** The program exits in good order, and so leaves its code cache as a player's would. */
    stop() {
      pty.kill("SIGTERM");
      return exited;
    },
  };
}

export const watchParlor = (command, options = {}) => watch([BIN, ...words(command)], options);

export async function firstFrame(started: ReturnType<typeof watch>) {
  const program = await started;
  await program.stop();
  return program.firstFrame;
}
