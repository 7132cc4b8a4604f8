import { getSystemErrorMap } from "node:util";

/** A file or system problem. The message names the cause and the way out. Exit status 1. */
export class Problem extends Error {}

/** A wrong call on the command line. Exit status 2. */
export class Misuse extends Error {}

/** A typed line that the game does not take. Nothing changes, and play goes on. */
export class Refused extends Error {}

/** Typed text that could mean several things. The message asks which. */
export class Unclear extends Refused {
  /** What entering the text does. */
  readonly intent = `ask ${this.message[0].toLowerCase()}${this.message.slice(1, -1)}`;
}

/** A command that lacks its argument. The message asks for it, and the next line completes it. */
export class Incomplete extends Unclear {
  readonly command: string;

  constructor(command: string, question: string) {
    super(question);
    this.command = command;
  }
}

const PERMISSION = "Check its permissions, or use another folder.";
const SPACE = "Free some space and try again.";

const WAYS_OUT: Partial<Record<string, string>> = {
  EACCES: PERMISSION,
  EPERM: PERMISSION,
  EROFS: "Use a folder that can be written to.",
  ENOSPC: SPACE,
  EDQUOT: SPACE,
  EFBIG: SPACE,
  EEXIST: "Parlor does not overwrite it: choose another name.",
  ENOENT: "Check the name and the folder.",
  ENOTDIR: "Check the name and the folder.",
  EISDIR: "Name a file, not a folder.",
};

/** The system's name for an error, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Runs `work`, and words a system error as "Cannot `task`: cause. Way out." */
export function attempt<T>(task: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw asProblem(task, error);
  }
}

/** A system error in the user's words; any other error as it is. */
export function asProblem(task: string, error: unknown): unknown {
  const [code, cause] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
  if (!code) return error;
  return new Problem(`Cannot ${task}: ${cause}. ${WAYS_OUT[code] ?? ""}`.trim(), { cause: error });
}
