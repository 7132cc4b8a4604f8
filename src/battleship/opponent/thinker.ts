import { type Input, type Output, perform, type Task } from "./tasks.ts";

export type Performer = <Name extends Task>(
  name: Name,
  input: Input<Name>,
) => Promise<Output<Name>>;

const REMEMBERED = 32;

const results = new Map<string, Promise<unknown>>();
let performer: Performer = async (name, input) => perform(name, input);

/**
 * Screens have the work done on another thread. Line mode has nothing to do meanwhile, and does
 * not.
 */
export function thinkWith(other: Performer): void {
  performer = other;
}

/**
 * The result of a task. Recent ones are remembered, so work that was asked for early is not done
 * again.
 */
export function think<Name extends Task>(name: Name, input: Input<Name>): Promise<Output<Name>> {
  const key = JSON.stringify([name, input]);
  if (!results.has(key)) results.set(key, performer(name, input));
  const [oldest] = results.keys();
  if (results.size > REMEMBERED) results.delete(oldest);
  return results.get(key) as Promise<Output<Name>>;
}
