import { type Fleet, type Report, SHIPS } from "../../machines/battleship/fleet.ts";
import { makeCell } from "../../machines/battleship/grid.ts";
import { outcome, shotsDue } from "../../machines/battleship/rules.ts";
import type { State } from "../../machines/battleship/types.ts";
import { openView, viewFor } from "../../machines/battleship/view.ts";
import type { Lines, Step } from "../kit.ts";
import { adviceJson, advise, makeHeatMap } from "./advice/advise.ts";
import type { Battleship, Settings } from "./parts.ts";
import { glyphsOf, makeGrid } from "./squares.ts";
import { ending, rulesTitle, seatName, tellShips, tellShooting, whoseTurn } from "./words.ts";

export function overview(state: State, { reveal }: Settings): string[] {
  return [
    `Battleship, ${rulesTitle(state.rules)}. Sink all five ships to win.`,
    ...boards(state, reveal),
    ...standing(state),
  ];
}

function boards(state: State, reveal?: boolean): string[] {
  const { rules, shots, incoming, fleet, enemyFleet } = openView(state, reveal);
  const people = rules.opponent === "two-player";
  const side = (title: string, reports: readonly Report[], ships?: Fleet): string[] => [
    `${title} (${tellShips(reports)}):`,
    ...makeGrid(glyphsOf(reports, ships, ".")),
    ...(ships
      ? [`${SHIPS.map(({ name }, index) => `${name} ${makeSpan(ships[index])}`).join(", ")}.`]
      : []),
  ];
  return [
    ...side(people ? "Player 2's waters" : "Enemy waters", shots, enemyFleet),
    ...(rules.opponent === "solo"
      ? []
      : side(people ? "Player 1's waters" : "Your fleet", incoming, fleet)),
  ];
}

/** "A1-A5". */
export function makeSpan(ship: Fleet[number]): string {
  return `${makeCell(ship[0])}-${makeCell(ship[ship.length - 1])}`;
}

function standing(state: State): string[] {
  const view = openView(state);
  const { rules, shots, incoming } = view;
  const sides = (rules.opponent === "solo" ? [shots] : [shots, incoming]).map(
    (reports, seat) =>
      `${seatName(rules, seat ? 1 : 0)}: ${tellShooting(reports)}; targets ${tellShips(reports)}.`,
  );
  const due = rules.salvo ? `: a salvo of ${shotsDue(state, state.turn)}` : "";
  return [
    ...(shots.length > 0 ? [sides.join(" ")] : []),
    ending(view) ?? `${whoseTurn(view)}${due}.`,
  ];
}

function status(state: State, last: Step<Battleship>): string[] {
  const { shots } = viewFor(state, state.turn);
  if ("note" in last.entry) return makeHeatMap(advise(shots), shots);
  return [...(outcome(state) === "playing" ? [] : boards(state)), ...standing(state)];
}

function json(state: State, { reveal }: Settings, last?: Step<Battleship>): object {
  const { rules, turn, winner, shots, incoming, fleet, enemyFleet } = openView(state, reveal);
  const reportsJson = (reports: readonly Report[]): object[] =>
    reports.map((report) => ({ ...report, cell: makeCell(report.cell) }));
  const fleetJson = (ships?: Fleet): object | undefined =>
    ships && Object.fromEntries(SHIPS.map(({ name }, index) => [name, ships[index].map(makeCell)]));
  return {
    game: "battleship",
    status: outcome(state),
    ...(rules.opponent === "two-player" &&
      (winner === undefined ? { turn: turn + 1 } : { winner: winner + 1 })),
    ...(rules.salvo && winner === undefined && { salvo: shotsDue(state, turn) }),
    shots: reportsJson(shots),
    incoming: reportsJson(incoming),
    fleet: fleetJson(fleet),
    enemyFleet: fleetJson(enemyFleet),
    hint: last && "note" in last.entry ? adviceJson(advise(viewFor(state, turn).shots)) : undefined,
  };
}

export const lines: Lines<Battleship> = { overview, status, json };
