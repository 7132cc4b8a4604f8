export const definition: Definition<Battleship> = {
  ...outliner,
  seatHere: ({ context }) => (context.rules.opponent === "two-player" ? context.shooter : 0),
  async reply(position, seed) {
    const sight = sightOf(viewFor(position, 1), seed);
    // The other levels take less time than a message to another thread.
    return { type: "replied", cells: sight.level === "hard" ? await think("aim", sight) : aim(sight) };
  },

  split: (line) => (line ? [line] : []),
  parse,
  rules: howToPlay,
  help,

  tell,
  label,

  opening,
  overview,
  status,
  json,

  rematch: ({ rules }, settings, seed) => setupOf(rules, settings, seed),
  noBranching: ({ status }) =>
    status === "playing"
      ? "An unfinished game cannot be branched, as a copy would give away its fleet. Resume it instead."
      : undefined,
  review: (steps, aside) => reviewShots(steps, aside ? thinkAside : think),

  screens: async () => (await import("./ui/play.tsx")).screens,
};

/** A new game with nothing asked, for line mode. */
export async function startMatch(options: Options): Promise<Match<Battleship>> {
  const [origin, rules] = [originOf(options), rulesOf(options)];
  return newMatch(definition, await setupOf(rules, await settingsOf(options, rules), origin.seed), origin);
}
