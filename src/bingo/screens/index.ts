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
import { ballsOf, goalsOf, ignoreColumns } from "../setup.ts";
import { deal, prepare } from "../start.ts";
import { CardEntry } from "./card-entry.tsx";
import { fields, type ScreenOptions } from "./fields.ts";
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
  const balls = ballsOf(options, brought);
  const play = async (cards?: CardSet, goal = options.goal): Promise<Screen> =>
    faces.play(stage, await deal({ ...options, goal }, cards));
  const picker = (picked: (goal: string) => Promise<void>): Screen =>
    new GoalPicker(stage, balls, undefined, picked);
  // Real games seldom play three lines, so with real cards or a real room the goal is asked for.
  const asks =
    options.goal === undefined &&
    (brought || options.typeCards || options.host || options.pickGoal);
  if (!options.typeCards) {
    return asks ? picker(async (goal) => stage.swap(await play(brought, goal))) : play(brought);
  }

  // A wrong goal is better refused before six cards have been typed.
  goalsOf(options, balls);
  const kept = brought?.cards ?? [];
  const anyColumn = options.anyColumn || ignoreColumns(kept, balls);
  const kind = { balls, free: options.free ?? false, anyColumn };
  return new CardEntry(stage, kind, kept, async (typed) => {
    if (!asks) return stage.swap(await play(typed));
    // The grid stays beneath, so that Esc goes back to it.
    const picked = async (goal: string): Promise<void> => {
      const game = await play(typed, goal);
      stage.back();
      stage.swap(game);
    };
    stage.open(picker(picked));
  });
}

export const screens: Screens<Bingo, ScreenOptions> = { faces, open, fields };
