import * as v from "valibot";
import type { Entry, Game, GameTypes } from "../../machines/core/game.ts";
import { Problem } from "../lib/errors.ts";
import { clip, jsonLine, printable } from "../lib/text.ts";
import { type FileKind, readBytes } from "./files.ts";

const VERSION = 3;
export const SAVE: FileKind = { noun: "a save", megabytes: 64 };

/** What makes a game assisted from its start. */
const AIDS = ["seed", "reveal", "branch"] as const;
export type Aid = (typeof AIDS)[number];

export interface Header<Rules = unknown, Settings = unknown> {
  readonly game: string;
  readonly seed: string;
  readonly aids: readonly Aid[];
  readonly rules: Rules;
  readonly settings: Settings;
}

export type Timed<Record> = Record & { readonly at: string };

interface SaveLine {
  readonly number: number;
  readonly text: string;
}

/** A file that is known to be a save of this format, split but not yet checked. */
export interface RawSave {
  readonly path: string;
  readonly version: number;
  readonly game: string;
  readonly rules: object;
  readonly header: SaveLine;
  /** The lines after the header. */
  lines(): Iterable<SaveLine>;
  /** The length in bytes without a torn last line. */
  readonly whole: number;
  readonly torn: boolean;
  readonly endsInNewline: boolean;
}

/** Whatever form a time was written in, it is read as UTC in the form of `toISOString`. */
const Time = v.pipe(v.string(), v.isoTimestamp(), v.transform(inUtc));
const AnyRecord = v.object({ at: Time });
const Signature = v.object({
  format: v.literal("parlor"),
  version: v.number(),
  game: v.unknown(),
  rules: v.optional(v.unknown()),
});

/** Needs no work. A later day might not be in its month, and then counts on into the next. */
const UTC_TIME = /(?:[01]\d|2[0-8])T.{12}Z$/;
const TIME_PARTS = /^(.{10}).(.{8})\.?(\d*) ?(?:Z|([+-]\d\d):?(\d\d)?)$/;

/** `Date` reads only one of the forms of ISO 8601: not an offset such as `+01`, for instance. */
function inUtc(time: string): string {
  if (UTC_TIME.test(time)) return time;
  const [, date, clock, fraction, hours = "+00", minutes = "00"] = TIME_PARTS.exec(time) ?? [];
  const milliseconds = fraction.padEnd(3, "0").slice(0, 3);
  return new Date(`${date}T${clock}.${milliseconds}${hours}:${minutes}`).toISOString();
}

/** When a header or a record was written, in milliseconds. Nothing for a torn or damaged line. */
export function timeOf({ text }: SaveLine): number | undefined {
  const { success, output } = v.safeParse(AnyRecord, parseJson(text));
  return success ? Date.parse(output.at) : undefined;
}

export function makeHeader({ game, ...rest }: Header): string {
  const at = new Date().toISOString();
  return `${jsonLine({ format: "parlor", version: VERSION, game, at, ...rest })}\n`;
}

export function makeRecords(entries: readonly object[]): string {
  const at = new Date().toISOString();
  return entries.map((entry) => `${jsonLine({ at, ...entry })}\n`).join("");
}

/** Takes no lock, so a game can be read while it is played. */
export function readSave(path: string): RawSave {
  return splitSave(readBytes(path, SAVE), path);
}

export function splitSave(bytes: Buffer, path: string): RawSave {
  // A write that was cut short leaves a last line with no newline that is not yet JSON.
  const lastLine = bytes.lastIndexOf("\n") + 1;
  const torn = lastLine < bytes.length && parseJson(bytes.toString("utf8", lastLine)) === undefined;
  const whole = torn ? lastLine : bytes.length;
  const text = bytes.toString("utf8", 0, whole);
  const [header] = saveLines(text);
  const signature = header && parseJson(header.text);
  if (!v.is(Signature, signature)) {
    const cause = "is not a Parlor save, or its first line is damaged";
    throw new Problem(`${printable(path)} ${cause}. See "parlor saves" for the games to open.`);
  }
  if (signature.version > VERSION) {
    const cause = `is in save format ${signature.version}, from a newer Parlor`;
    throw new Problem(`${printable(path)} ${cause}. Upgrade Parlor to open it.`);
  }
  const lines = (): Iterable<SaveLine> => saveLines(text, header.number);
  return {
    path,
    version: signature.version,
    game: String(signature.game),
    rules: Object(signature.rules),
    header,
    lines,
    whole,
    torn,
    endsInNewline: text.endsWith("\n"),
  };
}

/** The lines after line `skip` that hold anything. An editor may add blank ones, CRs or a BOM. */
export function* saveLines(text: string, skip = 0): Generator<SaveLine> {
  for (let start = 0, number = 1; start < text.length; number++) {
    const newline = text.indexOf("\n", start);
    const end = newline < 0 ? text.length : newline;
    const line = text.slice(start, end).trim();
    if (line && number > skip) yield { number, text: line };
    start = end + 1;
  }
}

type Schema<Output> = v.GenericSchema<unknown, Output>;

export function parseHeader<Rules, Settings>(
  save: RawSave,
  rules: Schema<Rules>,
  settings: Schema<Settings>,
): Header<Rules, Settings> {
  const common = v.object({
    version: v.picklist([1, 2, VERSION]),
    game: v.string(),
    at: Time,
    seed: v.string(),
    aids: v.array(v.picklist(AIDS)),
  });
  return parseLine(v.object({ ...common.entries, rules, settings }), save, save.header);
}

/** Each record with the number of its line, checked only as it is reached. */
export function* parseRecords<T extends GameTypes>(
  save: RawSave,
  { event, note }: Game<T>["schemas"],
): Generator<[number, Timed<Entry<T>>]> {
  const turn = v.object({ at: Time, turn: v.array(event) });
  const others = v.union([
    v.object({ at: Time, undo: v.literal(true) }),
    v.object({ at: Time, redo: v.literal(true) }),
    v.object({ at: Time, note }),
  ]);
  const record = v.lazy((value) => (Object(value).turn === undefined ? others : turn));
  for (const line of save.lines()) yield [line.number, parseLine(record, save, line)];
}

const FIRST_ISSUE_ONLY = { abortEarly: true };

function parseLine<Output>(
  schema: Schema<Output>,
  save: RawSave,
  { number, text }: SaveLine,
): Output {
  const value = parseJson(text);
  if (value === undefined) throw damage(save, number, "It is not JSON.");
  const { success, output, issues } = v.safeParse(schema, value, FIRST_ISSUE_ONLY);
  if (success) return output;
  const field = v.getDotPath(issues[0]);
  const cause = field ? `Its field ${clip(printable(field), 60)} is wrong.` : "It is not a record.";
  throw damage(save, number, cause);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function damage({ path }: RawSave, line: number, cause: string): Problem {
  const wayOut = "The file is unchanged: mend that line, or cut a copy short before it.";
  return new Problem(`${printable(path)} is damaged at line ${line}. ${cause} ${wayOut}`);
}
