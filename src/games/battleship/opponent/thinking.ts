/**
 * The engine's work, on this thread or on a second one so that no key waits for it. This file is
 * also that thread's program.
 */

import { createRequire } from "node:module";
import { parentPort, Worker, workerData } from "node:worker_threads";
import type { Cell } from "../../../../machines/battleship/grid.ts";
import { type Advice, advise, type Query } from "../coach/advice.ts";
import { aim, type Sight } from "./levels.ts";

interface Signatures {
  aim: [Sight, Cell[]];
  advise: [Query, Advice];
}

type Task = keyof Signatures;
type Input<Name extends Task> = Signatures[Name][0];
type Output<Name extends Task> = Signatures[Name][1];

/** Each is a pure function of one plain value. */
const TASKS: { [Name in Task]: (input: Input<Name>) => Output<Name> } = {
  aim,
  advise,
};

const REMEMBERED = 32;
const ROLE = "parlor's thinker";

/** Recent results, so that work which was asked for early is not done again. */
const results: { [Name in Task]: Map<string, Promise<Output<Name>>> } = {
  aim: new Map(),
  advise: new Map(),
};

let worker: Worker | undefined;
/** The worker answers in the order that it was asked. */
const waiting: { resolve(output: unknown): void; reject(error: unknown): void }[] = [];

/** A task's result. Line mode has nothing to do meanwhile, so this starts no thread of its own. */
export function think<Name extends Task>(name: Name, input: Input<Name>): Promise<Output<Name>> {
  const [known, key] = [results[name], JSON.stringify(input)];
  const result =
    known.get(key) ??
    new Promise<Output<Name>>((resolve, reject) => {
      if (!worker) return resolve(TASKS[name](input));
      waiting.push({ resolve, reject });
      worker.postMessage([name, input]);
    });
  const [oldest] = known.set(key, result).keys();
  if (known.size > REMEMBERED) known.delete(oldest);
  return result;
}

/** The same for a screen. From then on, all thinking is done on the second thread. */
export function thinkAside<Name extends Task>(
  name: Name,
  input: Input<Name>,
): Promise<Output<Name>> {
  worker ??= new Worker(createRequire(import.meta.url).resolve("#thinker"), { workerData: ROLE })
    .on("message", (output) => waiting.shift()?.resolve(output))
    .on("error", (error) => {
      worker = undefined;
      for (const known of Object.values(results)) known.clear();
      for (const { reject } of waiting.splice(0)) reject(error);
    });
  return think(name, input);
}

if (workerData === ROLE) {
  parentPort?.on("message", <Name extends Task>([name, input]: [Name, Input<Name>]) =>
    parentPort?.postMessage(TASKS[name](input)),
  );
}
