import type { Screens } from "../../entry.ts";
import { exitsOf } from "../../replay/exits.ts";
import type { Faces } from "../../terminal/faces.ts";
import { Form } from "../../terminal/form.tsx";
import type { Screen } from "../../terminal/screen.ts";
import type { Stage } from "../../terminal/stage.ts";
import { plural } from "../../text.ts";
import { ownPath, typedPath } from "../card-files/own-path.ts";
import type { CardSet } from "../card-files/read.ts";
import { verdictOn } from "../claim.ts";
import { kit } from "../kit.ts";
import { outlookOf } from "../outlook.ts";
import type { Bingo } from "../parts.ts";
import { ballsOf, goalsOf, ignoreColumns } from "../setup.ts";
import { deal, prepare } from "../start.ts";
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
      const claim = state.results[state.stage]?.winners.at(-1)?.card;
      return hostPicture(position, body, claim && verdictOn(claim, state));
    }
    const { cards, nearest } = outlookOf(state);
    return playerPicture(position, body, cards.indexOf(nearest));
  },
  extent: (state, window) => (state.rules.hosted ? window : playerExtent(state, window)),
};

async function open(stage: Stage, options: ScreenOptions): Promise<Screen> {
  const brought = await prepare(options);
  // Real games seldom play three lines, so with real cards or a real room the goal is asked for.
  const asks =
    options.goal === undefined &&
    (brought || options.typeCards || options.host || options.pickGoal);
  const play = async (cards?: CardSet, goal = options.goal): Promise<Screen> =>
    faces.play(stage, await deal({ ...options, goal }, cards));
  const picker = (cards: CardSet | undefined, picked: (goal: string) => Promise<void>): Screen =>
    new GoalPicker(stage, ballsOf(options, cards), undefined, picked);
  if (!options.typeCards) {
    return asks
      ? picker(brought, async (goal) => stage.swap(await play(brought, goal)))
      : play(brought);
  }

  const { CardEntry } = await import("./card-entry.tsx");
  const grid = (from?: CardSet): Screen => {
    const [balls, kept] = [ballsOf(options, from), from?.cards ?? []];
    const anyColumn = options.anyColumn || ignoreColumns(kept, balls);
    const kind = { balls, free: options.free ?? false, anyColumn };
    // A wrong goal is better refused before six cards have been typed.
    goalsOf(options, balls);
    return new CardEntry(stage, kind, kept, async (typed) => {
      if (!asks) return stage.swap(await play(typed));
      // The grid stays beneath, so that Esc goes back to it.
      const picked = async (goal: string): Promise<void> => {
        const game = await play(typed, goal);
        stage.back();
        stage.swap(game);
      };
      stage.open(picker(typed, picked));
    });
  };
  const fresh = grid(brought);
  const typed = (await import("../card-files/own.ts")).typedCards();
  if (!typed || (options.myCards && ownPath() === typedPath())) return fresh;
  const field = {
    label: "Kept cards",
    about: `You typed in ${plural(typed.cards.length, "card")} before.`,
    choices: [
      ["keep them, and add more", { keep: true }],
      ["replace them", { keep: false }],
    ],
  } as const;
  return new Form(stage, "BINGO", [field], async ({ keep }: { keep: boolean }) =>
    keep ? grid(typed) : fresh,
  );
}

export const screens: Screens<Bingo, ScreenOptions> = { faces, open, fields };
