import {
  type BigIntStats,
  closeSync,
  fstatSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readSync,
} from "node:fs";
import { attempt, Problem } from "../lib/errors.ts";
import { printable } from "../lib/text.ts";

export const MEGABYTE = 2 ** 20;

/** What a kind of file is called in messages, and how large it may be. */
export interface FileKind {
  readonly noun: string;
  readonly megabytes: number;
}

/** Opens a file for the length of `work`. */
export function withFile<T>(path: string, flags: string, work: (descriptor: number) => T): T {
  const descriptor = openSync(path, flags);
  try {
    return work(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** The bytes of a file. One past its kind's limit is refused, even an endless pipe. */
export function readBytes(path: string, kind: FileKind): Buffer {
  return attempt(`read ${printable(path)}`, () =>
    withFile(path, "r", (descriptor) => readOpenFile(descriptor, path, kind)),
  );
}

export function readOpenFile(descriptor: number, path: string, kind: FileKind): Buffer {
  const limit = kind.megabytes * MEGABYTE;
  const stats = fstatSync(descriptor);
  if (stats.size <= limit) {
    // The spare byte shows a pipe to be too long. Pages that are never filled cost no memory.
    const bytes = Buffer.allocUnsafe(stats.isFile() ? stats.size : limit + 1);
    let length = 0;
    for (let count = 1; count > 0 && length < bytes.length; length += count) {
      const position = stats.isFile() ? length : null;
      count = readSync(descriptor, bytes, { offset: length, position });
    }
    if (length <= limit) return bytes.subarray(0, length);
  }
  throw new Problem(`${printable(path)} is over ${kind.megabytes} MB, the limit for ${kind.noun}.`);
}

/** What stays the same for a file under any name, and differs for another file under its name. */
export function identityOf({ dev, ino }: BigIntStats): string {
  return `${dev}-${ino}`;
}

export function makeFolder(path: string): void {
  attempt(`make the folder ${printable(path)}`, () => mkdirSync(path, { recursive: true }));
}

/** A new file survives a power cut only once its folder is synced too. */
export function syncFolder(path: string): void {
  try {
    withFile(path, "r", fsyncSync);
  } catch {
    // Windows and some network file systems cannot sync a folder.
  }
}
