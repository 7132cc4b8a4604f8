import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inHome } from "../../src/storage/home.ts";
import { writeInHome } from "../support/games.ts";
import { parlor, states } from "../support/program.ts";

test("an evening of words goes from the printer to the list of winners", () => {
  const [all, some] = [inHome("all.csv"), inHome("some.csv")];
  const [{ code }] = states(
    `bingo cards --words seaside --size 3 --count 9 --title Fair --csv ${all}`,
  );
  expect(states("bingo sets")[0]).toMatchObject([{ code, title: "Fair", cards: 9 }]);
  expect(states(`bingo cards --reprint ${code} --only 5-6,9 --csv ${some}`)[0].cards).toBe(3);

  const line = readFileSync(some, "utf8").split("\n")[1].split(",").slice(1, 4);
  const programme = writeInHome("programme.csv", "1,line,A kite\n2,x,A ball");
  const evening = states(
    `bingo host ${code} --programme ${programme} --last-ball`,
    `${line}\nlook 5\ncheck 5 Ana\nnew\nd\n`,
  );
  expect(evening[2]).toMatchObject({ status: "playing", look: { id: "5", valid: true } });
  expect(evening[3].claim).toEqual({ id: "5", valid: true, wonAt: 3, name: "Ana" });
  expect(states("bingo winners")[0]).toEqual([
    { round: 1, goal: "line", prize: "A kite", card: "5", name: "Ana", call: 3 },
  ]);
  expect(states("replay --round 1 --call 2")[0].calls).toEqual(line.slice(0, 2));
  expect(states("resume")[0]).toMatchObject({ round: 2, goal: "x", prize: "A ball" });
});

test("a player's new x starts a game for that goal", () => {
  expect(states("bingo", "7\nnew x\n").at(-1)).toMatchObject({ goal: "x", calls: [] });
});

test("the odds of words follow from the length of the list", () => {
  const [{ mean }] = states("bingo odds --words seaside --size 3 --goal blackout");
  expect(mean).toBeCloseTo((37 * 9) / 10, 9);
});

test.each([
  ["bingo --size 3", "Add --words"],
  ["bingo --words seaside --balls 90", "cannot be used with"],
  ["bingo cards --reprint FHKLM --only 9-5", "rising ranges"],
])("%s is a wrong call", (command, cause) => {
  expect(parlor(command)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});
