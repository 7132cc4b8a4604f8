import { setImmediate as nextTurn } from "node:timers/promises";
import { createActor } from "xstate";
import { type Entry, eventsIn, type GameTypes, refusalOf } from "../../machines/core/game.ts";
import type { History, Moment } from "../../machines/core/history.ts";
import { helpFor, ofWholeLine, readLine } from "../dialogue/commands.ts";
import { previewOf, refusalReply, watchers } from "../dialogue/dialogue.ts";
import { entriesOf, matchChart } from "./chart.ts";
import type { Definition, Match, MatchReply, Move, Sitting } from "./definition.ts";
import type { Past } from "./load.ts";
import { explainRefusal, narrate, turnStep, viewerOf } from "./narration.ts";
import { type Rehearsal, rehearse } from "./rehearse.ts";

/** Starts the actor of a match, and gives it the face that games and screens know it by. */
export function runMatch<T extends GameTypes>(
  definition: Definition<T>,
  past: Past<T>,
  sitting: Sitting<T>,
): Match<T> {
  const actor = createActor(matchChart, {
    input: { store: sitting.store, history: past.history },
  }).start();
  const viewOf = viewerOf(definition, sitting.settings);
  const now = (): Moment<T> => actor.getSnapshot().context.played.now as Moment<T>;
  const here = definition.seatHere(now().position.context.rules);
  const log: Entry<T>[] = [...past.log];
  const { watch, announce } = watchers<MatchReply<T>>();
  const follower = definition.follower?.(viewOf(now().position), sitting.settings);

  actor.on("finished", ({ job, reply }) => {
    for (const entry of entriesOf(reply)) log.push(entry);
    job.done(reply);
  });

  function read(line: string): Move<T>[] {
    const last = () => (now().count > 0 ? turnStep(now(), viewOf) : undefined);
    const lastLabel = (step = last()): string => (step ? definition.text.label(step) : "");
    const isUnderWay = match.count > 0 && !match.isOver;
    return readLine(definition.grammar, line, match.view, {
      last,
      lastLabel,
      isUnderWay,
      log,
      link: match.link,
    });
  }

  /** Those who watch hear of a reply once it is on disk, if `worthTelling` makes anything of it. */
  function queue(
    seat: T["seat"],
    gather: () => readonly Move<T>[] | Promise<readonly Move<T>[]>,
    worthTelling: (reply: MatchReply<T>) => MatchReply<T> | undefined,
  ): Promise<MatchReply<T>> {
    async function attempt(history: History<T>): Promise<Rehearsal<T>> {
      const moves = await gather();
      return rehearse(match, history, seat, moves).catch((error) =>
        Promise.reject(moves.length > 1 ? ofWholeLine(error) : error),
      );
    }
    return new Promise((resolve, failed) => {
      const job = {
        rehearse: (history: History<T>) =>
          attempt(history).catch((error) => ({
            history,
            reply: { ...refusalReply(error), steps: [] },
          })),
        done(reply: MatchReply<T>) {
          resolve(reply);
          const told = worthTelling(reply);
          if (told) announce(told);
        },
        failed,
      };
      actor.send({ type: "queued", job });
    });
  }

  const match: Match<T> = {
    definition,
    sitting,
    follower,
    log,
    get link() {
      return actor.getSnapshot().context.link;
    },
    get view() {
      return viewOf(now().position);
    },
    get count() {
      return now().count;
    },
    get isOver() {
      return now().position.hasTag("over");
    },
    look: (viewFor) => viewFor(now().position),
    async submit(input) {
      // What other machines have sent may be read just after a key that came later. It goes first.
      if (match.link) await nextTurn();
      return queue(
        here,
        () => (typeof input === "string" ? read(input) : [input.moveIn(match.view)]),
        (reply) => reply,
      );
    },
    dispatch(seat, moves) {
      // What another machine is refused is its own business, and its notes interrupt nothing.
      const played = queue(seat, moves, (reply) =>
        reply.steps.length > 0
          ? { ...reply, remote: true, slight: entriesOf(reply).flatMap(eventsIn).length === 0 }
          : undefined,
      );
      // A full disk is this side's to put right, so it is this side that must hear of it.
      played.catch((error) =>
        match.announce(`Another player's move was not taken. ${Object(error).message}`),
      );
      return played;
    },
    note: (note) => match.dispatch(here, () => [{ intent: "note", make: () => ({ note }) }]),
    announce(...answer) {
      queue(
        here,
        () => [],
        (reply) => ({ ...reply, answer, remote: true, slight: answer.length === 0 }),
      ).catch(() => {});
    },
    preview(line) {
      const { position } = now();
      let first: Move<T> | undefined;
      const preview = previewOf(line, () => {
        const moves = read(line);
        [first] = moves;
        return moves;
      });
      if (!first || !("event" in first) || position.can(first.event)) return preview;
      return {
        refused: explainRefusal(
          definition,
          refusalOf(definition.game, position, first.event),
          match.view,
        ),
      };
    },
    watch,
    help: (keys) => helpFor(definition.grammar, match.view, keys),
    tell: (reply) => narrate(definition, reply),
    attach: (link) => actor.send({ type: "linked", link }),
    screen: async () => (await definition.screens()).play(match),
    async close() {
      actor.send({ type: "closed" });
      await follower?.caughtUp();
    },
  };
  if (follower) match.watch((reply) => follower.hear(reply));
  return match;
}
