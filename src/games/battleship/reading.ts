import { type Fleet, type Report, SHIPS } from "../../../machines/battleship/fleet.ts";
import { makeCell } from "../../../machines/battleship/grid.ts";
import type { Battleship, View } from "../../../machines/battleship/view.ts";
import { shotsBy } from "../../../machines/battleship/view.ts";
import type { Step } from "../../match/definition.ts";
import { adviceJson, advise, makeHeatMap } from "./coach/advice.ts";
import { glyphsOf, makeGrid } from "./glyphs.ts";
import { ending, rulesTitle, sideName, tellShips, tellShooting, whoseTurn } from "./messages.ts";

export function overview(view: View): string[] {
  const opening = `Battleship, ${rulesTitle(view.rules)}. Sink all five ships to win.`;
  return [opening, ...boards(view), ...standing(view)];
}

function boards({ rules, shots, incoming, fleet, enemyFleet }: View): string[] {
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

function standing(view: View): string[] {
  const { rules, shots, incoming } = view;
  const sides = (rules.opponent === "solo" ? [shots] : [shots, incoming]).map(
    (reports, seat) =>
      `${sideName(rules, seat ? 1 : 0)}: ${tellShooting(reports)}; targets ${tellShips(reports)}.`,
  );
  const due = rules.salvo ? `: a salvo of ${view.due}` : "";
  return [
    ...(shots.length > 0 ? [sides.join(" ")] : []),
    ending(view) ?? `${whoseTurn(view)}${due}.`,
  ];
}

export function status({ entry, after }: Step<Battleship>): string[] {
  if ("note" in entry) return makeHeatMap(shotsBy(after.shooter, after));
  return [...(after.status === "playing" ? [] : boards(after)), ...standing(after)];
}

export function json(view: View, last?: Step<Battleship>): object {
  const { rules, status, shooter, due, shots, incoming, fleet, enemyFleet } = view;
  const playing = status === "playing";
  const reportsJson = (reports: readonly Report[]): object[] =>
    reports.map((report) => ({ ...report, cell: makeCell(report.cell) }));
  const fleetJson = (ships?: Fleet): object | undefined =>
    ships && Object.fromEntries(SHIPS.map(({ name }, index) => [name, ships[index].map(makeCell)]));
  return {
    game: "battleship",
    status,
    ...(rules.opponent === "two-player" && { [playing ? "turn" : "winner"]: shooter + 1 }),
    ...(rules.salvo && playing && { salvo: due }),
    shots: reportsJson(shots),
    incoming: reportsJson(incoming),
    fleet: fleetJson(fleet),
    enemyFleet: fleetJson(enemyFleet),
    hint: last && "note" in last.entry ? adviceJson(advise(shotsBy(shooter, view))) : undefined,
  };
}
