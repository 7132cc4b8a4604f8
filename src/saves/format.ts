import * as v from "valibot";
import type { Entry } from "../../machines/history.ts";
import { Problem } from "../errors.ts";
import type { FileKind } from "../files.ts";
import { AIDS, type Aid, type Parts, type SavedKit } from "../kit.ts";
import { clip, jsonLine, printable } from "../text.ts";

const VERSION = 2;
export const SAVE: FileKind = { noun: "a save", megabytes: 64 };

export interface Header<T extends Parts> {
  readonly game: string;
  readonly at: string;
  readonly seed: string;
  readonly aids: readonly Aid[];
  readonly rules: T["rules"];
  readonly settings: T["settings"];
}

export type LogRecord<T extends Parts> = Entry<T> & { readonly at: string };

export interface Line {
  readonly number: number;
  readonly text: string;
}

/** A file that is known to be a save of this format, split but not yet checked. */
export interface RawSave {
  readonly path: string;
  readonly version: number;
  readonly game: string;
  readonly header: Line;
  /** The lines after the header. */
  lines(): Iterable<Line>;
  /** The length in bytes without a torn last line. */
  readonly whole: number;
  readonly torn: boolean;
  readonly endsInNewline: boolean;
}

/** Whatever form a time was written in, it is read as UTC in the form of `toISOString`. */
const Time = v.pipe(v.string(), v.isoTimestamp(), v.transform(inUtc));
const Timed = v.object({ at: Time });
const Signature = v.object({ format: v.literal("parlor"), version: v.number(), game: v.unknown() });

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
export function timeOf({ text }: Line): number | undefined {
  const { success, output } = v.safeParse(Timed, parseJson(text));
  return success ? Date.parse(output.at) : undefined;
}

export function makeHeader<T extends Parts>(header: Header<T>): string {
  return `${jsonLine({ format: "parlor", version: VERSION, ...header })}\n`;
}

export function makeRecords<T extends Parts>(entries: readonly Entry<T>[]): string {
  const at = new Date().toISOString();
  return entries.map((entry) => `${jsonLine({ at, ...entry })}\n`).join("");
}

export function splitSave(bytes: Buffer, path: string): RawSave {
  // A write that was cut short leaves a last line with no newline that is not yet JSON.
  const lastLine = bytes.lastIndexOf("\n") + 1;
  const torn = lastLine < bytes.length && parseJson(bytes.toString("utf8", lastLine)) === undefined;
  const whole = torn ? lastLine : bytes.length;
  const text = bytes.toString("utf8", 0, whole);
  const [header] = linesOf(text);
  const signature = header && parseJson(header.text);
  if (!v.is(Signature, signature)) {
    const cause = "is not a Parlor save, or its first line is damaged";
    throw new Problem(`${printable(path)} ${cause}. See "parlor saves" for the games to open.`);
  }
  if (signature.version > VERSION) {
    const cause = `is in save format ${signature.version}, from a newer Parlor`;
    throw new Problem(`${printable(path)} ${cause}. Upgrade Parlor to open it.`);
  }
  const lines = (): Iterable<Line> => linesOf(text, header.number);
  return {
    path,
    version: signature.version,
    game: String(signature.game),
    header,
    lines,
    whole,
    torn,
    endsInNewline: text.endsWith("\n"),
  };
}

/** The lines after line `skip` that hold anything. An editor may add blank ones, CRs or a BOM. */
export function* linesOf(text: string, skip = 0): Generator<Line> {
  for (let start = 0, number = 1; start < text.length; number++) {
    const newline = text.indexOf("\n", start);
    const end = newline < 0 ? text.length : newline;
    const line = text.slice(start, end).trim();
    if (line && number > skip) yield { number, text: line };
    start = end + 1;
  }
}

export interface Parsers<T extends Parts> {
  header(save: RawSave): Header<T>;
  record(save: RawSave, line: Line): LogRecord<T>;
}

export function parsersFor<T extends Parts>({ schemas }: SavedKit<T>): Parsers<T> {
  const header = v.object({
    version: v.picklist([1, VERSION]),
    game: v.string(),
    at: Time,
    seed: v.string(),
    aids: v.array(v.picklist(AIDS)),
    rules: schemas.rules,
    settings: schemas.settings,
  });
  const turn = v.object({ at: Time, turn: v.array(schemas.event) });
  const others = v.union([
    v.object({ at: Time, undo: v.literal(true) }),
    v.object({ at: Time, redo: v.literal(true) }),
    v.object({ at: Time, note: schemas.note }),
  ]);
  const record = v.lazy((value) => (Object(value).turn === undefined ? others : turn));
  return {
    header: (save) => parseLine(header, save, save.header) as Header<T>,
    record: (save, line) => parseLine(record, save, line) as LogRecord<T>,
  };
}

const FIRST_ISSUE_ONLY = { abortEarly: true };

function parseLine(schema: v.GenericSchema, save: RawSave, { number, text }: Line): unknown {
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
