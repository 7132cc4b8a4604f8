/** `parlor resume`, `replay`, `saves` and `stats`. */

import { allSavedGames, latest, makeListing, openMatch, openRecording } from "../games/saved.ts";
import { makeStatistics, statisticsOf } from "../games/statistics.ts";
import { Misuse } from "../lib/errors.ts";
import { fold, plural } from "../lib/text.ts";
import type { Place } from "../match/definition.ts";
import type { NetworkOptions } from "../network/options.ts";
import { findSave } from "../storage/folder.ts";
import { launchMatch } from "./launch.ts";
import { modeOf, type OutputOptions, print, printJson, printResult } from "./output.ts";
import { progressBar } from "./progress.ts";

export interface ReplayOptions extends OutputOptions, Place {
  readonly at?: number;
  readonly timeline?: boolean;
  readonly playOn?: boolean;
}

export async function resume(
  options: OutputOptions & NetworkOptions,
  game?: string,
): Promise<void> {
  const found = game === undefined ? await latest("unfinished") : { path: findSave(game) };
  return launchMatch(options, () => openMatch(found, options));
}

export async function replay(options: ReplayOptions, game?: string): Promise<void> {
  const found = game === undefined ? await latest("any") : { path: findSave(game) };
  const recording = await openRecording(found);
  const last = recording.steps.length - 1;
  const { branch, countAt, makeTimeline, tellPlace } = await import("../match/recording.ts");
  const asked =
    options.round || options.call !== undefined ? countAt(recording, options) : options.at;
  const at = asked ?? last;
  if (at > last) {
    const turns = plural(last, "turn");
    throw new Misuse(`That game has ${turns} in force, so --at can be from 0 to ${last}.`);
  }
  if (options.playOn) return launchMatch(options, () => branch(recording, at));
  if (modeOf(options) === "screen") {
    const { display } = await import("../ui/terminal/display.tsx");
    const { replayScreen } = await import("../ui/screens/replay.tsx");
    return display(() => replayScreen(recording, asked));
  }

  const { definition, steps, timeline, name, notice } = recording;
  if (notice) print([notice], process.stderr);
  const review =
    options.timeline || !options.json ? await definition.replay?.review?.(steps, false) : undefined;
  const extra = options.timeline && {
    timeline,
    review: review && { verdict: review.verdict, remarks: Object.fromEntries(review.remarks) },
  };
  const remark = at === last ? review?.verdict : review?.remarks.get(at);
  const place = tellPlace(definition.replay?.placeOf?.(steps[at].after));
  printResult(options, { ...definition.text.json(steps[at].after), ...extra }, () => [
    `${name}, after ${at} of ${plural(last, "turn")}${place ? `: ${place}` : ""}.`,
    ...definition.text.overview(steps[at].after),
    ...(options.timeline ? makeTimeline(timeline, review) : [remark ?? []].flat()),
  ]);
}

export async function saves(options: OutputOptions): Promise<void> {
  const all = await allSavedGames(progressBar("saves", options));
  // What is carried over may hold a fleet that the player uses again.
  const unlisted = {
    carriedOver: undefined,
    seeded: undefined,
    unplayed: undefined,
    reopens: undefined,
  };
  if (options.json) return printJson(...all.map((listing) => ({ ...listing, ...unlisted })));
  const width = all.reduce((widest, { name }) => Math.max(widest, Math.min(name.length, 30)), 0);
  // A terminal would break a long row within a word. A pipe gets one line a game.
  const columns = process.stdout.columns || Number.POSITIVE_INFINITY;
  const rows = all.flatMap((listing) => fold(makeListing(listing, width), columns, "  "));
  print(rows.length > 0 ? rows : ["There are no saved games yet."]);
}

export async function stats(options: OutputOptions): Promise<void> {
  const statistics = statisticsOf(await allSavedGames(progressBar("saves", options)));
  printResult(options, { ...statistics.games, unreadable: statistics.unreadable }, () =>
    makeStatistics(statistics),
  );
}
