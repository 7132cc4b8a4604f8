import * as fs from "node:fs";
import { dirname } from "node:path";
import { asProblem, Problem } from "../errors.ts";
import { MEGABYTE, makeFolder, readOpenFile, syncFolder } from "../files.ts";
import { lock, type Unlock } from "../lock.ts";
import { printable } from "../text.ts";
import { type RawSave, SAVE, splitSave } from "./format.ts";

interface Handle {
  readonly descriptor: number;
  readonly unlock: Unlock;
}

/** One save, held open by its only writer. It only ever grows, by whole synced lines. */
export class SaveFile {
  readonly path: string;
  #handle?: Handle;
  /** Where the next line goes. */
  #end = 0;
  /** The size that this writer last saw. It is past `#end` while a torn line is still there. */
  #size = 0;
  #lineIsOpen = false;

  private constructor(path: string) {
    this.path = path;
  }

  /** Never overwrites, and leaves nothing behind if it fails. */
  static async create(path: string, text: string): Promise<SaveFile> {
    const file = new SaveFile(path);
    await file.#create(Buffer.from(text)).catch((error) => file.#fail("save to", error));
    return file;
  }

  /** Opening changes nothing, not even a torn last line. */
  static async open(path: string): Promise<[SaveFile, RawSave]> {
    const file = new SaveFile(path);
    try {
      file.#handle = await hold(path, "r+");
      const bytes = readOpenFile(file.#handle.descriptor, path, SAVE);
      const save = splitSave(bytes, path);
      [file.#end, file.#size, file.#lineIsOpen] = [save.whole, bytes.length, !save.endsInNewline];
      return [file, save];
    } catch (error) {
      file.close();
      return file.#fail("open", error);
    }
  }

  async append(text: string): Promise<void> {
    try {
      const descriptor = await this.#confirm();
      this.#write(descriptor, Buffer.from(this.#lineIsOpen ? `\n${text}` : text));
      this.#lineIsOpen = false;
    } catch (error) {
      this.#fail("save that turn to", error);
    }
  }

  close(): void {
    if (this.#handle) release(this.#handle);
    this.#handle = undefined;
  }

  async #create(bytes: Buffer): Promise<void> {
    const handle = await hold(this.path, "wx+");
    try {
      fs.writeFileSync(handle.descriptor, bytes);
      fs.fdatasyncSync(handle.descriptor);
    } catch (error) {
      release(handle);
      fs.rmSync(this.path);
      throw error;
    }
    syncFolder(dirname(this.path));
    this.close();
    [this.#handle, this.#end, this.#size] = [handle, bytes.length, bytes.length];
  }

  /** Makes sure that the open file is still this game, under its name, and returns it. */
  async #confirm(): Promise<number> {
    if (!this.#handle) throw new Error("The save is closed.");
    const { descriptor } = this.#handle;
    const { nlink, size } = fs.fstatSync(descriptor);
    if (size !== this.#size || (nlink === 0 && fs.existsSync(this.path))) {
      const cause = `${printable(this.path)} was changed by another program`;
      throw new Problem(`That turn was not played: ${cause}. Quit, and resume the game.`);
    }
    if (nlink > 0) return descriptor;
    // The file was deleted, perhaps with its folder, but all of it can still be read here.
    makeFolder(dirname(this.path));
    await this.#create(readOpenFile(descriptor, this.path, SAVE).subarray(0, this.#end));
    return this.#confirm();
  }

  #write(descriptor: number, bytes: Buffer): void {
    if (this.#end + bytes.length > SAVE.megabytes * MEGABYTE) {
      throw new Problem(`This save has reached ${SAVE.megabytes} MB, the limit. Start a new game.`);
    }
    this.#cutToEnd(descriptor);
    try {
      // A nearly full disk takes part of a write without an error, and fails on the rest.
      for (let done = 0; done < bytes.length; ) {
        done += fs.writeSync(descriptor, bytes, done, bytes.length - done, this.#end + done);
        this.#size = this.#end + done;
      }
      fs.fdatasyncSync(descriptor);
      this.#end = this.#size;
    } finally {
      this.#cutToEnd(descriptor);
    }
  }

  /** Drops a torn line, or what reached the file of a write that failed. */
  #cutToEnd(descriptor: number): void {
    if (this.#size > this.#end) fs.ftruncateSync(descriptor, this.#end);
    this.#size = this.#end;
  }

  #fail(task: string, error: unknown): never {
    throw asProblem(`${task} ${printable(this.path)}`, error);
  }
}

/** Deletes a save, unless someone is playing it. */
export async function deleteSave(path: string): Promise<void> {
  try {
    release(await hold(path, "r"));
    fs.rmSync(path);
  } catch (error) {
    throw asProblem(`delete ${printable(path)}`, error);
  }
}

async function hold(path: string, flags: string): Promise<Handle> {
  const descriptor = fs.openSync(path, flags);
  const unlock = fs.fstatSync(descriptor).isFile() ? await lock(path) : null;
  if (unlock) return { descriptor, unlock };
  fs.closeSync(descriptor);
  const cause =
    unlock === null ? "is not a plain file" : "is open in another terminal. Quit it there first";
  throw new Problem(`${printable(path)} ${cause}.`);
}

function release({ descriptor, unlock }: Handle): void {
  fs.closeSync(descriptor);
  unlock();
}
