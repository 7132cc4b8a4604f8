import { produce } from "immer";
import type { Game, Types } from "./game.ts";

/**
 * The transition for every event: if the rules allow it, apply it, and check how the game stands.
 */
export const PLAY = { guard: "allowed", actions: "apply", target: "checking" } as const;

interface Args<T extends Types> {
  readonly context: T["state"];
  readonly event: T["event"];
}

/** A game's plain rules, in the form that XState's `setup` takes them. */
export interface Wiring<T extends Types> {
  readonly guards: Record<"allowed" | "isWon" | "isLost", (args: Args<T>) => boolean>;
  /** The context after an event. The one before stays as it was, for undo. */
  readonly next: (args: Args<T>) => T["state"];
}

export function wire<T extends Types>({
  refusal,
  apply,
  outcome,
}: Omit<Game<T>, "machine">): Wiring<T> {
  return {
    guards: {
      allowed: ({ context, event }) => !refusal(context, event),
      isWon: ({ context }) => outcome(context) === "won",
      isLost: ({ context }) => outcome(context) === "lost",
    },
    next: ({ context, event }) => produce(context, (draft: T["state"]) => apply(draft, event)),
  };
}
