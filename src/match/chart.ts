/** A match takes one job at a time: it rehearses it, writes it, and only then takes it as played. */

import { assign, emit, fromPromise, setup } from "xstate";
import type { Entry, GameTypes } from "../../machines/core/game.ts";
import type { History } from "../../machines/core/history.ts";
import type { Link, MatchReply, Sitting } from "./definition.ts";
import type { Rehearsal } from "./rehearse.ts";

export interface Job {
  rehearse(history: History<GameTypes>): Promise<Rehearsal>;
  done(reply: MatchReply): void;
  failed(error: unknown): void;
}

interface Context extends Rehearsal {
  readonly store: Sitting<GameTypes>["store"];
  readonly link?: Link;
  /** The first is the one in hand. */
  readonly jobs: readonly Job[];
  /** The history that is on disk. */
  readonly played: History<GameTypes>;
}

const CLOSED = "The save is closed.";

export function entriesOf({ steps }: MatchReply): Entry<GameTypes>[] {
  return steps.map(({ entry }) => entry);
}

export const matchChart = setup({
  types: {} as {
    context: Context;
    input: Pick<Context, "store" | "history">;
    events: { type: "queued"; job: Job } | { type: "linked"; link: Link } | { type: "closed" };
    emitted: { type: "finished"; job: Job; reply: MatchReply };
  },
  actors: {
    rehearse: fromPromise(({ input: { jobs, played } }: { input: Context }) =>
      jobs[0].rehearse(played),
    ),
    append: fromPromise(({ input: { store, reply } }: { input: Context }) =>
      store.append(entriesOf(reply)),
    ),
  },
  guards: {
    hasJob: ({ context }) => context.jobs.length > 0,
    hasEntries: ({ context }) => context.reply.steps.length > 0,
  },
  actions: {
    commit: assign({ played: ({ context }) => context.history }),
    finish: emit(({ context: { jobs, reply } }) => ({
      type: "finished" as const,
      job: jobs[0],
      reply,
    })),
    fail: ({ context, event }) => context.jobs[0].failed("error" in event ? event.error : event),
    dropJob: assign({ jobs: ({ context }) => context.jobs.slice(1) }),
    release({ context }) {
      context.link?.close();
      context.store.close();
    },
  },
}).createMachine({
  id: "match",
  context: ({ input }) => ({
    ...input,
    played: input.history,
    reply: { steps: [], answer: [] },
    jobs: [],
  }),
  initial: "open",
  states: {
    open: {
      on: {
        queued: { actions: assign({ jobs: ({ context, event }) => [...context.jobs, event.job] }) },
        linked: { actions: assign({ link: ({ event }) => event.link }) },
        closed: { actions: "release", target: "closed" },
      },
      initial: "idle",
      states: {
        idle: { always: { guard: "hasJob", target: "rehearsing" } },
        rehearsing: {
          invoke: {
            src: "rehearse",
            input: ({ context }) => context,
            onDone: { actions: assign(({ event }) => event.output), target: "rehearsed" },
            onError: { actions: ["fail", "dropJob"], target: "idle" },
          },
        },
        rehearsed: {
          always: [
            { guard: "hasEntries", target: "writing" },
            { actions: ["finish", "dropJob"], target: "idle" },
          ],
        },
        writing: {
          invoke: {
            src: "append",
            input: ({ context }) => context,
            onDone: { actions: ["commit", "finish", "dropJob"], target: "idle" },
            onError: { actions: ["fail", "dropJob"], target: "idle" },
          },
        },
      },
    },
    closed: {
      entry: ({ context }) => {
        for (const job of context.jobs) job.failed(new Error(CLOSED));
      },
      on: {
        queued: { actions: ({ event }) => event.job.failed(new Error(CLOSED)) },
        linked: { actions: ({ event }) => event.link.close() },
      },
    },
  },
});
