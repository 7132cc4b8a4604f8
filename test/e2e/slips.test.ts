import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { card, cardFile } from "../support/cards.ts";
import { KEY } from "../support/keys.ts";
import { converse, parlor, states } from "../support/program.ts";
import { onScreen } from "../support/terminal.ts";

const inHome = (name) => join(process.env.PARLOR_HOME, name);

async function shown(command, ready) {
  const game = onScreen(command);
  onTestFinished(() => game.pty.kill("SIGKILL"));
  await game.until(ready);
  return Object.assign(game, {
    send(keys, wanted) {
      game.type(keys);
      return game.until(wanted);
    },
  });
}

describe("a letter only types", () => {
  test("in Bingo, where the screen says what Enter will do", async () => {
    const game = await shown("bingo", "Number");
    await game.send("5 6 7\r", "3 calls");
    await game.send("wobble\r", '"wobble" is not a number or a command');
    await game.send("u22\r", 'The nearest command is "undo"');
    await game.send("undo 5\r", "To take back that call, type -5");
    expect(await game.send("u", "enter undo B 7")).toContain("3 calls");
    await game.send("\r", "2 calls");
    await game.send("restart\r", 'The nearest command is "new"');
    await game.send("i 22", "enter call I 22");
    expect(states("replay")[0].calls).toEqual([5, 6]);
  });

  test("in Battleship", async () => {
    const game = await shown("battleship --solo", "Shot");
    await game.send("a1\rb2\ru\r", "Undid B2");
    await game.send("wibble\r", 'Type "help" for the commands');
    await game.send("c 3", "enter fire at C3");
    expect(states("replay")[0].shots).toHaveLength(1);
  });
});

test("a refused line says that none of it was played", () => {
  expect(states("bingo", "5\n20 5 21\n5\n").map(({ refused }) => refused)).toEqual([
    undefined,
    undefined,
    "B 5 was already called, as call 1. None of that line was played.",
    "B 5 was already called, as call 1.",
  ]);
});

describe("the line after a bare check is a card, not a ball", () => {
  const host = () => `bingo host ${cardFile([card("18")])} --goal line`;

  test("in line mode, until it is answered or another command is given", () => {
    const all = states(host(), "check\n19\n18\n7\nc\nshow\n8\ncheck\n\n9\n");
    expect(all[3]).toMatchObject({ calls: [], claim: { id: "18" } });
    expect(all.at(-1).calls).toEqual([7, 8, 9]);
  });

  test("on screen, until Esc", async () => {
    const game = await shown(host(), "Number");
    await game.send("check\r", "Which card?");
    expect(await game.send("18\r", "NOT VALID")).toContain("0 calls");
    await game.send("check\r", "Which card?");
    await game.send(KEY.escape, "space draw");
    await game.send("18\r", "1 call");
  });
});

test("two people give their names, and each fleet is kept as soon as it is placed", async () => {
  const first = await shown("battleship --two-player", "Hand over to Player 1");
  await first.send("Ana\r", "place your fleet");
  await first.send("a1-a5, b1-b4, c1-c3, d1-d3, e1-e2\r\r", "Hand over to Player 2");
  await first.send("q\r", "parlor resume");
  const second = await shown("resume", "Hand over to Player 2");
  await second.send("ana\r", "has that name");
  await second.send("undo\r", "is a command");
  await second.send("Bo\rj1-j5, i1-i4, h1-h3, g1-g3, f1-f2\r\r", "Ana's turn");
  await second.send("u\r", "nothing to undo");
  await second.send("q\r", "parlor resume");
  const [, , last] = states("resume", "j1\na1\n");
  expect(last).toMatchObject({
    names: ["Ana", "Bo"],
    shots: [{ result: "hit" }],
    incoming: [{ result: "hit" }],
  });
});

test("a fleet that is placed against the computer is resumed before any shot", async () => {
  const game = await shown("battleship", "place your fleet");
  await game.send("j1-j5, i1-i4, h1-h3, g1-g3, f1-f2\r\r", "Your turn");
  await game.send("q\r", "parlor resume");
  expect(states("resume")[0].fleet.destroyer).toEqual(["F1", "F2"]);
  expect(states("stats")[0].battleship.games).toBe(0);
});

test("Esc after a refused number stays in the game, however often it is pressed", async () => {
  const game = await shown("", "Statistics");
  await game.send("\r6\r77\r", "out of range");
  await game.send("\x1b", /^(?![\s\S]*out of range)/);
  await game.send("29\r", "2 calls");
  await game.send("\x1b", "Leave this game?");
  await game.send("30\r", "3 calls");
});

test("a host who is drawing, and types a bare number, is asked first", async () => {
  const game = await shown("bingo host --goal line --seed 7", "0 calls");
  await game.send(" ", "1 call");
  expect(await game.send("17\r", "Call I 17 by hand?")).toContain("1 call");
  await game.send("n\r18\r", "Call I 18 by hand?");
  await game.send("y\r", "2 calls");
  await game.send("19\r", "3 calls");
});

describe("no ball is foretold", () => {
  test("by playing on from a replay", () => {
    const draws = "d ".repeat(10);
    states(`bingo host --seed 1 --save ${inHome("evening")}`, "d\n");
    const branch = states(`replay ${inHome("evening")} --play-on`, draws)[1].calls;
    const real = states(`resume ${inHome("evening")}`, draws)[1].calls;
    expect(branch[0]).toBe(real[0]);
    expect(branch).not.toEqual(real);
  });

  test("by a line that is refused", () => {
    const [{ calls }] = states("bingo host --seed 1", "d d d\n").slice(-1);
    const tries = [calls[2], calls[2] === 1 ? 2 : 1].flatMap((n) => [
      `d d d, ${n}`,
      `d, d, d, -${n}`,
    ]);
    const replies = states("bingo host --seed 1", `${tries.join("\n")}\n`).slice(1);
    expect(new Set(replies.map((reply) => JSON.stringify(reply))).size).toBe(1);
    expect(replies[0].calls).toEqual([]);
  });
});

describe("cards that were typed in", () => {
  const mine = () => states("bingo --my-cards")[0].cards.map(({ rows }) => rows[0][0]);
  async function typeIn(firstRow, lead = "") {
    const game = await shown("bingo --type-cards --goal line", "BINGO");
    await game.send(`${lead}${card("", firstRow).squares.join(" ")}\r\r`, "Number");
    game.type("\x03");
    await game.exited;
  }

  test("are replaced only when that is chosen", async () => {
    await typeIn(1);
    await typeIn(6, "\r");
    expect(mine()).toEqual([1, 6]);
    await typeIn(11, `${KEY.right}\r`);
    expect(mine()).toEqual([11]);
  });

  test("outlast a card file, refused or played", async () => {
    await typeIn(1);
    const file = cardFile([card("9", 11)]);
    expect(parlor(`bingo --cards ${file} --goal nonsense`).status).toBe(2);
    expect(mine()).toEqual([1]);
    parlor(`bingo --cards ${file}`);
    expect(mine()).toEqual([11]);
    await typeIn(6, "\r");
    expect(mine()).toEqual([1, 6]);
  });
});

describe("the voice", () => {
  /** A speech command that does not finish until it is let go. */
  function heldVoice() {
    const script = `echo "$1" >> "${inHome("said")}"; n=0
      until [ -e "${inHome("go")}" ] || [ $((n += 1)) -gt 1000 ]; do sleep 0.02; done`;
    writeFileSync(inHome("say"), `#!/bin/sh\n${script}\n`);
    writeFileSync(inHome("said"), "");
    chmodSync(inHome("say"), 0o755);
    vi.stubEnv("PATH", `${inHome("")}:${process.env.PATH}`);
    onTestFinished(() => vi.unstubAllEnvs());
    const said = () => readFileSync(inHome("said"), "utf8").split("\n").slice(0, -1);
    const hear = (count) =>
      vi.waitFor(() => expect(said().length).toBeGreaterThanOrEqual(count), 20_000);
    return { said, hear, letGo: () => writeFileSync(inHome("go"), "") };
  }

  test.each([
    ["skips what it is far behind on", ["2 3 4 5 6 7"], ["B 5", "B 6", "B 7"]],
    ["does not say a ball that was undone", ["2", "u", "3"], ["B 3"]],
    ["says a correction", ["1=16"], ["Correction: not B 1, but I 16"]],
    ["says that a ball was taken back", ["u"], ["Correction: not B 1"]],
    ["starts a new round afresh", ["new", "1"], ["B 1"]],
  ])("%s", async (_, lines, after) => {
    const voice = heldVoice();
    const game = await converse("bingo host --speak");
    await game.say("1");
    await voice.hear(1);
    for (const line of lines) await game.say(line);
    voice.letGo();
    await game.end();
    expect(voice.said()).toEqual(["B 1", ...after]);
  });

  test("is waited for by balls that draw themselves", async () => {
    const voice = heldVoice();
    const game = await shown("bingo host --goal line --speak --pace 0.1", "1 call");
    // A silent game at the same pace is the clock.
    await shown("bingo host --goal line --pace 0.1", /\b([6-9]|\d\d) calls/);
    expect(game.screen()).toContain("1 call");
    voice.letGo();
    await voice.hear(4);
  });
});
