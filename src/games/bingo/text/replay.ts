import type { Bingo, View } from "../../../../machines/bingo/view.ts";
import type { Place, Review, Step } from "../../../match/definition.ts";
import { verdictOf } from "./verdict.ts";

/** Its landmarks are the start of each round, and each claim that was true. */
export function reviewEvening(steps: readonly Step<Bingo>[]): Review {
  const landmarks = steps.flatMap((step, count) =>
    count === 0 || step.after.round !== step.before.round || verdictOf(step) ? count : [],
  );
  return { remarks: new Map(), verdict: [], landmarks };
}

/** A position in the terms of the evening's summary. */
export function placeOf({ rules, round, calls }: View): Place {
  return rules.hosted ? { round, call: calls.length } : { call: calls.length };
}
