/** What both ends of any connection know. Each message is one JSON object with a `type`. */

export const PROTOCOL = 1;

/** A guest says something this often, and either end gives up on one that is silent for longer. */
export const PING_MS = 8000;
export const SILENCE_MS = 20_000;

/** How long a guest waits for a connection to open, and for the answer to a ping. */
export const PATIENCE_MS = 12_000;

/** Nothing that a guest has to say is longer. */
export const MAX_MESSAGE_BYTES = 4096;

/** Each refusal's name, and its words. */
export const REFUSALS = {
  "wrong-url": "That URL is wrong: no game is there. Check it letter by letter.",
  "wrong-version": "The other side runs a different version of Parlor. Both should upgrade.",
  malformed: "That message is not one that Parlor knows.",
  "too-large": `That message is over ${MAX_MESSAGE_BYTES / 1024} KB, the limit.`,
  "too-fast": "Those messages came too fast.",
  closed: "This room is closed to new players. Ask the host to open it.",
  full: "This room is full.",
  "too-many-seats":
    "Too many seats have been taken from this device or network. Ask the host to clear the dropped ones.",
  removed: "The host has removed you from this room.",
  "seat-taken": "Someone else has taken the seat in this game.",
  replaced: "This seat has been taken up in another window.",
  abandoned: "The other side has closed this duel.",
  "not-seated": "Join first.",
  "out-of-order": "A move is missing before that one.",
  "logs-differ": "The two saves of this game do not match. One may be an old copy.",
  "out-of-turn": "It is not your turn for that.",
  illegal: "The rules do not allow that move.",
};

export type Reason = keyof typeof REFUSALS;

/** After these there is no point in trying again. */
export const FINAL: readonly Reason[] = [
  "wrong-url",
  "wrong-version",
  "full",
  "too-many-seats",
  "abandoned",
  "seat-taken",
  "replaced",
  "logs-differ",
];

/**
 * The first thing that a server says. `about` is what its game wants a guest to know in advance.
 */
export interface Welcome {
  readonly type: "welcome";
  readonly protocol: number;
  readonly game: string;
  readonly about: unknown;
}

export function refusal(reason: Reason): { type: "refused"; reason: Reason; message: string } {
  return { type: "refused", reason, message: REFUSALS[reason] };
}

export function isReason(text: unknown): text is Reason {
  return typeof text === "string" && Object.keys(REFUSALS).includes(text);
}

/** A message's fields, still to be checked; none if it is not a JSON object. */
export function parseMessage(text: string): Partial<Record<string, unknown>> {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

/** For the code of a URL. The border is the light margin that the standard asks for, in modules. */
export const QR_OPTIONS = { ecc: "L", border: 4 } as const;
