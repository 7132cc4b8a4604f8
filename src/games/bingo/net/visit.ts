/** How a visit stands, and the words for that which a phone and a terminal share. */

import { meets } from "../../../../machines/bingo/goal.ts";
import type { Called } from "../../../../machines/bingo/guest-view.ts";
import { oncePer } from "../../../../machines/core/lists.ts";
import { REFUSALS } from "../../../network/protocol.ts";
import { deckIn, type Fate, type Standings } from "./protocol.ts";
import type { Heard, VisitSnapshot } from "./visit-chart.ts";

type Regions = Exclude<VisitSnapshot["value"], string>["visiting"];

export interface VisitState extends Heard {
  readonly link: Regions["link"] | "ended";
  readonly seat: Regions["seat"];
  /** Why the guest is not being told of the calls, if they are not. */
  readonly absence?: string;
  /** Whether a claim is on its way, and whether one has waited so long that it is better shouted. */
  readonly isClaiming: boolean;
  readonly isUnanswered?: boolean;
}

const ABSENCES = {
  connecting: "Connecting…",
  outOfTouch: "Out of touch with the host. Trying again…",
  longGone: "Still out of touch. Check your Wi-Fi, or ask the host whether the game is over.",
  displaced: "This game is over, and another is at its address. Ask the host for the new one.",
  hostLeft: "The host has stopped. If they carry on, you will be back in.",
  connected: undefined,
};

const SHOUT = {
  valid: false,
  message: "The host is out of touch. Shout! Your claim will be sent again when the link returns.",
};

export const stateOf = oncePer(({ value, context }: VisitSnapshot): VisitState => {
  const absence = context.ended && REFUSALS[context.ended];
  if (value === "ended")
    return { ...context, link: value, seat: "unknown", isClaiming: false, absence };
  const { link, seat, claim } = value.visiting;
  return {
    ...context,
    link,
    seat,
    absence: ABSENCES[link],

    isClaiming: claim === "sent",
    isUnanswered: claim === "unanswered",
    verdict: claim === "unanswered" ? SHOUT : context.verdict,
  };
});

/** A word for a latecomer whose card was dealt with the goal in play already met. */
export function tellHeadStart(state: VisitState): string | undefined {
  const { about, hand, standings } = state;
  if (!about || !standings || !hand) return undefined;
  const { round, goal } = standings;
  if (hand.cards.some(({ id }) => fateOf(id, state) === "won")) return undefined;
  return hand.cards.some(
    ({ dealt }) => dealt?.round === round && meets(goal, dealt.marks ?? 0, deckIn(about)),
  )
    ? "You have joined late. What your card already had cannot win this goal."
    : undefined;
}

/** What has become of a card's claim on the goal in play, if it has made one. */
export function fateOf(id: string, { fates, standings }: VisitState): Fate["fate"] | undefined {
  return fates.find(
    ({ round, stage, ids }) =>
      round === standings?.round && stage === standings.stage && ids.includes(id),
  )?.fate;
}

export function tellTakenBack({ said, instead }: Standings["takenBack"][number]): string {
  const told = instead ? `Correction: ${said} is now ${instead}` : `Taken back: ${said}`;
  return told.replace(/[^.?!…]$/u, "$&.");
}

/** A call, with its answer if that has been shown. */
export function tellCalled({ said, value }: Called): string {
  return typeof value === "string" && value !== said
    ? `${said.replace(/[^?:=]$/u, "$&:")} ${value}`
    : said;
}
