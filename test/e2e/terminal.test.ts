import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { range } from "../../machines/core/lists.ts";
import { writeInHome } from "../support/games.ts";
import { click, KEY } from "../support/keys.ts";
import { BIN, states } from "../support/program.ts";
import { inTerminal, onScreen } from "../support/terminal.ts";

const [BLACK, YELLOW] = [0, 3];
const PARLOR = `"${process.execPath}" "${BIN}"`;

function started(terminal) {
  onTestFinished(() => terminal.pty.kill("SIGKILL"));
  return terminal;
}

async function inShell(env = {}) {
  const shell = started(
    inTerminal("bash", ["--norc", "--noprofile", "--noediting"], {
      env: { PS1: "ready> ", ...env },
    }),
  );
  await shell.until("ready>");
  shell.type("was=$(stty -g)\r");
  return shell;
}

async function expectAsFound(shell) {
  await shell.until(/ready> $/m);
  shell.type('[ "$was" = "$(stty -g)" ] && echo terminal-is-$((6 * 7))\r');
  await shell.until("terminal-is-42");
  expect(shell.emulator.buffer.active.type).toBe("normal");
  expect(shell.emulator.modes).toMatchObject({
    bracketedPasteMode: false,
    mouseTrackingMode: "none",
  });
  expect(shell.output().lastIndexOf("\x1b[?25h")).toBeGreaterThan(
    shell.output().lastIndexOf("\x1b[?25l"),
  );
}

test("Enter deals a card, marks are black on yellow, and a burst of keys wins it, even under CI", async () => {
  const game = started(onScreen("", { env: { CI: "true" } }));
  await game.until("› Bingo");
  game.type("\r");
  const numbers = [...(await game.until("Number")).matchAll(/│ +(\d+)/g)].map(([, n]) => n);
  game.type(`${numbers[1]}\r`);
  await game.until(`»${numbers[1]}«`);
  const newest = game.find(`»${numbers[1]}«`).cell;
  expect([newest.getFgColor(), newest.getBgColor()]).toEqual([BLACK, YELLOW + 8]);
  game.type(`${numbers[2]}\r`);
  await game.until(`[${numbers[1]}]`);
  const { cell } = game.find(`[${numbers[1]}]`);
  expect([cell.getFgColor(), cell.getBgColor()]).toEqual([BLACK, YELLOW]);
  game.type(`u\ru\r${numbers.slice(0, 15).join("\r")}\r`);
  await game.until("Bingo! Three lines in 15 calls.");
  game.type("q\r");
  expect(await game.exited).toBe(0);
  expect((await game.until("End Game")).trim()).toBe("End Game. DONE.");
});

test("NO_COLOR sends no colour", async () => {
  const game = started(onScreen("bingo", { env: { NO_COLOR: "1" } }));
  await game.until("Number");
  game.type(" ".repeat(20));
  await game.until("20 calls");
  expect(
    game
      .output()
      .split("\x1b[")
      .filter((code) => /^[\d;]*m/.test(code)),
  ).toEqual([]);
});

test("the screen follows a resize, and says when it is too small", async () => {
  const game = started(onScreen("bingo"));
  await game.until("┌────┬");
  game.resize(40, 10);
  await game.until("too small");
  game.resize(140, 40);
  const screen = await game.until(/┌────────┬[\s\S]*q quit/);
  expect(screen).not.toContain("too small");
  expect(game.output()).not.toContain("\x1b[3J");
});

test("hard replies from its worker to a shot by mouse, in a centred frame", async () => {
  const game = started(onScreen("battleship --level hard", { columns: 100, rows: 30 }));
  await game.until("place your fleet");
  game.type(KEY.enter);
  await game.until("Your turn");
  const { x, y } = game.find("│C");
  game.type(click(x + 6, y).repeat(2));
  await game.until(/You: C2, \w+\. {2}Computer: [A-J]\d/);
});

test.each([
  ["Ctrl+C", "\x03"],
  ["the whole word quit", "quit\r"],
])("%s leaves the terminal as it was found, with no fleet in the scrollback", async (_, keys) => {
  const shell = await inShell();
  shell.type(`${PARLOR} battleship --solo --reveal\r`);
  await shell.until("Enemy waters");
  for (const key of keys) {
    shell.type(key);
    await sleep(40);
  }
  await shell.until("End Game. DONE.");
  await expectAsFound(shell);
  expect(shell.screen()).not.toMatch(/Enemy waters|not found/);
});

test("Ctrl+Z gives the terminal back, and fg takes the game up again", async () => {
  const shell = await inShell();
  shell.type(`${PARLOR} bingo\r`);
  await shell.until("Number");
  shell.type("7\r\x1a");
  await shell.until("Stopped");
  await expectAsFound(shell);
  shell.type("fg\r");
  await shell.until("Last  B 7");
  shell.type("8\r");
  await shell.until("Last  B 8 · B 7");
});

test("a crash leaves the terminal as it was found, and says so without a stack trace", async () => {
  const fault = writeInHome(
    "fault.cjs",
    'process.stdin.once("keypress", () => setTimeout(() => { throw new Error("boom"); }));',
  );
  const shell = await inShell();
  shell.type(`NODE_OPTIONS="--require ${fault}" ${PARLOR} battleship --solo\r`);
  await shell.until("Enemy waters");
  shell.type("x");
  expect(await shell.until("Parlor had to stop: Error: boom")).not.toContain("fault.cjs:");
  await expectAsFound(shell);
});

test("a turn that cannot be saved is not shown, and the screen stays up", async () => {
  const game = started(inTerminal("bash", ["-c", `ulimit -f 1; exec ${PARLOR} bingo`]));
  await game.until("Number");
  game.type(" ".repeat(20));
  const [, shown] = /(\d+) calls/.exec(await game.until("Cannot save that turn"));
  game.type("q\r");
  expect(await game.exited).toBe(0);
  expect(states("resume")[0].calls).toHaveLength(Number(shown));
});

test.each(["SIGHUP", "SIGTERM", "SIGKILL"])(
  "after %s, resume has every call that was shown",
  async (signal) => {
    const game = started(onScreen("bingo"));
    await game.until("Number");
    game.type(range(10, 1).join("\r").concat("\r"));
    await game.until("10 calls");
    game.pty.kill(signal);
    await game.exited;
    expect(states("resume")[0].calls).toEqual(range(10, 1));
  },
);
