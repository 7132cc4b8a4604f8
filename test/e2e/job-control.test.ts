import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { click, KEY } from "../support/keys.ts";
import { BIN } from "../support/program.ts";
import { inTerminal, onScreen } from "../support/terminal.ts";

type Terminal = ReturnType<typeof inTerminal>;

const PARLOR = `"${process.execPath}" "${BIN}"`;
const file = (name: string): string => join(`${process.env.PARLOR_HOME}`, name);
const read = (name: string): string =>
  existsSync(file(name)) ? readFileSync(file(name), "utf8") : "";

function started(terminal: Terminal): Terminal {
  onTestFinished(() => terminal.pty.kill("SIGKILL"));
  return terminal;
}

/** A game that a shell with job control has started, and its process id. */
async function asJob(command: string, shown: string): Promise<[Terminal, number]> {
  const shell = started(inTerminal("bash", ["--norc", "--noprofile"], { env: { PS1: "ready> " } }));
  await shell.until("ready>");
  shell.type(`sh -c 'echo $$ > "${file("pid")}"; exec ${PARLOR} ${command}'\r`);
  await shell.until(shown);
  return [shell, Number(read("pid"))];
}

test.each(["SIGTSTP", "SIGSTOP"])("after %s from outside, fg takes up the game", async (signal) => {
  const [shell, pid] = await asJob("bingo", "Number");
  for (const calls of [2, 4]) {
    process.kill(pid, signal);
    await shell.until(/Stopped.*(\n.*)?\n+ready> \s*$/);
    if (signal === "SIGTSTP") expect(shell.emulator.buffer.active.type).toBe("normal");
    shell.type("clear; echo cleared-$((6 * 7))\r");
    await shell.until("cleared-42");
    shell.type("fg\r");
    await shell.until("Number");
    // Without raw mode, these keys would wait for an Enter.
    shell.type("  ");
    await shell.until(`${calls} calls`);
    expect(shell.emulator.modes.bracketedPasteMode).toBe(true);
  }
});

test.each([
  ["with SIGHUP", ""],
  ["and no signal comes", 'trap "" HUP;'],
])("the terminal closes %s, and the game ends without an abort", async (_, trap) => {
  // The inner shell outlives the terminal, to record how the game ended.
  const run = `(trap : HUP; ${PARLOR} bingo 2> "${file("errors")}"; echo $? > "${file("status")}")`;
  const game = started(inTerminal("bash", ["-c", `${trap} ${run}; :`]));
  await game.until("Number");
  (game.pty as unknown as { destroy(): void }).destroy();
  await expect.poll(() => read("status"), { timeout: 20_000 }).toMatch(/\n/);
  expect(read("errors")).toBe("");
  expect([0, 129]).toContain(Number(read("status")));
});

test("a click straight after Esc is a click", async () => {
  const game = started(onScreen("battleship --solo"));
  await game.until("Enemy waters");
  const { x, y } = game.find("│C");
  game.type(`A${KEY.escape}${click(x + 6, y).repeat(2)}`);
  expect(await game.until(/C\d+,? \w*(miss|hit)|C\d+: \w+/i)).not.toMatch(/\d;\d/);
});
