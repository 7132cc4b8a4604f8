/** A seat in a room, taken from a terminal. */

import { createActor, waitFor } from "xstate";
import type { View } from "../../../../machines/bingo/view.ts";
import type { JoinOptions } from "../../../cli/network.ts";
import { type Errand, type Grammar, HELP, QUIT } from "../../../dialogue/commands.ts";
import { errandDialogue, type LineDialogue, type Reply } from "../../../dialogue/dialogue.ts";
import { Problem, Refused } from "../../../lib/errors.ts";
import { shellWord } from "../../../lib/text.ts";
import { FAREWELL } from "../../../match/narration.ts";
import { connect } from "../../../network/client.ts";
import { keepSeat } from "../../../network/seats.ts";
import type { Invitation } from "../../entrance.ts";
import { CARD_QUESTIONS } from "../commands/questions.ts";
import { changedResults, firstHint, guestsView, reminders, tellVisit } from "../text/guest.ts";
import { json } from "../text/json.ts";
import { changedStanding, overview } from "../text/status.ts";
import { stateOf, type VisitState } from "./visit.ts";
import { visitChart } from "./visit-chart.ts";

/** News from the room says how things stood before it. */
type GuestReply = Reply & { readonly before?: VisitState };

export interface GuestSeat extends LineDialogue<GuestReply> {
  state(): VisitState;
}

function guestGrammar(claim: () => Promise<string[]>): Grammar<View, Errand<View>> {
  return {
    commands: [
      {
        names: ["bingo", "b", "house", "claim"],
        takes: "line",
        help: ["bingo, b", "claim; the host's computer checks your cards"],
        move: () => ({ intent: "claim", answer: claim }),
      },
      ...CARD_QUESTIONS,
      HELP,
      { ...QUIT, help: ["q, quit, exit", "leave; join again to get your cards back"] },
    ],
    plain() {
      throw new Refused(`Only the host calls. Type "bingo" to claim, or "help".`);
    },
    isNoCommand: (item) => /^b ?-? ?\d/i.test(item),
    expects: "a command",
    plainHelp: () => [],
  };
}

/** Resolves once the guest has cards. */
export async function takeSeat(
  { url, seat }: Invitation,
  { cards }: JoinOptions,
): Promise<GuestSeat> {
  keepSeat(url, seat);
  const visit = createActor(visitChart, {
    input: {
      visitor: { ...seat, cards },
      waits: false,
      connect: (listener) => connect(url, listener),
    },
  }).start();
  const state = (): VisitState => stateOf(visit.getSnapshot());
  let known = stateOf(
    await waitFor(visit, ({ context }) => Boolean(context.hand ?? context.ended)),
  );
  if (known.ended) throw new Problem(known.absence);

  /** A verdict that this waits for is its answer. One that comes later is news. */
  let isAwaited = false;
  async function claim(): Promise<string[]> {
    isAwaited = true;
    visit.send({ type: "claim" });
    const { verdict, absence } = stateOf(
      await waitFor(visit, (snapshot) => !stateOf(snapshot).isClaiming),
    );
    isAwaited = false;
    if (verdict?.valid) return [verdict.message];
    throw new Refused(verdict?.message ?? absence);
  }

  const dialogue = errandDialogue(guestGrammar(claim), () => guestsView(state()));
  const news = ({ before }: GuestReply): string[] => (before ? tellVisit(state(), before) : []);

  visit.subscribe(() => {
    const [before, now] = [known, state()];
    known = now;
    const verdict = isAwaited || now.verdict === before.verdict ? undefined : now.verdict;
    const isSame = (["calls", "standings", "hand", "fates", "absence"] as const).every(
      (part) => now[part] === before[part],
    );

    const reply: GuestReply = {
      before,
      remote: true,
      slight: !verdict && now.fates === before.fates && news({ answer: [], before }).length === 0,
      ended: now.ended && now.absence,
      answer: verdict?.valid ? [verdict.message] : [],
      refused: verdict?.valid === false ? verdict.message : undefined,
    };
    if (verdict || !isSame) dialogue.announce(reply);
  });

  return {
    ...dialogue,
    state,
    tell: news,
    status({ before }) {
      if (!before) return [];
      const fresh = reminders(state()).filter((text) => !reminders(before).includes(text));
      const standing =
        before.fates === state().fates
          ? changedStanding(guestsView(before), guestsView(state()))
          : [];
      return [...standing, ...fresh];
    },
    opening: () => [
      `You are ${state().hand?.name}.`,
      ...overview(guestsView(state())),
      ...changedResults(state()),
      ...reminders(state()),
      ...firstHint(state()),
    ],
    json() {
      const { link, hand, standings, fates } = state();
      const { status, round, winners = [], news } = standings ?? {};
      return {
        ...json(guestsView(state())),
        status,
        round,
        winners,
        news,
        notices: fates.map(({ text }) => text),
        name: hand?.name,
        connected: link === "connected",
      };
    },
    farewell: () => [`To return to your seat: parlor join ${shellWord(url)}`, FAREWELL],
    close: () => visit.stop(),
  };
}
