import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { BIN, environment, words } from "./program.ts";

const PATIENCE_MS = 20_000;

/** A program in a real pseudo-terminal, with an emulator to read its screen. */
export function inTerminal(
  file: string,
  args: string[],
  { columns = 80, rows = 24, env = {} } = {},
) {
  const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const pty = spawn(file, args, {
    cols: columns,
    rows,
    name: "xterm-256color",
    env: environment(env),
  });
  let output = "";
  let changed = () => {};
  pty.onData((data) => {
    output += data;
    emulator.write(data, () => changed());
  });
  const exited = new Promise<number>((resolve) => pty.onExit(({ exitCode }) => resolve(exitCode)));

  const lines = () => {
    const { active } = emulator.buffer;
    return Array.from({ length: active.length }, (_, y) =>
      active.getLine(y).translateToString(true),
    );
  };
  const screen = () => lines().join("\n");

  return {
    pty,
    emulator,
    exited,
    screen,
    output: () => output,
    type: (keys: string) => pty.write(keys),
    resize(newColumns: number, newRows: number) {
      emulator.resize(newColumns, newRows);
      pty.resize(newColumns, newRows);
    },
    /** The cell where some text starts. */
    find(text: string) {
      const y = lines().findIndex((line) => line.includes(text));
      const x = lines()[y].indexOf(text);
      return { x, y, cell: emulator.buffer.active.getLine(y).getCell(x) };
    },
    /** Waits for the screen to show something, and returns the screen. */
    until(wanted: string | RegExp) {
      return new Promise<string>((resolve, reject) => {
        const timer = setTimeout(
          () => reject(new Error(`No ${wanted} in:\n${screen()}`)),
          PATIENCE_MS,
        );
        changed = () => {
          const text = screen();
          if (typeof wanted === "string" ? !text.includes(wanted) : !wanted.test(text)) return;
          clearTimeout(timer);
          changed = () => {};
          resolve(text);
        };
        changed();
      });
    },
  };
}

export function onScreen(command: string | string[], options = {}) {
  return inTerminal(process.execPath, [BIN, ...words(command)], options);
}
