import { battleship } from "../../machines/battleship/machine.ts";
import { outcome } from "../../machines/battleship/rules.ts";
import type { State } from "../../machines/battleship/types.ts";
import type { Digest, SavedKit } from "../kit.ts";
import { grammar } from "./grammar.ts";
import { lines } from "./lines.ts";
import type { Battleship } from "./parts.ts";
import { review } from "./review.ts";
import { schemas } from "./schemas.ts";
import { makeSetup } from "./setup.ts";
import { rulesTitle, words } from "./words.ts";

export const kit: SavedKit<Battleship> = {
  name: "battleship",
  unit: "shot",
  game: battleship,
  schemas,
  grammar,
  words,
  lines,
  rematch: ({ rules }, settings, seed) => makeSetup(kit, rules, settings, seed),
  digest,
  assists: (entry) => "undo" in entry || "note" in entry,
  noBranching: (state) =>
    outcome(state) === "playing"
      ? "An unfinished game cannot be branched, as a copy would give away its fleet. Resume it instead."
      : undefined,
  review,
};

function digest(state: State): Digest {
  const status = outcome(state);
  return {
    kind: rulesTitle(state.rules, (level) => `against ${level}`),
    status,
    finished: status !== "playing",
    length: state.shots[0].length,
    contest: state.rules.opponent !== "two-player",
  };
}
