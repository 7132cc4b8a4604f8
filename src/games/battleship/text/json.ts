/** A position for a program. Its fields are in docs/line-mode.md. */

import type { Duel } from "../../../../machines/battleship/duel/state.ts";
import type { Fleet, Report } from "../../../../machines/battleship/fleet.ts";
import { makeCell } from "../../../../machines/battleship/grid.ts";
import type { Battleship, View } from "../../../../machines/battleship/view.ts";
import type { Step } from "../../../match/definition.ts";
import { adviceJson, advise, toldTo } from "../coach/advice.ts";
import { shipLabels } from "../commands/cells.ts";
import { doubtIn, outcomeOf, scoreOf } from "../net/proof.ts";
import { opponentName } from "./duel.ts";
import { hintIn, sideName } from "./events.ts";

const SIDES: Partial<Record<string, string>> = {
  weAsk: "you",
  ours: "you",
  theyAsk: "opponent",
  theirs: "opponent",
};

export function json(view: View, last?: Step<Battleship>): object {
  const { rules, status, shooter, due, shots, incoming, fleet, enemyFleet } = view;
  const playing = status === "playing";
  const reportsJson = (reports: readonly Report[]): object[] =>
    reports.map((report) => ({ ...report, cell: makeCell(rules, report.cell) }));
  const fleetJson = (ships?: Fleet): object | undefined =>
    ships &&
    Object.fromEntries(
      shipLabels(rules).map((name, n) => [name, ships[n].map((cell) => makeCell(rules, cell))]),
    );
  return {
    game: "battleship",
    // A loss that is not yet verified is told by `verified`.
    status: view.waiting ? "waiting" : outcomeOf(view).replace("unverified", "lost"),
    ...(view.duel && duelJson(view, view.duel)),
    ...(rules.opponent === "two-player" && {
      [playing ? "turn" : "winner"]: shooter + 1,
      names: [sideName(view, 0), sideName(view, 1)],
    }),
    ...(rules.salvo && playing && !(view.duel && shooter === 1) && { salvo: due }),
    shots: reportsJson(shots),
    incoming: reportsJson(incoming),
    fleet: fleetJson(fleet),
    enemyFleet: fleetJson(enemyFleet),
    hint: last && hintIn(last) && adviceJson(advise(toldTo(view, shooter))),
  };
}

function duelJson(view: View, duel: Duel): object {
  const { rules, status, waiting, phase } = view;
  const doubt = doubtIn(duel, rules);
  return {
    yourTurn: view.mayFire,
    opponent: waiting ? undefined : opponentName(view),
    rules: { ...rules, opponent: undefined },
    score: scoreOf(view),
    hints: duel.hints,
    aimed: phase?.awaitsAnswer ? duel.aimed?.map((cell) => makeCell(rules, cell)) : undefined,
    undoAskedBy: SIDES[phase?.undo ?? ""],
    ...(status !== "playing" && {
      resigned: duel.resigned.some(Boolean) || undefined,
      verified: doubt === undefined,
      doubt,
      rematchOfferedBy: SIDES[phase?.offer ?? ""],
      rematchDeclined: phase?.offer === "declined" || undefined,
    }),
  };
}
