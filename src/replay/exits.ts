import type { Parts, SavedKit } from "../kit.ts";
import type { Runner } from "../runner.ts";
import { readSave } from "../saves/load.ts";
import { rematch } from "../saves/start.ts";
import type { Faces } from "../terminal/faces.ts";
import type { Exits } from "../terminal/play-screen.tsx";
import type { Stage } from "../terminal/stage.ts";
import { recordingOf } from "./recording.ts";
import { ReplayScreen } from "./replay-screen.tsx";

/** The ways out of a saved game's screen. Its replay is read back from the disk, like any other. */
export function exitsOf<T extends Parts>(
  stage: Stage,
  runner: Runner<T>,
  kit: SavedKit<T>,
  faces: Faces<T>,
): Exits {
  const { log } = runner.sitting;
  return {
    replay:
      log &&
      (async () =>
        new ReplayScreen(stage, recordingOf(kit, readSave(log.path)), faces, runner.now.count)),
    again: async () => faces.play(stage, await rematch(runner)),
  };
}
