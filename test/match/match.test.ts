import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { deckOf } from "../../machines/bingo/deck.ts";
import { judge } from "../../machines/bingo/judge.ts";
import { viewFor } from "../../machines/bingo/view.ts";
import { range } from "../../machines/core/lists.ts";
import { startMatch } from "../../src/games/bingo/definition.ts";
import { openMatch, openRecording } from "../../src/games/saved.ts";
import { load } from "../../src/match/load.ts";
import { readSave } from "../../src/storage/format.ts";
import { card } from "../support/cards.ts";
import {
  battleshipGame,
  battleshipLine,
  bingoGame,
  bingoLine,
  lines,
  play,
  refusalOf,
  runs,
  writeInHome,
} from "../support/games.ts";

const positionOf = (match) => match.look((position) => position);

const KINDS = [
  ["Bingo", () => bingoGame(), bingoLine],
  [
    "Bingo in stages with rivals",
    () => bingoGame({ goal: "line,2-lines,blackout", rivals: 2 }),
    bingoLine,
  ],
  [
    "a hosted evening",
    () => bingoGame({ host: true, goal: "line,x" }, [card("1"), card("2", 6)]),
    bingoLine,
  ],
  ["Battleship", () => battleshipGame({ goAgain: true }), battleshipLine],
  ["salvo for two", () => battleshipGame({ twoPlayer: true, salvo: true }), battleshipLine],
] as const;

describe.each(KINDS)("in %s, after any lines", (_, start, line) => {
  test("the live game and its save agree", async () => {
    const property = fc.asyncProperty(lines(line), async (typed) => {
      const match = await start();
      for (const text of typed) await match.submit(text);
      match.close();
      const { now } = (await load(match.definition, readSave(match.sitting.store.path))).history;
      const essence = ({ position, count }) => [position.context, position.value, count];
      expect(essence(now)).toEqual(essence({ position: positionOf(match), count: match.count }));
    });
    await fc.assert(property, runs(15));
  });

  test("the log has only grown, and a refused line has changed nothing", async () => {
    const property = fc.asyncProperty(lines(line), async (typed) => {
      const match = await start();
      const read = () => readFileSync(match.sitting.store.path, "utf8");
      for (const text of typed) {
        const [log, now] = [read(), positionOf(match)];
        const { refused } = await match.submit(text);
        expect(refused ? read() : read().slice(0, log.length)).toBe(log);
        if (refused) expect(positionOf(match)).toBe(now);
      }
      match.close();
    });
    await fc.assert(property, runs(8));
  });
});

test.each([
  ["Bingo", () => bingoGame(), ["7", "22", "u", "-7", "3 4"], "75"],
  ["Battleship", () => battleshipGame(), ["A1", "hint", "B2", "u"], "J10"],
])(
  "a %s save cut at any byte after its deal opens as a prefix, and plays on",
  async (_, start, typed, next) => {
    const match = await start();
    const dealt = readFileSync(match.sitting.store.path).length;
    await play(match, ...typed);
    match.close();
    const bytes = readFileSync(match.sitting.store.path);
    const states = [];
    await load(match.definition, readSave(match.sitting.store.path), (_, { position }) =>
      states.push(position.context),
    );

    for (let length = dealt - 1; length <= bytes.length; length++) {
      const path = writeInHome("cut.jsonl", bytes.subarray(0, length));
      const wholeRecords = bytes.toString("utf8", 0, length + 1).split("\n").length - 2;
      const cut = await openMatch({ path });
      expect(positionOf(cut).context).toEqual(states[wholeRecords - 1]);
      await play(cut, next);
      cut.close();
      expect((await openRecording({ path })).last).toEqual(cut.view);
    }
  },
);

test.each([false, true])(
  "ties leave the results that a fresh judging gives (last ball: %s)",
  async (lastBall) => {
    const cards = range(6, 1).map((id) => card(`${id}`, id));
    const id = fc.integer({ min: 1, max: 6 });
    const line = fc.oneof(
      bingoLine,
      id.map((n) => `check ${n}`),
      fc.constant("check 1, 2, 3, 4, 5, 6"),
      id.map((n) => `refuse ${n}`),
    );
    const property = fc.asyncProperty(lines(line), async (typed) => {
      const match = await bingoGame({ host: true, goal: "line,2-lines,x", lastBall }, cards);
      for (const text of ["d ".repeat(35), ...typed]) {
        await match.submit(text);
        const { context } = positionOf(match);
        expect(context.results).toEqual(judge(context));
      }
      match.close();
    });
    await fc.assert(property, runs(40));
  },
);

describe("undo and redo", () => {
  test("stop at the deal, and a new turn ends the redos", async () => {
    const game = await bingoGame();
    await play(game, "1 2 3", "u u u");
    expect(await refusalOf(game, "u")).toBe("There is nothing to undo.");
    await play(game, "r", "redo", "9");
    expect(game.view.calls).toEqual([1, 2, 9]);
    expect(await refusalOf(game, "r")).toBe("There is nothing to redo.");
  });

  test("carry across quitting and resuming", async () => {
    const game = await bingoGame();
    await play(game, "1 2 3", "u");
    game.close();
    const resumed = await openMatch(game.sitting.store);
    expect(await play(resumed, "r")).toBe("Redone. B 3 is on your card.");
    await play(resumed, "u u u");
    expect(resumed.view.calls).toEqual([]);
  });

  test("skip a note, which neither erases", async () => {
    const game = await battleshipGame({ solo: true });
    await play(game, "A1", "A2", "u", "hint", "r", "u", "u");
    expect(game.view.shots).toEqual([]);
    expect(readFileSync(game.sitting.store.path, "utf8")).toContain('"note":{"type":"hinted"}');
  });
});

describe("a match", () => {
  const call = (ball) => () => [{ intent: `call ${ball}`, event: { type: "called", ball } }];

  test("plays moves in the order that they came, and tells of each once it is on disk", async () => {
    const match = await bingoGame();
    const heard = [];
    const records = () => readFileSync(match.sitting.store.path, "utf8").trim().split("\n").length;
    match.watch(({ refused }) => heard.push([Boolean(refused), records()]));
    await Promise.all([match.dispatch("player", call(1)), match.submit("1"), match.submit("2")]);
    expect(match.view.calls).toEqual([1, 2]);
    expect(heard).toEqual([
      [false, 3],
      [true, 3],
      [false, 4],
    ]);
  });

  test("takes no move from a seat that only watches, or whose turn it is not", async () => {
    const [evening, duel] = [
      await bingoGame({ host: true }),
      await battleshipGame({ twoPlayer: true }),
    ];
    expect((await evening.dispatch("room", call(1))).refused).toBeDefined();
    expect(
      (await duel.dispatch(1, () => [{ intent: "", event: { type: "fired", cells: [0] } }]))
        .refused,
    ).toBeDefined();
    expect([evening.count, duel.count]).toEqual([0, 0]);
  });

  test("lets a guest neither call, undo nor shut the door, and shows it no ball", async () => {
    const words = range(9).map((n) => `answer ${n}`);
    const deck = deckOf({ size: 3, words, clues: range(9).map((n) => `clue ${n}`) });
    const match = await startMatch({ host: true }, { deck });
    await match.submit({ moveIn: () => call(4)()[0] });
    const entries = [{ undo: true }, { note: { type: "door", open: false } }];
    for (const moves of [
      call(1),
      ...entries.map((entry) => () => [{ intent: "", make: () => entry }]),
    ])
      expect((await match.dispatch("guest", moves)).refused).toBeDefined();
    expect(match.view.calls).toEqual([4]);
    const seen = match.look((position) => viewFor(position, "guest"));
    expect(seen.calls).toEqual([{ said: "clue 3" }]);
    expect(JSON.stringify(seen)).not.toContain("answer");
  });

  test("fails the moves that are waiting when it closes", async () => {
    const match = await bingoGame();
    const waiting = match.dispatch("player", () => new Promise(() => {}));
    await match.close();
    await expect(waiting).rejects.toThrow("The save is closed.");
  });

  test("steps the chart once for each event", async () => {
    const match = await battleshipGame();
    const stepped = vi.spyOn(match.definition.game.chart, "transition");
    onTestFinished(() => stepped.mockRestore());
    await match.submit("A1");
    expect(stepped.mock.calls.map(([, event]) => event.type)).toEqual(["fired", "replied"]);
  });

  test.each([
    ["7", { intent: "call B 7" }],
    ["1", { refused: "B 1 was already called, as call 1." }],
    ["d d", { intent: "draw a ball and draw a ball" }],
    ["u", { intent: "undo B 1" }],
    ["check", { intent: "ask which card" }],
    ["next", { intent: "give up one line, and end the round" }],
  ])("says what %j would do, and does not do it", async (line, preview) => {
    const match = await bingoGame({ host: true });
    await play(match, "1");
    expect(match.preview(line)).toMatchObject(preview);
    expect(match.count).toBe(1);
  });
});
