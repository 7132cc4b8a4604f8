/**
 * The engine's work, on this thread or on a second one so that no key waits for it. This file is
 * also that thread's program.
 */

import type { BirpcReturn } from "birpc";
import type { Cell } from "../../../../machines/battleship/grid.ts";
import { serveAs, startThread } from "../../../lib/thread.ts";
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
const TASKS: { [Name in Task]: (input: Input<Name>) => Output<Name> } = { aim, advise };

async function work<Name extends Task>(name: Name, input: Input<Name>): Promise<Output<Name>> {
  return TASKS[name](input);
}

const REMEMBERED = 32;

/** Recent results, so that work which was asked for early is not done again. */
const results: { [Name in Task]: Map<string, Promise<Output<Name>>> } = {
  aim: new Map(),
  advise: new Map(),
};

let thread: BirpcReturn<{ work: typeof work }> | undefined;

/** A task's result. Line mode has nothing to do meanwhile, so this starts no thread of its own. */
export function think<Name extends Task>(name: Name, input: Input<Name>): Promise<Output<Name>> {
  const [known, key] = [results[name], JSON.stringify(input)];
  const result = known.get(key) ?? (thread?.$closed === false ? thread.work : work)(name, input);

  // A failure is not remembered, so that the work can be asked for again.
  result.catch(() => known.delete(key));
  const [oldest] = known.set(key, result).keys();
  if (known.size > REMEMBERED) known.delete(oldest);
  return result;
}

/** The same for a screen. From then on, all thinking is done on the second thread. */
export function thinkAside<Name extends Task>(
  name: Name,
  input: Input<Name>,
): Promise<Output<Name>> {
  if (!thread || thread.$closed) thread = startThread("#thinker");
  return think(name, input);
}

serveAs("#thinker", { work });
