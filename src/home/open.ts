import { Problem } from "../errors.ts";
import { gameOf } from "../games.ts";
import type { Parts } from "../kit.ts";
import { type Recording, recordingOf } from "../replay/recording.ts";
import type { Runner } from "../runner.ts";
import { readSave } from "../saves/load.ts";
import { resumeGame } from "../saves/start.ts";
import type { Faces } from "../terminal/faces.ts";
import type { Screen } from "../terminal/screen.ts";
import type { Stage } from "../terminal/stage.ts";
import { printable } from "../text.ts";
import { type Game, listings, type Unreadable } from "./listing.ts";

/** The game to open when none is named, and a word on any damaged save that is newer. */
export interface Found {
  readonly path: string;
  readonly notice?: string;
}

export async function latest(which: "unfinished" | "any"): Promise<Found> {
  let damaged: Unreadable | undefined;
  let finished: Game | undefined;
  for await (const listing of listings()) {
    if (listing.status === "damaged") damaged ??= listing;
    else if (which === "unfinished" && listing.finished) finished ??= listing;
    else {
      return {
        path: listing.path,
        notice: damaged && `Passed over a newer save. ${damaged.problem}`,
      };
    }
  }
  const reopen =
    finished &&
    `Every saved game is finished. To reopen the last: parlor resume ${printable(finished.name)}`;
  throw new Problem(
    damaged?.problem ?? reopen ?? 'There are no saved games yet. Start one with "parlor".',
  );
}

export function openRunner({ path, notice }: Found): Promise<Runner<Parts>> {
  return resumeGame(path, (save) => gameOf(save).kit(), notice);
}

export async function openRecording({ path, notice }: Found): Promise<Recording<Parts>> {
  const save = readSave(path);
  const recording = recordingOf(await gameOf(save).kit(), save);
  return { ...recording, notice: notice ?? recording.notice };
}

export async function playScreen(stage: Stage, runner: Runner<Parts>): Promise<Screen> {
  return (await facesOf(runner.kit.name)).play(stage, runner);
}

export async function replayScreen(
  stage: Stage,
  recording: Recording<Parts>,
  count?: number,
): Promise<Screen> {
  const { ReplayScreen } = await import("../replay/replay-screen.tsx");
  return new ReplayScreen(stage, recording, await facesOf(recording.kit.name), count);
}

async function facesOf(game: string): Promise<Faces<Parts>> {
  return (await gameOf({ game, path: game }).screens()).faces;
}
