import { expect, test, vi } from "vitest";
import { makeCell } from "../../../machines/battleship/grid.ts";
import { startAdvice } from "../../../src/games/battleship/coach/definition.ts";
import { firstScreen } from "../../../src/games/battleship/ui/setup.ts";
import { playScreen } from "../../../src/games/saved.ts";
import { battleshipGame, json, OTHER_FLEET } from "../../support/games.ts";
import { click, KEY, paste } from "../../support/keys.ts";
import { show, useFakeClock } from "../../support/screen.tsx";

const OWN_CARRIER = "│A A  A  A  A  A";
const OTHER_CARRIER = "│J A  ·  B  ·  C";

async function playing(options = {}) {
  const match = await battleshipGame(options);
  const fired = () => json(match).shots.map(({ cell }) => cell);
  return { match, fired, ...(await show(() => playScreen(match))) };
}

test("your result and the computer's are two beats, and the enemy stays covered", async () => {
  useFakeClock();
  const { type, frame } = await playing();
  const first = await type("j1\r");
  expect(first).toMatch(
    /Computer's turn[\s\S]*│J X {2}· {2}·[\s\S]*Computer: 0 shots[\s\S]*You: J1, hit\.\n/,
  );
  expect(first).toContain(OWN_CARRIER);
  await vi.advanceTimersByTimeAsync(1000);
  expect(await frame()).toMatch(
    /Your turn[\s\S]*Computer: 1 shot[\s\S]*You: J1, hit\. {2}Computer: /,
  );
});

test("a key skips the beat and is not lost", async () => {
  const { type, fired } = await playing();
  expect(await type("A1\rS")).toMatch(/Your turn[\s\S]*Which cell/);
  expect(await type("h7\rH\r")).toContain("HELP");
  expect(await type("b2\rk1\r")).toContain('"k1" is off the board');
  expect(fired()).toEqual(["A1", "H7", "B2"]);
});

test("arrows aim, and a doubled Enter never fires", async () => {
  const { type, fired } = await playing();
  expect(await type(`\r${KEY.right}`)).toContain("│E ·  ·  ·  ·  · [·]");
  await type(`\r\r${KEY.down}a1\r\r\rhint\r\ru\r\r`);
  await type(`${KEY.down}e6\r\r${KEY.down}s\r\r${KEY.down}hint\r\r`);
  expect(fired()).toEqual(["E6"]);
});

test("one click aims and another fires", async () => {
  const { type, fired } = await playing();
  await type(click(4, 4) + click(7, 5));
  expect(fired()).toEqual([]);
  await type(click(8, 5) + click(8, 5) + click(60, 5) + click(60, 5));
  expect(fired()).toEqual(["B2"]);
});

test("a salvo can be picked cell by cell", async () => {
  const { type, fired } = await playing({ salvo: true });
  expect(await type(`${KEY.right}\r`.repeat(4))).toMatch(
    /\+ {2}\+ {2}\+ {2}\+[\s\S]*4 of 5 picked/,
  );
  await type(`${KEY.backspace}${KEY.right}\r${KEY.down}\r`);
  expect(fired()).toEqual(["E6", "E7", "E8", "E10", "F10"]);
});

test("a hint is a map of percentages with the best shot, and says what it assumes", async () => {
  const { type, until } = await playing();
  await type("hint\r");
  await until(/│A {2}8 11 14[\s\S]*›\d\d[\s\S]*Best shot: [A-J]\d.*assumes/);
});

test("a win shows the fleet and the famous words", async () => {
  const { type } = await playing({ level: "easy" });
  const won = await type(paste(`${OTHER_FLEET.flat().map(makeCell).join("\n")}\n`));
  expect(won).toContain("CONGRATULATIONS! You WIN!!");
  expect(won).toContain("│J Xa ·  Xb");
});

test("two players go through a hand-over, after undo too, and see only their own fleet", async () => {
  const { type, frame, fired } = await playing({ twoPlayer: true });
  expect(await frame()).toContain("Hand over to Player 1");
  const first = await type(" ");
  expect([first.includes(OWN_CARRIER), first.includes(OTHER_CARRIER)]).toEqual([true, false]);
  expect(await type(`a1\r\rb2\r${paste("b3\n")}`)).toMatch(/Hand over to Player 2[^│]*not played/);
  const second = await type(" ");
  expect([second.includes(OWN_CARRIER), second.includes(OTHER_CARRIER)]).toEqual([false, true]);
  expect(await type(paste("b3\nb4\n"))).toContain("Hand over to Player 1");
  expect(fired()).toEqual(["A1"]);
  expect(await type(" u\r")).toMatch(/Hand over to Player 2[^│]*$/);
});

test("placing shows a clash, and will not start with one", async () => {
  const { type } = await show(() => firstScreen({ seed: "3" }));
  const toCorner = KEY.up.repeat(9) + KEY.left.repeat(9);
  expect(await type(`${toCorner}d${toCorner}\r`)).toMatch(/│A\[!\][\s\S]*overlaps the carrier/);
  expect(await type(" \r")).toContain("Your turn");
});

test("advice draws the chances, and refuses what no layout fits", async () => {
  const { type, until } = await show(() => playScreen(startAdvice()));
  await type("a1 hit, b1 miss\r");
  await until(/│A X ›99[\s\S]*Best shot: A2, with a 100\.0% chance/);
  expect(await type("a2 miss\r")).toContain("No layout");
});
