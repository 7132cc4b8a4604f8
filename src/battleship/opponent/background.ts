import { Worker } from "node:worker_threads";
import type { Performer } from "./thinker.ts";

let worker: Worker | undefined;
/** The worker answers in the order that it was asked. */
const waiting: { resolve(output: never): void; reject(error: unknown): void }[] = [];

/** Performs tasks on a thread of their own, which starts with the first. */
export const inBackground: Performer = (name, input) =>
  new Promise((resolve, reject) => {
    worker ??= new Worker(new URL("./worker.cjs", import.meta.url))
      .on("message", (output) => waiting.shift()?.resolve(output as never))
      .on("error", (error) => waiting.shift()?.reject(error));
    waiting.push({ resolve, reject });
    worker.postMessage([name, input]);
  });
