import type { Screens } from "../../entry.ts";
import { exitsOf } from "../../replay/exits.ts";
import type { Faces } from "../../terminal/faces.ts";
import type { Screen } from "../../terminal/screen.ts";
import type { Stage } from "../../terminal/stage.ts";
import type { CardSet } from "../card-files/read.ts";
import { verdictOn } from "../claim.ts";
import { kit } from "../kit.ts";
import { outlookOf } from "../outlook.ts";
import type { Bingo } from "../parts.ts";
import { ballsOf, goalsOf } from "../setup.ts";
import { deal, prepare } from "../start.ts";
import { CardEntry } from "./card-entry.tsx";
import { FIELDS, type ScreenOptions } from "./fields.ts";
import { GoalPicker } from "./goal-picker.tsx";
import { hostPicture } from "./host-picture.tsx";
import { HostScreen } from "./host-screen.ts";
import { playerExtent, playerPicture } from "./player-picture.tsx";
import { PlayerScreen } from "./player-screen.ts";

const faces: Faces<Bingo> = {
  play(stage, runner) {
    const Seat = runner.state.rules.hosted ? HostScreen : PlayerScreen;
    return new Seat(stage, runner, exitsOf(stage, runner, kit, faces));
  },
  picture(position, body) {
    const state = position.context;
    if (state.rules.hosted) {
      const claim = state.claims.at(-1);
      return hostPicture(position, body, claim && verdictOn(claim, state));
    }
    const { cards, nearest } = outlookOf(state);
    return playerPicture(position, body, cards.indexOf(nearest));
  },
  extent: (state, window) => (state.rules.hosted ? window : playerExtent(state, window)),
};

async function open(stage: Stage, options: ScreenOptions): Promise<Screen> {
  const brought = await prepare(options);
  if (!options.typeCards) return withGoal(stage, options, brought);
  const balls = ballsOf(options);
  // A wrong goal is better refused before six cards have been typed.
  goalsOf(options, balls);
  return new CardEntry(stage, balls, options.anyColumn ?? false, async (typed) =>
    stage.swap(await withGoal(stage, options, typed)),
  );
}

/** Real games seldom play three lines, so with real cards or a real room the goal is asked for. */
async function withGoal(stage: Stage, options: ScreenOptions, brought?: CardSet): Promise<Screen> {
  const play = async (goal?: string): Promise<Screen> =>
    faces.play(stage, await deal({ ...options, goal }, brought));
  const asks = options.goal === undefined && (brought || options.host || options.pickGoal);
  if (!asks) return play(options.goal);
  return new GoalPicker(stage, ballsOf(options, brought), undefined, async (goal) =>
    stage.swap(await play(goal)),
  );
}

export const screens: Screens<Bingo, ScreenOptions> = { faces, open, fields: FIELDS };
