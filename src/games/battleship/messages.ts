import type { Level, Rules } from "../../../machines/battleship/events.ts";
import { levelOf } from "../../../machines/battleship/events.ts";
import type { Fleet, FleetFault, Report } from "../../../machines/battleship/fleet.ts";
import { hitCount } from "../../../machines/battleship/fleet.ts";
import type { Cell, Grid } from "../../../machines/battleship/grid.ts";
import { makeCell } from "../../../machines/battleship/grid.ts";
import type { RuleSet, Telling } from "../../../machines/battleship/rule-set.ts";
import { fleetSize, RULE_SETS } from "../../../machines/battleship/rule-set.ts";
import type { Fault, Side } from "../../../machines/battleship/rules.ts";
import type { Battleship, View } from "../../../machines/battleship/view.ts";
import { shotsBy } from "../../../machines/battleship/view.ts";
import { listed, percent, plural } from "../../lib/text.ts";
import type { Step } from "../../match/definition.ts";
import { makeSpan, shipLabels } from "./cells.ts";

export const GAME_OVER = 'This game is over. Type "new" for another.';
export const TOO_LATE_TO_PLACE =
  "Ships can be moved only before the first shot, against the computer.";

const TELLING_TITLES: Record<Telling, string> = {
  "every-hit": "every hit named",
  sinking: "sinkings named",
  "unnamed-sinking": "sinkings unnamed",
  nothing: "sinkings untold",
};

export function sideName({ opponent }: Rules, side: Side): string {
  if (opponent === "two-player") return `Player ${side + 1}`;
  return side === 0 ? "You" : "Computer";
}

/** The named set that these ships are of, and whatever differs from it. Nothing for the classic. */
export function ruleSetTitle(rules: RuleSet, goAgain?: boolean): string[] {
  const sameShips = (set: RuleSet): boolean =>
    JSON.stringify(set.ships) === JSON.stringify(rules.ships);
  const [name, base] = Object.entries(RULE_SETS).find(([, set]) => sameShips(set)) ?? [
    "classic",
    RULE_SETS.classic,
  ];
  const parts = [
    name !== "classic" && name,
    (rules.rows !== base.rows || rules.columns !== base.columns) &&
      `${rules.rows}×${rules.columns}`,
    !sameShips(base) && `ships ${rules.ships.map(({ length }) => length).join("-")}`,
    rules.tell !== base.tell && TELLING_TITLES[rules.tell],
    (goAgain ?? base.goAgain) !== base.goAgain && (goAgain ? "go again" : "no go again"),
    rules.noTouch !== base.noTouch && (rules.noTouch ? "no touch" : "may touch"),
  ];
  return parts.filter((part) => part !== false);
}

/** "against the computer (normal), salvo". */
export function rulesTitle(
  rules: Rules,
  against = (level: Level): string => `against the computer (${level})`,
): string {
  const level = levelOf(rules);
  const people = rules.opponent === "solo" ? "solo" : "two players";
  const mode = [level ? against(level) : people, ...(rules.salvo ? ["salvo"] : [])];
  return [...mode, ...ruleSetTitle(rules, rules.goAgain)].join(", ");
}

export function howToPlay({ rules }: View): string {
  const hides = rules.opponent === "solo" ? "The computer has hidden" : "Each side has hidden";
  const ships = `${plural(rules.ships.length, "straight ship")}${rules.noTouch ? ", which do not touch" : ""}`;
  const again = rules.goAgain && rules.opponent !== "solo" ? "; a hit earns another shot" : "";
  return `${hides} ${ships}. Fire at a square each turn, and sink them all to win${again}.`;
}

export function listCells(grid: Grid, cells: readonly Cell[]): string {
  return listed(
    cells.map((cell) => makeCell(grid, cell)),
    "and",
    Number.POSITIVE_INFINITY,
  );
}

/** "hit", "hit the carrier", "sunk a destroyer". */
export function makeResult({ ships }: RuleSet, { result, ship }: Report): string {
  if (!ship) return result === "sunk" ? "sunk a ship" : result;
  return `${result} ${ships.filter(({ name }) => name === ship).length > 1 ? "a" : "the"} ${ship}`;
}

export function makeReport(rules: RuleSet, report: Report): string {
  return `${makeCell(rules, report.cell)}, ${makeResult(rules, report)}`;
}

export function askForCells(due: number): string {
  return due === 1
    ? "Which cell? Type one such as B3."
    : `Which cells? Type ${due}, between commas.`;
}

export function tellShooting(reports: readonly Report[]): string {
  const hits = hitCount(reports);
  const share = percent(hits / Math.max(1, reports.length));
  return `${plural(reports.length, "shot")}, ${plural(hits, "hit")}, ${share}`;
}

/** How much of a fleet is left, as far as these reports tell. */
export function tellShips(rules: RuleSet, reports: readonly Report[]): string {
  if (rules.tell === "nothing") return `${hitCount(reports)} of ${fleetSize(rules)} hit`;
  const sunk = reports.filter(({ result }) => result === "sunk").length;
  return `${rules.ships.length - sunk} afloat, ${sunk} sunk`;
}

export function tellFleet(rules: RuleSet, fleet: Fleet): string {
  return shipLabels(rules)
    .map((name, index) => `${name} ${makeSpan(rules, fleet[index])}`)
    .join(", ");
}

/** The last words of a game, if it is over. */
export function ending({ rules, status, shooter, shots }: View): string | undefined {
  if (status === "playing") return undefined;
  if (rules.opponent === "two-player") return `CONGRATULATIONS! ${sideName(rules, shooter)} WINS!!`;
  if (status === "lost") return "TOO BAD. The Computer Beat You.";
  return `CONGRATULATIONS! You WIN!!${rules.opponent === "solo" ? ` It took ${plural(shots.length, "shot")}.` : ""}`;
}

export function whoseTurn({ rules, shooter, due }: View): string {
  const name = sideName(rules, shooter);
  const turn = name === "You" ? "Your turn" : `${name}'s turn`;
  return rules.salvo ? `${turn}: ${plural(due, "shot")}` : turn;
}

export function explainFleetFault(fault: FleetFault): string {
  if (fault.fault === "count") return "it has the wrong number of ships";
  const { name, length } = fault.ship;
  if (fault.fault === "shape")
    return `the ${name} must be ${plural(length, "cell")} in a straight, unbroken line`;
  const other = fault.other.name === name ? "another" : `the ${fault.other.name}`;
  return `the ${name} ${fault.fault === "overlap" ? "overlaps" : "touches"} ${other}`;
}

export function explain(fault: Fault, { rules }: View): string {
  switch (fault.fault) {
    case "bad-fleet":
      return `A fleet is not legal: ${explainFleetFault(fault.cause)}.`;
    case "wrong-fleets":
      return "The fleets do not suit this kind of game.";
    case "too-late":
      return TOO_LATE_TO_PLACE;
    case "off-the-board":
      return "A shot is off the board.";
    case "already-shot":
      return `${makeCell(rules, fault.cell)} has already been shot. Pick another cell.`;
    case "named-twice":
      return `${makeCell(rules, fault.cell)} is in that salvo twice.`;
    case "shot-count":
      return fault.due === 1
        ? "This turn is one shot: name one cell."
        : `This salvo is ${fault.due} shots: name ${fault.due} cells, between commas.`;
  }
}

export interface Volleyed {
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
  return `${sideName(rules, side)}: ${reports.map((report) => makeReport(rules, report)).join("; ")}.`;
}

export function tell(step: Step<Battleship>): string {
  const { rules, status, shooter, fleet } = step.after;
  if ("note" in step.entry) return "";
  const volleys = volleysOf(step);
  if (volleys.length === 0) return fleet ? `Your fleet: ${tellFleet(rules, fleet)}.` : "";
  const again =
    rules.opponent !== "solo" && status === "playing" && volleys.at(-1)?.side === shooter;
  return [
    ...volleys.map((volley) => tellVolley(rules, volley)),
    ...(again ? ["Fire again."] : []),
  ].join("  ");
}

/** "F6 hit, reply A1 miss". */
export function label(step: Step<Battleship>): string {
  const volleys = volleysOf(step).map(({ reports }) =>
    reports.map(({ cell, result }) => `${makeCell(step.after.rules, cell)} ${result}`).join(" "),
  );
  return volleys.join(", reply ") || ("note" in step.entry ? "hint" : "moving ships");
}
