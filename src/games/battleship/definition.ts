import { levelOf } from "../../../machines/battleship/events.ts";
import type { Battleship } from "../../../machines/battleship/view.ts";
import { battleship, viewFor } from "../../../machines/battleship/view.ts";
import type { Definition } from "../../match/definition.ts";
import type { Match } from "../../match/match.ts";
import { newMatch, originOf } from "../../match/start.ts";
import { reviewShots } from "./coach/review.ts";
import { help, parse } from "./grammar.ts";
import { explain, GAME_OVER, label, rulesTitle, tell } from "./messages.ts";
import { aim, sightOf } from "./opponent/levels.ts";
import { json, overview, status } from "./reading.ts";
import type { Options } from "./setup.ts";
import { rulesOf, settingsOf, setupOf } from "./setup.ts";
import { think, thinkAside } from "./thinking.ts";
export const definition: Definition<Battleship> = {
  name: "battleship",
  game: battleship,
  seatHere: ({ context }) => (context.rules.opponent === "two-player" ? context.shooter : 0),
  viewHere(position, { reveal }) {
    const seat = position.context.rules.opponent === "two-player" ? "onlooker" : 0;
    return viewFor(position, seat, reveal);
  },
  async reply(position, seed) {
    const view = viewFor(position, 1);
    const sight = sightOf(view, seed);
    // The other levels take less time than a message to another thread.
    const cells = sight.level === "hard" ? await think("aim", sight) : aim(sight);
    return { type: "replied", cells: cells.slice(0, view.due) };
  },

  split: (line) => (line ? [line] : []),
  parse,
  help,

  explain,
  whyNot: ({ status }) =>
    status === "playing" ? "That was not played: the keyboard is being handed over." : GAME_OVER,
  tell,
  label,

  overview,
  status,
  json,

  rematch: ({ rules }, settings, seed) => setupOf(definition, rules, settings, seed),

  summarize: ({ rules, status, shots, fleet }, log) => ({
    kind: rulesTitle(rules, (level) => `against ${level}`),
    status,
    finished: status !== "playing",
    length: shots.length,
    unit: "shot",
    contest: rules.opponent !== "two-player",
    assisted: log.some((entry) => "undo" in entry || "note" in entry),
    lesson: levelOf(rules) && status !== "playing" ? fleet : undefined,
  }),
  noBranching: ({ status }) =>
    status === "playing"
      ? "An unfinished game cannot be branched, as a copy would give away its fleet. Resume it instead."
      : undefined,
  review: (steps, aside) => reviewShots(steps, aside ? thinkAside : think),

  screens: async () => (await import("./ui/play.tsx")).screens,
};

/** A new game with nothing asked, for line mode. */
export async function startMatch(options: Options): Promise<Match<Battleship>> {
  const origin = originOf(options);
  const setup = await setupOf(definition, rulesOf(options), await settingsOf(options), origin.seed);
  return newMatch(definition, setup, origin);
}
