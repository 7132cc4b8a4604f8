import { expect, test, vi } from "vitest";
import { startAdvice } from "../../../src/games/battleship/coach/definition.ts";
import { firstScreen } from "../../../src/games/battleship/screens/setup.ts";
import { openRecording } from "../../../src/games/saved.ts";
import { homeScreen } from "../../../src/ui/screens/home.tsx";
import { replayScreen } from "../../../src/ui/screens/replay.tsx";
import { battleshipGame, cellName, FLEET, json, OTHER_FLEET, play } from "../../support/games.ts";
import { click, KEY, paste } from "../../support/keys.ts";
import { show, useFakeClock } from "../../support/screen.tsx";

const OWN_CARRIER = "│A A  A  A  A  A";
const ANY_SHIP = /[│║][A-J][^│║\n]* [ABCSD] /;
const OTHER_CARRIER = "│J A  ·  B  ·  C";

async function playing(options = {}) {
  const match = await battleshipGame(options);
  const fired = () => json(match).shots.map(({ cell }) => cell);
  return { match, fired, ...(await show(() => match.screen())) };
}

test("your result and the computer's are two beats, and the enemy stays covered", async () => {
  useFakeClock();
  const { type, frame } = await playing();
  const first = await type("j1\r");
  expect(first).toMatch(/Computer's turn[\s\S]*│J\(X\)( · ){9}│[\s\S]*HIT![\s\S]*You: J1, hit\.\n/);
  expect(first).toContain(OWN_CARRIER);
  expect(first).toContain("│B B  B  B  B");
  await vi.advanceTimersByTimeAsync(1000);
  expect(await frame()).toMatch(/│B B \(X\)[\s\S]*Computer: HIT!/);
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
  await until(/│A {2}8 11 14[\s\S]*›\d\d [\s\S]*assumes[\s\S]*Best shot: [A-J]\d/);
});

test("a win shows the fleet and the famous words", async () => {
  const { type } = await playing({ level: "easy" });
  const won = await type(paste(`${OTHER_FLEET.flat().map(cellName).join("\n")}\n`));
  expect(won).toContain("CONGRATULATIONS! You WIN!!");
  expect(won).toContain("│J░Xa · ░Xb");
});

test("two players share one screen, on which no key uncovers a fleet", async () => {
  const { type, frame, match } = await playing({ twoPlayer: true });
  expect(await frame()).toMatch(/Player 1's turn[\s\S]*╔ Player 2's waters/);
  for (const keys of ["a1\r", " ", " ", "\r", "b2\r", "u\r", "r\r", "fleet\r", KEY.tab]) {
    expect(await type(keys)).not.toMatch(ANY_SHIP);
  }
  expect(await type(`j1\r${KEY.up}`)).toMatch(/Player 2's turn[\s\S]*╔ Player 1's waters/);
  // It is the board that is shot at that takes clicks.
  await type(click(4, 6).repeat(2) + click(41, 4).repeat(2));
  expect(json(match).incoming.map(({ cell }) => cell)).toEqual(["B2", "A1"]);
});

test("in a narrow window the board that is shot at is the wide one, and takes clicks", async () => {
  const match = await battleshipGame({ twoPlayer: true });
  const { type, until } = await show(() => match.screen(), { columns: 60, rows: 20 });
  await type("a1\rhint\r");
  await until(/A {2}8 11 14[\s\S]*›\d\d /);
  await type(click(57, 3).repeat(2));
  expect(json(match).incoming[0].cell).toBe("A10");
});

test("a layout comes back after a shuffle, and Esc asks before it is lost", async () => {
  const { type } = await show(() => homeScreen({ seed: "3" }));
  const board = (frame) =>
    frame
      .match(/│[A-J].*│/g)
      .join()
      .replace(/[[\]]/g, " ");
  const laid = board(await type(`${KEY.down}\ra1-a5, b1-b4, c1-c3, d1-d3, e1-e2\r`));
  const shuffled = board(await type(" "));
  expect(shuffled).not.toBe(laid);
  expect(board(await type("u\r"))).toBe(laid);
  expect(board(await type("r\r"))).toBe(shuffled);
  expect(await type(KEY.escape)).toContain("lose this layout?");
  await type(KEY.escape);
  expect(board(await type("undo\r"))).toBe(laid);
  await type(KEY.escape);
  expect(await type("y\r")).toContain("› Battleship");
});

test("under hasbro, a hit keeps the letter of the ship that it named", async () => {
  const { type } = await playing({ rules: "hasbro", solo: true });
  expect(await type("j1\rj3\ra1\r ")).toMatch(/│J a {2}· {2}b {2}·[\s\S]*a {2}hit on A/);
  expect(await type("hits\r")).toContain("carrier at J1; battleship at J3");
});

test("placing shows a clash, and will not start with one", async () => {
  const { type } = await show(() => firstScreen({ seed: "3" }));
  const toCorner = KEY.up.repeat(9) + KEY.left.repeat(9);
  expect(await type(`${toCorner}d${toCorner}\r`)).toMatch(/│A\[!\][\s\S]*overlaps the carrier/);
  expect(await type(" \r")).toContain("Your turn");
});

test("advice draws the chances, and refuses what no layout fits", async () => {
  const { type, until } = await show(async () => (await startAdvice({})).screen());
  await type("a1 hit, b1 miss\r");
  await until(/│A X ›##[\s\S]*Best shot: A2, with a 100\.0% chance/);
  expect(await type("a2 miss\r")).toContain("No layout");
});

test("advice takes the arrows and the mouse, for reports and corrections", async () => {
  const match = await startAdvice({});
  const { type, until } = await show(() => match.screen());
  await until("Best shot");
  await type(`${click(7, 5).repeat(2)}\r`);
  await type(`${click(7, 5)}${KEY.right}${KEY.tab.repeat(2)}\r`);
  expect(match.view.reports).toEqual([
    { cell: 11, result: "miss" },
    { cell: 12, result: "hit" },
  ]);
  expect(await type(`${click(7, 5).repeat(3)}`)).toContain("correct B2 to B2, hit");
  await type("\r");
  expect(match.view.reports[0]).toEqual({ cell: 11, result: "hit" });
});

test("typed cells add to the picks of a salvo", async () => {
  const { type, fired } = await playing({ salvo: true });
  expect(await type(`${KEY.right}\r${KEY.right}\ra1\r`)).toContain("3 of 5 picked");
  expect(await type("b2, c3")).toContain("fire at E6, E7, A1, B2 and C3");
  await type("\r");
  expect(fired()).toEqual(["E6", "E7", "A1", "B2", "C3"]);
});

test("a sinking has its moment until any key, and a wreck differs from a wounded ship", async () => {
  useFakeClock();
  const { type } = await playing({ solo: true });
  expect(await type("j1\ri9\rj9\r")).toContain("SUNK THE DESTROYER!");
  const after = await type(KEY.up);
  expect(after).not.toContain("SUNK THE DESTROYER!");
  expect(after).toMatch(/│J X {2}·.*░X\)/);
});

test("squares that no-touch rules out are blank", async () => {
  const { type } = await playing({ solo: true, touch: false });
  expect(await type("i9\r ")).toMatch(/│H( · ){7} {4}· {4}│[\s\S]*ruled out/);
});

test("a hint that arrives late leaves an armed cursor where it is", async () => {
  const { type, until, fired } = await playing({ solo: true, tell: "every-hit" });
  await type(`hint\r${click(4, 4)}`);
  await until("Best shot");
  await type("\r");
  expect(fired()).toEqual(["A1"]);
});

test("ships are placed by typing and by the mouse", async () => {
  const { type } = await show(() => firstScreen({ seed: "3" }));
  await type("a1-a5\rb1-b4\rc1-c3\rd1-d3\r");
  expect(await type("destroyer e1 across")).toContain("put the destroyer on E1-E2");
  expect(await type("\rcarrier a9 across\r")).toContain("would run off the board");
  // Choose the destroyer, move it to G2, and turn it.
  await type(click(4, 8) + click(7, 10).repeat(2));
  expect(await type("\r")).toMatch(
    /Your turn[\s\S]*│A A {2}A[\s\S]*│G · {2}D {2}·[^\n]*\n.*│H · {2}D {2}·/,
  );
});

test("placing offers the last fleet", async () => {
  const { type } = await show(() => firstScreen({ seed: "3" }));
  expect(await type("last\r")).toContain("no earlier fleet");
  await play(await battleshipGame({}, [OTHER_FLEET, FLEET]), "A1");
  expect(await type("last\r\r")).toContain(OTHER_CARRIER);
});

test("at 60×20 the keys for placing and the ships left still show", async () => {
  const { type, frame } = await show(() => firstScreen({ seed: "3" }), { columns: 60, rows: 20 });
  expect(await frame()).toMatch(/start.*shuffle.*move.*turn.*next/);
  expect(await type("\r")).toMatch(/A■{5} B■{4} C■{3} S■{3} D■{2}|5 4 3 3 2/);
});

test("replay jumps to a costly shot, and lays the heat map over it", async () => {
  const match = await battleshipGame({ solo: true });
  await play(
    match,
    "J1",
    "A10",
    ...OTHER_FLEET.flat()
      .map(cellName)
      .filter((cell) => cell !== "J1"),
  );
  const recording = await openRecording(match.sitting.store);
  const { landmarks } = await match.definition.replay.review(recording.steps);
  const { type, until } = await show(() => replayScreen(recording));
  await until("] costly shot");
  expect(landmarks).toContain(2);
  for (const turn of landmarks) expect(await type("]")).toContain(`turn ${turn} of 18`);
  expect(await type("[")).toContain(`turn ${landmarks[1]} of 18`);
  await type(`${KEY.home}${KEY.right}m`);
  await until(/│A {2}8 11 14[\s\S]*│J» 8[\s\S]*Chance of a ship/);
  expect(await type("m")).not.toContain("Chance of a ship");
});

test("replay has no heat map for a game that is still open", async () => {
  const match = await battleshipGame({ solo: true });
  await play(match, "A1");
  const { type } = await show(async () => replayScreen(await openRecording(match.sitting.store)));
  expect(await type(`${KEY.end}m`)).not.toMatch(/heat map|Chance of a ship/);
});

test("at 60×20 the coach's lists leave room for all of its advice", async () => {
  const match = await startAdvice({ rules: "hasbro" });
  const { until } = await show(() => match.screen(), { columns: 60, rows: 20 });
  await until(/Likeliest[\s\S]*╰ 5 afloat.*21%\n Best shot[\s\S]*(hunt|likely)\./);
});

test("the coach's map marks a certain square", async () => {
  const match = await startAdvice({});
  await play(match, "A1 hit, B1 miss");
  const { until } = await show(() => match.screen());
  await until(/│A X ›## [\s\S]*## 100%/);
});
