import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { asProblem, errorCode, Problem } from "../lib/errors.ts";
import { printable } from "../lib/text.ts";
import { identityOf, MEGABYTE, makeFolder, readOpenFile, syncFolder } from "./files.ts";
import { freePath, nameOf, newSavePath } from "./folder.ts";
import { type Header, makeHeader, makeRecords, type RawSave, SAVE, splitSave } from "./format.ts";
import { lock, type Unlock } from "./lock.ts";

interface Handle {
  readonly descriptor: number;
  readonly unlock: Unlock;
}

/**
 * File times tick coarsely, by two seconds on some disks, so an edit just after a turn can leave
 * them as they were. Up to this size, it costs next to nothing not to trust them.
 */
const ALWAYS_COMPARED_BYTES = 64 * 1024;

/** One save, held open by its only writer. It only ever grows, by whole synced lines. */
export class SaveFile {
  readonly path: string;
  #handle?: Handle;
  /** Every line so far, since another program can do anything to the file. */
  #written: Buffer[] = [];
  /** The file's size and times when it was last known to hold those lines. */
  #stamp?: string;
  /** Where the next line goes. */
  #end = 0;
  /** The size that this writer last saw. It is past `#end` while a torn line is still there. */
  #size = 0;
  #lineIsOpen = false;
  /** Where the game was copied when another program changed its save. */
  #copy?: { readonly path: string; readonly length: number };

  private constructor(path: string) {
    this.path = path;
  }

  /**
   * Never overwrites, and leaves nothing behind if it fails. With no `path`, the save gets a new
   * name in the folder of games.
   */
  static async create(
    header: Header,
    entries: readonly object[],
    path?: string,
  ): Promise<SaveFile> {
    const file = new SaveFile(path ?? newSavePath(header.game));
    try {
      await file.#create(Buffer.from(makeHeader(header) + makeRecords(entries)));
      return file;
    } catch (error) {
      // Two games that start in the same second race for a name, and the loser takes the next.
      const lostRace =
        !path && errorCode(error) === "EEXIST" && newSavePath(header.game) !== file.path;
      if (lostRace) return SaveFile.create(header, entries);
      throw asProblem(`save to ${printable(file.path)}`, error);
    }
  }

  /** Opening changes nothing, not even a torn last line. */
  static async open(path: string): Promise<[SaveFile, RawSave]> {
    const file = new SaveFile(path);
    try {
      file.#handle = await hold(path, "r+");
      file.#stamp = stampOf(fs.fstatSync(file.#handle.descriptor, { bigint: true }));
      const bytes = readOpenFile(file.#handle.descriptor, path, SAVE);
      const save = splitSave(bytes, path);
      file.#written = [bytes.subarray(0, save.whole)];
      [file.#end, file.#size, file.#lineIsOpen] = [save.whole, bytes.length, !save.endsInNewline];
      return [file, save];
    } catch (error) {
      file.close();
      throw asProblem(`open ${printable(path)}`, error);
    }
  }

  async append(entries: readonly object[]): Promise<void> {
    const text = makeRecords(entries);
    try {
      const { descriptor } = await this.#confirm();
      this.#write(descriptor, Buffer.from(this.#lineIsOpen ? `\n${text}` : text));
      this.#lineIsOpen = false;
    } catch (error) {
      throw asProblem(`save that turn to ${printable(this.path)}`, error);
    }
  }

  close(): void {
    if (this.#handle) release(this.#handle);
    this.#handle = undefined;
  }

  async #create(bytes: Buffer): Promise<Handle> {
    const handle = await createHeld(this.path, bytes);
    this.close();
    [this.#handle, this.#written] = [handle, [bytes]];
    [this.#end, this.#size] = [bytes.length, bytes.length];
    return handle;
  }

  /** Makes sure that the file under the save's name is held, and is this game, and returns it. */
  async #confirm(): Promise<Handle> {
    if (!this.#handle) throw new Error("The save is closed.");
    const named = fs.statSync(this.path, { bigint: true, throwIfNoEntry: false });
    if (!named) {
      makeFolder(dirname(this.path));
      return this.#create(Buffer.concat(this.#written));
    }
    // Both are asked afresh, since macOS gives a file on a FAT stick a new inode at its first write.
    if (identityOf(named) !== identityOf(fs.fstatSync(this.#handle.descriptor, { bigint: true }))) {
      const replacement = await hold(this.path, "r+");
      this.close();
      [this.#handle, this.#stamp] = [replacement, undefined];
    }
    if (stampOf(named) !== this.#stamp || this.#size <= ALWAYS_COMPARED_BYTES) {
      await this.#compare(this.#handle);
    }
    return this.#handle;
  }

  /** Refuses a file that is not as this writer left it, and keeps any turn that it has lost. */
  async #compare({ descriptor }: Handle): Promise<void> {
    const written = Buffer.concat(this.#written);
    const found = readOpenFile(descriptor, this.path, SAVE);
    const hasEveryTurn = found.subarray(0, written.length).equals(written);
    if (hasEveryTurn && found.length === this.#size) return;
    const wayOut = hasEveryTurn
      ? "Quit, and resume the game."
      : `Quit, and resume it, or the game as it was played: ${printable(await this.#keep(written))}`;
    const cause = `${printable(this.path)} was changed by another program`;
    throw new Problem(`That turn was not played: ${cause}. ${wayOut}`);
  }

  /** Writes the game beside its save, once however often a turn is tried, and says where. */
  async #keep(written: Buffer): Promise<string> {
    if (this.#copy?.length !== written.length) {
      const path = freePath(join(dirname(this.path), `${nameOf(this.path)}-as-played`));
      release(await createHeld(path, written));
      this.#copy = { path, length: written.length };
    }
    return this.#copy.path;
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
      this.#stamp = stampOf(fs.fstatSync(descriptor, { bigint: true }));
      this.#written.push(bytes);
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

/** A program can set a file's `mtime` back, but not its `ctime`. */
function stampOf({ size, mtimeNs, ctimeNs }: fs.BigIntStats): string {
  return `${size} ${mtimeNs} ${ctimeNs}`;
}

async function createHeld(path: string, bytes: Buffer): Promise<Handle> {
  const handle = await hold(path, "wx+");
  try {
    fs.writeFileSync(handle.descriptor, bytes);
    fs.fdatasyncSync(handle.descriptor);
  } catch (error) {
    release(handle);
    fs.rmSync(path);
    throw error;
  }
  syncFolder(dirname(path));
  return handle;
}

async function hold(path: string, flags: string): Promise<Handle> {
  const descriptor = fs.openSync(path, flags);
  try {
    if (!fs.fstatSync(descriptor).isFile())
      throw new Problem(`${printable(path)} is not a plain file.`);
    const unlock = await lock(path);
    if (unlock) return { descriptor, unlock };
    throw new Problem(`${printable(path)} is open in another terminal. Quit it there first.`);
  } catch (error) {
    fs.closeSync(descriptor);
    throw error;
  }
}

function release({ descriptor, unlock }: Handle): void {
  fs.closeSync(descriptor);
  unlock();
}
