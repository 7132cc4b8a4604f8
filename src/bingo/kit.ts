import { MAX_NUMBER } from "../../machines/bingo/card.ts";
import { bingo } from "../../machines/bingo/machine.ts";
import { dealOf, isOver, outcome } from "../../machines/bingo/outcome.ts";
import type { State } from "../../machines/bingo/types.ts";
import type { Digest, SavedKit } from "../kit.ts";
import { plural } from "../text.ts";
import { fromFormat1 } from "./format-1.ts";
import { goalsTitle } from "./goals/titles.ts";
import { help, parse, split } from "./grammar.ts";
import { lines } from "./lines.ts";
import { review } from "./luck.ts";
import { act, describe } from "./moves.ts";
import type { Bingo } from "./parts.ts";
import { schemas } from "./schemas.ts";
import { rematch } from "./setup.ts";
import { Caller } from "./speech.ts";
import { words } from "./words.ts";

export const kit: SavedKit<Bingo> = {
  name: "bingo",
  unit: "call",
  game: bingo,
  schemas,
  grammar: { split, parse, describe, act, help, newIsAMove: ({ rules }) => rules.hosted },
  words,
  lines,
  rematch,
  announcer: (state, { speak }) => (speak ? new Caller(state) : undefined),
  fromFormat1,
  seedForetells: true,
  digest,
  review,
};

function digest(state: State): Digest {
  const { balls, free, hosted } = state.rules;
  const { cards, rivals } = dealOf(state);
  const over = isOver(state);
  const status = over ? outcome(state) : "playing";
  const kind = [
    hosted ? "hosted" : goalsTitle(state.goals, balls),
    balls !== MAX_NUMBER && `${balls}-ball`,
    !hosted && free && "free centre",
    !hosted && cards.length > 1 && plural(cards.length, "card"),
    rivals.length > 0 && plural(rivals.length, "rival"),
  ];
  return {
    kind: kind.filter(Boolean).join(", "),
    status,
    // An evening can always go on to another round, so a crash between two does not hide it.
    finished: over && !hosted,
    length: state.calls.length,
    contest: !hosted,
  };
}
