import type { Level, Rules } from "../../../machines/battleship/events.ts";
import { levelOf } from "../../../machines/battleship/events.ts";
import { afloat, type FleetFault, type Report, SHIPS } from "../../../machines/battleship/fleet.ts";
import { makeCell } from "../../../machines/battleship/grid.ts";
import type { Fault, Side } from "../../../machines/battleship/rules.ts";
import type { Battleship, View } from "../../../machines/battleship/view.ts";
import { shotsBy } from "../../../machines/battleship/view.ts";
import { percent, plural } from "../../lib/text.ts";
import type { Step } from "../../match/definition.ts";

export const NOT_COUNTED = "The exact count does not cover the no-touch rule.";

export const GAME_OVER = 'This game is over. Type "new" for another.';

export function sideName({ opponent }: Rules, side: Side): string {
  if (opponent === "two-player") return `Player ${side + 1}`;
  return side === 0 ? "You" : "Computer";
}

/** "against the computer (normal), salvo". */
export function rulesTitle(
  rules: Rules,
  against = (level: Level): string => `against the computer (${level})`,
): string {
  const level = levelOf(rules);
  const people = rules.opponent === "solo" ? "solo" : "two players";
  const mode = level ? against(level) : people;
  return [mode, rules.salvo && "salvo", rules.goAgain && "go again", rules.noTouch && "no touch"]
    .filter(Boolean)
    .join(", ");
}

export function makeReport(report: Report): string {
  return `${makeCell(report.cell)}, ${report.result === "sunk" ? `sunk the ${report.ship}` : report.result}`;
}

export function askForCells(due: number): string {
  return due === 1
    ? "Which cell? Type one such as B7."
    : `Which cells? Type ${due}, between commas.`;
}

export function tellShooting(reports: readonly Report[], briefly = false): string {
  const hits = reports.filter(({ result }) => result !== "miss").length;
  const counts = briefly
    ? `${hits}/${reports.length}`
    : `${plural(reports.length, "shot")}, ${plural(hits, "hit")}`;
  return `${counts}, ${percent(hits / Math.max(1, reports.length))}`;
}

export function tellShips(reports: readonly Report[]): string {
  return `${afloat(reports)} afloat, ${SHIPS.length - afloat(reports)} sunk`;
}

/** The last words of a game, if it is over. */
export function ending({ rules, status, shooter, shots }: View): string | undefined {
  if (status === "playing") return undefined;
  if (rules.opponent === "two-player") return `CONGRATULATIONS! ${sideName(rules, shooter)} WINS!!`;
  if (status === "lost") return "TOO BAD. The Computer Beat You.";
  return `CONGRATULATIONS! You WIN!!${rules.opponent === "solo" ? ` It took ${plural(shots.length, "shot")}.` : ""}`;
}

export function whoseTurn({ rules, shooter }: View): string {
  const name = sideName(rules, shooter);
  return name === "You" ? "Your turn" : `${name}'s turn`;
}

export function explainFleetFault(fault: FleetFault): string {
  if (fault.fault !== "shape") {
    return `the ${fault.ship} ${fault.fault === "overlap" ? "overlaps" : "touches"} the ${fault.other}`;
  }
  const length = SHIPS.find(({ name }) => name === fault.ship)?.length;
  return `the ${fault.ship} must be ${length} cells in a straight, unbroken line`;
}

export function explain(fault: Fault): string {
  switch (fault.fault) {
    case "bad-fleet":
      return `A fleet is not legal: ${explainFleetFault(fault.cause)}.`;
    case "wrong-fleets":
      return "The fleets do not suit this kind of game.";
    case "already-shot":
      return `${makeCell(fault.cell)} has already been shot. Pick another cell.`;
    case "named-twice":
      return `${makeCell(fault.cell)} is in that salvo twice.`;
    case "shot-count":
      return fault.due === 1
        ? "This turn is one shot: name one cell."
        : `This salvo is ${fault.due} shots: name ${fault.due} cells, between commas.`;
  }
}

interface Volleyed {
  readonly side: Side;
  readonly reports: readonly Report[];
}

/** What each side that fired in a step was told, the first to fire first. */
export function volleysOf({ before, after }: Step<Battleship>): Volleyed[] {
  return ([0, 1] as const)
    .map((side) => ({ side, reports: shotsBy(side, after).slice(shotsBy(side, before).length) }))
    .filter(({ reports }) => reports.length > 0);
}

export function tellVolley(rules: Rules, { side, reports }: Volleyed): string {
  return `${sideName(rules, side)}: ${reports.map(makeReport).join("; ")}.`;
}

export function tell(step: Step<Battleship>): string {
  if ("note" in step.entry) return "A hint makes this game assisted.";
  return volleysOf(step)
    .map((volley) => tellVolley(step.after.rules, volley))
    .join("  ");
}

export function label(step: Step<Battleship>): string {
  const cells = volleysOf(step)
    .at(0)
    ?.reports.map(({ cell }) => makeCell(cell));
  return cells?.join(" ") ?? "hint";
}
