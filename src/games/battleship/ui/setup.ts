import type { GameOptions } from "../../../cli/options.ts";
import { originOf } from "../../../match/start.ts";
import type { Screen } from "../../../ui/screen.ts";
import type { Field } from "../../../ui/screens/form.tsx";
import { formScreen } from "../../../ui/screens/form.tsx";
import { definition } from "../definition.ts";
import type { Options } from "../setup.ts";
import { rulesOf, settingsOf } from "../setup.ts";
import { placingScreen } from "./placing.tsx";

export async function firstScreen(options: Options): Promise<Screen> {
  return placingScreen(definition, rulesOf(options), await settingsOf(options), originOf(options));
}

function houseRule(label: string, about: string, options: Options): Field<Options> {
  return {
    label,
    about,
    choices: [
      ["off", {}],
      ["on", options],
    ],
  };
}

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
  houseRule("Salvo", "A shot for each ship afloat, with the results together.", { salvo: true }),
  houseRule("Go again", "A hit earns another turn.", { goAgain: true }),
  houseRule("No touch", "Ships may not meet, even at a corner.", { touch: false }),
];

export function optionsScreen(options: GameOptions): Screen {
  return formScreen("BATTLESHIP", FIELDS, (chosen) => firstScreen({ ...options, ...chosen }));
}
