import { inputLines } from "../../../cli/input-lines.ts";
import { print, printJson } from "../../../cli/output.ts";
import { Problem, Refused } from "../../../lib/errors.ts";
import { REFUSALS } from "../../../network/protocol.ts";
import { changedStanding, overview } from "../text/status.ts";
import { guestsFarewell, guestsJson, guestsView, obeyGuest, tellVisit } from "./guest.ts";
import { tellSittingOut, type Visit } from "./visit.ts";

export async function visitInLines(visit: Visit, url: string, json: boolean): Promise<void> {
  const say = (lines: readonly string[], extra: object = {}): void =>
    json ? printJson({ ...guestsJson(visit.state), ...extra }) : print(lines);
  const { hand } = visit.state;
  say([
    `You are ${hand?.name}.`,
    ...overview(guestsView(visit.state)),
    tellSittingOut(visit.state) ?? 'Type "bingo" to claim.',
  ]);
  let answered = (): void => {};
  const ended = new Promise<never>((_, reject) => {
    visit.watch((state, before) => {
      const verdict = state.verdict === before.verdict ? undefined : state.verdict;
      if (state.ended) return reject(new Problem(REFUSALS[state.ended]));
      // A claim that is on its way is no news.
      if (!verdict && state.claimedIn !== before.claimedIn) return;
      if (verdict)
        say([verdict.message], { [verdict.valid ? "message" : "refused"]: verdict.message });
      else
        say([
          ...tellVisit(state, before),
          ...changedStanding(guestsView(before), guestsView(state)),
        ]);
      if (verdict) answered();
    });
  });
  const converse = async (): Promise<void> => {
    for await (const line of inputLines(process.stdin.setEncoding("utf8"))) {
      try {
        const { answer, claims, quits } = await obeyGuest(line, visit);
        if (claims)
          await new Promise<void>((resolve) => {
            answered = resolve;
            visit.claim();
          });
        else say(answer, { message: answer.join("\n") || undefined });
        if (quits) break;
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        say([error.message], { refused: error.message });
      }
    }
    if (!json) print(guestsFarewell(url));
  };
  await Promise.race([converse(), ended]).finally(() => visit.connection.close());
}
