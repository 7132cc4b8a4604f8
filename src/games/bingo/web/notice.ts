/** The one thing that a phone's players most need to know about themselves. */

import { listed } from "../../../lib/text.ts";
import type { Fate } from "../net/protocol.ts";
import { tellHeadStart } from "../net/visit.ts";
import { type Sitter, type Table, undaubed } from "./table.ts";
import { explainClaiming, explainMarking, isolated } from "./words.ts";

export interface Notice {
  readonly text: string;
  readonly tone?: "good" | "bad";
  /** Whether a latecomer is offered to have the calls so far daubed. */
  readonly catchUp?: boolean;
}

export function noticeOf(table: Table): Notice {
  const { sitters, standings, calls, about } = table;
  const { round } = standings;
  /** What each player is told, under their name if there are several. */
  const told = (
    tone: Notice["tone"],
    tell: (sitter: Sitter) => string | false | undefined,
  ): Notice | undefined => {
    const texts = sitters.map((sitter) => tell(sitter) || "");
    const isShared = texts.every((text) => text === texts[0]);
    const named = sitters.flatMap(({ hand }, n) =>
      texts[n] ? `${isolated(hand.name)}: ${texts[n]}` : [],
    );
    const text = isShared ? texts[0] : named.join(" ");
    return text ? { text, tone } : undefined;
  };
  /** Every win and setback of a round, since one must not hide another. */
  const fatesIn = (round: number, isWanted = (_: Fate) => true): Notice | undefined => {
    const of = ({ visit }: Sitter): Fate[] =>
      visit.fates.filter((fate) => fate.round === round && isWanted(fate));
    const won = sitters.flatMap(of).map(({ fate }) => fate === "won");
    const tone = won.includes(true) ? "good" : "bad";
    return told(won.includes(true) && won.includes(false) ? undefined : tone, (sitter) =>
      of(sitter)
        .map(({ text }) => text)
        .join(" "),
    );
  };
  const isValid = sitters.some(({ visit }) => visit.verdict?.valid);

  return (
    told("bad", ({ visit }) => visit.isUnanswered && visit.verdict?.message) ??
    told("bad", ({ visit }) => visit.absence) ??
    told(undefined, ({ visit }) => visit.isClaiming && "Claiming…") ??
    (isValid ? undefined : told("bad", ({ visit }) => visit.verdict?.message)) ??
    fatesIn(round) ??
    told("bad", ({ visit }) => tellHeadStart(visit)) ??
    absence(table) ??
    lateness(table) ??
    // A guest may have been away when a win of the last round was taken back.
    (calls.length < 3 ? fatesIn(round - 1, ({ fate }) => fate !== "won") : undefined) ?? {
      text: `${about.lastBall || table.memory.automatic ? "" : explainMarking(table)} ${explainClaiming(table)}`.trim(),
    }
  );
}

function absence({ unseated }: Table): Notice | undefined {
  const names = unseated.flatMap(({ name, visit }) =>
    name && visit?.link !== "connecting" ? isolated(name) : [],
  );
  return names.length > 0
    ? { text: `No seat for ${listed(names)}. See why under the cards.`, tone: "bad" }
    : undefined;
}

function lateness(table: Table): Notice | undefined {
  const { sitters, standings, memory, about, calls } = table;
  const missed = ({ dealt }: Sitter["hand"]["cards"][number]): number =>
    dealt?.round === standings.round ? Math.min(dealt.call, calls.length) : 0;
  const most = Math.max(...sitters.flatMap(({ hand }) => hand.cards.map(missed)));
  const catchUp = !memory.automatic && undaubed(table, missed).length > 0;
  const text = most === 1 ? "The earlier call counts too." : `The ${most} earlier calls count too.`;
  if (catchUp) return { text, catchUp };
  const isFresh = most > 0 && most === calls.length;
  return isFresh
    ? { text: `${text} ${about.clues ? "Tap “Calls” to read the clues." : explainClaiming(table)}` }
    : undefined;
}
