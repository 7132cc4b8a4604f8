import { once } from "node:events";
import { type LineDialogue, type Reply, withCommand } from "../dialogue/dialogue.ts";
import { Problem } from "../lib/errors.ts";
import { MEGABYTE } from "../storage/files.ts";
import { inputLines } from "./input-lines.ts";
import { print, printJson } from "./output.ts";

const MOST_UNREAD_BYTES = 8 * MEGABYTE;

/** Reads a line and answers it, until `quit` or the end of input. News is printed as it comes. */
export function converse(first: LineDialogue, json: boolean): Promise<void> {
  const say = (lines: readonly string[]): void => print(json ? [] : lines);
  let dialogue = first;

  function show(reply: Reply): void {
    const { refused, request, remote } = reply;
    // A new game has an opening of its own. News is not piled up for a reader who has stopped.
    if (request === "new" || (remote && process.stdout.writableLength > MOST_UNREAD_BYTES)) return;
    const answers = {
      help: () => dialogue.help(),
      replay: () => ['To replay a game, run "parlor replay".'],
      quit: () => [],
    };
    const answer = request ? answers[request]() : reply.answer;
    if (json) {
      const state: { message?: string } = dialogue.json(reply);
      printJson({
        ...state,
        refused,
        message: [state.message ?? [], answer].flat().join("\n") || undefined,
      });
    } else
      print(
        refused
          ? [refused]
          : [...(dialogue.tell?.(reply) ?? []), ...(dialogue.status?.(reply) ?? []), ...answer],
      );
  }

  async function readLines(end: (problem: Problem) => void): Promise<void> {
    const open = (): void => {
      if (json) printJson(dialogue.json());
      else print(dialogue.opening());
      dialogue.watch((reply) => (reply.ended ? end(new Problem(reply.ended)) : show(reply)));
    };
    if (dialogue.notice) print([dialogue.notice], process.stderr);
    open();
    let incomplete: string | undefined;
    for await (const typed of inputLines(process.stdin.setEncoding("utf8"))) {
      const line = withCommand(dialogue, incomplete, typed);
      const reply = await dialogue.submit(line);
      // An argument that is refused may be tried again.
      incomplete = reply.incomplete ?? (reply.refused && line !== typed ? incomplete : undefined);
      if (reply.request === "quit") break;
      if (reply.request === "new" && dialogue.again) {
        dialogue = await dialogue.again(reply, say);
        open();
      }
      // Answers must not pile up in memory ahead of a slow reader.
      if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
    }
    say(dialogue.farewell());
  }

  return new Promise<void>((resolve, reject) => readLines(reject).then(resolve, reject)).finally(
    () => dialogue.close?.(),
  );
}
