/** A game in lines of text, for the ear. */

import type { Fleet } from "../../../../machines/battleship/fleet.ts";
import { ROW_NAMES } from "../../../../machines/battleship/grid.ts";
import type { Side } from "../../../../machines/battleship/rules.ts";
import { type Battleship, shotsBy, type View } from "../../../../machines/battleship/view.ts";
import { plural } from "../../../lib/text.ts";
import type { Step } from "../../../match/definition.ts";
import { advise, makeHeatMap, tellAdvice, toldTo } from "../coach/advice.ts";
import { tellProof, tellScore } from "../net/proof.ts";
import { tellWaiting } from "./duel.ts";
import {
  ending,
  fleetShotBy,
  gameTitle,
  hintIn,
  rulesInFull,
  sideName,
  tellShips,
  tellShooting,
  watersTitle,
  whoseTurn,
} from "./events.ts";
import { tellFleet } from "./ships.ts";
import { makeGrid, type Square, squaresSeen } from "./squares.ts";

export function opening(view: View): string[] {
  const { rules, shots, fleet } = view;
  const people = rules.opponent === "two-player";
  const board = `Rows are A to ${ROW_NAMES[rules.rows - 1]}, and columns 1 to ${rules.columns}.`;
  return [
    `Battleship, ${gameTitle(view)}. Sink ${plural(rules.ships.length, "ship")} to win. ${board}`,
    ...(view.duel ? [`The rules: ${rulesInFull(rules)}.`] : []),
    ...(fleet && !people ? [tellFleet(rules, fleet)] : []),
    ...hiddenFleets(view),
    ...(shots.length > 0 ? score(view) : []),
    ending(view) ?? `${whoseTurn(view)}.`.replace("?.", "?"),
    ...[tellProof(view) ?? []].flat(),
  ];
}

/** The fleets that are covered in play, once they may be seen. */
function hiddenFleets(view: View): string[] {
  const { rules, fleet, enemyFleet } = view;
  const told = (owner: string, ships?: Fleet): string[] =>
    ships ? [tellFleet(rules, ships, owner)] : [];
  if (rules.opponent !== "two-player") return told("Enemy", enemyFleet);
  return [...told(`${sideName(view, 0)}'s`, fleet), ...told(`${sideName(view, 1)}'s`, enemyFleet)];
}

export function overview(view: View): string[] {
  const { rules } = view;
  const boards = sidesOf(view).flatMap((side) => {
    const reports = shotsBy(side, view);
    const texts = squaresSeen(rules, reports, fleetShotBy(side, view)).map(
      ({ kind, glyph, named = "" }) => TEXT_GLYPHS[kind] ?? glyph + named,
    );
    const title = `${watersTitle(view, side)} (${tellShips(rules, reports)}):`;
    return [title, ...makeGrid(rules, texts)];
  });
  return [...opening(view), ...boards];
}

const TEXT_GLYPHS: Partial<Record<Square["kind"], string>> = { sea: ".", ruledOut: "-" };

export function sidesOf({ rules }: View): Side[] {
  return rules.opponent === "solo" ? [0] : [0, 1];
}

function score(view: View): string[] {
  return sidesOf(view).map(
    (side) => `${tellShooting(view, side)}; targets ${tellShips(view.rules, shotsBy(side, view))}.`,
  );
}

/** What a step's own sentence leaves unsaid. */
export function status(step: Step<Battleship>): string[] {
  const { before, after } = step;
  const { rules, shooter, duel, phase } = after;
  const hint = hintIn(step);
  if (hint) {
    const advice = advise(toldTo(after, shooter));
    const more = hint.map
      ? makeHeatMap(advice)
      : ['That assumes a random fleet. Type "map" for every chance.'];
    return [tellAdvice(advice), ...more, "A hint makes this game assisted."];
  }
  if (phase?.undo === "theyAsk" && before.phase?.undo !== "theyAsk") return ['Type "yes" or "no".'];
  if (phase?.offer === "theirs" && before.phase?.offer !== "theirs" && !after.waiting)
    return ['Type "new" to accept, or "no".'];
  const end = ending(after);
  // A duel's verdict waits for the other side's fleet, which comes a moment after its end.
  const proof =
    (duel?.revealed[1] && !before.duel?.revealed[1]) || (duel?.unfit && !before.duel?.unfit)
      ? [`${tellProof(after)} ${tellScore(after)}.`]
      : [];
  const shown = !duel || proof.length > 0 ? hiddenFleets(after) : [];
  if (end) return [...(end === ending(before) ? [] : [end, ...score(after)]), ...shown, ...proof];
  const begun =
    duel && before.status !== "playing" && after.fleet ? [tellFleet(rules, after.fleet)] : [];
  const changed = whoseTurn(after) !== whoseTurn(before) && !tellWaiting(after);
  return [...begun, ...(changed || begun.length > 0 ? [`${whoseTurn(after)}.`] : [])];
}
