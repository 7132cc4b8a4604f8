import { closeSync, constants, openSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { errorCode } from "../lib/errors.ts";
import { identityOf } from "./files.ts";

export type Unlock = () => void;

/** `O_EXLOCK` in open(2) of macOS and the BSDs. Node passes the flag on but has no name for it. */
const EXCLUSIVE_LOCK = 0x20;

/**
 * All of `sun_path` in unix(7), the leading NUL included. Node 20 pads a shorter name with NULs
 * and later versions do not, so each would take a lock of its own.
 */
const SOCKET_NAME_LENGTH = 108;

/**
 * Takes the one lock on an existing file or folder, or returns nothing if another process has it.
 *
 * The kernel holds the lock, so it lasts through Ctrl+Z and ends the moment its process is killed.
 * The lock-file libraries cannot do both: they tell a dead holder only by its age.
 */
export async function lock(path: string): Promise<Unlock | undefined> {
  const name = `parlor-${identityOf(statSync(path, { bigint: true }))}`;
  try {
    if (process.platform === "win32") return await claimName(`\\\\.\\pipe\\${name}`);
    if (process.platform === "linux" || process.platform === "android") {
      return await claimName(`\0${name}`.padEnd(SOCKET_NAME_LENGTH, "-"));
    }
    const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK | EXCLUSIVE_LOCK);
    return () => closeSync(descriptor);
  } catch (error) {
    if (errorCode(error) === "EADDRINUSE" || errorCode(error) === "EAGAIN") return undefined;
    throw error;
  }
}

/** Only one process can listen on a local name. Nothing is ever read from it. */
function claimName(path: string): Promise<Unlock> {
  return new Promise((resolve, reject) => {
    const server = createServer((socket) => socket.destroy()).unref();
    server
      .once("error", reject)
      .listen({ path, exclusive: true }, () => resolve(() => server.close()));
  });
}
