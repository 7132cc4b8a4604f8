import type { LineDialogue } from "../dialogue/dialogue.ts";
import type { Match, MatchReply } from "./definition.ts";
import { farewell, narrate, tellLink, tellSaved } from "./narration.ts";
import { rematch } from "./start.ts";

/** A match as line mode holds it. */
export function inLines(match: Match): LineDialogue<MatchReply> {
  const { definition, sitting, submit, preview, watch, help, tell, close } = match;
  const { text } = definition;
  return {
    submit,
    preview,
    watch,
    help,
    tell,
    close,
    notice: sitting.notice,
    opening: () => [
      ...text.opening(match.view),
      ...(match.link ? tellLink(match.link) : []),
      'Type "help" for the commands.',
    ],
    status: ({ steps }) => (steps.length > 0 ? text.status(steps[steps.length - 1], steps[0]) : []),
    json(reply) {
      const [message] = narrate(definition, { steps: [], unplayed: reply?.unplayed });
      return { ...text.json(match.view, reply?.steps.at(-1)), ...match.link?.json(), message };
    },
    farewell: () => farewell(match),
    async again({ like }, say) {
      say(tellSaved(match));
      return inLines(await rematch(match, like));
    },
  };
}
