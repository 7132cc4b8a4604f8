import { expect, test } from "vitest";
import { CLASSIC } from "../../../machines/battleship/rule-set.ts";
import { startAdvice } from "../../../src/games/battleship/coach/definition.ts";
import { allSavedGames, openMatch } from "../../../src/games/saved.ts";
import { cellName, FLEET, json, play, refusalOf } from "../../support/games.ts";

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
  expect(advice.now.position.value).toBe("won");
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
