/** Functions that run on another thread, and are called as if they did not. */

import { createRequire } from "node:module";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { type BirpcReturn, createBirpc } from "birpc";

/** Starts one of the package's `imports`, such as "#thinker". `$close` ends it. */
export function startThread<Functions extends object>(program: string): BirpcReturn<Functions> {
  const worker = new Worker(createRequire(import.meta.url).resolve(program), {
    workerData: program,
  });
  const thread = createBirpc<Functions>(
    {},
    {
      post: (message) => worker.postMessage(message),
      on: (hear) => worker.on("message", hear),
      off: () => worker.terminate(),
      timeout: -1,
    },
  );
  worker.on("error", thread.$close);
  return thread;
}

/** Answers calls of `functions`, if this thread was started as `program`, and says whether it was. */
export function serveAs(program: string, functions: object): boolean {
  if (workerData !== program) return false;
  createBirpc(functions, {
    post: (message) => parentPort?.postMessage(message),
    on: (hear) => parentPort?.on("message", hear),
  });
  return true;
}
