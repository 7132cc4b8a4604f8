import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { DECK_75 } from "../../../machines/bingo/deck.ts";
import { startBingo } from "../../../src/games/bingo/cli.ts";
import { severalChecks } from "../../../src/games/bingo/commands/hosting.ts";
import { readProgramme } from "../../../src/games/bingo/files/programme.ts";
import { printWinners } from "../../../src/games/bingo/print/winners.ts";
import { openMatch, openRecording } from "../../../src/games/saved.ts";
import { countAt } from "../../../src/match/recording.ts";
import { inHome } from "../../../src/storage/home.ts";
import { replayScreen } from "../../../src/ui/screens/replay.tsx";
import { card, cardFile, row } from "../../support/cards.ts";
import { bingoGame, json, play, refusalOf, writeInHome } from "../../support/games.ts";
import { show } from "../../support/screen.tsx";

const PROGRAMME = "game,goal,prize\n1,line,A hamper\n1,2-lines,£50\nFinale,x or plus,\n";

const evening = (options = {}) =>
  startBingo({ host: true, seed: "1", cards: cardFile([card("44"), card("45", 6)]), ...options });
const planned = () => evening({ programme: writeInHome("programme.csv", PROGRAMME) });

describe("a programme", () => {
  const read = (text: string) => readProgramme(writeInHome("programme.csv", text), DECK_75);

  test.each([
    ["1.0,line\n1,blackout\n2.00,x", ["1", "2"]],
    ["game;goal\n1,0;line\n10,0;x", ["1", "10"]],
    ["7.00,line\n7.30,x", ["7.00", "7.30"]],
  ])("names the games of %j as %j", (text, names) => {
    expect(read(text).map(({ name }) => name)).toEqual(names);
  });

  test.each([
    PROGRAMME,
    PROGRAMME.replace(/.*\n/, ""),
    "Spring fair\n\nPrize;Round;Pattern;Notes\nA hamper;1;One line;Jo\n£50;;two lines\n;Finale;X or plus",
    `\`\`\`\n${PROGRAMME}\`\`\``,
  ])("is read from %j", (text) => {
    const [hamper, fifty] = [
      { name: "line", prize: "A hamper" },
      { name: "2-lines", prize: "£50" },
    ];
    expect(read(text)).toMatchObject([
      { name: "1", goals: [hamper, fifty] },
      { name: "Finale", goals: [{ name: "x or plus", prize: undefined }] },
    ]);
  });

  test.each([
    ["game,goal,prize", /no game was found/],
    [`${PROGRAMME}3,,Wine`, /line 5: this row has no goal/],
    [`${PROGRAMME}3,lime,Wine`, /line 5: There is no goal called "lime"/],
    ["1,line\n".repeat(13), /line 13: a game has at most 12 stages/],
  ])("%j is refused", (text, cause) => {
    expect(() => read(text)).toThrow(cause);
  });

  test("is followed stage by stage, and game by game", async () => {
    const game = await planned();
    expect(json(game)).toMatchObject({ goal: "line", prize: "A hamper", next: "two lines (£50)" });
    await play(game, row(1), "check 44", row(2), "check 44");
    expect(json(game)).toMatchObject({ prize: "£50", next: "Finale, X or plus" });
    await play(game, "new");
    expect(json(game)).toMatchObject({ round: 2, goal: "x or plus" });
    expect(await play(game, "programme")).toMatch(/Finale: X or plus\. Now\./);
  });

  test("waits while the host departs from it", async () => {
    const game = await planned();
    await play(game, "1", "new blackout", "prize A goose");
    expect(json(game)).toMatchObject({ goal: "blackout", prize: "A goose" });
    await play(game, "1", "new");
    expect(json(game)).toMatchObject({ round: 3, goal: "x or plus" });
  });

  test("shows the room what is played for, and what comes next", async () => {
    const game = await evening({
      programme: writeInHome("p.csv", PROGRAMME),
      title: "Spring fair",
    });
    expect(await (await show(() => game.screen())).frame()).toMatch(
      /Spring fair[\s\S]*for A hamper[\s\S]*Next: two lines \(£50\)/,
    );
  });
});

describe("a name", () => {
  test.each([
    [["check 44 Ana María"]],
    [["check 44", "name 44 Ana María"]],
    [["check 44", "check 44 Ana María"]],
    [["check 44 Bo", "new", "name Ana María"]],
  ])("is given by %j, and is saved", async (lines) => {
    const game = await evening();
    await play(game, row(1), ...lines);
    game.close();
    expect(await play(await openMatch(game.sitting.store), "summary")).toContain(
      "Round 1. One line: won by card 44 (Ana María) on call 5.",
    );
  });

  test("follows numbers that are read out", async () => {
    const game = await bingoGame({ host: true }, []);
    await play(game, row(1), ["check", ...row(1), "Fred"]);
    expect(await play(game, "summary")).toContain("(Fred)");
  });

  test("needs a winner, and has a limit", async () => {
    const game = await evening();
    expect(await refusalOf(game, "name Ana")).toMatch(/Nobody has won yet/);
    await play(game, row(1), "check 44");
    expect(await refusalOf(game, "name 45 Bo")).toMatch(/No card "45" has won/);
    expect(await refusalOf(game, `name ${"x".repeat(61)}`)).toMatch(/over 60 characters/);
  });
});

test("a look awards nothing", async () => {
  const game = await evening();
  expect(await play(game, row(1), "look 44")).toBe(
    "Card 44 made one line on call 5 (O 61). Nothing was awarded.",
  );
  expect(json(game)).toMatchObject({ status: "playing", claims: [] });
});

test("a late claim wins, and is said to be late", async () => {
  const game = await evening();
  expect(await play(game, row(1), "75 74", "check 44")).toMatch(
    /2 calls ago, so the claim is late/,
  );
  expect(json(game).status).toBe("won");
});

test("under the last-ball rule a late claim fails, until the card makes another line", async () => {
  const game = await evening({ lastBall: true });
  expect(await play(game, row(1), "75", "check 44")).toMatch(
    /too late: it made one line on call 5/,
  );
  expect(await play(game, "2", "check 44")).toMatch(/too late/);
  expect(json(game).status).toBe("playing");
  expect(await play(game, row(2).slice(1), "check 44")).toMatch(/is valid: it won on call 11/);
});

test("the winners are written as CSV, with names that stay text", async () => {
  const quiet = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  onTestFinished(() => quiet.mockRestore());
  const csv = inHome("winners.csv");
  await expect(printWinners({ csv })).rejects.toThrow(/No evening has been hosted/);
  const game = await planned();
  await play(game, row(1), row(6), "check 44 =1+1", 'check 45 @Jo, "J"', row(2), "check 44");
  game.close();
  await printWinners({ csv });
  expect(readFileSync(csv, "utf8").split("\n")).toEqual([
    "\uFEFFround,goal,prize,card,name,call",
    `1,line,A hamper,44,"'=1+1",5`,
    `1,line,A hamper,45,"'@Jo, ""J""",10`,
    `1,2-lines,£50,44,"'=1+1",15`,
    "",
  ]);
  await expect(printWinners({ csv })).rejects.toThrow(/--force/);
});

describe("a dispute", () => {
  async function recorded() {
    const game = await evening();
    await play(game, row(1), "check 44", "new", "9 10", row(6), "check 45");
    game.close();
    return openRecording(game.sitting.store);
  }

  test("is found by its round and call", async () => {
    const recording = await recorded();
    const at = (place) => recording.steps[countAt(recording, place)].after;
    expect(at({ round: 1, call: 2 })).toMatchObject({ round: 1, calls: [1, 16] });
    expect(at({ round: 2 })).toMatchObject({ round: 2, calls: [] });
    expect(at({ call: 1 })).toMatchObject({ round: 2, calls: [9] });
    expect(() => at({ round: 1, call: 40 })).toThrow("only as far as round 1, call 5");
    expect(() => at({ round: 3 })).toThrow("only as far as round 2, call 7");
  });

  test("is reached by jumping between rounds and claims", async () => {
    const { type } = await show(async () => replayScreen(await recorded()));
    await vi.waitFor(async () => expect(await type("]")).toContain("round 1, call 5"));
    expect(await type("]")).toContain("round 2, call 0");
    expect(await type("]")).toContain("round 2, call 7");
    expect(await type("[")).toContain("round 2, call 0");
  });
});

describe("departing from a programme", () => {
  const PLAN =
    "game,goal,prize\n1,line,Sweets\n1,2-lines,Wine\n1,blackout,Hamper\n2,x,Cake\n3,plus,Tea\n";
  const begin = () => evening({ programme: writeInHome("plan.csv", PLAN) });
  const prizes = ({ view }) => view.goals.map(({ prize }) => prize);

  test("an extra round before a game's first call does not use that game up", async () => {
    const game = await begin();
    await play(game, "new", "new line", "new");
    expect(prizes(game)).toEqual(["Cake"]);
  });

  test("any game can be chosen, and the programme goes on from there", async () => {
    const game = await begin();
    await play(game, "new 3", "new game 1", "7", "new");
    expect(prizes(game)).toEqual(["Cake"]);
  });

  test("skipping to a later stage plays it once, for its own prize", async () => {
    const game = await begin();
    await play(game, "7", "goal blackout");
    expect(prizes(game)).toEqual(["Hamper"]);
  });
});

test.each([
  ["check 1 Ana, 2 Bo", ["check 1 Ana", "check 2 Bo"]],
  ["check 5, 6 and 7", ["check 5", "check 6", "check 7"]],
  ["check 5 6", ["check 5", "check 6"]],
  ["check 1 Smith, Ana", ["check 1 Smith, Ana"]],
  ["check 1 table 4", ["check 1 table 4"]],
])("%s is read as its claims", (line, claims) => {
  expect(severalChecks(line)).toEqual(claims);
});
