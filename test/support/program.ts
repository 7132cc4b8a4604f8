import { execFile, spawn, spawnSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const inProject = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The program under test: the one in `dist`, unless scripts/installed.ts has installed one. */
export const BIN = process.env.PARLOR_BIN ?? inProject("dist/parlor.cjs");

// Every program that a test starts inherits this, and so leaves the user's own cache alone.
process.env.PARLOR_CACHE = inProject("node_modules/.cache/parlor");

export function scratchFolder() {
  return mkdtempSync(join(tmpdir(), "parlor-"));
}

/** Extra certificates slow every start of Node, and would blur any timing. */
export function environment(extra = {}) {
  const { NODE_EXTRA_CA_CERTS: _, ...inherited } = process.env;
  return { ...inherited, ...extra };
}

export function words(command: string | string[]) {
  return typeof command === "string" ? command.split(" ").filter(Boolean) : command;
}

/** Runs the built program to its end in line mode. */
export function parlor(command: string | string[], input = "", env = {}, cwd?: string) {
  const options = {
    input,
    cwd,
    env: environment(env),
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...words(command)], options);
  return { status, stdout, stderr };
}

/** The same, for a test that must go on serving meanwhile. */
export function parlorAside(command: string) {
  return new Promise((resolve) => {
    const child = execFile(
      process.execPath,
      [BIN, ...words(command)],
      { env: environment() },
      (_, stdout, stderr) => resolve({ status: child.exitCode, stdout, stderr }),
    );
    child.stdin.end();
  });
}

/** The lines of JSON that a command prints. */
export function states(command: string | string[], input = "") {
  const { status, stdout, stderr } = parlor([...words(command), "--json"], input);
  if (status !== 0) throw new Error(stderr);
  return stdout.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));
}

/** A running `--json` game, to talk to a line at a time. */
export async function converse(command: string | string[]) {
  const child = spawn(process.execPath, [BIN, ...words(command), "--json"], { env: environment() });
  const exited = new Promise((resolve) => child.on("close", resolve));
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  child.stdin.on("error", () => {});
  /** The next state, or nothing if the program has gone. */
  const next = async () => {
    const { value } = await lines.next();
    return value?.endsWith("}") ? JSON.parse(value) : undefined;
  };
  return {
    child,
    exited,
    next,
    first: await next(),
    say(line: string) {
      child.stdin.write(`${line}\n`);
      return next();
    },
    end() {
      child.stdin.end();
      return exited;
    },
  };
}
/** Tests listen on loopback alone, on any free port. */
export const LOOPBACK = "--listen 127.0.0.1 --port 0";
