import { expect, test } from "vitest";
import { makeCell } from "../../../machines/battleship/grid.ts";
import { startAdvice } from "../../../src/games/battleship/coach/definition.ts";
import { FLEET, json, play, refusalOf } from "../../support/games.ts";

test("advice follows reports, undo and a new game", async () => {
  const advice = startAdvice();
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
  ["A1 hit, A2 sunk", /Name the ship/],
  ["A1", /not a report/],
  ["K1 hit", /off the board/],
])("%s is refused whole", async (line, cause) => {
  const advice = startAdvice();
  expect(await refusalOf(advice, line)).toMatch(cause);
  expect(advice.view.reports).toEqual([]);
});

test("once all ships are sunk there is one layout and no shot", async () => {
  const advice = startAdvice();
  const reports = FLEET.flatMap((ship, index) =>
    ship.map(
      (cell, n) => `${makeCell(cell)} ${n < ship.length - 1 ? "hit" : `sunk ${SHIPS[index].name}`}`,
    ),
  );
  await play(advice, reports.join(", "));
  expect(json(advice)).toMatchObject({ layouts: 1, best: null });
});
