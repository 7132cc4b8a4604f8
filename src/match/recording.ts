import type { Entry, GameTypes } from "../../machines/core/game.ts";
import { type Moment, momentsTo } from "../../machines/core/history.ts";
import { Misuse, Problem } from "../lib/errors.ts";
import { freshSeed } from "../lib/random.ts";
import { localTime, nameOf } from "../storage/folder.ts";
import type { Header, RawSave, Timed } from "../storage/format.ts";
import type { Definition, Match, Place, Review, Step } from "./definition.ts";
import { load } from "./load.ts";
import { stepOf, turnStep, viewerOf } from "./narration.ts";
import { newMatch } from "./start.ts";

/** One thing that happened, whether or not it still stands. */
export interface Happening {
  readonly at: string;
  readonly kind: "turn" | "undone" | "note";
  /** The turns in force once it had happened. */
  readonly count: number;
  readonly label: string;
  readonly place?: Place;
}

/** A save laid out for stepping through: any position is one look-up away. */
export interface Recording<T extends GameTypes = GameTypes> {
  readonly definition: Definition<T>;
  readonly name: string;
  readonly header: Header<T["rules"], T["settings"]>;
  /** The deal, and then each turn in force. */
  readonly steps: readonly Step<T>[];
  /** The view after the last of them. */
  readonly last: T["view"];
  readonly timeline: readonly Happening[];
  /** For each step, its place in the timeline. */
  readonly places: readonly number[];
  readonly notice?: string;
}

export async function recordingOf<T extends GameTypes>(
  definition: Definition<T>,
  save: RawSave,
): Promise<Recording<T>> {
  const seen: [Timed<Entry<T>>, Moment<T>][] = [];
  const { header, history, notice } = await load(definition, save, (record, moment) => {
    if ("turn" in record || "note" in record) seen.push([record, moment]);
  });
  const viewOf = viewerOf(definition, header.settings);
  const moments = momentsTo(history.now);
  const steps: Step<T>[] = [];
  const places: number[] = [];
  const timeline: Happening[] = [];
  for (const [record, moment] of seen) {
    const isNote = "note" in record;
    const step = isNote ? stepOf(record, moment, moment, viewOf) : turnStep(moment, viewOf);
    const prominence = definition.replay?.prominenceOf?.(step) ?? (isNote ? "note" : "turn");
    if (prominence === "sequel")
      steps.push(...steps.splice(-1).map((last) => ({ ...last, after: step.after })));
    if (prominence === "sequel" || prominence === "unseen") continue;
    const fate = moments[moment.count] === moment ? "turn" : "undone";
    const kind = prominence === "note" ? "note" : fate;
    if (kind === "turn") {
      steps.push(step);
      places.push(timeline.length);
    }
    const label = timeline.length === 0 ? "the deal" : definition.text.label(step);
    timeline.push({
      at: record.at,
      kind,
      count: steps.length - 1,
      label,
      place: definition.replay?.placeOf?.(step.after),
    });
  }
  const last = viewOf(history.now.position);
  return { definition, name: nameOf(save.path), header, steps, last, timeline, places, notice };
}

export function makeHappening({ kind, label }: Happening): string {
  return kind === "turn" ? label : `(${label}${kind === "undone" ? ", undone" : ""})`;
}

/** A place, where it says more than the count of turns does. */
export function tellPlace(place?: Place): string | undefined {
  return place?.round || place?.game ? makePlace(place) : undefined;
}

/** "round 5, call 40". */
function makePlace(place: Place): string {
  return Object.entries(place)
    .map((part) => part.join(" "))
    .join(", ");
}

/** The count of turns when a game left some call of a round, or when it began a round. */
export function countAt({ timeline, places }: Recording, { round, call }: Place): number {
  const all = places.map((place) => timeline[place].place ?? {});
  const inRound = (place: Place): boolean =>
    (place.round ?? 1) === (round ?? all.at(-1)?.round ?? 1);
  const count =
    call === undefined
      ? all.findIndex(inRound)
      : all.findLastIndex((place) => inRound(place) && place.call === call);
  if (count >= 0) return count;
  const last = all.findLast(inRound) ?? all[all.length - 1];
  throw new Misuse(
    last.call === undefined
      ? "That game has no rounds or calls. Use --at."
      : `That game went only as far as ${makePlace(last)}.`,
  );
}

/** The whole timeline with the time of each entry, and any review. */
export function makeTimeline(timeline: readonly Happening[], review?: Review): string[] {
  const lines = timeline.map((happening) => {
    const stands = happening.kind === "turn";
    const count = (stands ? String(happening.count) : "").padStart(5);
    const remark = (stands && review?.remarks.get(happening.count)) || "";
    const place = tellPlace(happening.place);
    return `${localTime(new Date(happening.at))} ${count}  ${place ? `${place}: ` : ""}${makeHappening(happening)}  ${remark}`.trimEnd();
  });
  return [...lines, ...(review?.verdict ?? [])];
}

/** A new game that goes on from after `count` turns. */
export async function branch<T extends GameTypes>(
  { definition, name, header, steps, last }: Recording<T>,
  count: number,
): Promise<Match<T>> {
  const why = definition.replay?.noBranching?.(last);
  if (why) throw new Problem(why);
  const turns = steps.slice(0, count + 1).map(({ entry }) => ("turn" in entry ? entry.turn : []));
  const notice = `This is a new game, going on from turn ${count} of ${name}.`;
  const aids = [...new Set([...header.aids, "branch" as const])];
  const seed = definition.replay?.seedForetells ? freshSeed() : header.seed;
  return newMatch(definition, { ...header, aids, turns, notice }, { seed });
}
