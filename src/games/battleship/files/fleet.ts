import { type ParseError, parse } from "jsonc-parser/lib/esm/main.js";
import * as v from "valibot";
import type { Fleet, Placement } from "../../../../machines/battleship/fleet.ts";
import { fleetFault, placement } from "../../../../machines/battleship/fleet.ts";
import type { Cell, Grid } from "../../../../machines/battleship/grid.ts";
import { cellsOf, makeCell, ROW_NAMES, touch } from "../../../../machines/battleship/grid.ts";
import type { RuleSet, Ship } from "../../../../machines/battleship/rule-set.ts";
import { fleetSize } from "../../../../machines/battleship/rule-set.ts";
import { range } from "../../../../machines/core/lists.ts";
import { Problem, Refused } from "../../../lib/errors.ts";
import { plural, printable, quote } from "../../../lib/text.ts";
import { readText } from "../../../storage/text-file.ts";
import { parseCells, shipsCalled, spanIn } from "../commands/cells.ts";
import { explainFleetFault, listLengths } from "../text/ships.ts";

const FORM =
  'A fleet is JSON with the cells of each ship, {"carrier": ["A1", "A2", "A3", "A4", "A5"], …}, or a grid with a letter for each ship.';

const Cells = v.union([v.string(), v.array(v.string())]);
const Ships = v.union([v.array(Cells), v.record(v.string(), v.union([Cells, v.array(Cells)]))]);

/** The parser recurses, and even a whole state has far fewer brackets than this. */
const MOST_BRACKETS = 1000;
/** A large block of one letter can be cut up in millions of ways. */
const MOST_CUTS = 20_000;
const WATER = /^[-_.·~0o*]?$/i;

/** A ship as a file has it. */
interface Given {
  readonly name: string;
  readonly cells: Placement;
}

export function readFleet(path: string, rules: RuleSet): Fleet {
  try {
    return parseFleet(readText(path, { noun: "a fleet", megabytes: 1 }), rules);
  } catch (error) {
    throw error instanceof Refused ? new Problem(`${printable(path)}: ${error.message}`) : error;
  }
}

/** Names may be in any case, and cells in any order. */
export function parseFleet(pasted: string, rules: RuleSet): Fleet {
  const text = pasted.replace(/^```.*/gm, "");
  if (!text.trim()) throw new Refused(`it is empty. ${FORM}`);
  const given = /[[{]/.test(text) ? shipsInJson(text, rules) : shipsInGrid(text, rules);
  const fleet = assigned(given, rules);
  const fault = fleetFault(rules, fleet);
  if (fault) throw new Refused(`${explainFleetFault(fault)}.`);
  return fleet;
}

/** Editions name their ships differently, so a length settles what a name does not. */
function assigned(given: readonly Given[], rules: RuleSet): Fleet {
  const left = [...given];
  const fleet: Placement[] = [];
  const named = (ship: Ship, { name }: Given) =>
    shipsCalled(rules, name.replace(/s?[ _-]*\d*$/, "") || name).includes(ship);
  const asLong = (ship: Ship, { cells }: Given) => ship.length === cells.length;
  for (const suits of [
    (ship: Ship, it: Given) => named(ship, it) && asLong(ship, it),
    asLong,
    named,
  ]) {
    for (const [index, ship] of rules.ships.entries()) {
      const at = fleet[index] ? -1 : left.findIndex((it) => suits(ship, it));
      if (at >= 0) fleet[index] = left.splice(at, 1)[0].cells;
    }
  }
  const wanted = `The ships in play have ${listLengths(rules)} squares`;
  const missing = rules.ships.find((_, index) => !fleet[index]);
  if (left.length > 0) {
    const [{ name, cells }] = left;
    const ship = `${name ? `${quote(name)} at` : "the ship at"} ${makeCell(rules, cells[0] ?? 0)}`;
    throw new Refused(
      `${ship}, of ${plural(cells.length, "square")}, is not in this fleet. ${wanted}.`,
    );
  }
  // A ship that is too long may have swallowed the missing one, so its own fault is told first.
  const long = rules.ships.find(({ length }, index) => fleet[index]?.length > length);
  if (missing && long)
    throw new Refused(`${explainFleetFault({ fault: "shape", ship: long })}. ${wanted}.`);
  if (missing) throw new Refused(`the ${missing.name} is missing. ${wanted}.`);
  return fleet;
}

function shipsInJson(text: string, rules: RuleSet): Given[] {
  const json = parseJson(text);
  // The fleet alone, or a whole state from `--json`.
  const { success, output } = v.safeParse(Ships, Object(json).fleet ?? json);
  if (!success) throw new Refused(`this is not a fleet. ${FORM}`);
  return Object.entries(output).flatMap(([key, value]) => {
    // Several ships of one name may be listed under it.
    const ships = Array.isArray(value) && value.some(Array.isArray) ? value : [value];
    return ships.map((cells) => ({
      name: Array.isArray(output) ? "" : key.trim(),
      cells: spanIn(rules, String(cells)) ?? parseCells(rules, String(cells)).sort((a, b) => a - b),
    }));
  });
}

/** JSON as people type it: comments and trailing commas are let through. */
function parseJson(text: string): unknown {
  if (text.split(/[[{]/).length > MOST_BRACKETS) return undefined;
  const errors: ParseError[] = [];
  const json = parse(text, errors, { allowTrailingComma: true });
  if (errors.length === 0) return json;
  const line = text.slice(0, errors[0].offset).split("\n").length;
  throw new Refused(`line ${line} is not valid JSON. ${FORM}`);
}

/**
 * Each group of like letters is a ship or, if the squares are all there but ships are not, several.
 */
function shipsInGrid(text: string, rules: RuleSet): Given[] {
  const squares = withoutWater(gridIn(text, rules).flat(), rules);
  const groups = groupsIn(squares, rules);
  const cells = cellsOf(rules).filter((cell) => squares[cell]);
  if (groups.length >= rules.ships.length || cells.length !== fleetSize(rules)) return groups;
  for (const suits of [(ship: Ship, name: string) => ship.letter === name, () => true]) {
    const readings = cutsOf(squares, cells, rules, suits);
    if (readings?.length === 1) return readings[0];
    if (readings?.length !== 0) break;
  }
  throw new Refused(
    `it has ${plural(groups.length, "shape")} for ${plural(rules.ships.length, "ship")}, and where one ship ends is unclear. Give ships that touch different letters.`,
  );
}

/** Empties the water. Of just two symbols, it is the commoner, unless ships crowd the board. */
function withoutWater(squares: readonly string[], rules: RuleSet): string[] {
  const symbols = [...new Set(squares)];
  const isMostOfBoard = (count: number) => 2 * count > squares.length;
  const water =
    symbols.length === 2 && isMostOfBoard(squares.length - fleetSize(rules))
      ? symbols.find((symbol) => isMostOfBoard(squares.filter((it) => it === symbol).length))
      : undefined;
  const isWater = (square: string) => (water === undefined ? WATER.test(square) : square === water);
  return squares.map((square) => (isWater(square) ? "" : square));
}

/** Up to two ways to cut `cells` into the fleet, or nothing if the search runs too long. */
function cutsOf(
  squares: readonly string[],
  cells: readonly Cell[],
  rules: RuleSet,
  suits: (ship: Ship, name: string) => boolean,
): Given[][] | undefined {
  const readings: Given[][] = [];
  let cuts = 0;
  function cut(open: readonly Cell[], ships: readonly Ship[], made: Given[]): void {
    if (open.length === 0) readings.push(made);
    if (open.length === 0 || readings.length > 1 || ++cuts > MOST_CUTS) return;
    const name = squares[open[0]];
    const byLength = new Map(
      ships.flatMap((ship, n) => (suits(ship, name) ? [[ship.length, n]] : [])),
    );
    for (const [length, n] of byLength) {
      for (const down of length > 1 ? [false, true] : [false]) {
        const ship = placement(rules, open[0], length, down);
        if (!ship?.every((cell) => squares[cell] === name && open.includes(cell))) continue;
        const rest = open.filter((cell) => !ship.includes(cell));
        cut(rest, ships.toSpliced(n, 1), [...made, { name, cells: ship }]);
      }
    }
  }
  cut(cells, rules.ships, []);
  return cuts > MOST_CUTS ? undefined : readings;
}

/** The groups of like letters that meet side to side. */
function groupsIn(squares: readonly string[], rules: RuleSet): Given[] {
  const seen = new Set<Cell>();
  return cellsOf(rules).flatMap((start) => {
    if (seen.has(start) || !squares[start]) return [];
    const cells = new Set([start]);
    // A set's loop also visits what is added during it.
    for (const cell of cells) {
      seen.add(cell);
      const sides = [cell - 1, cell + 1, cell - rules.columns, cell + rules.columns];
      for (const next of sides)
        if (squares[next] === squares[start] && touch(rules, cell, next)) cells.add(next);
    }
    return { name: squares[start], cells: [...cells].sort((a, b) => a - b) };
  });
}

/** The squares of a drawing, without any title or labels. Either side may have the letters. */
function gridIn(text: string, { rows, columns }: Grid): string[][] {
  const grid: string[][] = [];
  const lines = text.split(/\r\n|\r|\n/);
  const firstFigures = lines.map((line) => Number(/^\W*(\d+)/.exec(line)?.[1]));
  const isNumbered = range(rows, 1).every((number) => firstFigures.includes(number));
  for (const [index, line] of lines.entries()) {
    const labels = [ROW_NAMES[grid.length], ...(isNumbered ? [String(grid.length + 1)] : [])];
    const row = squaresIn(line, columns, labels);
    // Ships could spell ABCDE too, but not above the row that is numbered 1.
    if (isNumbered && index < firstFigures.indexOf(1) && row.join("").startsWith("ABCDE")) {
      grid.length = 0;
      continue;
    }
    const numbersColumns = row.join("").replace(/\D/g, "").startsWith("12345");
    if (row.length === 0 || numbersColumns) continue;
    const isWords = row.length !== columns || row.some(({ length }) => length > 2);
    if (isWords && /\p{L}{3}/u.test(line) && grid.every(isBlank)) grid.length = 0;
    else if (row.length === columns) grid.push(row);
    else if (!isBlank(row)) {
      throw new Refused(
        `line ${index + 1} has ${plural(row.length, "square")}, and the board is ${columns} wide. ${FORM}`,
      );
    }
  }
  const board = grid.length > rows ? withoutPadding(grid, rows) : grid;
  // A title can be just as wide as the board, but it has no water.
  if (board.length > rows && !board[0].some((square) => WATER.test(square))) board.shift();
  if (board.length === rows) return board;
  throw new Refused(
    `the grid has ${plural(grid.length, "row")}, and the board has ${rows}. ${FORM}`,
  );
}

/** One line's squares, without one of `labels` before them or notes and empty cells after. */
function squaresIn(line: string, columns: number, labels: readonly string[]): string[] {
  const inner = line
    .toUpperCase()
    .replace(/^ *\|(.*)\| *$/, "$1")
    .replaceAll('"', "");
  const cells = /[,;|\t]/.test(inner)
    ? inner.split(/[,;|\t]/).map((cell) => cell.trim())
    : [...(inner.match(/1\d(?!\d)|\S/g) ?? [])];
  const note = cells.findIndex((cell, n) => n >= columns && cell.length > 2);
  if (note >= 0) cells.length = note;
  while (cells.length > columns + 1 && cells.at(-1) === "") cells.pop();
  if (cells.length !== columns + 1) return cells;
  if (labels.includes(cells[0])) return cells.slice(1);
  return cells[columns] === "" ? cells.slice(0, -1) : cells;
}

function isBlank(row: readonly string[]): boolean {
  return !row.some(Boolean);
}

/** A spreadsheet's empty row may be water or padding, so it goes only where that is certain. */
function withoutPadding(grid: string[][], rows: number): string[][] {
  const drawn = grid.filter((row) => !isBlank(row));
  if (drawn.length === rows) return drawn;
  if (!isBlank(grid[0]) && grid.slice(rows).every(isBlank)) return grid.slice(0, rows);
  const onlyAbove = !isBlank(grid[grid.length - 1]) && grid.slice(0, -rows).every(isBlank);
  return onlyAbove ? grid.slice(-rows) : grid;
}
