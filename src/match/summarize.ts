import type { GameTypes } from "../../machines/core/game.ts";
import type { RawSave } from "../storage/format.ts";
import type { Summary } from "../storage/summaries.ts";
import type { Outliner } from "./definition.ts";
import { load } from "./load.ts";
import { viewerOf } from "./narration.ts";

/** How a saved game stands, by the same chart as play. Nothing for a mere deal. */
export async function summarize<T extends GameTypes>(
  definition: Outliner<T>,
  save: RawSave,
): Promise<Summary | undefined> {
  let begun = false;
  const { header, history, log } = await load(definition, save, (record, { count }) => {
    begun ||= count > 0 || "note" in record;
  });

  const view = viewerOf(definition, header.settings)(history.now.position);
  const { assisted, carriedOver, worthKeeping, ...outline } = definition.summarize(view, log);
  if (!begun && !worthKeeping) return undefined;
  return {
    game: definition.name,
    ...outline,
    assisted: assisted || header.aids.length > 0,
    seeded: header.aids.includes("seed") || undefined,
    unplayed: !begun || undefined,
    at: log[log.length - 1].at,
    // A game played on from a replay repeats choices that were made only once.
    carriedOver: header.aids.includes("branch") ? undefined : carriedOver,
  };
}
