import type { Fleet, FleetFault, Report } from "../../../../machines/battleship/fleet.ts";
import { makeCell } from "../../../../machines/battleship/grid.ts";
import type { RuleSet } from "../../../../machines/battleship/rule-set.ts";
import { plural } from "../../../lib/text.ts";
import { makeSpan, shipLabels } from "../commands/cells.ts";

/** "hit", "hit the carrier", "sunk a destroyer". */
export function makeResult({ ships }: RuleSet, { result, ship }: Report): string {
  if (!ship) return result === "sunk" ? "sunk a ship" : result;
  return `${result} ${ships.filter(({ name }) => name === ship).length > 1 ? "a" : "the"} ${ship}`;
}

export function makeReport(rules: RuleSet, report: Report): string {
  return `${makeCell(rules, report.cell)}, ${makeResult(rules, report)}`;
}

export function tellFleet(rules: RuleSet, fleet: Fleet): string {
  return shipLabels(rules)
    .map((name, index) => `${name} ${makeSpan(rules, fleet[index])}`)
    .join(", ");
}

export function explainFleetFault(fault: FleetFault): string {
  if (fault.fault === "count") return "it has the wrong number of ships";
  const { name, length } = fault.ship;
  if (fault.fault === "shape")
    return `the ${name} must be ${plural(length, "cell")} in a straight, unbroken line`;
  const other = fault.other.name === name ? "another" : `the ${fault.other.name}`;
  return `the ${name} ${fault.fault === "overlap" ? "overlaps" : "touches"} ${other}`;
}
