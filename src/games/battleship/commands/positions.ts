import type { Fleet, Placement } from "../../../../machines/battleship/fleet.ts";
import {
  clash,
  fleetFault,
  isDown,
  placement,
  placements,
} from "../../../../machines/battleship/fleet.ts";
import type { RuleSet } from "../../../../machines/battleship/rule-set.ts";
import { cycled } from "../../../../machines/core/lists.ts";
import { Refused } from "../../../lib/errors.ts";
import { type Random, shuffled } from "../../../lib/random.ts";
import { capitalised, quote } from "../../../lib/text.ts";
import { explainFleetFault } from "../text/ships.ts";
import { parseCell, shipLabels, shipsCalled, spanIn } from "./cells.ts";

const POSITION = /^(?:(?<ship>.*?) )?(?<cell>[a-z]\d+)(?: (?<way>d|down|a|across))?$/;

/** The index of the ship that some text names: `chosen` if it can be, and else the first. */
export function shipIn(rules: RuleSet, text: string, chosen: number): number | undefined {
  const labelled = shipLabels(rules).indexOf(text.trim().toLowerCase());
  if (labelled >= 0) return labelled;
  const called = shipsCalled(rules, text);
  if (called.includes(rules.ships[chosen])) return chosen;
  return called.length > 0 ? rules.ships.indexOf(called[0]) : undefined;
}

/**
 * Which ship a position is for, and its cells. With no name it is for the first ship of the right
 * length from `chosen` on.
 */
export function parsePosition(
  rules: RuleSet,
  fleet: Fleet,
  text: string,
  chosen: number,
): [number, Placement] {
  const typed = text.trim().toLowerCase();
  const [, name = "", ends = ""] = /^(?:(.*?) )??([a-z]\d+\D{1,5}\d+)$/.exec(typed) ?? [];
  const span = spanIn(rules, ends);
  const parts = span ? { ship: name, cell: "", way: "" } : POSITION.exec(typed)?.groups;
  const named = parts?.ship ? shipIn(rules, parts.ship, chosen) : undefined;
  if (!parts || (parts.ship && named === undefined)) {
    throw new Refused(
      `${quote(text)} is not a ship's position. Type a position such as A1-A5, or carrier C3 down.`,
    );
  }
  const inTurn = rules.ships.map((_, n) => cycled(chosen, n, fleet.length));
  const index = named ?? inTurn.find((n) => rules.ships[n].length === span?.length) ?? chosen;
  const ship = rules.ships[index];
  const down = parts.way ? parts.way.startsWith("d") : isDown(fleet[index]);
  const cells = span ?? placement(rules, parseCell(rules, parts.cell), ship.length, down);
  if (!cells) throw new Refused(`The ${ship.name} would run off the board there.`);
  const fault = fleetFault({ ...rules, ships: [ship] }, [cells]);
  if (fault) throw new Refused(`${capitalised(explainFleetFault(fault))}.`);
  return [index, cells];
}

/** A fleet with some ships at typed positions. Any other that is in their way moves aside. */
export function withPositions(rules: RuleSet, fleet: Fleet, text: string, random: Random): Fleet {
  const ships = [...fleet];
  const placed: number[] = [];
  for (const item of text.split(/[,;]/)) {
    const next = cycled(placed.at(-1) ?? -1, 1, ships.length);
    const [index, cells] = parsePosition(rules, ships, item, next);
    ships[index] = cells;
    placed.push(index);
  }
  for (const [index, { length }] of rules.ships.entries()) {
    const isClear = (cells: Placement): boolean =>
      ships.every((other, n) => n === index || !clash(rules, cells, other));
    if (placed.includes(index) || isClear(ships[index])) continue;
    ships[index] = shuffled(random, placements(rules, length)).find(isClear) ?? ships[index];
  }
  return ships;
}
