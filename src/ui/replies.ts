/** How a match's reply is shown: as a message, as pages, or as a replay. */

import type { Request } from "../match/commands.ts";
import { helpFor } from "../match/commands.ts";
import type { Hint } from "../match/definition.ts";
import type { Match, Reply } from "../match/match.ts";
import { narrate } from "../match/narration.ts";
import { readSave } from "../storage/format.ts";
import type { Message } from "./components/frame.tsx";
import type { MakeScreen, Screen } from "./screen.ts";
import { pagesScreen } from "./screens/pages.tsx";

/** Of a long reply only the end is shown: two rows of the smallest window. */
const MESSAGE_LENGTH = 104;

/** Another machine's notes, such as a guest's joining or false claim, interrupt nothing. */
export function isNews({ remote, steps, answer }: Reply): boolean {
  return !remote || answer.length > 0 || steps.some(({ entry }) => "turn" in entry);
}

/** The first refusals of a paste are kept, and any that do not fit are only hinted at. */
export function joinRefusals(earlier?: string, latest?: string): string | undefined {
  if (!earlier || !latest || earlier.endsWith("…")) return earlier ?? latest;
  return `${earlier} ${earlier.length + latest.length < MESSAGE_LENGTH ? latest : "…"}`;
}

export function messageOfReply(match: Match, reply: Reply, refused?: string): Message {
  if (refused) return { text: refused, style: "bad" };
  const sentences = [
    ...narrate(match.definition, reply),
    ...(reply.answer.length === 1 ? reply.answer : []),
  ];
  let text = sentences.pop() ?? "";
  for (const sentence of sentences.reverse()) {
    if (text.length + sentence.length > MESSAGE_LENGTH) return { text: `… ${text}` };
    text = `${sentence} ${text}`;
  }
  return { text };
}

export function pagesFor(
  { match, keys }: { match: Match; keys: readonly Hint[] },
  request: Request | undefined,
  answer: readonly string[],
): MakeScreen {
  const { definition, view } = match;
  if (request !== "help") return () => pagesScreen(definition.name.toUpperCase(), answer, true);
  return () =>
    pagesScreen(
      "HELP",
      helpFor(definition, view, [...keys, ["v, replay", "replay this game"]]),
      true,
    );
}

/** A game in play is replayed from its save, like any other. */
export async function replayOf({ definition, sitting, now }: Match): Promise<Screen> {
  const [{ recordingOf }, { replayScreen }] = await Promise.all([
    import("../match/recording.ts"),
    import("./screens/replay.tsx"),
  ]);
  return replayScreen(await recordingOf(definition, readSave(sitting.store.path)), now.count);
}
