import type { Position } from "../../../machines/battleship/chart.ts";
import { owed } from "../../../machines/battleship/duel/view.ts";
import { type Battleship, viewFor } from "../../../machines/battleship/view.ts";
import type { Definition, Match } from "../../match/definition.ts";
import { newMatch, originOf } from "../../match/start.ts";
import { reviewShots } from "./coach/review.ts";
import { DUEL_GRAMMAR } from "./commands/duel.ts";
import { GRAMMAR } from "./commands/table.ts";
import { aim, sightOf } from "./opponent/levels.ts";
import { think, thinkAside } from "./opponent/thinking.ts";
import { type Options, rulesOf, settingsOf, setupOf } from "./setup.ts";
import { label, tell } from "./text/events.ts";
import { json } from "./text/json.ts";
import { duelOutliner, outliner } from "./text/outline.ts";
import { placeOf, prominenceOf } from "./text/replay.ts";
import { opening, overview, status } from "./text/status.ts";

export const definition: Definition<Battleship> = {
  ...outliner,
  grammar: GRAMMAR,
  text: { ...outliner.text, tell, label, opening, overview, status, json },
  replay: {
    noBranching: ({ status }) =>
      status === "playing"
        ? "An unfinished game cannot be branched, as a copy would give away its fleet. Resume it instead."
        : undefined,
    review: (steps, aside) => reviewShots(steps, aside ? thinkAside : think),
  },
  async reply(position: Position, seed) {
    const sight = sightOf(viewFor(position, 1), seed);
    // The other levels take less time than a message to another thread.
    return {
      type: "replied",
      cells: sight.level === "hard" ? await think("aim", sight) : aim(sight),
    };
  },
  rematch: ({ rules, names }, settings, seed) => setupOf(rules, { ...settings, names }, { seed }),
  screens: async () => (await import("./screens/play.tsx")).screens,
};

export const duelDefinition: Definition<Battleship> = {
  ...definition,
  game: duelOutliner.game,
  grammar: DUEL_GRAMMAR,
  replay: {
    ...definition.replay,
    placeOf,
    prominenceOf,
    noBranching: () => "A game between two machines cannot be branched. Resume it for a rematch.",
  },
  reply: owed,
  reconnect: async (match, changes) =>
    (await import("./net/ends.ts")).reconnectDuel(match, changes),
};

/** A new game with nothing asked, for line mode. */
export async function startMatch(options: Options): Promise<Match<Battleship>> {
  const [origin, rules] = [originOf(options), rulesOf(options)];
  const setup = await setupOf(rules, await settingsOf(options, rules), origin);
  return newMatch(definition, setup, origin);
}
