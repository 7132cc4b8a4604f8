/** What the screens of all games in play have in common. */

import type { AnyActorLogic } from "xstate";
import type { Hint } from "../dialogue/commands.ts";
import type { Match } from "../match/definition.ts";
import { farewell } from "../match/narration.ts";
import { readSave } from "../storage/format.ts";
import type { PromptInput } from "./prompt.ts";
import type { Screen, Traits } from "./screen.ts";

/** The screen of a game in play, whose actor takes the match. */
export function gameScreen(
  logic: AnyActorLogic,
  match: Match,
  Component: Screen["Component"],
  traits: Traits,
): Screen {
  return { logic, input: match, Component, farewell: () => farewell(match), ...traits };
}

/** `guarded` names what must not be left by a slip even between games, such as "the evening". */
export function promptFor(
  match: Match,
  greeting: string,
  keys: readonly Hint[],
  guarded?: string,
): PromptInput {
  const { definition, sitting } = match;
  return {
    dialogue: match,
    title: definition.name.toUpperCase(),
    greeting: sitting.notice ?? (match.count > 0 ? "Resumed." : greeting),
    keys,
    cautionOn(way) {
      // Keys that were meant for the game would act on the screen beneath it.
      const isUnderWay = way === "back" && !match.isOver && (match.count > 0 || match.link);
      const what = guarded ?? (isUnderWay && "this game");
      return what ? `${way === "end" ? "Quit" : "Leave"} ${what}? It stays saved.` : undefined;
    },
    // A game in play is replayed from its save, like any other.
    async replay() {
      const { replayScreen } = await import("./screens/replay.tsx");
      const { recordingOf } = await import("../match/recording.ts");
      return replayScreen(await recordingOf(definition, readSave(sitting.store.path)), match.count);
    },
  };
}
