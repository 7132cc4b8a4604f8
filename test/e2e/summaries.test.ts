import { mkdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { range } from "../../machines/core/lists.ts";
import { KEY } from "../support/keys.ts";
import { parlor, scratchFolder, states } from "../support/program.ts";
import { onScreen } from "../support/terminal.ts";

const inFolder = (...names) => join(process.env.PARLOR_HOME, ...names);
const index = () => inFolder("summaries", "index");
const everyCell = [..."ABCDEFGHIJ"]
  .flatMap((letter) => range(10, 1).map((n) => letter + n))
  .join("\n");

function results() {
  const save = join(scratchFolder(), "hard.jsonl");
  parlor(`battleship --level hard --save ${save}`);
  const { known } = JSON.parse(readFileSync(save, "utf8").split("\n")[1]).turn[0];
  rmSync(dirname(save), { recursive: true });
  return { known, saves: states("saves"), stats: states("stats"), resumed: states("resume") };
}

test("a long first list, which other threads help to read, is the same as a short one", () => {
  parlor(`battleship --level easy --save ${inFolder("game.jsonl")}`, everyCell);
  const [{ name, path, ...summary }] = states("saves");
  const text = readFileSync(inFolder("game.jsonl"), "utf8");
  for (const n of range(450))
    writeFileSync(inFolder(`${n}.jsonl`), n % 50 ? text : text.replace('"fired"', '"misfired"'));
  const [damaged, whole] = [true, false].map((is) =>
    states("saves").filter(({ status }) => (status === "damaged") === is),
  );
  expect(damaged.map(({ problem }) => problem)).toEqual(
    Array(9).fill(expect.stringContaining("line 3")),
  );
  expect(whole).toMatchObject(Array(442).fill(summary));
});

test.each([
  ["missing", () => rmSync(index())],
  ["cut short", () => writeFileSync(index(), readFileSync(index()).subarray(0, 200))],
  [
    "altered",
    () => writeFileSync(index(), readFileSync(index(), "utf8").replace("playing", "won")),
  ],
  ["a folder", () => [rmSync(index()), mkdirSync(index())]],
])("an index of summaries that is %s changes no result", (_, spoil) => {
  parlor("bingo", "7 8\n");
  parlor("battleship --level easy", everyCell);
  writeFileSync(inFolder("bad.jsonl"), "{");
  const before = results();
  expect([before.known.length, before.saves.length]).toEqual([1, 3]);
  expect(results()).toEqual(before);
  spoil();
  expect(results()).toEqual(before);
});

test("a summary follows its save through play, and an edit that keeps its size and time", () => {
  const path = inFolder("game.jsonl");
  parlor(`bingo --save ${path}`, "7\nu\n");
  expect(states("saves")).toMatchObject([{ length: 0 }]);
  parlor("resume", "8\n");
  expect(states("saves")).toMatchObject([{ length: 1 }]);
  const { atime, mtime } = statSync(path);
  writeFileSync(path, readFileSync(path, "utf8").replace('"ball":8', '"ball":0'));
  utimesSync(path, atime, mtime);
  expect(states("saves")).toMatchObject([{ status: "damaged" }]);
  rmSync(path);
  expect(states("saves")).toEqual([]);
});

test("Ctrl+C is heard while a long save loads", async () => {
  const path = inFolder("long.jsonl");
  parlor(`bingo --save ${path}`, "7 -7\n");
  const lines = readFileSync(path, "utf8").split("\n");
  writeFileSync(path, `${lines.slice(2).join("\n").repeat(300_000)}not a record\n`, { flag: "a" });
  const home = onScreen("");
  onTestFinished(() => home.pty.kill("SIGKILL"));
  await home.until("Continue");
  home.type(`${KEY.down.repeat(2)}\r\x03`);
  expect(await home.exited).toBe(0);
  // Had the load reached its end, it would have noted the damage.
  expect(() => readFileSync(index())).toThrow("ENOENT");
});
