import type { CommonRefusal, Refusal } from "../machines/game.ts";
import type { Kit, Parts, Played, Step } from "./kit.ts";
import { listed, printable } from "./text.ts";

export const FAREWELL = "End Game. DONE.";

const COMMON_REFUSALS: Partial<Record<string, string>> = {
  "out-of-turn": "That cannot happen at this point of the game.",
  "half-a-turn": "A shot is missing its reply.",
  "nothing-to-undo": "There is nothing to undo.",
  "nothing-to-redo": "There is nothing to redo.",
} satisfies Partial<Record<CommonRefusal["reason"], string>>;

/** The one place where a refusal turns into words. */
export function explain<T extends Parts>(
  kit: Kit<T>,
  refusal: Refusal<T>,
  state: T["state"],
): string {
  if (refusal.reason === "over") return kit.words.over(state);
  const own = refusal as Exclude<T["refusal"], CommonRefusal>;
  return COMMON_REFUSALS[refusal.reason] ?? kit.words.explain(own, state);
}

/** The step that made a moment. */
export function stepTo<T extends Parts>(moment: Played<T>): Step<T> {
  return { entry: { turn: moment.turn }, before: moment.before ?? moment, after: moment };
}

/** A sentence or two for each step, and a last one for any items that were left unplayed. */
export function narrate<T extends Parts>(
  { words }: Kit<T>,
  { steps, unplayed }: { steps: readonly Step<T>[]; unplayed: readonly string[] },
): string[] {
  const sentences = steps.map((step) => {
    if ("undo" in step.entry) return `Undid ${words.label(stepTo(step.before))}.`;
    if ("redo" in step.entry) return `Redone. ${words.tell(stepTo(step.after))}`;
    return words.tell(step);
  });
  if (unplayed.length === 0) return sentences;
  return [...sentences, `Left unplayed, as the game is over: ${listed(unplayed.map(printable))}.`];
}

export function farewell<T extends Parts>({ words }: Kit<T>, state: T["state"]): string[] {
  return [...(words.farewell?.(state) ?? []), FAREWELL];
}
