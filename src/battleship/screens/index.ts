import type { Fleet } from "../../../machines/battleship/fleet.ts";
import type { Opponent, Rules } from "../../../machines/battleship/types.ts";
import { openView } from "../../../machines/battleship/view.ts";
import type { Screens } from "../../entry.ts";
import { exitsOf } from "../../replay/exits.ts";
import { newGame, type Origin, originOf } from "../../saves/start.ts";
import type { Faces } from "../../terminal/faces.ts";
import type { Field } from "../../terminal/form.tsx";
import type { Screen } from "../../terminal/screen.ts";
import type { Stage } from "../../terminal/stage.ts";
import { kit } from "../kit.ts";
import type { Battleship, Settings } from "../parts.ts";
import { makeSetup, type Options, rulesOf } from "../setup.ts";
import { settingsOf } from "../start.ts";
import { BattleScreen } from "./battle-screen.ts";
import { boardsExtent } from "./board.tsx";
import { battlePicture } from "./picture.tsx";
import { PlacingScreen } from "./placing-screen.tsx";

export { AdviceScreen } from "./advice-screen.tsx";

const faces: Faces<Battleship> = {
  play(stage, runner) {
    const again = (): Promise<Screen> =>
      place(stage, runner.state.rules, runner.sitting.settings, originOf());
    return new BattleScreen(stage, runner, { ...exitsOf(stage, runner, kit, faces), again });
  },
  // A finished game has no secret left, so its fleets show from the deal on.
  picture: ({ context }, body, last) =>
    battlePicture(openView(context, last.value !== "awaitingInput"), body),
  extent: (_, window) => boardsExtent(window),
};

const FLEETS_PLACED: Partial<Record<Opponent, number>> = { solo: 0, "two-player": 2 };

/** A screen for the next person who has a fleet to place, and then the game. */
async function place(
  stage: Stage,
  rules: Rules,
  settings: Settings,
  origin: Origin,
  placed: readonly Fleet[] = settings.fleet ? [settings.fleet] : [],
): Promise<Screen> {
  if (placed.length >= (FLEETS_PLACED[rules.opponent] ?? 1)) {
    return faces.play(
      stage,
      await newGame(kit, makeSetup(kit, rules, settings, origin.seed, placed), origin),
    );
  }
  return new PlacingScreen(
    stage,
    { rules, seat: placed.length ? 1 : 0, seed: origin.seed },
    async (fleet) => stage.swap(await place(stage, rules, settings, origin, [...placed, fleet])),
  );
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

export const screens: Screens<Battleship, Options> = {
  faces,
  fields: async () => FIELDS,
  open: async (stage, options) =>
    place(stage, rulesOf(options), await settingsOf(options), originOf(options)),
};
