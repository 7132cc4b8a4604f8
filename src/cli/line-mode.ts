import { once } from "node:events";
import type { Match, Reply } from "../match/match.ts";
import { farewell, narrate } from "../match/narration.ts";
import { rematch } from "../match/start.ts";
import { inputLines } from "./input-lines.ts";
import { print, printJson } from "./output.ts";

/** How line mode answers: at the start of a game, after a line, and on leaving. */
interface Printer {
  open(match: Match): void;
  reply(match: Match, reply: Reply): void;
  leave(match: Match): void;
}

const TEXT: Printer = {
  open({ definition, view }) {
    print([...definition.opening(view), 'Type "help" for the commands.']);
  },
  reply({ definition }, reply) {
    const last = reply.steps.at(-1);
    const told = [
      ...narrate(definition, reply),
      ...(last ? definition.status(last, reply.steps[0]) : []),
    ];
    print(reply.refused ? [reply.refused] : [...told, ...reply.answer]);
  },
  leave(match) {
    print(farewell(match));
  },
};

const JSON_LINES: Printer = {
  open({ definition, view }) {
    printJson(definition.json(view));
  },
  reply({ definition, view }, { refused, steps, answer, unplayed }) {
    const message = [...narrate(definition, { steps: [], unplayed }), ...answer].join("\n");
    printJson({ ...definition.json(view, steps.at(-1)), refused, message: message || undefined });
  },
  leave() {},
};

/** Plays a game by reading a line and answering it, until `quit` or the end of input. */
export async function playInLines(first: Match, json: boolean): Promise<void> {
  const printer = json ? JSON_LINES : TEXT;
  let match = first;
  if (match.sitting.notice) print([match.sitting.notice], process.stderr);
  printer.open(match);
  for await (const line of inputLines(process.stdin.setEncoding("utf8"))) {
    const reply = await match.submit(line);
    if (reply.request === "new") {
      match = await rematch(match, reply.like);
      printer.open(match);
    } else printer.reply(match, reply);
    if (reply.request === "quit") break;
    // Answers must not pile up in memory ahead of a slow reader.
    if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
  }
  printer.leave(match);
  match.close();
  await match.heard;
}
