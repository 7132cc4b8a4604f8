import { momentsTo } from "../../machines/history.ts";
import { Problem } from "../errors.ts";
import type { Parts, Played, Review, SavedKit } from "../kit.ts";
import { stepTo } from "../narration.ts";
import { freshSeed } from "../random.ts";
import type { Runner } from "../runner.ts";
import { localTime, nameOf } from "../saves/folder.ts";
import type { Header, RawSave } from "../saves/format.ts";
import { load, TORN_NOTICE } from "../saves/load.ts";
import { newGame } from "../saves/start.ts";

/** One thing that happened, whether or not it still stands. */
export interface Happening {
  readonly at: string;
  readonly kind: "turn" | "undone" | "note";
  /** The turns in force once it had happened. */
  readonly count: number;
  readonly label: string;
}

/** A save laid out for stepping through: any position is one look-up away. */
export interface Recording<T extends Parts> {
  readonly kit: SavedKit<T>;
  readonly name: string;
  readonly header: Header<T>;
  /** The deal, and then each turn in force. */
  readonly moments: readonly Played<T>[];
  readonly timeline: readonly Happening[];
  /** For each moment, its place in the timeline. */
  readonly places: readonly number[];
  readonly notice?: string;
}

export function recordingOf<T extends Parts>(kit: SavedKit<T>, save: RawSave): Recording<T> {
  const seen: { at: string; moment: Played<T>; note?: T["note"] }[] = [];
  const { header, history } = load(kit, save, (record, { now }) => {
    if ("turn" in record) seen.push({ at: record.at, moment: now });
    if ("note" in record) seen.push({ at: record.at, moment: now, note: record.note });
  });
  const moments = momentsTo(history.now);
  const places: number[] = [];
  const timeline = seen.map(({ at, moment, note }, place): Happening => {
    const fate = moments[moment.count] === moment ? "turn" : "undone";
    const kind = note ? "note" : fate;
    if (kind === "turn") places.push(place);
    const step = note ? { entry: { note }, before: moment, after: moment } : stepTo(moment);
    const label = moment.count === 0 && !note ? "the deal" : kit.words.label(step);
    return { at, kind, count: places.length - 1, label };
  });
  const notice = save.torn ? TORN_NOTICE : undefined;
  return { kit, name: nameOf(save.path), header, moments, timeline, places, notice };
}

export function makeHappening({ kind, label }: Happening): string {
  return kind === "turn" ? label : `(${label}${kind === "undone" ? ", undone" : ""})`;
}

/** The whole timeline with the time of each entry, and any review. */
export function makeTimeline(timeline: readonly Happening[], review?: Review): string[] {
  const lines = timeline.map((happening) => {
    const stands = happening.kind === "turn";
    const count = (stands ? String(happening.count) : "").padStart(5);
    const remark = (stands && review?.remarks.get(happening.count)) || "";
    return `${localTime(new Date(happening.at))} ${count}  ${makeHappening(happening)}  ${remark}`.trimEnd();
  });
  return [...lines, ...(review?.verdict ?? [])];
}

/** A new game that goes on from after `count` turns. */
export function branch<T extends Parts>(
  { kit, name, header, moments }: Recording<T>,
  count: number,
): Promise<Runner<T>> {
  const why = kit.noBranching?.(moments[moments.length - 1].position.context);
  if (why) throw new Problem(why);
  const turns = moments.slice(0, count + 1).map(({ turn }) => turn);
  const notice = `This is a new game, going on from turn ${count} of ${name}.`;
  const aids = [...new Set([...header.aids, "branch" as const])];
  return newGame(
    kit,
    { rules: header.rules, settings: header.settings, aids, turns, notice },
    { seed: kit.seedForetells ? freshSeed() : header.seed },
  );
}
