import { advise } from "../advice/advise.ts";
import { countLayouts } from "../engine/count.ts";
import { aim } from "./levels.ts";

/** The work that may be sent to another thread. Each is a pure function of one plain value. */
export const TASKS = { aim, advise, countLayouts };

export type Task = keyof typeof TASKS;
export type Input<Name extends Task> = Parameters<(typeof TASKS)[Name]>[0];
export type Output<Name extends Task> = ReturnType<(typeof TASKS)[Name]>;

export function perform<Name extends Task>(name: Name, input: Input<Name>): Output<Name> {
  return TASKS[name](input as never) as Output<Name>;
}
