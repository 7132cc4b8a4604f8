import * as fs from "node:fs";
import { rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { converse, parlor, scratchFolder, states } from "../support/program.ts";

const inHome = (name = ""): string => join(`${process.env.PARLOR_HOME}`, name);
const read = (path: string): string => fs.readFileSync(path, "utf8");
const callsIn = (path: string): number[] => states(["resume", path])[0].calls;

function replace(path: string, text: string): void {
  fs.writeFileSync(`${path}.new`, text);
  fs.renameSync(`${path}.new`, path);
}

function backUpAndWrite(path: string, text: string): void {
  fs.renameSync(path, `${path}~`);
  fs.writeFileSync(path, text);
}

const WAYS_TO_WRITE: [string, (path: string, text: string) => void][] = [
  ["in place", fs.writeFileSync],
  ["by renaming a new file", replace],
  ["after renaming the old file", backUpAndWrite],
];

// A long save is watched by its times, and a short one by its bytes.
describe.each([
  ["short", 0],
  ["long", 100_000],
])("a %s save in play", (_, blankLines) => {
  /** A game in which 1 and 2 have been called. */
  async function playing() {
    const path = inHome("game.jsonl");
    parlor(["bingo", "--save", path], "1\n");
    fs.appendFileSync(path, "\n".repeat(blankLines));
    const game = await converse(["resume", path]);
    onTestFinished(() => void game.child.kill());
    let errors = "";
    game.child.stderr.on("data", (text) => {
      errors += text;
    });
    await game.say("2");
    // A reader runs beside the writer, and lets the clock of the file system tick.
    expect(parlor(["replay", path]).status).toBe(0);
    return { game, path, errors: () => errors };
  }

  test.each(WAYS_TO_WRITE)("goes on, still locked, if written the same %s", async (_, write) => {
    const { game, path } = await playing();
    write(path, read(path));
    await game.say("3");
    expect(parlor(["resume", path]).stderr).toContain("open in another terminal");
    await game.say("4");
    expect(await game.end()).toBe(0);
    expect(callsIn(path)).toEqual([1, 2, 3, 4]);
  });

  test.each(WAYS_TO_WRITE)("refuses a turn, and loses none, if edited %s", async (_, write) => {
    const { game, path, errors } = await playing();
    const edited = read(path).replace('"ball":1}', '"ball":3}');
    write(path, edited);
    await game.say("3");
    expect(await game.end()).toBe(1);
    expect(errors()).toMatch(/game\.jsonl was changed by another.*game-as-played\.jsonl/);
    expect(read(path)).toBe(edited);
    expect(callsIn("game-as-played")).toEqual([1, 2]);
  });

  test("is written again if it is moved, whatever is done to the moved file", async () => {
    const { game, path } = await playing();
    fs.renameSync(path, inHome("moved"));
    fs.writeFileSync(inHome("moved"), "mine now");
    await game.say("3");
    expect(await game.end()).toBe(0);
    expect(callsIn(path)).toEqual([1, 2, 3]);
    expect(read(inHome("moved"))).toBe("mine now");
  });

  test("is left to a second writer who opened its replacement", async () => {
    const { game, path, errors } = await playing();
    replace(path, read(path));
    const second = await converse(["resume", path]);
    await game.say("3");
    await second.say("4");
    expect([await game.end(), await second.end()]).toEqual([1, 0]);
    expect(errors()).toContain("open in another terminal");
    expect(callsIn(path)).toEqual([1, 2, 4]);
  });
});

describe("last played", () => {
  const names = (): string[] => states("saves").map(({ name }) => name);

  /** Writes a save whose last record has this time. Its other records are older than any. */
  function saveAt(name: string, time: string, spoil = (text: string) => text): void {
    const path = inHome(`${name}.jsonl`);
    parlor(["bingo", "--save", path], "1\n");
    const old = read(path).replace(/"at":"[^"]*"/g, '"at":"2001-01-01T00:00:00.000Z"');
    const record = { at: time, turn: [{ type: "called", ball: 2 }] };
    fs.writeFileSync(path, spoil(`${old}${JSON.stringify(record)}\n`));
  }

  test("follows the instant of the last record, and not the time of the file", () => {
    saveAt("new", "2020-01-01T09:00:00-05:00", (text) => `${text}{"at":"2030-01-01T00:00:00Z","tu`);
    saveAt("long", "2020-01-01T13:00:00Z", (text) => text.replace(/}\n$/, `${" ".repeat(5e4)}}\n`));
    saveAt("damaged", "2020-01-01T12:00:00Z", (text) => `${text}oops\n`);
    saveAt("old", "2020-01-01T20:00:00+09");
    expect(names()).toEqual(["new", "long", "damaged", "old"]);
    parlor("resume", "3\n");
    expect(callsIn("new")).toEqual([1, 2, 3]);
  });

  test("is the time of the file where no record can be read", () => {
    saveAt("game", "2020-01-01T12:00:00Z");
    fs.writeFileSync(inHome("wiped.jsonl"), Buffer.alloc(5000));
    expect(names()).toEqual(["wiped", "game"]);
  });

  test.each([
    ["2020-06-01T12:00:00+01", "2020-06-01 11:00:00"],
    ["2020-06-01 12:00:00.5 -0130", "2020-06-01 13:30:00"],
    ["2020-06-01T12:00:00.123456789 +01:00", "2020-06-01 11:00:00"],
    ["2020-06-01 12:00:00Z", "2020-06-01 12:00:00"],
    ["2021-02-31T12:00:00.000Z", "2021-03-03 12:00:00"],
    ["0020-06-01 12:00:00+01", "0020-06-01 11:00:00"],
    ["9999-12-31T23:00:00-02", "+010000-01-01 01:00:00"],
  ])("can be %s", (time, shown) => {
    saveAt("game", time);
    expect(states("saves")[0].at).toContain(shown.replace(" ", "T"));
    expect(parlor("replay --timeline", "", { TZ: "UTC" }).stdout).toContain(shown);
  });
});

test("a bare resume, replay or list of winners finds a game that was saved elsewhere", async () => {
  const path = join(scratchFolder(), "evening");
  states("bingo host", "1\n");
  const evening = await converse(`bingo host --save ${path}`);
  await evening.say("7 22");
  evening.child.kill("SIGKILL");
  await evening.exited;
  for (const command of ["resume", "replay"]) expect(states(command)[0].calls).toEqual([7, 22]);
  expect(parlor("bingo winners").stdout).toContain("From evening");
  expect(states("saves")).toHaveLength(1);
  rmSync(dirname(path), { recursive: true });
  expect(parlor("resume").stderr).toContain(`${path} is no longer there`);
});
