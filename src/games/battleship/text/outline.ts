/** How a game stands, for lists and statistics. */

import { isAssisted } from "../../../../machines/battleship/duel/state.ts";
import { duelling } from "../../../../machines/battleship/duel/view.ts";
import { levelOf } from "../../../../machines/battleship/events.ts";
import type { RuleSet } from "../../../../machines/battleship/rule-set.ts";
import type { Battleship, View } from "../../../../machines/battleship/view.ts";
import { battleship, shotsBy } from "../../../../machines/battleship/view.ts";
import type { Entry } from "../../../../machines/core/game.ts";
import { plural } from "../../../lib/text.ts";
import type { Outliner } from "../../../match/definition.ts";
import type { Outline } from "../../../storage/summaries.ts";
import { hasCheated, isWalkover, outcomeOf, pastGames, tellScore } from "../net/proof.ts";
import { explain, gameTitle, rulesTitle, sideName, whyNot } from "./events.ts";

/** The same for rule sets under which the same fleets can be played. */
export function keyOf({ rows, columns, ships, noTouch, tell }: RuleSet): string {
  return [rows, columns, noTouch, tell, ...ships.map(({ length }) => length)].join();
}

/** What it takes to load a game on one machine, and a duel. */
export const outliner: Outliner<Battleship> = {
  name: "battleship",
  game: battleship,
  seatHere: ({ opponent }) => (opponent === "two-player" ? "shared" : 0),
  text: { explain, whyNot },
  summarize: outline,
};

export const duelOutliner: Outliner<Battleship> = { ...outliner, game: duelling };

function outline(view: View, log: readonly Entry<Battleship>[]): Outline {
  const { rules, status, shooter, shots, fleet, duel, chosen } = view;
  const over = status !== "playing";
  const common = {
    kind: rulesTitle(rules),
    status: outcomeOf(view),
    finished: over,
    length: shots.length,
    unit: "shot",
    contest: true,
    worthKeeping: chosen,
  };
  // Two people at one keyboard have no fleet in view, so neither's is remembered.
  const carriedOver = fleet && {
    rules: keyOf(rules),
    fleet,
    seenByComputer: levelOf(rules) !== undefined,
  };
  if (duel) {
    const forfeit = hasCheated(rules, duel) && "forfeited";
    const ended = forfeit || (duel.resigned[1] && status === "won" && "resigned");
    const how = ended ? `; ${sideName(view, 1)} ${ended}` : "";
    const games = plural(duel.earlier.length + 1, "game");
    return {
      ...common,
      title: duel.seals[1]
        ? `${gameTitle(view)}, ${games}: ${tellScore(view)}${how}`
        : gameTitle(view),
      // The other side may want a rematch, or still be owed this side's fleet.
      reopens: over && view.phase?.offer !== "closed" && view.phase?.offer !== "declined",
      assisted: isAssisted(duel),
      walkover: over ? isWalkover(rules, duel) : undefined,
      earlier: pastGames(view),
      carriedOver,
    };
  }
  const assisted = log.some((entry) => "undo" in entry || "note" in entry);
  if (rules.opponent !== "two-player") return { ...common, assisted, carriedOver };
  const title = `${gameTitle(view)}${over ? `: ${sideName(view, shooter)} won` : ""}`;
  const { length } = over ? shotsBy(shooter, view) : shots;
  return { ...common, title, length, contest: false, assisted };
}
