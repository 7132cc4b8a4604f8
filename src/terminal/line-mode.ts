import { once } from "node:events";
import { COMMON_HELP, makeHints, wordOf } from "../commands.ts";
import type { Parts } from "../kit.ts";
import { farewell, narrate } from "../narration.ts";
import type { Reply, Runner } from "../runner.ts";
import { rematch } from "../saves/start.ts";
import { inputLines } from "./input-lines.ts";
import { print, printJson } from "./output.ts";

/** How line mode answers: at the start of a game, after a line, and on leaving. */
interface Voice {
  open<T extends Parts>(runner: Runner<T>): void;
  reply<T extends Parts>(runner: Runner<T>, reply: Reply<T>): void;
  leave<T extends Parts>(runner: Runner<T>): void;
}

const TEXT: Voice = {
  open({ kit, state, sitting }) {
    print([...kit.lines.overview(state, sitting.settings), 'Type "help" for the commands.']);
  },
  reply({ kit, state }, reply) {
    const last = reply.steps.at(-1);
    const status = last ? kit.lines.status(state, last) : [];
    print(reply.refused ? [reply.refused] : [...narrate(kit, reply), ...status, ...reply.answer]);
  },
  leave({ kit, state }) {
    print(farewell(kit, state));
  },
};

const JSON_LINES: Voice = {
  open({ kit, state, sitting }) {
    printJson(kit.lines.json(state, sitting.settings));
  },
  reply({ kit, state, sitting }, { refused, steps, answer, unplayed }) {
    const message = [...narrate(kit, { steps: [], unplayed }), ...answer].join("\n") || undefined;
    printJson({
      ...kit.lines.json(state, sitting.settings, steps.at(-1)),
      refused,
      message,
    });
  },
  leave() {},
};

/** Plays a game by reading a line and answering it, until `quit` or the end of input. */
export async function playInLines<T extends Parts>(first: Runner<T>, json: boolean): Promise<void> {
  const voice = json ? JSON_LINES : TEXT;
  let runner = first;
  if (runner.sitting.notice) print([runner.sitting.notice], process.stderr);
  voice.open(runner);
  for await (const line of inputLines(process.stdin.setEncoding("utf8"))) {
    const { grammar } = runner.kit;
    const word = wordOf(line);
    if (word === "new" && !grammar.newIsAMove?.(runner.state)) {
      runner = await rematch(runner);
      voice.open(runner);
    } else if (word === "help" || word === "quit") {
      const answer =
        word === "help" ? makeHints([...grammar.help(runner.state), ...COMMON_HELP]) : [];
      voice.reply(runner, { steps: [], answer, unplayed: [] });
      if (word === "quit") break;
    } else {
      voice.reply(runner, await runner.submit(line));
    }
    // Answers must not pile up in memory ahead of a slow reader.
    if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
  }
  voice.leave(runner);
  runner.close();
  await runner.announced;
}
