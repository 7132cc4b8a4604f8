import { readSync } from "node:fs";
import { accept, foldTurn, opening, type Result } from "../../machines/game.ts";
import {
  advance,
  emptyHistory,
  type History,
  momentsTo,
  type Turn,
} from "../../machines/history.ts";
import { attempt } from "../errors.ts";
import { readBytes, withFile } from "../files.ts";
import type { Parts, SavedKit } from "../kit.ts";
import { explain } from "../narration.ts";
import { enter, type GameHistory } from "../runner.ts";
import { printable } from "../text.ts";
import {
  damage,
  type Header,
  type LogRecord,
  type Parsers,
  parsersFor,
  type RawSave,
  SAVE,
  splitSave,
} from "./format.ts";

export const TORN_NOTICE = "The last line of this save was cut short, and is left out.";

/** Takes no lock, so a game can be read while it is played. */
export function readSave(path: string): RawSave {
  return splitSave(readBytes(path, SAVE), path);
}

/** Whether a file's first bytes name this game: a way to pass over most saves unread. */
export function isSaveOf(game: string, path: string): boolean {
  const start = Buffer.alloc(128);
  attempt(`read ${printable(path)}`, () =>
    withFile(path, "r", (descriptor) => readSync(descriptor, start)),
  );
  return start.includes(`"${game}"`);
}

export interface Loaded<T extends Parts> {
  readonly header: Header<T>;
  readonly history: GameHistory<T>;
}

/** Runs a save through the machine. `visit` sees each record with the history that it led to. */
export function load<T extends Parts>(
  kit: SavedKit<T>,
  save: RawSave,
  visit?: (record: LogRecord<T>, history: GameHistory<T>) => void,
): Loaded<T> {
  const header = parsers(kit).header(save);
  const history = foldRecords(
    kit,
    save,
    opening(kit.game, header.rules),
    (before, written, line) => {
      const { context } = before.now.position;
      const record =
        "turn" in written
          ? { ...written, turn: upgraded(kit, save, written.turn, context) }
          : written;
      const after = unwrap(
        kit,
        save,
        line,
        enter(kit, before, record),
        before.now.position.context,
      );
      visit?.(record, after);
      return after;
    },
  );
  return { header, history };
}

export interface Skimmed<T extends Parts> {
  readonly header: Header<T>;
  readonly state: T["state"];
  /** Whether any turn was ever taken, even one that has been undone. */
  readonly begun: boolean;
  readonly assisted: boolean;
  /** When the last record was made. */
  readonly at: string;
}

/** Folds only the turns in force, by the plain rules: for work on many saves. */
export function skim<T extends Parts>(kit: SavedKit<T>, save: RawSave): Skimmed<T> {
  const header = parsers(kit).header(save);
  const state = kit.game.start(header.rules);
  let [begun, assisted, at] = [false, header.aids.length > 0, header.at];
  // The position of a turn here is just its line, to name it if the rules refuse it.
  const history = foldRecords(kit, save, 0, (before, record, line) => {
    const after = unwrap(
      kit,
      save,
      line,
      advance(before, record, () => accept(line)),
      state,
    );
    begun ||= after.now.count > 0;
    assisted ||= kit.assists?.(record) ?? false;
    at = record.at;
    return after;
  });
  for (const { turn, position: line } of momentsTo(history.now)) {
    const refusal = foldTurn(kit.game, state, upgraded(kit, save, turn, state));
    if (refusal) throw damage(save, line, explain(kit, refusal, state));
  }
  return { header, state, begun, assisted, at };
}

function upgraded<T extends Parts>(
  kit: SavedKit<T>,
  save: RawSave,
  turn: Turn<T>,
  state: T["state"],
): Turn<T> {
  return (save.version === 1 && turn.length > 0 && kit.fromFormat1?.(turn, state)) || turn;
}

function foldRecords<T extends Parts, P>(
  kit: SavedKit<T>,
  save: RawSave,
  start: P,
  next: (history: History<T, P>, record: LogRecord<T>, line: number) => History<T, P>,
): History<T, P> {
  const { record } = parsers(kit);
  let history = emptyHistory<T, P>(start);
  for (const line of save.lines()) history = next(history, record(save, line), line.number);
  if (history.now.count < 0) throw damage(save, save.header.number + 1, "The deal is missing.");
  return history;
}

function unwrap<T extends Parts, Value>(
  kit: SavedKit<T>,
  save: RawSave,
  line: number,
  result: Result<T, Value>,
  state: T["state"],
): Value {
  if (result.ok) return result.value;
  throw damage(save, line, explain(kit, result.refusal, state));
}

const knownParsers = new WeakMap<object, unknown>();

function parsers<T extends Parts>(kit: SavedKit<T>): Parsers<T> {
  if (!knownParsers.has(kit)) knownParsers.set(kit, parsersFor(kit));
  return knownParsers.get(kit) as Parsers<T>;
}
