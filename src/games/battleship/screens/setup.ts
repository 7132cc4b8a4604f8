import { TELLINGS } from "../../../../machines/battleship/rule-set.ts";
import { parseOwnName } from "../../../cli/network.ts";
import type { GameOptions } from "../../../cli/options.ts";
import { originOf } from "../../../match/start.ts";
import type { Screen } from "../../../ui/screen.ts";
import { type Field, formScreen } from "../../../ui/screens/form.tsx";
import { definition } from "../definition.ts";
import { type Options, type RuleOptions, rulesOf, settingsOf } from "../setup.ts";
import { placingScreen } from "./placing.tsx";

export async function firstScreen(options: Options): Promise<Screen> {
  if (options.invite)
    return (await (await import("../net/start.ts")).openInvitation(options)).screen();
  const rules = rulesOf(options);
  return placingScreen(definition, rules, await settingsOf(options, rules), originOf(options));
}

function houseRule(label: string, about: string, options: Options): Field<Options> {
  return {
    label,
    about,
    choices: [
      ["as the rules say", {}],
      ["on", options],
    ],
  };
}

const RULES: Field<Options> = {
  label: "Rules",
  about: "Hasbro names the ship on every hit. Sea battle has ten ships that never touch.",
  choices: [
    ["classic", {}],
    ["hasbro", { rules: "hasbro" }],
    ["sea battle", { rules: "sea-battle" }],
  ],
};

const SHAPE: Field<Options>[] = [
  houseRule("No touch", "Ships may not meet, even at a corner.", { touch: false }),
  {
    label: "Board",
    about: "Rows by columns.",
    choices: [10, 12, 15, 7, 8].map((n) => [`${n}×${n}`, { board: { rows: n, columns: n } }]),
  },
  {
    label: "Ships",
    about: "Their lengths.",
    choices: [
      ["as the rules say", {}],
      ...[
        [4, 3, 3, 2],
        [3, 2, 2],
        [5, 4, 3, 2, 2, 1, 1],
      ].map((ships) => [ships.join(", "), { ships }] as const),
    ],
  },
  {
    label: "Told",
    about: "What is announced beyond hit or miss.",
    choices: [
      ["as the rules say", {}],
      ...TELLINGS.map((tell) => [tell.replace("-", " "), { tell }] as const),
    ],
  },
];

const FIELDS: Field<Options>[] = [
  {
    label: "Opponent",
    about: "The computer, a friend at this keyboard, or nobody.",
    choices: [
      ["computer, normal", {}],
      ["computer, hard", { level: "hard" }],
      ["two players", { twoPlayer: true }],
      ["solo", { solo: true }],
      ["computer, easy", { level: "easy" }],
    ],
  },
  RULES,
  houseRule("Salvo", "A shot for each ship afloat, with the results together.", { salvo: true }),
  houseRule("Go again", "A hit earns another turn.", { goAgain: true }),
  ...SHAPE,
];

export function optionsScreen(options: GameOptions): Screen {
  return formScreen("BATTLESHIP", FIELDS, (chosen) => firstScreen({ ...options, ...chosen }));
}

export function inviteOptionsScreen(options: GameOptions): Screen {
  const name: Field<Options> = {
    label: "Your name",
    about: "Your friend sees it.",
    typed: (text) => ({ name: parseOwnName(text) }),
  };
  return formScreen("INVITE", [name, ...FIELDS.slice(1)], (chosen) =>
    firstScreen({ ...options, ...chosen, invite: true }),
  );
}

export async function adviceScreen(options: RuleOptions): Promise<Screen> {
  const match = await (await import("../coach/definition.ts")).startAdvice(options);
  return match.screen();
}

export function adviceOptionsScreen(options: GameOptions): Screen {
  return formScreen("COACH", [RULES, ...SHAPE], (chosen) =>
    adviceScreen({ ...options, ...chosen }),
  );
}
