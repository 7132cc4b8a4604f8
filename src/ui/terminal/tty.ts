import { closeSync, writeSync } from "node:fs";
import { constants } from "node:os";
import { isatty } from "node:tty";

/** The alternate screen keeps every frame, and so every fleet, out of the scrollback. */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?2004h";
const LEAVE = "\x1b[?2004l\x1b[?25h\x1b[?1049l";
const MOUSE_ON = "\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF = "\x1b[?1006l\x1b[?1000l";

const FATAL_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Borrows the terminal, and gives it back as it was found however the process stops. */
export class Tty {
  readonly #resumed: () => void;
  #entered = false;
  #mouse = false;

  /** `resumed` is called when the screen has to be drawn again after the job was stopped. */
  constructor(resumed: () => void) {
    this.#resumed = resumed;
    process.on("exit", () => this.#leaveAtExit());
    for (const signal of FATAL_SIGNALS) {
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
    }
    // Node lets a write past a size limit fail. Ink would die of the signal, unless it is heard
    // here.
    process.on("SIGXFSZ", () => {});
    // A terminal that has hung up ends or fails its input. Every turn is on disk already.
    for (const event of ["end", "error"]) process.stdin.on(event, () => process.exit());
  }

  enter(): void {
    if (this.#entered) return;
    process.stdin.setRawMode(true);
    process.stdout.write(ENTER);
    process.on("SIGTSTP", this.suspend).on("SIGCONT", this.#resume);
    this.#entered = true;
  }

  /** Gives the screen back. Keys stay raw until the process ends, when Node restores them. */
  leave(): void {
    if (!this.#entered) return;
    this.useMouse(false);
    process.stdout.write(LEAVE);
    process.off("SIGTSTP", this.suspend).off("SIGCONT", this.#resume);
    this.#entered = false;
  }

  write(codes: string): void {
    if (this.#entered) process.stdout.write(codes);
  }

  useMouse(wanted: boolean): void {
    if (wanted !== this.#mouse) this.write(wanted ? MOUSE_ON : MOUSE_OFF);
    this.#mouse = wanted && this.#entered;
  }

  /**
   * In raw mode Ctrl+Z is only a key, so the job has to stop itself. Windows has no job control.
   */
  readonly suspend = (): void => {
    if (process.platform === "win32" || !this.#entered) return;
    this.#release();
    // The whole process group stops, or the shell would wait on a parent such as npm.
    process.kill(0, "SIGTSTP");
    // This line is reached on `fg`, or at once if no shell is there to stop for.
    this.#resume();
  };

  /**
   * SIGSTOP gives no warning, and the shell then sets the terminal as it likes. Node skips a mode
   * that it believes is set already, so every mode is given up before it is taken again.
   */
  readonly #resume = (): void => {
    this.#release();
    this.enter();
    this.#resumed();
  };

  #release(): void {
    this.leave();
    process.stdin.setRawMode(false);
  }

  /** No stream is flushed after this, and on Windows a terminal's stream is not synchronous. */
  #leaveAtExit(): void {
    try {
      if (this.#entered) writeSync(process.stdout.fd, MOUSE_OFF + LEAVE);
    } catch {
      // The terminal has hung up, so there is nothing to restore.
    }
  }
}

/**
 * As it exits, Node restores each terminal that it started with, and aborts if one has hung up.
 * It passes over a descriptor that is closed.
 */
export function allowHangUp(): void {
  const terminals = [0, 1, 2].filter(isatty);
  process.on("exit", () => {
    for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
  });
}
