import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fleetFault } from "../../../machines/battleship/fleet.ts";
import { cellsOf, makeCell } from "../../../machines/battleship/grid.ts";
import { CLASSIC, RULE_SETS } from "../../../machines/battleship/rule-set.ts";
import { chunks } from "../../../machines/core/lists.ts";
import { makeSpan, shipLabels } from "../../../src/games/battleship/commands/cells.ts";
import { randomFleet } from "../../../src/games/battleship/engine/random-fleet.ts";
import { parseFleet } from "../../../src/games/battleship/files/fleet.ts";
import { ruleSetOf } from "../../../src/games/battleship/setup.ts";
import { makeGrid } from "../../../src/games/battleship/text/squares.ts";
import { Refused } from "../../../src/lib/errors.ts";
import { randomStream } from "../../../src/lib/random.ts";
import { CELLS, cellName, FLEET, runs } from "../../support/games.ts";

describe("a list", () => {
  const named = Object.fromEntries(
    CLASSIC.ships.map(({ name }, n) => [name, FLEET[n].map(cellName)]),
  );
  const changed = (change) => JSON.stringify({ ...named, ...change });

  test.each([
    ["in any case and order", changed({ destroyer: "e2, 1e" }).toUpperCase()],
    ["with a comment and a last comma", `// mine\n${changed({}).replace("}", ",}")}`],
    ["a whole state", JSON.stringify({ game: "battleship", fleet: named })],
    ["without names", JSON.stringify(Object.values(named))],
  ])("may be %s", (_, text) => {
    expect(parseFleet(text, CLASSIC)).toEqual(FLEET);
  });

  test("may use the names of another edition", () => {
    const { cruiser, destroyer } = named;
    const boxed = changed({ cruiser: undefined, destroyer: cruiser, "Patrol Boat": destroyer });
    expect(parseFleet(boxed, RULE_SETS.hasbro)).toEqual(FLEET);
    expect(parseFleet(boxed, CLASSIC)).toEqual(FLEET);
  });

  test.each([
    [{ destroyer: undefined }, /destroyer is missing/],
    [{ destroyer: ["E1", "F2"] }, /2 cells in a straight/],
    [{ destroyer: ["F10", "G1"] }, /2 cells in a straight/],
    [{ destroyer: ["A1", "A2"] }, /destroyer overlaps the carrier/],
    [{ destroyer: ["K1", "K2"] }, /off the board/],
    [{ canoe: ["J1"] }, /"canoe" at J1, of 1 square, is not in this fleet/],
  ])("with %j is refused", (change, cause) => {
    expect(() => parseFleet(changed(change), CLASSIC)).toThrow(cause);
  });

  test("is held to the rules in play", () => {
    expect(() => parseFleet(changed({}), { ...CLASSIC, noTouch: true })).toThrow(/touches/);
    expect(() => parseFleet(changed({}), RULE_SETS["sea-battle"])).toThrow(/4, 3, 3, 2, 2, 2, 1/);
  });

  test("with any value for a ship is legal or refused by name", () => {
    const value = fc.oneof(
      fc.jsonValue(),
      fc.array(fc.constantFrom(...CELLS.map(cellName)), { maxLength: 3 }),
    );
    const property = fc.property(value, (destroyer) => {
      try {
        expect(fleetFault(CLASSIC, parseFleet(changed({ destroyer }), CLASSIC))).toBeUndefined();
      } catch (error) {
        expect(error).toBeInstanceOf(Refused);
      }
    });
    fc.assert(property, runs(300));
  });
});

describe("a grid", () => {
  const rules = ruleSetOf({ board: { rows: 5, columns: 5 }, ships: [5, 2] });
  const drawn = "AAAAA\n.....\n....D\n....D\n.....\n";

  test.each([
    ["with a ship along its whole top row", drawn],
    ["under a title", `My fleet\n\n${drawn}`],
    ["under a title as wide as itself", `Fleet\n${drawn}`],
    ["in a Markdown fence", `\`\`\`text\n${drawn}\`\`\`\n`],
    ["with notes beside it", "A,A,A,A,A,carrier\n,,,,,\n,,,,D,,destroyer\n,,,,D,\n,,,,,"],
    ["with O for water", drawn.replaceAll(".", "o")],
    ["with stars for ships", drawn.replace(/[AD]/g, "*")],
    ["with O for ships and W for water", drawn.replace(/[AD]/g, "O").replaceAll(".", "W")],
    ["with stars for water", drawn.replace(/[AD]/g, "#").replaceAll(".", "*")],
    ["from a spreadsheet", "Fleet,,,,\r\nA,A,A,A,A\r\n,,,,\r\n,,,,D\r\n,,,,D\r\n,,,,\r\n,,,,\r\n"],
  ])("is read %s", (_, text) => {
    expect(parseFleet(text, rules)).toEqual([
      [0, 1, 2, 3, 4],
      [14, 19],
    ]);
  });

  test.each([
    [drawn.replace("....D", "...D"), /line 3 has 4 squares/],
    [`.....\n${drawn}`, /has 6 rows/],
    [drawn.replace(".....\n", ""), /has 4 rows/],
    ["\n", /it is empty/],
    // Either the first empty row or the last is padding.
    [",,,,\nA,A,A,A,A\n,,,,\n,,,,D\n,,,,D\n,,,,\n", /has 6 rows/],
    [drawn.replaceAll("D", "."), /destroyer is missing/],
    [drawn.replaceAll("D", ".").replaceAll("A", "*"), /destroyer is missing/],
  ])("%j is refused", (text, cause) => {
    expect(() => parseFleet(text, rules)).toThrow(cause);
  });
});

describe("a grid for ships of 3, 2 and 2", () => {
  const rules = ruleSetOf({ board: { rows: 5, columns: 5 }, ships: [3, 2, 2] });
  const grid = (...rows: string[]) => [...rows, ...Array(5 - rows.length).fill(".....")];
  const touching = grid("CCC..", "DDDD.");
  const numbered = (gap: string) => touching.map((row, n) => [n + 1, ...row].join(gap));

  test.each([
    ["where namesakes touch", touching],
    ["with letters across and numbers down", ["  A B C D E", ...numbered(" ")]],
    ["so labelled in a spreadsheet", ["Fleet", ",A,B,C,D,E", ...numbered(",")]],
    ["with numbers down alone", numbered(" ")],
  ])("is read %s", (_, lines) => {
    expect(parseFleet(lines.join("\n"), rules)).toEqual([
      [0, 1, 2],
      [5, 6],
      [7, 8],
    ]);
  });

  test.each([
    [grid("CCC..", "DD...", "DD..."), /Give ships that touch different letters/],
    [grid("XXXXX", ".....", "XX..."), /Give ships that touch different letters/],
    [grid("CCC..", "DDDDD"), /destroyer must be 2 cells/],
  ])("%j is refused", (lines, cause) => {
    expect(() => parseFleet(lines.join("\n"), rules)).toThrow(cause);
  });

  test("is refused under no-touch for touching", () => {
    const text = grid("CCC..", ".....", "DDDD.").join("\n");
    expect(() => parseFleet(text, { ...rules, noTouch: true })).toThrow(/touches another/);
  });
});

test.each([
  {},
  { rules: "hasbro" },
  { rules: "sea-battle" },
  { board: { rows: 6, columns: 15 }, ships: [7, 3, 1] },
  { board: { rows: 15, columns: 5 }, ships: [5, 4, 2] },
])("under %j, any fleet is read back from a list or a grid", (options) => {
  const rules = ruleSetOf(options);
  const property = fc.property(fc.nat(), (seed) => {
    const fleet = randomFleet(rules, randomStream(String(seed), "test"));
    const listed = (make) =>
      JSON.stringify(
        Object.fromEntries(shipLabels(rules).map((name, n) => [name, make(fleet[n])])),
      );
    const squares = cellsOf(rules).map(
      (cell) => rules.ships[fleet.findIndex((ship) => ship.includes(cell))]?.letter ?? ".",
    );
    const rows = chunks(squares, rules.columns);
    for (const text of [
      listed((ship) => ship.map((cell) => makeCell(rules, cell))),
      listed((ship) => makeSpan(rules, ship)),
      rows.map((row) => row.join("")).join("\n"),
      rows.map((row) => row.join().replaceAll(".", "")).join("\n"),
      makeGrid(rules, squares).join("\n"),
    ]) {
      expect(parseFleet(text, rules).toSorted(), text).toEqual(fleet.toSorted());
    }
  });
  fc.assert(property, runs(10));
});
