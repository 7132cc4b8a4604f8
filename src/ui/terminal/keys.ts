import { createInterface, emitKeypressEvents, type Key as Keypress } from "node:readline";
import { PassThrough } from "node:stream";
import { MAX_LINE_BYTES } from "../../dialogue/commands.ts";

export interface Key {
  /** A character in lower case, or a name: "enter", "space", "up", "ctrl+c", "paste", "click". */
  readonly name: string;
  /** What the key types, or a line or less of what was pasted. */
  readonly text?: string;
  /** Of a paste: whether a line break follows this text, and whether other text came before it. */
  readonly endsLine?: boolean;
  readonly continues?: boolean;
  /** Where a click fell, from 0. */
  readonly at?: { readonly x: number; readonly y: number };
}

const ESC = "\x1b";
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;
const MOUSE_START = `${ESC}[<`;
const KEYPAD_ENTER = `${ESC}OM`;

/** Long enough for an arrow key that a slow link splits, short enough for Esc to feel prompt. */
const ESCAPE_WAIT_MS = 120;

/**
 * Turns a terminal's bytes into keys, one at a time however they arrive. Ink's `useInput` would
 * pass a burst as one input, and mouse and paste codes as text.
 */
export function readKeys(input: NodeJS.ReadableStream, emit: (key: Key) => void): void {
  let pasted: string | undefined;
  let continues = false;
  let mouse: string | undefined;

  /** A paste is handed on a line at a time, and a long line in pieces, so none of it piles up. */
  function paste(sequence: string): void {
    const [ends, endsLine] = [sequence === PASTE_END, sequence === "\r" || sequence === "\n"];
    if (!ends && !endsLine) pasted += sequence;
    if (!ends && !endsLine && `${pasted}`.length <= MAX_LINE_BYTES) return;
    if (pasted || endsLine) emit({ name: "paste", text: pasted, endsLine, continues });
    [pasted, continues] = ends ? [undefined, false] : ["", true];
  }

  /** A mouse report reads "button;column;row", and ends in M for a press. Button 0 is the left. */
  function click(sequence: string): void {
    const [button, column, row] = `${mouse}`.split(";").map(Number);
    if (sequence === "M" && button === 0) {
      emit({ name: "click", at: { x: column - 1, y: row - 1 } });
    }
    mouse = /^[\d;]$/.test(sequence) ? mouse + sequence : undefined;
  }

  emitKeypressEvents(
    input,
    createInterface({ input: new PassThrough(), escapeCodeTimeout: ESCAPE_WAIT_MS }),
  );
  let previous = "";
  function take(press: Keypress): void {
    const sequence = press.sequence ?? "";
    if (pasted !== undefined) paste(sequence);
    else if (mouse !== undefined) click(sequence);
    else if (sequence === PASTE_START) pasted = "";
    else if (sequence === MOUSE_START) mouse = "";
    else if (previous + sequence !== "\r\n") for (const key of keysOf(press)) emit(key);
    previous = sequence;
  }
  input.on("keypress", (_: unknown, press: Keypress) => apart(press).forEach(take));
}

/**
 * Node reads Esc and whatever comes quickly after it as one press, with Alt. No key here has Alt.
 */
function apart(press: Keypress): Keypress[] {
  const [first, ...rest] = press.sequence ?? "";
  if (first !== ESC || (rest.length !== 1 && rest[0] !== ESC)) return [press];
  return [{ sequence: ESC, name: "escape" }, ...apart({ ...press, sequence: rest.join("") })];
}

function keysOf({ sequence = "", name = "", ctrl }: Keypress): Key[] {
  if (sequence === KEYPAD_ENTER) return [{ name: "enter" }];
  if (/^\P{Cc}$/u.test(sequence)) {
    return [{ name: sequence === " " ? "space" : sequence.toLowerCase(), text: sequence }];
  }
  // Node names no control character that follows Esc. Each is its letter less 96.
  if (!name && sequence >= "\x01" && sequence <= "\x1a") {
    return [{ name: `ctrl+${String.fromCharCode(sequence.charCodeAt(0) + 96)}` }];
  }
  if (name === "return") return [{ name: "enter" }];
  return name && name !== "undefined" ? [{ name: ctrl ? `ctrl+${name}` : name }] : [];
}

/** The step that an arrow key stands for, in rows and columns. */
export const ARROWS: Partial<Record<string, readonly [rows: number, columns: number]>> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};

/** How far a key moves through a list that shows `page` rows at a time. */
export function scrollStep({ name }: Key, page: number): number {
  const far = Number.MAX_SAFE_INTEGER;
  const steps = { up: -1, down: 1, pageup: -page, pagedown: page, home: -far, end: far };
  return new Map(Object.entries(steps)).get(name) ?? 0;
}
