import { dirname } from "node:path";
import type { Entry, GameTypes, Refusal } from "../../machines/core/game.ts";
import { emptyHistory, enter, type Moment } from "../../machines/core/history.ts";
import { listed, printable, shellWord } from "../lib/text.ts";
import { nameOf } from "../storage/folder.ts";
import { inHome } from "../storage/home.ts";
import type { Definition, Link, Match, MatchReply, Outliner, Step } from "./definition.ts";

export const FAREWELL = "End Game. DONE.";

const COMMON_REFUSALS = {
  "half-a-turn": "A shot is missing its reply.",
  "wrong-seat": "That is not for this seat to do.",
  "nothing-to-undo": "There is nothing to undo.",
  "nothing-to-redo": "There is nothing to redo.",
};

/** A chart's refusal in words, for the prompt, its preview and a damaged save alike. */
export function explainRefusal<T extends GameTypes>(
  { text }: Outliner<T>,
  refusal: Refusal<T>,
  view: T["view"],
): string {
  if (refusal.reason === "illegal") return text.explain(refusal.fault, view);
  if (refusal.reason !== "over" && refusal.reason !== "out-of-turn")
    return COMMON_REFUSALS[refusal.reason];
  return text.whyNot(view) ?? "That cannot happen at this point of the game.";
}

type Viewer<T extends GameTypes> = (position: T["position"]) => T["view"];

/** What anyone at this terminal may see of a position. */
export function viewerOf<T extends GameTypes>(
  { game, seatHere }: Outliner<T>,
  settings: T["settings"],
): Viewer<T> {
  return (position) => game.viewFor(position, seatHere(position.context.rules), settings);
}

/** The step that an entry made from one moment to another. */
export function stepOf<T extends GameTypes>(
  entry: Entry<T>,
  from: Moment<T>,
  to: Moment<T>,
  viewOf: Viewer<T>,
): Step<T> {
  const step = { entry, before: viewOf(from.position), after: viewOf(to.position) };
  if ("undo" in entry) return { ...step, about: turnStep(from, viewOf) };
  return "redo" in entry ? { ...step, about: turnStep(to, viewOf) } : step;
}

/** The step that each entry of a match's log made, whether or not it is still in force. */
export function* stepsSoFar<T extends GameTypes>({
  definition,
  sitting,
  log,
  look,
}: Match<T>): Generator<Step<T>> {
  const viewOf = viewerOf(definition, sitting.settings);
  let history = emptyHistory(
    definition.game,
    look(({ context }) => context.rules),
  );
  for (const entry of log) {
    const entered = enter(definition.game, history, entry);
    if (!entered.ok || entered.value === history) continue;
    yield stepOf(entry, history.now, entered.value.now, viewOf);
    history = entered.value;
  }
}

/** The step that made a moment. */
export function turnStep<T extends GameTypes>(moment: Moment<T>, viewOf: Viewer<T>): Step<T> {
  return stepOf({ turn: moment.turn }, moment.before ?? moment, moment, viewOf);
}

/** A sentence or two for each step, and a last one for any moves that were left unplayed. */
export function narrate<T extends GameTypes>(
  { text }: Definition<T>,
  { steps, unplayed }: Pick<MatchReply<T>, "steps" | "unplayed">,
): string[] {
  const sentences = steps.map((step) => {
    if (!step.about) return text.tell(step);
    return "undo" in step.entry
      ? `Undid ${text.label(step.about)}.`
      : `Redone. ${text.tell(step.about)}`;
  });
  const left =
    unplayed && `Left unplayed, as the game is over: ${listed(unplayed.map(printable))}.`;
  return [...sentences, left ?? ""].filter(Boolean);
}

/** How to come back to a game that can go on. */
export function tellSaved<T extends GameTypes>({
  definition,
  view,
  count,
  sitting,
  link,
}: Match<T>): string[] {
  const { finished, worthKeeping } = definition.summarize(view, []);
  const path = (count > 0 || link || worthKeeping) && !finished && sitting.store.path;
  const name = path && (dirname(path) === inHome() ? nameOf(path) : path);
  return name ? [`Your game is saved. To carry on: parlor resume ${shellWord(name)}`] : [];
}

/** The last words of a sitting. */
export function farewell<T extends GameTypes>(match: Match<T>): string[] {
  return [...(match.definition.text.farewell?.(match.view) ?? []), ...tellSaved(match), FAREWELL];
}

export function tellLink(link: Link): string[] {
  return [link.invitation() ?? [], link.advice()].flat();
}
