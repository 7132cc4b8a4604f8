import { afloat, type FleetFault, type Report, SHIPS } from "../../machines/battleship/fleet.ts";
import { makeCell } from "../../machines/battleship/grid.ts";
import { levelOf } from "../../machines/battleship/rules.ts";
import type { Level, Refusal, Rules, Seat } from "../../machines/battleship/types.ts";
import type { View } from "../../machines/battleship/view.ts";
import type { CommonRefusal } from "../../machines/game.ts";
import type { Step, Words } from "../kit.ts";
import { percent, plural } from "../text.ts";
import type { Battleship } from "./parts.ts";

export const NOT_COUNTED = "The exact count does not cover the no-touch rule.";

export function seatName({ opponent }: Rules, seat: Seat): string {
  if (opponent === "two-player") return `Player ${seat + 1}`;
  return seat === 0 ? "You" : "Computer";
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
export function ending({ rules, winner, shots }: View): string | undefined {
  if (winner === undefined) return undefined;
  if (rules.opponent === "two-player") return `CONGRATULATIONS! ${seatName(rules, winner)} WINS!!`;
  if (winner === 1) return "TOO BAD. The Computer Beat You.";
  return `CONGRATULATIONS! You WIN!!${rules.opponent === "solo" ? ` It took ${plural(shots.length, "shot")}.` : ""}`;
}

export function whoseTurn({ rules, turn }: View): string {
  const name = seatName(rules, turn);
  return name === "You" ? "Your turn" : `${name}'s turn`;
}

export function explainFleetFault(fault: FleetFault): string {
  if (fault.fault !== "shape") {
    return `the ${fault.ship} ${fault.fault === "overlap" ? "overlaps" : "touches"} the ${fault.other}`;
  }
  const length = SHIPS.find(({ name }) => name === fault.ship)?.length;
  return `the ${fault.ship} must be ${length} cells in a straight, unbroken line`;
}

function explain(refusal: Exclude<Refusal, CommonRefusal>): string {
  switch (refusal.reason) {
    case "bad-fleet":
      return `A fleet is not legal: ${explainFleetFault(refusal.fault)}.`;
    case "wrong-fleets":
      return "The fleets do not suit this kind of game.";
    case "already-shot":
      return `${makeCell(refusal.cell)} has already been shot. Pick another cell.`;
    case "named-twice":
      return `${makeCell(refusal.cell)} is in that salvo twice.`;
    case "shot-count":
      return refusal.due === 1
        ? "This turn is one shot: name one cell."
        : `This salvo is ${refusal.due} shots: name ${refusal.due} cells, between commas.`;
  }
}

/** What each seat that fired in a step was told, the first to fire first. */
export function volleysOf({
  before,
  after,
}: Step<Battleship>): { seat: Seat; reports: Report[] }[] {
  const [earlier, later] = [before.position.context, after.position.context];
  return ([0, 1] as const)
    .map((seat) => ({ seat, reports: later.shots[seat].slice(earlier.shots[seat].length) }))
    .filter(({ reports }) => reports.length > 0);
}

export function tellVolley(
  rules: Rules,
  { seat, reports }: { seat: Seat; reports: Report[] },
): string {
  return `${seatName(rules, seat)}: ${reports.map(makeReport).join("; ")}.`;
}

export const words: Words<Battleship> = {
  explain,
  tell: (step) =>
    "note" in step.entry
      ? "A hint makes this game assisted."
      : volleysOf(step)
          .map((volley) => tellVolley(step.after.position.context.rules, volley))
          .join("  "),
  label: (step) =>
    volleysOf(step)[0]
      ?.reports.map(({ cell }) => makeCell(cell))
      .join(" ") ?? "hint",
  over: () => 'This game is over. Type "new" for another.',
};
