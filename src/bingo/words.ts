import type { Card } from "../../machines/bingo/card.ts";
import { MAX_STAGES } from "../../machines/bingo/goal.ts";
import { dealOf, outcome } from "../../machines/bingo/outcome.ts";
import type { Event, Refusal, State } from "../../machines/bingo/types.ts";
import type { CommonRefusal } from "../../machines/game.ts";
import type { Step, Words } from "../kit.ts";
import { quote } from "../text.ts";
import { explainCardFault, makeBall } from "./card-words.ts";
import { verdictOf } from "./claim.ts";
import { goalsTitle, goalTitle } from "./goals/titles.ts";
import type { Bingo } from "./parts.ts";
import { nameCards, newlyPassed, summary, tellResult, tellVerdict, tellVoided } from "./results.ts";

function explain(refusal: Exclude<Refusal, CommonRefusal>, { rules, calls }: State): string {
  switch (refusal.reason) {
    case "no-such-ball":
      return `There is no ball ${refusal.ball}.`;
    case "already-called":
      return `${makeBall(refusal.ball, rules.balls)} was already called, as call ${calls.indexOf(refusal.ball) + 1}.`;
    case "not-called":
      return `${makeBall(refusal.ball, rules.balls)} has not been called, so there is nothing to change.`;
    case "bad-card":
      return `Card ${quote(refusal.id)} is not legal: ${explainCardFault(refusal.fault, rules.balls)}.`;
    case "repeated-id":
      return `Two cards have the id ${quote(refusal.id)}.`;
    case "false-claim":
      return `The claim of ${quote(refusal.id)} is false.`;
    case "claimed-already":
      return `${quote(refusal.id)} has claimed already.`;
    case "no-cards":
      return "No card was dealt.";
    case "bad-goals":
      return `A game has up to ${MAX_STAGES} goals, and each must fit the card.`;
    case "hosts-only":
      return "Only a host can do that.";
  }
}

function tell(step: Step<Bingo>): string {
  const [earlier, state] = [step.before.position.context, step.after.position.context];
  const verdict = verdictOf(step);
  if (verdict) return tellVerdict(verdict, earlier);
  const turn = "turn" in step.entry ? step.entry.turn : [];
  const told = turn.map((event) => tellEvent(event, state));
  if (state.round !== earlier.round) return told.join(" ");
  const passed = newlyPassed(earlier, state).map((result) => tellResult(result, state));
  const goal = goalTitle(state.goals[state.stage], state.rules.balls);
  const moved = state.stage !== earlier.stage && turn[0].type !== "goalsChanged";
  const onward = moved ? [`${state.stage > earlier.stage ? "Now for" : "Back to"} ${goal}.`] : [];
  const amends = turn.some(({ type }) => type === "withdrawn" || type === "corrected");
  const sentences =
    outcome(earlier) === "won" && !amends
      ? [...passed, ...onward, ...told]
      : [...told, ...tellVoided(earlier, state), ...passed, ...onward];
  return sentences.filter(Boolean).join(" ");
}

function tellEvent(event: Event, state: State): string {
  const { balls, hosted } = state.rules;
  const ball = (number: number): string => makeBall(number, balls);
  switch (event.type) {
    case "called":
    case "overran":
      return hosted
        ? `${ball(event.ball)}.`
        : `${ball(event.ball)} ${whereIs(event.ball, dealOf(state).cards)}.`;
    case "withdrawn":
      return `Took back ${ball(event.ball)}.`;
    case "corrected":
      return `${ball(event.from)} is now ${ball(event.to)}${hosted ? "" : `, which ${whereIs(event.to, dealOf(state).cards)}`}.`;
    case "goalsChanged":
      return `Now playing for ${goalsTitle(state.goals.slice(state.stage), balls)}.`;
    case "roundBegun":
      return `Round ${state.round}, for ${goalsTitle(state.goals, balls)}.`;
    case "skipSet":
      return event.on
        ? "Draws now leave out balls that cannot matter."
        : "Draws now take any ball.";
    case "advanced":
      return outcome(state) === "lost" ? "That was the last goal." : "";
    default:
      return "";
  }
}

function whereIs(ball: number, cards: readonly Card[]): string {
  const holders = cards.filter(({ squares }) => squares.includes(ball));
  if (cards.length === 1) return holders.length > 0 ? "is on your card" : "is not on your card";
  return holders.length > 0 ? `is on ${nameCards(holders)}` : "is not on any of your cards";
}

function label(step: Step<Bingo>): string {
  const { entry, after } = step;
  const { balls } = after.position.context.rules;
  const verdict = verdictOf(step);
  if (verdict) return `${nameCards([verdict.card])}: ${verdict.wonAt ? "valid" : "false"} claim`;
  const event = "turn" in entry ? entry.turn.at(0) : undefined;
  switch (event?.type) {
    case "called":
    case "overran":
      return makeBall(event.ball, balls);
    case "withdrawn":
      return `taking back ${makeBall(event.ball, balls)}`;
    case "corrected":
      return `${makeBall(event.from, balls)} → ${makeBall(event.to, balls)}`;
    case "goalsChanged":
      return `the change to ${goalsTitle(event.goals, balls)}`;
    case "roundBegun":
      return `round ${after.position.context.round}`;
    case "skipSet":
      return `skip ${event.on ? "on" : "off"}`;
    default:
      return "next";
  }
}

export const words: Words<Bingo> = {
  explain,
  tell,
  label,
  over: ({ rules }) =>
    `This ${rules.hosted ? "round" : "game"} is over. Undo or correct a call, or type "new" for another.`,
  farewell: (state) => (state.rules.hosted ? summary(state) : []),
};
