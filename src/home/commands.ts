import { sitDown } from "../entry.ts";
import { Misuse } from "../errors.ts";
import type { Parts } from "../kit.ts";
import { branch, makeTimeline, type Recording } from "../replay/recording.ts";
import type { Runner } from "../runner.ts";
import { findSave } from "../saves/folder.ts";
import { modeOf, type OutputOptions, print, printJson, printResult } from "../terminal/output.ts";
import { plural } from "../text.ts";
import { allListings, makeRow } from "./listing.ts";
import { latest, openRecording, openRunner, playScreen, replayScreen } from "./open.ts";
import { makeStatistics, statisticsOf } from "./statistics.ts";

export interface ReplayOptions extends OutputOptions {
  readonly at?: number;
  readonly timeline?: boolean;
  readonly playOn?: boolean;
}

export async function resume(options: OutputOptions, game?: string): Promise<void> {
  return play(
    options,
    await openRunner(game === undefined ? await latest("unfinished") : { path: findSave(game) }),
  );
}

export async function replay(options: ReplayOptions, game?: string): Promise<void> {
  const recording = await openRecording(
    game === undefined ? await latest("any") : { path: findSave(game) },
  );
  const last = recording.moments.length - 1;
  const { at = last } = options;
  if (at > last) {
    throw new Misuse(
      `That game has ${plural(last, "turn")} in force, so --at can be from 0 to ${last}.`,
    );
  }
  if (options.playOn) return play(options, await branch(recording, at));
  if (modeOf(options) !== "screen") return printPosition(options, recording, at);
  const { display } = await import("../terminal/display.tsx");
  return display((stage) => replayScreen(stage, recording, options.at));
}

export async function saves(options: OutputOptions): Promise<void> {
  const all = await allListings();
  if (options.json) return printJson(...all);
  const width = all.reduce((widest, { name }) => Math.max(widest, Math.min(name.length, 30)), 0);
  print(
    all.length > 0
      ? all.map((listing) => makeRow(listing, width))
      : ["There are no saved games yet."],
  );
}

export async function stats(options: OutputOptions): Promise<void> {
  const statistics = statisticsOf(await allListings());
  printResult(options, { ...statistics.games, unreadable: statistics.unreadable }, () =>
    makeStatistics(statistics),
  );
}

function play(options: OutputOptions, runner: Runner<Parts>): Promise<void> {
  return sitDown(
    options,
    (stage) => playScreen(stage, runner),
    async () => runner,
  );
}

async function printPosition(
  options: ReplayOptions,
  recording: Recording<Parts>,
  at: number,
): Promise<void> {
  const { kit, header, moments, timeline, name, notice } = recording;
  const state = moments[at].position.context;
  if (notice) print([notice], process.stderr);
  const review = options.timeline || !options.json ? await kit.review(moments) : undefined;
  const extra = options.timeline && {
    timeline,
    review: review && { verdict: review.verdict, remarks: Object.fromEntries(review.remarks) },
  };
  const remark = at === moments.length - 1 ? review?.verdict : review?.remarks.get(at);
  printResult(options, { ...kit.lines.json(state, header.settings), ...extra }, () => [
    `${name}, after ${at} of ${plural(moments.length - 1, "turn")}.`,
    ...kit.lines.overview(state, header.settings),
    ...(options.timeline ? makeTimeline(timeline, review) : [remark ?? []].flat()),
  ]);
}
