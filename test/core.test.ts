import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { foldTurn } from "../machines/game.ts";
import { momentsTo } from "../machines/history.ts";
import { openRunner } from "../src/home/open.ts";
import { load, readSave, skim } from "../src/saves/load.ts";
import {
  battleshipGame,
  battleshipLine,
  bingoGame,
  bingoLine,
  card,
  lines,
  play,
  refusalOf,
  runs,
  writeInHome,
} from "./support/games.ts";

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
  test("the live game, its save, and a fold of the plain rules agree", async () => {
    const property = fc.asyncProperty(lines(line), async (typed) => {
      const runner = await start();
      for (const text of typed) await runner.submit(text);
      runner.close();
      const { kit, state, now, sitting } = runner;
      const save = readSave(sitting.log.path);
      const loaded = load(kit, save).history.now;
      expect([loaded.position.context, loaded.position.value, loaded.count]).toEqual([
        state,
        now.position.value,
        now.count,
      ]);
      expect(skim(kit, save).state).toEqual(state);

      const plain = kit.game.start(state.rules);
      for (const { turn, position } of momentsTo(now)) {
        expect(foldTurn(kit.game, plain, turn)).toBeUndefined();
        expect(kit.game.outcome(plain)).toBe(
          position.value === "awaitingInput" ? "playing" : position.value,
        );
      }
    });
    await fc.assert(property, runs(15));
  });

  test("the log has only grown, and a refused line has changed nothing", async () => {
    const property = fc.asyncProperty(lines(line), async (typed) => {
      const runner = await start();
      const read = () => readFileSync(runner.sitting.log.path, "utf8");
      for (const text of typed) {
        const [log, now] = [read(), runner.now];
        const { refused } = await runner.submit(text);
        expect(refused ? read() : read().slice(0, log.length)).toBe(log);
        if (refused) expect(runner.now).toBe(now);
      }
      runner.close();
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
    const runner = await start();
    const dealt = readFileSync(runner.sitting.log.path).length;
    await play(runner, ...typed);
    runner.close();
    const bytes = readFileSync(runner.sitting.log.path);
    const states = [];
    load(runner.kit, readSave(runner.sitting.log.path), (_, { now }) =>
      states.push(now.position.context),
    );

    for (let length = dealt - 1; length <= bytes.length; length++) {
      const path = writeInHome("cut.jsonl", bytes.subarray(0, length));
      const wholeRecords = bytes.toString("utf8", 0, length + 1).split("\n").length - 2;
      const cut = await openRunner({ path });
      expect(cut.state).toEqual(states[wholeRecords - 1]);
      await play(cut, next);
      cut.close();
      expect(load(cut.kit, readSave(path)).history.now.position.context).toEqual(cut.state);
    }
  },
);

describe("undo and redo", () => {
  test("stop at the deal, and a new turn ends the redos", async () => {
    const game = await bingoGame();
    await play(game, "1 2 3", "u u u");
    expect(await refusalOf(game, "u")).toBe("There is nothing to undo.");
    await play(game, "r", "redo", "9");
    expect(game.state.calls).toEqual([1, 2, 9]);
    expect(await refusalOf(game, "r")).toBe("There is nothing to redo.");
  });

  test("carry across quitting and resuming", async () => {
    const game = await bingoGame();
    await play(game, "1 2 3", "u");
    game.close();
    const resumed = await openRunner(game.sitting.log);
    expect(await play(resumed, "r")).toBe("Redone. B 3 is on your card.");
    await play(resumed, "u u u");
    expect(resumed.state.calls).toEqual([]);
  });

  test("skip a note, which neither erases", async () => {
    const game = await battleshipGame({ solo: true });
    await play(game, "A1", "A2", "u", "hint", "r", "u", "u");
    expect(game.state.shots[0]).toEqual([]);
    expect(readFileSync(game.sitting.log.path, "utf8")).toContain('"note":{"type":"hinted"}');
  });
});
