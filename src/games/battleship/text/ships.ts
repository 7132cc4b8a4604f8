import type { Fleet, FleetFault, Report } from "../../../../machines/battleship/fleet.ts";
import { makeCell } from "../../../../machines/battleship/grid.ts";
import { MAX_SHIPS, type RuleSet } from "../../../../machines/battleship/rule-set.ts";
import { listed, plural } from "../../../lib/text.ts";
import { makeSpan, shipLabels } from "../commands/cells.ts";

/** "hit", "hit the carrier", "sunk a destroyer". */
export function makeResult({ ships }: RuleSet, { result, ship }: Report): string {
  if (!ship) return result === "sunk" ? "sunk a ship" : result;
  return `${result} ${ships.filter(({ name }) => name === ship).length > 1 ? "a" : "the"} ${ship}`;
}

export function makeReport(rules: RuleSet, report: Report): string {
  return `${makeCell(rules, report.cell)}, ${makeResult(rules, report)}`;
}

export function tellFleet(rules: RuleSet, fleet: Fleet, whose = "Your"): string {
  const ships = shipLabels(rules).map((name, index) => `${name} ${makeSpan(rules, fleet[index])}`);
  return `${whose} fleet: ${ships.join(", ")}.`;
}

/** "5, 4, 3, 3 and 2". */
export function listLengths({ ships }: RuleSet): string {
  const lengths = ships.map(({ length }) => length);
  return listed(lengths, "and", MAX_SHIPS);
}

export function explainFleetFault(fault: FleetFault): string {
  if (fault.fault === "count") return "it has the wrong number of ships";
  const { name, length } = fault.ship;
  if (fault.fault === "shape")
    return `the ${name} must be ${plural(length, "cell")} in a straight, unbroken line`;
  const other = fault.other.name === name ? "another" : `the ${fault.other.name}`;
  return `the ${name} ${fault.fault === "overlap" ? "overlaps" : "touches"} ${other}`;
}
