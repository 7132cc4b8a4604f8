import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { DECK_75 } from "../../machines/bingo/deck.ts";
import { startMatch } from "../../src/games/bingo/definition.ts";
import { firstScreen } from "../../src/games/bingo/screens/setup.ts";
import { allSavedGames, openRecording } from "../../src/games/saved.ts";
import { statisticsOf } from "../../src/games/statistics.ts";
import { homeScreen } from "../../src/ui/screens/home.tsx";
import { replayScreen } from "../../src/ui/screens/replay.tsx";
import { savesScreen } from "../../src/ui/screens/saves.tsx";
import { card, row } from "../support/cards.ts";
import { battleshipGame, bingoGame, play, THREE_ROWS, writeInHome } from "../support/games.ts";
import { KEY } from "../support/keys.ts";
import { show, useFakeClock } from "../support/screen.tsx";

const home = (window?) => show(homeScreen, window);

async function played(match, ...lines) {
  await play(match, ...lines);
  match.close();
  return match.sitting.store;
}

describe("home", () => {
  test("Enter deals a Bingo card, and Esc comes back to continue it", async () => {
    const { type } = await home();
    expect(await type("\r7\r")).toMatch(/three lines to win +1 call/);
    expect(await type(KEY.escape)).toContain("Leave this game?");
    expect(await type("y\r")).toContain("› Bingo");
    expect(await type(`${KEY.down.repeat(2)}\r`)).toContain("Last  B 7");
  });

  test("a mode and house rules can be chosen", async () => {
    const { type } = await home();
    await type(KEY.down + KEY.right);
    expect(await type(`${KEY.right.repeat(3)}${KEY.down}${KEY.right}\r`)).toContain(
      "BATTLESHIP  solo, hasbro",
    );
  });

  test("a problem is a message, not the end", async () => {
    const { type } = await home();
    expect(await type(`${KEY.down.repeat(2)}\r`)).toMatch(/› Continue[\s\S]*no saved games yet/);
  });

  test("cards that were brought are offered again", async () => {
    const cards = writeInHome("cards.txt", [1, 2, 3, 4, 5].map((r) => row(r).join(" ")).join("\n"));
    await (await show(() => firstScreen({ cards }))).type("\r");
    const { type } = await home();
    expect(await type(KEY.down.repeat(5))).toContain("› Your cards");
    expect(await type("\r\r")).toContain("│  1 │ 16 │ 31 │");
  });

  test("saved games can be replayed, resumed and, after a question, deleted", async () => {
    await played(await bingoGame({ save: `${process.env.PARLOR_HOME}/\x1b[2Jmine.jsonl` }), "1 2");
    const { type, styled } = await home();
    expect(await type(`${KEY.down.repeat(3)}\r`)).toMatch(/› \?\[2Jmine +playing, 2 calls/);
    expect(styled()).not.toContain("\x1b[2J");
    expect(await type("v")).toContain("turn 0 of 2");
    await type(KEY.escape);
    expect(await type("dn\r")).toContain("Last  B 2 · B 1");
    await type(KEY.escape);
    expect(await type("y\r\rdy")).toContain("no saved games yet");
  });

  test("at 60×20 a saved game's kind is not cut within a word", async () => {
    await played(await battleshipGame(), "A1");
    const { frame } = await show(savesScreen, { columns: 60, rows: 20 });
    expect(await frame()).toMatch(/playing, 1 shot +against….*against normal/s);
  });

  test("a refusal to delete a game in play goes once the game has been deleted", async () => {
    const match = await bingoGame();
    await play(match, "1");
    const { type } = await home();
    expect(await type(`${KEY.down.repeat(3)}\rdy`)).toContain("another terminal");
    match.close();
    expect(await type("dy")).not.toContain("another terminal");
  });

  test.each(["\x0c", "\x1a"])("%j is the terminal's, and leaves the help open", async (key) => {
    const { type } = await home();
    expect(await type(`h${key}`)).toContain("HELP");
  });
});

test("statistics count every game, and take records from unassisted wins alone", async () => {
  const unseeded = () => startMatch({}, { cards: [card()], deck: DECK_75 });
  await played(await unseeded(), "9 10", THREE_ROWS);
  await played(await unseeded(), "9 10 11 12", "u", THREE_ROWS);
  await played(await bingoGame(), THREE_ROWS);
  await played(await unseeded(), "next");
  await played(await battleshipGame(), "A1");
  writeInHome("bad.jsonl", "nonsense\n");
  expect(statisticsOf(await allSavedGames())).toMatchObject({
    unreadable: 1,
    games: {
      bingo: {
        games: 4,
        won: 3,
        lost: 1,
        assisted: 1,
        kinds: [{ kind: "three lines", best: 17, mean: 17.5 }],
      },
      battleship: {
        games: 1,
        won: 0,
        kinds: [{ kind: "against normal", best: null }],
      },
    },
  });
  expect(await (await home()).type(`${KEY.down.repeat(4)}\r`)).toContain(
    "three lines: won 3 of 4; best 17 calls, mean 17.5",
  );
});

describe("replay", () => {
  const replaying = async (log) => show(async () => replayScreen(await openRecording(log)));

  test("steps, jumps, plays and branches, shows corrections, and never changes the save", async () => {
    useFakeClock();
    const log = await played(await bingoGame(), "1 9", "u", "2 3", "2=4");
    const before = readFileSync(log.path);
    const { type, frame } = await replaying(log);
    expect(await type(KEY.right)).toContain("the deal  [B 1]  (B 9, undone)  B 2  B 3  B 2 → B 4");
    expect(await type(KEY.end + KEY.right)).toMatch(/turn 4 of 4[\s\S]*\[ 4\]/);
    await type(KEY.home + KEY.tab + KEY.down);
    await vi.advanceTimersByTimeAsync(2000);
    expect(await frame()).toContain("turn 2 of 4 · 1 s a turn");
    expect(await type("p5\r")).toContain("Last  B 5 · B 2 · B 1");
    expect(readFileSync(log.path)).toEqual(before);
  });

  test("keeps the fleets of an unfinished game hidden", async () => {
    const { type } = await replaying(
      await played(await battleshipGame({ twoPlayer: true }), "A1", "J10"),
    );
    expect(await type(KEY.end)).not.toMatch(/│[A-J][^│\n]*[ABCSD][^│\n]*│/);
    expect(await type("p")).toContain("cannot be branched");
  });
});

describe.each([
  [60, 20],
  [80, 24],
  [200, 60],
])("at %i×%i", (columns, rows) => {
  const options = (...changes) =>
    KEY.right + changes.map((count) => KEY.right.repeat(count) + KEY.down).join("");
  const DRAWS = " ".repeat(25);

  test.each([
    ["home", "", /Statistics/],
    ["one card", `\r${DRAWS}`, /^(?=[\s\S]*└─+┴)[\s\S]*Your card (needs|has won)/],
    ["a ticket", `${options(0, 0, 2)}\r  `, /└─+┴[\s\S]*Your ticket needs/],
    ["36 cards with rivals", `${options(6, 0, 0, 2)}\r${DRAWS}`, /needs[\s\S]*rivals needs/],
    ["a strip", `${options(4, 0, 2)}\r  `, /Ticket 1[\s\S]*needs[\s\S]*Last/],
    ["the goals", `${options(0, 1)}\r`, /Any of 12 ways/],
    ["hosting", `${KEY.down.repeat(5)}\r\r\r${DRAWS}`, /any of 12 ways[\s\S]*Last[\s\S]*\n O /],
    ["typing a card", `${options(7)}\r`, /└─+┴/],
    ["placing", `${KEY.down}\r`, /│ ?J[\s\S]*╰──/],
    ["a battle", `${KEY.down}\r\ra1\r `, /│ ?J.*│ ?J[\s\S]*afloat[\s\S]*Shot ›/],
    ["a replay", `\r${DRAWS}v\r`, /└─+┴[\s\S]*●/],
    ["the form for hosting", `${KEY.down.repeat(5)}\r`, /Programme[\s\S]*Late claims/],
    ["the form for printing", `${KEY.down.repeat(6)}\r`, /Word list[\s\S]*Paper/],
    ["a word card", `${options(0, 0, 0, 0)}seaside\r   `, /└─+┴[\s\S]*Your card needs/],
    ["hosting words", `${KEY.down.repeat(5)}\r\t\tseaside\r\r   `, /3 calls[\s\S]*any of 12 ways/],
    ["help", "\rh\r", /take back the call/],
  ])("%s fits, and ends with its keys", async (name, keys, whole) => {
    const frame = await (await home({ columns, rows })).type(keys);
    const lines = frame.split("\n");
    expect(frame).toMatch(whole);
    expect(lines.length).toBeLessThan(rows);
    expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(columns);
    // The narrowest window has room for the keys that place a ship, and for no others.
    expect(lines.at(-1)).toMatch(name === "placing" && columns === 60 ? /tab next$/ : / quit$/);
  });
});

test("a window that is too small says so, and still takes keys", async () => {
  const { type, farewell } = await home({ columns: 59, rows: 24 });
  expect(await type("\r")).toContain("too small");
  await type("q\r");
  expect(farewell()).toBeDefined();
});

test("statistics do not count an unfinished game as one not won", async () => {
  await played(await bingoGame(), THREE_ROWS);
  await played(await bingoGame(), "1");
  expect(await (await home()).type(`${KEY.down.repeat(4)}\r`)).toContain(
    "three lines: won 1 of 1, 1 unfinished",
  );
});

test("cards are printed, hosted and their winners listed, all from the home screen", async () => {
  const before = process.cwd();
  process.chdir(process.env.PARLOR_HOME);
  onTestFinished(() => process.chdir(before));
  const { type, until } = await home();
  await type(`${KEY.down.repeat(6)}\r\tQuiz night\t\t"seaside"\r`);
  await until(/Made 24 cards[\s\S]*36 words, 5×5 +Quiz night/);
  await type(KEY.escape);
  expect(await type(`${KEY.up}\r`)).toMatch(/set [A-Z]{5} Quiz night/);
  expect(await type(`\r\r${" ".repeat(36)}check 7 Ana\r`)).toMatch(/Quiz night[\s\S]*Bingo!/);
  const again = await home();
  expect(await again.type(`${KEY.down.repeat(7)}\r`)).toContain("won by card 7 (Ana)");
});

test("Ctrl+U clears a field of a form", async () => {
  const { type } = await home();
  expect(await type(`${KEY.up}\rjunk`)).toContain("junk_");
  expect(await type("\x15ok")).toMatch(/ ok_/);
});

test("a list that is slow to make says how far it has got", async () => {
  for (const ball of ["1", "2"]) await played(await bingoGame(), ball);
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 1000));
  onTestFinished(() => clock.mockRestore());
  const reports = [];
  await savesScreen((text) => reports.push(text));
  expect(reports).toEqual([expect.stringMatching(/█░+ 1 of 2 saves$/), ""]);
});
