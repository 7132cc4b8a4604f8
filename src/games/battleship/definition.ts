import { owed } from "../../../machines/battleship/duel.ts";
import { isDuel } from "../../../machines/battleship/events.ts";
import type { Battleship } from "../../../machines/battleship/view.ts";
import { viewFor } from "../../../machines/battleship/view.ts";
import type { Definition } from "../../match/definition.ts";
import type { Match } from "../../match/match.ts";
import { newMatch, originOf } from "../../match/start.ts";
import { reviewShots } from "./coach/review.ts";
import { help, parse } from "./commands/table.ts";
import { outliner } from "./files/past-fleets.ts";
import { aim, sightOf } from "./opponent/levels.ts";
import { think, thinkAside } from "./opponent/thinking.ts";
import type { Options } from "./setup.ts";
import { rulesOf, settingsOf, setupOf } from "./setup.ts";
import { howToPlay, label, tell } from "./text/events.ts";
import { json } from "./text/json.ts";
import { placeOf, prominenceOf } from "./text/replay.ts";
import { opening, overview, status } from "./text/status.ts";

export const definition: Definition<Battleship> = {
  ...outliner,
  seatHere: ({ context }) => (context.rules.opponent === "two-player" ? context.shooter : 0),
  async reply(position, seed) {
    if (isDuel(position.context.rules)) return owed(position.context);
    const sight = sightOf(viewFor(position, 1), seed);
    // The other levels take less time than a message to another thread.
    return {
      type: "replied",
      cells: sight.level === "hard" ? await think("aim", sight) : aim(sight),
    };
  },

  split: (line) => (line ? [line] : []),
  parse,
  newIsAMove: ({ duel }) => duel !== undefined,
  undoIsAMove: ({ duel }) => duel !== undefined,
  rules: howToPlay,
  help,

  tell,
  label,

  opening,
  overview,
  status,
  json,

  rematch: ({ rules, names }, settings, seed) => setupOf(rules, { ...settings, names }, { seed }),
  async reconnect(match, changes) {
    if (match.view.duel) await (await import("./net/ends.ts")).reconnectDuel(match, changes);
  },
  noBranching({ status, duel }) {
    if (duel) return "A game between two machines cannot be branched. Resume it for a rematch.";
    return status === "playing"
      ? "An unfinished game cannot be branched, as a copy would give away its fleet. Resume it instead."
      : undefined;
  },
  placeOf,
  prominenceOf,
  review: (steps, aside) => reviewShots(steps, aside ? thinkAside : think),

  screens: async () => (await import("./screens/play.tsx")).screens,
};

/** A new game with nothing asked, for line mode. */
export async function startMatch(options: Options): Promise<Match<Battleship>> {
  const [origin, rules] = [originOf(options), rulesOf(options)];
  return newMatch(
    definition,
    await setupOf(rules, await settingsOf(options, rules), origin),
    origin,
  );
}
