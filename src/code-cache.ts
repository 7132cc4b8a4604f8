/**
 * Keeps the code that V8 compiled in one run for the next. Node does this itself only from 22.1,
 * and never adds what later runs compile.
 *
 * V8 crashes on cached code that is damaged or is from another build of Node, so it is given only
 * what bears the right seal. Without a cache the program is the same, and starts more slowly.
 */
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { Script } from "node:vm";
import { crc32 } from "node:zlib";
import envPaths from "env-paths";

/** Enough for a few versions of Node or of Parlor that are used side by side. */
const FILES_KEPT = 8;
const CACHE_FILE = /^parlor-.*\.v8$/;

/** A run must have compiled this much more than the cache holds to be worth a write. */
const GROWTH = 1.02;
const SHORT_RUN = { seconds: 1, shareThatLook: 1 / 8 };

/** Compiles a script. Runs of the same `kind` share a cache, which each may add to as it exits. */
export function compileWithCache(filename: string, kind: string): Script {
  const source = readFileSync(filename);
  const cache = ifPossible(() => cacheFor(source, kind));
  const cachedData = cache && ifPossible(() => read(cache));
  const script = new Script(source.toString(), { filename, cachedData });
  const held = cachedData && !script.cachedDataRejected ? cachedData.length : 0;
  process.on("exit", () => {
    if (cache && (held === 0 || mayLookForMore())) {
      ifPossible(() => {
        const code = script.createCachedData();
        if (code.length > held * GROWTH) write(cache, code);
      });
    }
  });
  return script;
}

/** Asking V8 for its code takes a tenth of a short run, so only a few of those do. */
function mayLookForMore(): boolean {
  return process.uptime() > SHORT_RUN.seconds || Math.random() < SHORT_RUN.shareThatLook;
}

interface Cache {
  readonly path: string;
  /** Names the one Node executable and the one source that the code is good for. */
  readonly key: string;
}

function cacheFor(source: Buffer, kind: string): Cache {
  const { version, versions, arch, execPath, env } = process;
  const { size, mtimeMs } = statSync(execPath);
  const key = [version, versions.v8, arch, size, mtimeMs, source.length, crc32(source)].join(" ");
  const folder = env.PARLOR_CACHE || envPaths("parlor", { suffix: "" }).cache;
  return { key, path: join(folder, `parlor-${kind}-${crc32(key)}.v8`) };
}

/** The first line of a cache file. The code follows it. */
function seal({ key }: Cache, code: Buffer): string {
  return `${key} ${crc32(code)}\n`;
}

function read(cache: Cache): Buffer | undefined {
  const file = readFileSync(cache.path);
  const start = file.indexOf("\n") + 1;
  const code = file.subarray(start);
  return file.toString("utf8", 0, start) === seal(cache, code) ? code : undefined;
}

function write(cache: Cache, code: Buffer): void {
  const folder = dirname(cache.path);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // A draft is named like a cache, so that one left by a killed run is cleared away in its turn.
  const draft = join(folder, `parlor-draft-${process.pid}.v8`);
  try {
    writeFileSync(draft, Buffer.concat([Buffer.from(seal(cache, code)), code]));
    renameSync(draft, cache.path);
  } finally {
    rmSync(draft, { force: true });
  }
  removeOldest(folder);
}

function removeOldest(folder: string): void {
  const newestFirst = readdirSync(folder)
    .filter((name) => CACHE_FILE.test(name))
    .map((name) => join(folder, name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  for (const path of newestFirst.slice(FILES_KEPT)) rmSync(path);
}

/** The cache may be missing, or its disk full or read-only. None of that concerns the player. */
function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
