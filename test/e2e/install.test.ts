import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { beforeEach, describe, expect, test } from "vitest";
import { range } from "../../machines/core/lists.ts";
import { noticesFor } from "../../scripts/notices.ts";
import { inHome } from "../../src/storage/home.ts";
import { writeInHome } from "../support/games.ts";
import { BIN, converse, environment, parlor, states } from "../support/program.ts";
import { onScreen } from "../support/terminal.ts";

const BUILDER = process.env.PARLOR_BUILDER;

beforeEach(() => {
  process.env.PARLOR_CACHE = inHome("cache");
});

const caches = () => readdirSync(inHome("cache")).map((name) => inHome("cache", name));

function expectToPlay(env = {}) {
  const { status, stdout, stderr } = parlor("bingo --json", "7\n", env);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toContain('"calls":[7]');
}

/** The environment for a run that does this before Parlor starts. */
const after = (script: string) => ({ NODE_OPTIONS: `-r ${writeInHome("first.cjs", script)}` });

describe("without a cache and then with one", () => {
  test("a game is saved and resumed", () => {
    expectToPlay();
    expect(states("resume")[0].calls).toEqual([7]);
  });

  test("a screen gets a hint from the worker", async () => {
    for (const _ of range(2)) {
      const game = onScreen("battleship --level hard --seed 5");
      await game.until("quit");
      game.type("\r");
      await game.until("Your turn");
      game.type("hint\r");
      await game.until("Best shot");
      game.type("\x03");
      await game.exited;
      expect(caches()).toHaveLength(1);
    }
  });

  test("the example word list is found", () => {
    for (const _ of range(2)) expect(states("bingo --words seaside")[0].cards).toHaveLength(1);
  });

  test("a PDF is printed", () => {
    for (const path of [inHome("first.pdf"), inHome("second.pdf")]) {
      expect(parlor(`bingo cards --count 2 --pdf ${path}`)).toMatchObject({
        status: 0,
        stderr: "",
      });
      expect(readFileSync(path, "latin1")).toMatch(/^%PDF-.*DejaVuSans.*%%EOF\n$/s);
    }
  });
});

test("line mode never runs Ink or React", async () => {
  // Both name their kinds of element as they load.
  const env = after(`
    const named = Symbol.for;
    Symbol.for = (name) => (name.startsWith("react.") && process.exit(42), named(name));`);
  for (const command of [
    "bingo",
    "bingo host",
    "battleship",
    "resume",
    "replay",
    "saves",
    "stats",
  ]) {
    expect(parlor(command, command === "bingo" ? "7\n" : "", env).status, command).toBe(0);
  }
  expect(await onScreen("bingo", { env }).exited).toBe(42);
});

describe("the code cache", () => {
  test("is accepted by V8, even after a screen has run", async () => {
    const env = after(`
      const vm = require("vm");
      vm.Script = class extends vm.Script {
        runInThisContext() {
          if (this.cachedDataRejected === false) process.exit(42);
          return super.runInThisContext();
        }
      };`);
    const game = onScreen("bingo", { env });
    await game.until("quit");
    game.type("\x03");
    expect(await game.exited).not.toBe(42);
    expect(await onScreen("bingo", { env }).exited).toBe(42);
  });

  test("gains the code that a later run needs", async () => {
    parlor("--version");
    const { size } = statSync(caches()[0]);
    const game = await converse("bingo");
    await sleep(1000);
    await game.end();
    expect(statSync(caches()[0]).size).toBeGreaterThan(size);
  });

  test.each<[string, (file: Buffer) => Buffer]>([
    ["empty", () => Buffer.alloc(0)],
    ["cut in its first line", (file) => file.subarray(0, 20)],
    ["cut in its code", (file) => file.subarray(0, file.length / 2)],
    ["overwritten in part", (file) => file.fill(0xa5, 1000, 50_000)],
    ["wrong by a bit", (file) => file.fill(file[9000] ^ 1, 9000, 9001)],
  ])("is replaced when it is %s", (_, damage) => {
    expectToPlay();
    const [path] = caches();
    const damaged = damage(readFileSync(path));
    writeFileSync(path, damaged);
    expectToPlay();
    expect(readFileSync(path).equals(damaged)).toBe(false);
  });

  test.runIf(BUILDER)("of another Node is not used, even under this one's name", () => {
    execFileSync(BUILDER, [BIN, "bingo"], { env: environment(), input: "" });
    const [theirs] = caches();
    expectToPlay();
    const [ours] = caches().filter((path) => path !== theirs);
    writeFileSync(ours, readFileSync(theirs));
    expectToPlay();
    expect(readFileSync(ours).equals(readFileSync(theirs))).toBe(false);
  });

  test("is done without where its folder cannot be made", () => {
    expectToPlay({ PARLOR_CACHE: join(writeInHome("a-file", ""), "cache") });
  });

  test("leaves nothing behind where there is no room for it", () => {
    const args = ["-c", 'ulimit -f 64; "$@" bingo', "-", process.execPath, BIN];
    const run = spawnSync("bash", args, { env: environment(), input: "7\n", encoding: "utf8" });
    expect(run).toMatchObject({ status: 0, stderr: "" });
    expect(caches()).toEqual([]);
  });

  test("clears away its oldest files, and no others", () => {
    mkdirSync(inHome("cache"));
    for (const [age, name] of [...range(20).map((n) => `parlor-pipe-${n}.v8`), "mine"].entries()) {
      utimesSync(writeInHome(`cache/${name}`, ""), 100 - age, 100 - age);
    }
    expectToPlay();
    expect(caches()).toHaveLength(9);
    expect(caches()).toContain(inHome("cache/parlor-pipe-0.v8"));
    expect(caches()).toContain(inHome("cache/mine"));
  });
});

describe("the package", () => {
  test.runIf(BUILDER)("takes under 30 MB with all that it installs", () => {
    const usage = execFileSync("du", ["-sk", join(BIN, "../../..")], { encoding: "utf8" });
    const megabytes = (Number.parseInt(usage, 10) * 1024) / 1e6;
    console.log(`An install takes ${megabytes.toFixed(1)} MB.`);
    expect(megabytes).toBeLessThan(30);
  });

  test("has the notice of a package that is published without one", () => {
    const notices = readFileSync(join(BIN, "../LICENSES.txt"), "utf8");
    expect(notices).toMatch(/yoga-layout.*\s+MIT License\s+Copyright/);
  });

  test("cannot be built with a package that has no notice", () => {
    mkdirSync(inHome("node_modules/bare"), { recursive: true });
    writeInHome("node_modules/bare/package.json", '{ "name": "bare" }');
    expect(() => noticesFor([inHome("node_modules/bare/index.js")])).toThrow("no licence notice");
  });
});
