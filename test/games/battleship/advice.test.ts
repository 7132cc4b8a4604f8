import { expect, test } from "vitest";
import { CLASSIC } from "../../../machines/battleship/rule-set.ts";
import { advise, tellAdvice, tellLayouts } from "../../../src/games/battleship/coach/advice.ts";
import { startAdvice } from "../../../src/games/battleship/coach/definition.ts";
import { allSavedGames, openMatch } from "../../../src/games/saved.ts";
import { cellName, FLEET, json, play, refusalOf } from "../../support/games.ts";
import { houseRules } from "./engine/positions.ts";

test("advice follows reports, undo and a new game", async () => {
  const advice = await startAdvice({});
  const opening = json(advice);
  expect(opening.layouts).toBe(30_093_975_536);
  await play(advice, "e5 MISS, F6 hit");
  expect(json(advice).counts[4][4]).toBe(0);
  expect(json(advice).counts[5][5]).toBe(json(advice).layouts);
  expect(["E6", "G6", "F5", "F7"]).toContain(json(advice).best);
  await play(advice, "F7 sunk destroyer, undo, undo");
  expect(json(advice).layouts).toBe(opening.layouts - opening.counts[4][4]);
  await play(advice, "new, A1 miss, undo");
  expect(json(advice)).toEqual(opening);
});

test.each([
  ["A1 sunk carrier", /No layout of the fleet fits "A1, sunk the carrier"/],
  ["A2 miss, B1 miss, A1 hit", /No layout/],
  ["A1 miss, A1 hit", /A1 has already been reported/],
  ["A1 hit, A2 sunk canoe", /no ship called "canoe"/],
  ["A1 sunk", /No layout/],
  ["A1=hit", /A1 has not been reported/],
  ["A1 hit, A2 sunk destroyer, -A1", /No layout/],
  ["A1", /not a report/],
  ["K1 hit", /off the board/],
])("%s is refused whole", async (line, cause) => {
  const advice = await startAdvice({});
  expect(await refusalOf(advice, line)).toMatch(cause);
  expect(advice.view.reports).toEqual([]);
});

test("once all ships are sunk there is one layout and no shot", async () => {
  const advice = await startAdvice({});
  const reports = FLEET.flatMap((ship, index) =>
    ship.map(
      (cell, n) =>
        `${cellName(cell)} ${n < ship.length - 1 ? "hit" : `sunk ${CLASSIC.ships[index].name}`}`,
    ),
  );
  await play(advice, reports.join(", "));
  expect(json(advice)).toMatchObject({ layouts: 1, best: null });
  expect(advice.look((position) => position).value).toBe("won");
  expect(await refusalOf(advice, "J10 miss")).toMatch(/Every ship is sunk/);
  expect(await allSavedGames()).toMatchObject([{ status: "won", finished: true, contest: false }]);
});

test("a bare result is for the shot that was advised", async () => {
  const advice = await startAdvice({});
  const { best } = json(advice);
  expect(await play(advice, "hit")).toContain(`${best}, hit.`);
  const next = json(advice).best;
  await play(advice, "miss, miss");
  expect(advice.view.reports.map(({ cell }) => cellName(cell))).toEqual([
    best,
    next,
    expect.any(String),
  ]);
});

test("advice is saved with its rules, and resumed", async () => {
  const advice = await startAdvice({ rules: "hasbro", board: { rows: 6, columns: 7 } });
  await play(advice, "A1 miss, C3 hit carrier");
  advice.close();
  const resumed = await openMatch(advice.sitting.store);
  expect([resumed.view, json(resumed)]).toEqual([advice.view, json(advice)]);
  expect(await allSavedGames()).toMatchObject([{ kind: "advice, hasbro, 6×7", length: 2 }]);
});

test.each([
  ["E5=hit", "E5 hit, A1 miss, J10 hit"],
  ["E5=E6 miss", "E6 miss, A1 miss, J10 hit"],
  ["-E5", "A1 miss, J10 hit"],
])("%s leaves what %s would have", async (correction, meant) => {
  const [corrected, straight] = [await startAdvice({}), await startAdvice({})];
  await play(corrected, "E5 miss, A1 miss, J10 hit", correction);
  await play(straight, meant);
  expect([corrected.view, json(corrected)]).toEqual([straight.view, json(straight)]);
});

// Ships of 3 and 2 squares on 5×5. After A1 and A2, a sunk destroyer leaves the cruiser 26 places.
test.each([
  ["sinking", "A1 hit, A2 sunk destroyer", 26],
  ["unnamed-sinking", "A1 hit, A2 sunk", 26],
  ["every-hit", "A1 hit destroyer, A2 sunk destroyer", 26],
  // The destroyer has 40 places, less the 6 that cross the cruiser; or it is the one that sank.
  ["sinking", "A1 hit, A2 hit, A3 sunk", 34 + 1],
  // Or one ship goes down from A1, and the other goes down or across from A2.
  ["sinking", "A1 hit, A2 hit", 34 + 4],
  ["nothing", "A1 hit, A2 hit", 38 + 26],
])("told of %s, %s leaves %i layouts", async (tell, line, layouts) => {
  const advice = await startAdvice({ board: { rows: 5, columns: 5 }, ships: [3, 2], tell });
  await play(advice, line);
  expect(json(advice)).toMatchObject({ layouts, exact: true, chances: { 0: { 0: 1 } } });
});

test.each([
  [
    "ships",
    "Targets: 4 afloat, 1 sunk: carrier (5), battleship (4), cruiser (3) and submarine (3).",
  ],
  ["hits", "Hit, and not known to be sunk: F6. Sunk: A1 and A2."],
  ["last", "F6, hit."],
  ["row a", "Row A: sunk 1, 2; miss 9; open 3, 4, 5, 6, 7, 8, 10."],
  ["reports", "4 reports: A1, hit; A2, sunk the destroyer; A9, miss; F6, hit."],
  ["hint", "Best shot: "],
])("%s is answered, and reports nothing", async (question, answer) => {
  const advice = await startAdvice({});
  await play(advice, "A1 hit, A2 sunk destroyer, A9 miss, F6 hit");
  expect(JSON.stringify(await advice.submit(question))).toContain(answer);
  expect(advice.view.reports).toHaveLength(4);
});

test("a mistyped question is not taken for a result", async () => {
  expect(await refusalOf(await startAdvice({}), "hitz")).toContain('nearest command is "hits"');
});

test.each([
  [
    "A1 miss, F6 hit carrier, F7 hit carrier, F8 miss, J9 hit submarine, F5 hit carrier",
    "F4 miss",
    '"F4, miss" together with "F6, hit the carrier", "F8, miss" and "F5, hit the carrier". Correct the wrong one, as in F8=hit.',
  ],
  [
    "J1 hit, J2 sunk patrol boat, C3 miss, A1 hit",
    "A2 sunk patrol boat",
    'together with "J1, hit", "J2, sunk the patrol boat" and "A1, hit".',
  ],
  [
    "C3 miss, A1 hit, A2 sunk patrol boat",
    "-A1",
    'fits "A2, sunk the patrol boat" without the report on A1.',
  ],
])("after %s, the refusal of %s names the reports in conflict", async (earlier, line, cause) => {
  const advice = await startAdvice({ rules: "hasbro" });
  await play(advice, earlier);
  expect(await refusalOf(advice, line)).toContain(cause);
});

test("a correction tells the old result, and a bare cell moves the report", async () => {
  const advice = await startAdvice({ rules: "hasbro" });
  await play(advice, "F8 miss");
  expect(await play(advice, "F8=hit carrier")).toContain("F8, miss → F8, hit the carrier.");
  expect(await play(advice, "f8=f9")).toContain("F8, hit the carrier → F9, hit the carrier.");
  expect(await refusalOf(advice, "c3=c4")).toContain("C3 has not been reported");
});

test("a certain cell is not shown as 99", async () => {
  const advice = await startAdvice({});
  await play(advice, "A1 hit, B1 miss");
  expect(advice.definition.text.overview(advice.view).join("\n")).toMatch(
    /100\.0%.*## for 100.*A {2}X ## /s,
  );
});

test.each([
  [0.185, "an 18.5%"],
  [0.11, "an 11.0%"],
  [0.8, "an 80.0%"],
  [0.018, "a 1.8%"],
  [1, "a 100.0%"],
])("a chance of %f is %s chance", (chance, words) => {
  const advice = { exact: true, layouts: 1, counts: [chance], best: [0], merits: [] };
  expect(tellAdvice({ ...advice, rules: CLASSIC, reports: [] })).toContain(`with ${words} chance`);
});

test.each([
  ["two-player", "nothing", "hit", false],
  ["two-player", "nothing", "miss", true],
  ["two-player", "sinking", "hit", true],
  ["solo", "nothing", "hit", true],
] as const)("in a %s salvo, told %s, after a %s, exact is %s", (opponent, tell, result, exact) => {
  const rules = { ...houseRules(5, [3, 1], { tell }), salvo: true, opponent };
  const advice = advise({ rules, reports: [{ cell: 2, result }], due: 2 });
  expect(advice.exact).toBe(exact);
  expect(tellLayouts(advice).includes("salvo")).toBe(!exact);
});
