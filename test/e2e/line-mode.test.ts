import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync, truncateSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { range } from "../../machines/core/lists.ts";
import manifest from "../../package.json";
import { randomStream } from "../../src/lib/random.ts";
import { inHome } from "../../src/storage/home.ts";
import { CELLS, cellName, runs, writeInHome } from "../support/games.ts";
import { BIN, converse, environment, parlor, states } from "../support/program.ts";

const shell = (script, input = "") =>
  spawnSync("bash", ["-c", script, "-", process.execPath, BIN], {
    input,
    env: environment(),
    encoding: "utf8",
  });

test("with no command, Bingo states its goal and answers in plain text", () => {
  const { status, stdout } = parlor("", "7\n\x1b[31m\nquit\n8\n");
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^Bingo: three lines to win\.\n[\s\S]*B 7 is (not )?on your card[\s\S]*End Game\. DONE\.\n$/,
  );
  expect(stdout).not.toMatch(/B 8/);
  expect(stdout).not.toContain("\x1b");
});

test("--json prints a state at the start and after each line; resume and replay agree with it", () => {
  const live = states("bingo --seed 1", "7 22\n76\n\n3\n");
  expect(live.map(({ calls }) => calls.length)).toEqual([0, 2, 2, 2, 3]);
  expect(live.map(({ refused }) => Boolean(refused))).toEqual([false, false, true, false, false]);
  expect(states("resume")).toEqual([live[4]]);
  expect(states("replay")).toEqual([live[4]]);
  const [{ name, game, status }] = states("saves");
  expect([game, status]).toEqual(["bingo", "playing"]);
  expect(states(`replay ${name} --at 2`)).toEqual([live[1]]);
  expect(states(`replay ${name} --at 0 --play-on`, "9\n")[1].calls).toEqual([9]);
  expect(states("stats")).toMatchObject([{ bingo: { games: 2, assisted: 2 } }]);
});

test("resume takes the latest unfinished game, and passes over a damaged one with a word", () => {
  parlor("bingo", "7\n");
  parlor("bingo", "next\n");
  parlor("battleship");
  writeInHome("bad.jsonl", "nonsense\n");
  const { stdout, stderr } = parlor("resume --json");
  expect(JSON.parse(stdout).calls).toEqual([7]);
  expect(stderr).toMatch(/bad\.jsonl is not a Parlor save/);
});

test("an evening runs from printed cards to a checked claim", () => {
  const [{ code }] = states(`bingo cards --count 30 --pdf ${inHome("cards.pdf")}`);
  const all = states(`bingo host ${code.toLowerCase()}`, `${"d ".repeat(75)}\ncheck 30\n`);
  expect(all[1]).toMatchObject({ status: "playing", set: code, winners: { length: 30 } });
  expect(all[2]).toMatchObject({ status: "won", claim: { id: "30", valid: true } });
});

test("a host is told when a file is only one batch of its set", () => {
  const file = inHome("first.csv");
  const [{ code }] = states(`bingo cards --count 3 --csv ${file}`);
  expect(parlor(`bingo host ${file}`).stderr).toBe("");
  expect(parlor(`bingo cards --count 2 --extend ${file} --csv ${file} --force`).status).toBe(2);
  parlor(`bingo cards --count 2 --extend ${file} --csv ${inHome("more.csv")}`);
  expect(parlor(`bingo host ${file}`).stderr).toBe(
    `That file has 3 of the set's 5 cards. For all: parlor bingo host ${code}\n`,
  );
});

test("--speak hands each call to the system's speech command", () => {
  writeInHome("say", `#!/bin/sh\necho "$1" >> "${inHome("said.txt")}"\n`);
  chmodSync(inHome("say"), 0o755);
  expect(parlor("bingo host --speak", "", { PATH: inHome("nowhere") })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("needs a speech command"),
  });
  parlor("bingo host --speak", "7 22\n", { PATH: inHome() });
  expect(readFileSync(inHome("said.txt"), "utf8")).toBe("B 7\nI 22\n");
});

test("odds, the arena and advice print their fields", () => {
  expect(states("bingo odds")).toMatchObject([
    { mean: expect.closeTo(56.1706526267, 9), byCall: { length: 76 } },
  ]);
  const [arena] = states("battleship arena --level easy --games 50 --seed 1");
  expect(arena).toMatchObject({
    games: 50,
    mean: expect.closeTo(95.4, -0.5),
    standardError: expect.closeTo(0.7, 0),
  });
  expect(
    states("battleship advise", "E5 miss\n").map(({ layouts }) => layouts < 30_093_975_536),
  ).toEqual([false, true]);
});

test("the rules reach play, advice and the arena", () => {
  const rules = "--board 5x6 --ships 3 --tell nothing";
  const [{ fleet }, { refused }] = states(`battleship ${rules}`, "F1\n");
  expect(fleet).toEqual({ cruiser: expect.objectContaining({ length: 3 }) });
  expect(refused).toContain("rows are A–E and columns 1–6");
  // Four places in each of five rows, and three in each of six columns.
  expect(states(`battleship advise ${rules}`)).toMatchObject([{ layouts: 38, exact: true }]);
  // Shooting at random, the last of k cells among n comes after k(n + 1) / (k + 1) shots.
  const [{ mean }] = states(`battleship arena ${rules} --level easy --games 1000 --seed 1`);
  expect(mean).toBeCloseTo(23.25, 0);
});

test.each([
  ["--version", 0, manifest.version],
  ["bingo host --help", 0, "--skip-unused"],
  ["chess", 2, "chess"],
  ["battleship --salvo advise", 2, "does not take --salvo"],
  ["bingo --colour", 2, "unknown option"],
  ["bingo --cards 0", 2, "from 1 to 100,000"],
  ["bingo --cards 100001", 2, "limit"],
  ["bingo --goal nothing", 2, "no goal called"],
  ["bingo --seed x", 2, "whole number"],
  ["bingo --balls 90 --free", 2, "no free square"],
  ["battleship --solo --two-player", 2, "cannot be used with"],
  ["battleship --board 4", 2, "from 5 to 15"],
  ["battleship --board 5x5x5", 2, "rows by columns"],
  ["battleship --ships 8", 2, "from 1 to 7"],
  ["battleship --ships 1,1,1,1,1,1,1,1,1,1,1,1,1", 2, "12 ships"],
  ["battleship --tell all", 2, "unnamed-sinking"],
  ["battleship --board 5 --ships 6", 2, "do not fit on 5×5"],
  ["battleship advise --board 5 --rules sea-battle", 2, "without touching"],
  ["battleship arena --board 5 --ships 5,5,5,5,5,5", 2, "do not fit"],
  ["bingo --cards missing.csv", 1, "missing.csv"],
  ["battleship --fleet .", 1, "not a folder"],
  ["resume", 1, "no saved games"],
  ["replay \x1b[2J", 1, 'called "?[2J"'],
])("parlor %j exits with %i", (command, status, text) => {
  const result = parlor(command);
  expect(result.status).toBe(status);
  expect(status === 0 ? result.stdout : result.stderr).toContain(text);
  expect(result.stderr).not.toMatch(/\n +at /);
});

describe("when things go wrong", () => {
  test.each([
    ["a save", "resume", 65],
    ["a card file", "bingo --cards", 33],
  ])("%s past its limit is refused by name", (_, command, megabytes) => {
    truncateSync(writeInHome("big", ""), megabytes * 2 ** 20);
    expect(parlor(`${command} ${inHome("big")}`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`over ${megabytes - 1} MB`),
    });
  });

  test("a line past its limit is refused, and the next is played", () => {
    const [, long, next] = states("bingo", `${" ".repeat(1_000_000)}7\n8\n`);
    expect([long.refused, next.calls]).toEqual([expect.stringContaining("8 KB"), [8]]);
  });

  test("a full disk stops the game with a message, and every turn shown is kept", () => {
    const { status, stdout, stderr } = shell(
      'ulimit -f 1; "$1" "$2" bingo --json',
      "d\n".repeat(20),
    );
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^parlor: Cannot save that turn.*Free some space/),
    ]);
    const resumed = parlor("resume --json");
    expect([resumed.stdout, resumed.stderr]).toEqual([
      `${stdout.trimEnd().split("\n").at(-1)}\n`,
      "",
    ]);
  });

  test("a closed pipe ends the game quietly", () => {
    const { stdout, stderr } = shell('yes show | ("$1" "$2" bingo; echo $? >&2) | head -n 1');
    expect([stdout, stderr]).toEqual(["Bingo: three lines to win.\n", "0\n"]);
  });

  test("a second writer is refused at once, and let in at once after a kill", async () => {
    const first = await converse("bingo");
    await first.say("7");
    expect(parlor("resume")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("open in another terminal"),
    });
    first.child.kill("SIGKILL");
    await first.exited;
    expect(states("resume")[0].calls).toEqual([7]);
  });

  test.each([
    ["bingo --goal blackout", Array(60).fill("d"), "calls"],
    ["bingo host", Array(60).fill("d"), "calls"],
    ["battleship --level easy", CELLS.slice(0, 40).map(cellName), "incoming"],
  ])("%s, killed at any moment, has every turn that it showed", async (command, typed, field) => {
    const random = randomStream(command, "kills");
    for (const kill of range(runs(4).numRuns)) {
      const path = inHome(`${kill}.jsonl`);
      const game = await converse(`${command} --save ${path}`);
      game.child.stdin.write(`${typed.join("\n")}\n`);
      await sleep(random(60));
      game.child.kill("SIGKILL");
      let shown = game.first;
      for (let state = shown; state; state = await game.next()) shown = state;
      await game.exited;
      const [resumed] = states(`resume ${path}`);
      expect(resumed[field].slice(0, shown[field].length)).toEqual(shown[field]);
      expect(resumed.shots?.length).toBe(resumed.incoming?.length);
    }
  });
});
