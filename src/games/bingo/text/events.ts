import type { Event, Note } from "../../../../machines/bingo/events.ts";
import { MAX_STAGES } from "../../../../machines/bingo/goal.ts";
import type { Fault } from "../../../../machines/bingo/rules.ts";
import type { Bingo, View } from "../../../../machines/bingo/view.ts";
import { plural, quote } from "../../../lib/text.ts";
import type { Step } from "../../../match/definition.ts";
import { goalsTitle, goalTitle, stakeTitle } from "../goals/names.ts";
import { explainCardFault, withAnswer } from "./cards.ts";
import { tellCertainTies } from "./list.ts";
import {
  nameCards,
  nameIds,
  newlyPassed,
  tellLiveResult,
  tellVerdict,
  voidedWins,
  whyNoWin,
  withName,
} from "./results.ts";
import { verdictOf } from "./verdict.ts";

export function explain(fault: Fault, { deck, calls }: View): string {
  switch (fault.fault) {
    case "no-such-ball":
      return `There is no ball ${fault.ball}.`;
    case "already-called":
      return `${deck.call(fault.ball)} was already called, as call ${calls.indexOf(fault.ball) + 1}.`;
    case "not-called":
      return `${deck.call(fault.ball)} has not been called, so there is nothing to change.`;
    case "bad-card":
      return `Card ${quote(fault.id)} is not legal: ${explainCardFault(fault.cause, deck)}.`;
    case "repeated-id":
      return `Two cards have the id ${quote(fault.id)}.`;
    case "false-claim":
      return `The claim of ${quote(fault.id)} is false.`;
    case "claimed-already":
      return `${quote(fault.id)} has claimed already.`;
    case "no-such-claim":
      return "That card has no claim to refuse.";
    case "no-cards":
      return "No card was dealt.";
    case "bad-goals":
      return `A game has up to ${MAX_STAGES} goals, and each must fit the card.`;
    case "hosts-only":
      return "Only a host can do that.";
  }
}

export function tell(step: Step<Bingo>): string {
  const { entry, before, after } = step;
  const passed = newlyPassed(before, after).map((result) => tellLiveResult(result, after));
  const verdict = verdictOf(step);
  if (verdict)
    return [tellVerdict(verdict, { ...before, names: after.names }), ...passed].join(" ");
  if ("note" in entry) return tellOfRoom(entry.note);
  const turn = "turn" in entry ? entry.turn : [];
  const told = [...new Set(turn.map((event) => tellEvent(event, after)))];
  if (after.round !== before.round) return told.join(" ");
  const goal = stakeTitle(after.goals[after.stage], after.deck);
  const moved = after.stage !== before.stage && turn[0].type !== "goalsChanged";
  const onward = moved ? [`${after.stage > before.stage ? "Now for" : "Back to"} ${goal}.`] : [];
  const amends = turn.some(({ type }) => ["withdrawn", "corrected", "refused"].includes(type));
  const voided = turn[0]?.type === "refused" ? [] : voidedWins(step);
  const lost = voided.length > 0 ? [`That voids the win of ${nameCards(voided)}.`] : [];
  const sentences =
    before.status === "won" && !amends
      ? [...passed, ...onward, ...told]
      : [...told, ...lost, ...passed, ...onward];
  return sentences.filter(Boolean).join(" ");
}

function tellOfRoom(note: Note): string {
  switch (note.type) {
    case "joined":
      return `${note.name} joined, with ${nameCards(note.cards)}.`;
    case "tookCards":
      return `${note.name} took ${nameCards(note.cards)}.`;
    case "renamed":
      return `${note.from} is now ${note.name}.`;
    case "left":
      return `${note.name} left.`;
    case "removed":
      return `${note.name} was removed.`;
    case "readmitted":
      return `${note.name} has a seat again.`;
    case "cleared":
      return `Cleared ${plural(note.keys.length, "dropped seat")}.`;
    case "door":
      return note.open ? "The door is open." : "The door is closed to new guests.";
    default:
      return "";
  }
}

function tellEvent(event: Event, view: View): string {
  const { deck, rules } = view;
  const ties = (goals: View["goals"]): string[] =>
    rules.hosted ? tellCertainTies(goals, deck, rules.free) : [];
  switch (event.type) {
    case "called":
    case "overran":
      return rules.hosted
        ? `${deck.call(event.ball)}.`
        : `${withAnswer(event.ball, deck)} ${whereIs(event.ball, view)}.`;
    case "withdrawn":
      return `Took back ${deck.call(event.ball)}.`;
    case "corrected":
      return `${deck.call(event.from)} is now ${deck.call(event.to)}${rules.hosted ? "" : `, which ${whereIs(event.to, view)}`}.`;
    case "goalsChanged":
      return [
        `Now playing for ${goalsTitle(view.goals.slice(view.stage), deck)}.`,
        ...ties(event.goals),
      ].join(" ");
    case "roundBegun":
      return [
        `Round ${view.round}, for ${goalsTitle(view.goals, deck)}.`,
        ...ties(event.goals),
      ].join(" ");
    case "named":
      return `The winner with ${nameIds([event.id], deck.nouns.card)} is ${event.name}.`;
    case "refused":
      return `Refused ${nameIds(event.ids, deck.nouns.card)}, for ${goalTitle(view.goals[event.stage], deck)}.`;
    case "prizeSet":
      return `Playing for ${stakeTitle(view.goals[view.stage], deck)}.`;
    case "answered":
      return `${withAnswer(event.ball, deck)}.`;
    case "skipSet":
      return event.on
        ? "Draws now leave out balls that cannot matter."
        : "Draws now take any ball.";
    case "advanced":
      return view.status === "lost" ? "That was the last goal." : "";
    default:
      return "";
  }
}

export function whereIs(ball: number, { cards, deck }: View): string {
  const holders = cards.filter(({ squares }) => squares.includes(ball));
  const noun = deck.nouns.card;
  if (cards.length === 1) return `is ${holders.length > 0 ? "" : "not "}on your ${noun}`;
  return holders.length > 0 ? `is on ${nameCards(holders)}` : `is not on any of your ${noun}s`;
}

export function label(step: Step<Bingo>): string {
  const { entry, after } = step;
  const { deck } = after;
  const verdict = verdictOf(step);
  if (verdict?.looked) return `a look at ${nameCards([verdict.card])}`;
  if (verdict) {
    const judged = verdict.wonAt ? `valid claim, won on call ${verdict.wonAt}` : "false claim";
    return `${nameCards([withName(verdict.card, after.round, after)])}: ${verdict.needs === 0 && !verdict.wonAt ? whyNoWin(verdict) : judged}`;
  }
  if ("note" in entry) return tellOfRoom(entry.note).replace(/\.$/, "") || "the room opened";
  const event = "turn" in entry ? entry.turn.at(0) : undefined;
  switch (event?.type) {
    case "called":
    case "overran":
      return deck.call(event.ball);
    case "withdrawn":
      return `taking back ${deck.call(event.ball)}`;
    case "corrected":
      return `${deck.call(event.from)} → ${deck.call(event.to)}`;
    case "goalsChanged":
      return `the change to ${goalsTitle(event.goals, deck)}`;
    case "roundBegun":
      return `round ${after.round}`;
    case "named":
      return `the name ${event.name} for ${deck.nouns.card} ${event.id}`;
    case "refused":
      return `the refusal of ${nameIds(event.ids, deck.nouns.card)}`;
    case "prizeSet":
      return `the prize ${event.prize}`;
    case "answered":
      return `the answer ${deck.face(event.ball)}`;
    case "skipSet":
      return `skip ${event.on ? "on" : "off"}`;
    default:
      return "next";
  }
}

export function tellRules({ rules, deck, goals }: View): string {
  const goal = goalsTitle(goals, deck);
  return rules.hosted
    ? `Call the balls one by one, while the room marks its ${deck.nouns.card}s. Whoever first has ${goal} shouts, and you check the claim.`
    : `Each ${deck.nouns.face} that is called is marked on your ${deck.nouns.card}. Complete ${goal} to win.`;
}
