import { dirname } from "node:path";
import type { GameTypes, Refusal } from "../../machines/core/game.ts";
import type { Entry, Moment } from "../../machines/core/history.ts";
import { listed, printable, shellWord } from "../lib/text.ts";
import { nameOf } from "../storage/folder.ts";
import { inHome } from "../storage/home.ts";
import type { Definition, Link, Outliner, Step } from "./definition.ts";
import type { Match, Reply } from "./match.ts";

export const FAREWELL = "End Game. DONE.";

const COMMON_REFUSALS = {
  "out-of-turn": "That cannot happen at this point of the game.",
  "half-a-turn": "A shot is missing its reply.",
  "nothing-to-undo": "There is nothing to undo.",
  "nothing-to-redo": "There is nothing to redo.",
};

/** The one place where a refusal turns into words, for the prompt and for a damaged save. */
export function explainRefusal<T extends GameTypes>(
  definition: Outliner<T>,
  refusal: Refusal<T>,
  view: T["view"],
): string {
  if (refusal.reason === "illegal") return definition.explain(refusal.fault, view);
  return refusal.reason === "over" ? definition.whyNot(view) : COMMON_REFUSALS[refusal.reason];
}

interface Viewer<T extends GameTypes> {
  viewOf(position: T["position"]): T["view"];
}

/** The step that an entry made from one moment to another. */
export function stepOf<T extends GameTypes>(
  entry: Entry<T>,
  from: Moment<T>,
  to: Moment<T>,
  viewer: Viewer<T>,
): Step<T> {
  const step = { entry, before: viewer.viewOf(from.position), after: viewer.viewOf(to.position) };
  if ("undo" in entry) return { ...step, about: turnStep(from, viewer) };
  return "redo" in entry ? { ...step, about: turnStep(to, viewer) } : step;
}

/** The step that made a moment. */
export function turnStep<T extends GameTypes>(moment: Moment<T>, viewer: Viewer<T>): Step<T> {
  return stepOf({ turn: moment.turn }, moment.before ?? moment, moment, viewer);
}

/** A sentence or two for each step, and a last one for any moves that were left unplayed. */
export function narrate<T extends GameTypes>(
  definition: Definition<T>,
  { steps, unplayed }: Pick<Reply<T>, "steps" | "unplayed">,
): string[] {
  const sentences = steps.map((step) => {
    if (!step.about) return definition.tell(step);
    return "undo" in step.entry
      ? `Undid ${definition.label(step.about)}.`
      : `Redone. ${definition.tell(step.about)}`;
  });
  if (unplayed.length === 0) return sentences.filter(Boolean);
  return [...sentences, `Left unplayed, as the game is over: ${listed(unplayed.map(printable))}.`];
}

/** How to come back to a game that can go on. */
export function tellSaved<T extends GameTypes>({
  definition,
  view,
  now,
  sitting,
  link,
}: Match<T>): string[] {
  const { finished, worthKeeping } = definition.summarize(view, []);
  const path = (now.count > 0 || link || worthKeeping) && !finished && sitting.store.path;
  const name = path && (dirname(path) === inHome() ? nameOf(path) : path);
  return name ? [`Your game is saved. To carry on: parlor resume ${shellWord(name)}`] : [];
}

/** The last words of a sitting. */
export function farewell<T extends GameTypes>(match: Match<T>): string[] {
  return [...(match.definition.farewell?.(match.view) ?? []), ...tellSaved(match), FAREWELL];
}

export function tellLink(link: Link): string[] {
  return [link.invitation() ?? [], link.advice()].flat();
}
