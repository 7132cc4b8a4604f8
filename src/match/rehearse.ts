/** Playing moves on a history of their own, to see what they would come to. */

import type { GameTypes } from "../../machines/core/game.ts";
import { enter, extendTurn, type History, isReadable } from "../../machines/core/history.ts";
import { Refused } from "../lib/errors.ts";
import type { Action, Match, MatchReply, Move, Step } from "./definition.ts";
import { explainRefusal, stepOf, viewerOf } from "./narration.ts";

/** What some moves would come to. A history is never changed, so dropping this leaves no trace. */
export interface Rehearsal<T extends GameTypes = GameTypes> {
  readonly history: History<T>;
  readonly reply: MatchReply<T>;
}

const WRONG_SEAT = { ok: false, refusal: { reason: "wrong-seat" } } as const;

/** It throws `Refused` unless the seat may make every move, and the chart takes them all. */
export async function rehearse<T extends GameTypes>(
  match: Match<T>,
  from: History<T>,
  seat: T["seat"],
  moves: readonly (Move<T> & { readonly text?: string })[],
): Promise<Rehearsal<T>> {
  const { definition, sitting, log, link } = match;
  const { game } = definition;
  const viewOf = viewerOf(definition, sitting.settings);
  const steps: Step<T>[] = [];
  let answer: string[] = [];
  let history = from;

  async function actionsOf(
    move: Exclude<Move<T>, { request: unknown }>,
    position: T["position"],
  ): Promise<Action<T>[]> {
    if ("event" in move) return [{ turn: [move.event] }];
    const view = viewOf(position);
    if ("answer" in move) return [{ answer: await move.answer(view) }];
    const can = (event: T["event"]): boolean => position.can(event);
    return [await move.make({ view, log, link, seed: sitting.seed, can })].flat();
  }

  for (const [index, move] of moves.entries()) {
    if ("request" in move)
      return { history, reply: { steps, answer, request: move.request, like: move.like } };
    for (const action of await actionsOf(move, history.now.position)) {
      if ("answer" in action) {
        answer = answer.concat(action.answer);
        continue;
      }
      const { position } = history.now;
      const entered = game.mayEnter(seat, action, position)
        ? enter(game, history, action)
        : WRONG_SEAT;
      if (!entered.ok) {
        const endedJustNow = entered.refusal.reason === "over" && steps.length > 0;
        if (!endedJustNow)
          throw new Refused(explainRefusal(definition, entered.refusal, viewOf(position)));
        const unplayed = moves.slice(index).map(({ text, intent }) => text ?? intent);
        return { history, reply: { steps, answer, unplayed } };
      }
      const whole = await withReplies(match, entered.value);
      const midway = whole === entered.value ? undefined : viewOf(entered.value.now.position);
      const entry = "turn" in action ? { turn: whole.now.turn } : action;
      // What could not be read back must never be written, whoever has sent it.
      if (!isReadable(game, entry))
        throw new Refused("That cannot be saved, so it was not played.");
      steps.push({ ...stepOf(entry, history.now, whole.now, viewOf), midway });
      history = whole;
    }
  }
  return { history, reply: { steps, answer } };
}

/** The computer's replies join the turn, so that no crash or undo can part them from it. */
async function withReplies<T extends GameTypes>(
  match: Match<T>,
  history: History<T>,
): Promise<History<T>> {
  const { definition, sitting } = match;
  const { position } = history.now;
  if (!position.hasTag("replying") || !definition.reply) return history;
  const replied = extendTurn(definition.game, history, [
    await definition.reply(position, sitting.seed),
  ]);
  if (replied.ok) return withReplies(match, replied.value);
  throw new Error(`The computer broke a rule: ${JSON.stringify(replied.refusal)}`);
}
