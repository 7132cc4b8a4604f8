import { once } from "node:events";
import type { Match, Reply } from "../match/match.ts";
import { farewell, narrate, tellLink, tellSaved } from "../match/narration.ts";
import { rematch } from "../match/start.ts";
import { MEGABYTE } from "../storage/files.ts";
import { inputLines } from "./input-lines.ts";
import { print, printJson } from "./output.ts";

const MOST_UNREAD_BYTES = 8 * MEGABYTE;

/** How line mode answers: at the start of a game, after a line, and on leaving. */
interface Printer {
  open(match: Match): void;
  reply(match: Match, reply: Reply): void;
  leave(match: Match): void;
}

const TEXT: Printer = {
  open({ definition, view, link }) {
    print([
      ...definition.opening(view),
      ...(link ? tellLink(link) : []),
      'Type "help" for the commands.',
    ]);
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
  open({ definition, view, link }) {
    printJson({ ...definition.json(view), ...link?.json() });
  },
  reply({ definition, view, link }, { refused, steps, answer, unplayed }) {
    const message = [...narrate(definition, { steps: [], unplayed }), ...answer].join("\n");
    printJson({
      ...definition.json(view, steps.at(-1)),
      ...link?.json(),
      refused,
      message: message || undefined,
    });
  },
  leave() {},
};

/** Plays a game by reading a line and answering it, until `quit` or the end of input. */
export async function playInLines(first: Match, json: boolean): Promise<void> {
  const printer = json ? JSON_LINES : TEXT;
  let match = first;
  if (match.sitting.notice) print([match.sitting.notice], process.stderr);
  const open = (): void => {
    printer.open(match);
    match.subscribe({ hear: (reply) => void (isAwaited(reply) && printer.reply(match, reply)) });
  };
  open();
  for await (const line of inputLines(process.stdin.setEncoding("utf8"))) {
    const reply = await match.submit(line);
    if (reply.request === "new") {
      if (!json) print(tellSaved(match));
      match = await rematch(match, reply.like);
      open();
    }
    if (reply.request === "quit") break;
    // Answers must not pile up in memory ahead of a slow reader.
    if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
  }
  printer.leave(match);
  match.close();
  await match.heard;
}

/**
 * A new game has an opening of its own. News from elsewhere is not piled up for a reader who has
 * stopped.
 */
function isAwaited({ request, remote }: Reply): boolean {
  return request !== "new" && !(remote && process.stdout.writableLength > MOST_UNREAD_BYTES);
}
