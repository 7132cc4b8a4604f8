import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DECK_75, deckOf } from "../../../machines/bingo/deck.ts";
import { MAX_SHAPES } from "../../../machines/bingo/goal.ts";
import { parseDrawing } from "../../../src/games/bingo/goals/drawing.ts";
import { parseGoals } from "../../../src/games/bingo/goals/names.ts";
import { patternNamed, patternNames } from "../../../src/games/bingo/goals/patterns.ts";
import { drawn } from "../../../src/games/bingo/goals/shapes.ts";
import { Problem } from "../../../src/lib/errors.ts";
import { bingoGame, json, play, runs, writeInHome } from "../../support/games.ts";

const names = (text, balls = 75) => parseGoals(text, deckOf(balls)).map(({ name }) => name);

test("goals are named loosely", () => {
  expect(names("Line, 1-line,2 lines,three-lines,12-lines,Coverall")).toEqual([
    "line",
    "line",
    "2-lines",
    "3-lines",
    "12-lines",
    "blackout",
  ]);
  expect(names("four_corners,X,T,frame")).toEqual(["four-corners", "x", "letter-t", "large-frame"]);
});

test.each([
  ["0-lines", 75, /from 1 to 12 lines/],
  ["13-lines", 75, /from 1 to 12 lines/],
  ["4-lines", 90, /from 1 to 3 lines/],
  ["kite", 90, /for 75-ball cards/],
  ["constructor", 75, /no goal called/],
  ["line,", 75, /no goal called ""/],
  ["missing.txt", 75, /no such file/],
])("%s is refused", (text, balls, cause) => {
  expect(() => names(text, balls)).toThrow(cause);
});

test("the patterns are all different, and move as halls allow", () => {
  // Halls know the kite that may point any way by two names.
  const all = patternNames(5).filter((name) => name !== "crazy-kite");
  const shapes = Object.fromEntries(all.map((name) => [name, patternNamed(name, 5).shapes]));
  expect(patternNamed("crazy-kite", 5).shapes).toEqual(shapes.kite);
  expect(new Set(Object.values(shapes).map((all) => String(all.toSorted()))).size).toBe(all.length);
  expect(Math.max(...Object.values(shapes).map(({ length }) => length))).toBeLessThanOrEqual(
    MAX_SHAPES,
  );
  expect(shapes).toMatchObject({
    "letter-t": { length: 1 },
    flag: { length: 2 },
    "postage-stamp": { length: 4 },
    "crazy-z": { length: 4 },
    "double-stamp": { length: 6 },
    "block-of-nine": { length: 9 },
    "six-pack": { length: 24 },
    hardway: { length: 8 },
  });
  expect(shapes.kite).toContain(drawn("X.... .X... ..X.. ...XX ...XX"));
});

describe("a drawn pattern", () => {
  const TICK = drawn("....X ...X. X.X.. .X... .....");

  test.each([
    "....X\n...X.\nX.X..\n.X...\n.....",
    "My tick\r\n\r\nB I N G O\r\n- - - - x\r\n- - - x -\r\nx - x - -\r\n- x - - -\r\n- - - - -\r\n",
    "Tick;;;;\n;;;;#\n;;;#;\n#;;#;;\n;#;;;\n;;;;\n",
    "Tick,,,,\n,,,,\n0,0,0,0,1\n,,,,\n0,0,0,1,0\n1,0,1,0,0\n0,1,0,0,0\n0,0,0,0,0",
    "OOOOX\nOOOXO\nXOXOO\nOXOOO\nOOOOO",
    "....o\n...o.\no.F..\n.o...\n.....",
  ])("reads the same as %j", (text) => {
    expect(parseDrawing(text, "f")).toEqual([TICK]);
  });

  test("takes its name from its file, and may turn and mirror", () => {
    const path = writeInHome("tick.txt", "Turns, mirrors\n....X\n...X.\nX.X..\n.X...\n.....");
    expect(parseGoals(path, DECK_75)).toMatchObject([{ name: "tick", shapes: { length: 8 } }]);
  });

  test.each([
    ["X...X\n....\n", /line 2: this row has 4 squares/],
    ["X...X\n..?..\n", /line 2: this is not a row/],
    ["X...X\n.....\n", /line 1: the drawing that starts here has 2 rows/],
    [".....\n.....\n..X..\n.....\n.....", /needs a mark off the centre/],
    ["Tick,,,,\n,,,,\n,,,,X\n,,,X,\nX,,X,,\n,X,,,", /line 2: this empty row could be a gap/],
    ["hello", /holds no drawing/],
  ])("%j is refused", (text, cause) => {
    expect(() => parseDrawing(text, "f")).toThrow(cause);
  });

  test("any text is a pattern or a named refusal", () => {
    const text = fc.array(
      fc.constantFrom("X", ".", ",", "\n", "X...X\n", ".X.X.\n", "turns\n", "|", "é"),
      { size: "medium" },
    );
    const property = fc.property(text, (pieces) => {
      try {
        expect(
          parseDrawing(pieces.join(""), "f").every((shape) => shape > 0 && shape < 2 ** 25),
        ).toBe(true);
      } catch (error) {
        expect(error).toBeInstanceOf(Problem);
      }
    });
    fc.assert(property, runs(500));
  });
});

test("a hardway line avoids the centre, and a double bingo is two lines", () => {
  const [hardway, double] = parseGoals("hardway,double-bingo", DECK_75);
  expect(hardway.shapes.filter((shape) => shape & drawn("..... ..... ..X.."))).toEqual([]);
  expect(double).toEqual({ name: "double-bingo", lines: 2 });
});

test.each([
  ["a line", "1 16 31 46 61"],
  ["the corners", "1 5 61 65"],
])("goals joined by or are won by %s", async (_, calls) => {
  const game = await bingoGame({ goal: "line OR corners" });
  await play(game, calls);
  expect(json(game)).toMatchObject({ goal: "line or four-corners", status: "won" });
});

test("goals with too many ways between them are refused", () => {
  expect(() => names("5-lines or 6-lines or 7-lines")).toThrow(/ways; the limit/);
});
