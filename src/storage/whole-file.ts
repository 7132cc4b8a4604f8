import { randomUUID } from "node:crypto";
import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { onExit } from "signal-exit";
import { attempt } from "../lib/errors.ts";
import { printable } from "../lib/text.ts";
import { makeFolder, syncFolder } from "./files.ts";

/** A file that is written under another name, and takes its own only when it is whole. */
export class WholeFile {
  readonly #path: string;
  readonly #partial: string;
  readonly #descriptor: number;
  readonly #stopWatching: () => void;
  #open = true;

  constructor(path: string) {
    this.#path = path;
    this.#partial = join(dirname(path), `.parlor-${randomUUID()}.partial`);
    this.#descriptor = this.#attempt(() => openSync(this.#partial, "wx"));
    this.#stopWatching = onExit(() => this.#removePartial());
  }

  append(data: string | Uint8Array): void {
    this.#attempt(() => writeFileSync(this.#descriptor, data));
  }

  publish(overwrite: boolean): void {
    this.#attempt(() => {
      fsyncSync(this.#descriptor);
      this.#close();
      // Claiming the name fails if it is taken. So would a hard link, but memory sticks have none.
      if (!overwrite) closeSync(openSync(this.#path, "wx"));
      renameSync(this.#partial, this.#path);
    });
  }

  /** Removes whatever was not published. */
  dispose(): void {
    this.#stopWatching();
    this.#removePartial();
  }

  /** On a signal this runs alone: leaving the list of handlers then would skip the next file's. */
  #removePartial(): void {
    this.#close();
    rmSync(this.#partial, { force: true });
  }

  #close(): void {
    if (this.#open) closeSync(this.#descriptor);
    this.#open = false;
  }

  #attempt<T>(work: () => T): T {
    return attempt(`write ${printable(this.#path)}`, work);
  }
}

/**
 * Replaces one of Parlor's own files: after a crash it holds all of the old text or all the new.
 */
export function keepFile(path: string, text: string | Uint8Array): void {
  makeFolder(dirname(path));
  const file = new WholeFile(path);
  try {
    file.append(text);
    file.publish(true);
  } finally {
    file.dispose();
  }
  syncFolder(dirname(path));
}
