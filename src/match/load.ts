import { setImmediate as breathe } from "node:timers/promises";
import type { Entry, GameTypes, Refusal } from "../../machines/core/game.ts";
import { emptyHistory, enter, type History, type Moment } from "../../machines/core/history.ts";
import type { Problem } from "../lib/errors.ts";
import type { Header, RawSave, Timed } from "../storage/format.ts";
import { damage, parseHeader, parseRecords } from "../storage/format.ts";
import type { Outliner } from "./definition.ts";
import { explainRefusal, viewerOf } from "./narration.ts";

/** A log, and the history that it leads to. */
export interface Past<T extends GameTypes> {
  readonly log: readonly Entry<T>[];
  readonly history: History<T>;
}

export interface Loaded<T extends GameTypes> extends Past<T> {
  readonly header: Header<T["rules"], T["settings"]>;
  readonly log: readonly Timed<Entry<T>>[];
  readonly notice?: string;
}

/** A long load stops this often, so that Ctrl+C is heard. */
const RECORDS_AT_A_TIME = 500;

/**
 * Runs a save through its game's chart. `visit` sees each record with the moment that it led to.
 */
export async function load<T extends GameTypes>(
  definition: Outliner<T>,
  save: RawSave,
  visit?: (record: Timed<Entry<T>>, moment: Moment<T>) => void,
): Promise<Loaded<T>> {
  const { game } = definition;
  const header = parseHeader(save, game.schemas.rules, game.schemas.settings);
  const log: Timed<Entry<T>>[] = [];
  let history = emptyHistory(game, header.rules);
  for (const [line, written] of parseRecords(save, game.schemas)) {
    const { position } = history.now;
    const old = save.version === 1 && "turn" in written && written.turn;
    const turn = old && definition.fromFormat1?.(old, position);
    const record = turn ? { at: written.at, turn } : written;
    history = enterWhole(definition, history, record, header.settings, (cause) =>
      damage(save, line, cause),
    );
    visit?.(record, history.now);
    if (log.push(record) % RECORDS_AT_A_TIME === 0) await breathe();
  }
  if (log.length === 0) throw damage(save, save.header.number + 1, "The deal is missing.");
  const notice = save.torn
    ? "The last line of this save was cut short, and is left out."
    : undefined;
  return { header, history, log, notice };
}

/** The history after an entry that must be legal, and must hold any reply that it calls for. */
export function enterWhole<T extends GameTypes>(
  definition: Outliner<T>,
  history: History<T>,
  entry: Entry<T>,
  settings: T["settings"],
  complain: (cause: string) => Problem,
): History<T> {
  const result = enter(definition.game, history, entry);
  if (result.ok && !result.value.now.position.hasTag("replying")) return result.value;
  const refusal: Refusal<T> = result.ok ? { reason: "half-a-turn" } : result.refusal;
  const view = viewerOf(definition, settings)(history.now.position);
  throw complain(explainRefusal(definition, refusal, view));
}
