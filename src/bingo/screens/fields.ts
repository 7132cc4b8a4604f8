import type { Field } from "../../terminal/form.tsx";
import { plural } from "../../text.ts";
import type { Options } from "../setup.ts";

/** `pickGoal` asks for the goal even where the default would do. */
export type ScreenOptions = Options & { readonly pickGoal?: boolean };

const SETS_OFFERED = 3;

export async function fields(): Promise<Field<ScreenOptions>[]> {
  const codes = (await import("../card-files/sets.ts")).keptCodes().slice(0, SETS_OFFERED);
  const cards: Field<ScreenOptions> = {
    label: "Cards",
    about: "Have cards dealt, bring your own, or call a game for a room.",
    choices: [
      ...[1, 2, 3, 4, 6, 12, 36].map((count) => [plural(count, "card"), { cards: count }] as const),
      ["none: I am the host", { host: true }],
      ...codes.map((code) => [`host with set ${code}`, { host: true, cards: code }] as const),
      ["type in my own", { typeCards: true }],
      ["edit the ones I keep", { typeCards: true, myCards: true }],
    ],
  };
  return [cards, ...OTHER_FIELDS];
}

const OTHER_FIELDS: Field<ScreenOptions>[] = [
  {
    label: "Goal",
    about: "Lines, blackout or a pattern, alone or in stages.",
    choices: [
      ["the usual", {}],
      ["choose one", { pickGoal: true }],
    ],
  },
  {
    label: "Kind",
    about: "American cards of five by five, or British tickets of three by nine.",
    choices: [
      ["75-ball", {}],
      ["75-ball, free centre", { free: true }],
      ["90-ball", { balls: 90 }],
    ],
  },
  {
    label: "Rivals",
    about: "Computer players with a card each, to make it a race.",
    choices: [0, 1, 3, 5, 10, 50].map((rivals) => [rivals ? String(rivals) : "none", { rivals }]),
  },
];
