import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openRecording } from "../../src/games/saved.ts";
import { writeInHome } from "../support/games.ts";
import { running } from "../support/network.ts";

// These files stand for what people have saved. They are never made again.
test.each([
  [
    "bingo",
    {
      status: "playing",
      goals: ["line", "kite"],
      stage: 2,
      calls: [8, 59, 36, 40],
      rivals: { length: 1 },
    },
  ],
  ["ticket", { status: "lost", goal: "blackout", calls: [68, 28] }],
  ["evening", { goal: "four-corners", round: 2, set: "FYXYW", calls: [70, 15] }],
  [
    "battleship",
    { shots: [{ cell: "A1" }, { cell: "C3" }], incoming: [{ cell: "B2" }, { cell: "F10" }] },
  ],
  ["corrected", { status: "won", claims: ["1"], calls: [1, 16, 31, 46, 61, 2, 3] }],
  ["solo", { salvo: 5, shots: { length: 5 } }],
])("a format 1 save, %s, opens as it was left", async (name, state) => {
  const { definition, last } = await openRecording({
    path: `test/fixtures/format-1/${name}.jsonl`,
  });
  expect(definition.text.json(last)).toMatchObject(state);
});

test.each([
  ["room", { stage: 2, calls: { length: 63 } }],
  ["words", { calls: ["kite", "ice cream"] }],
  ["inviter", { opponent: "Bo", score: [1, 0], incoming: [{ cell: "D2", result: "hit" }] }],
  ["guest", { opponent: "Ana", score: [0, 1], shots: [{ cell: "D2", result: "hit" }] }],
  ["two-player", { turn: 1, shots: [{ cell: "A1" }], incoming: [{ cell: "B2" }] }],
  ["advice", { exact: true, chances: { 0: { 0: 1, 1: 1 } } }],
])("a format 2 save, %s, opens as it was left", async (name, state) => {
  const { definition, last } = await openRecording({
    path: `test/fixtures/format-2/${name}.jsonl`,
  });
  expect(definition.text.json(last)).toMatchObject(state);
});

test("a duel in format 2 plays on, by the token in its guest's save", async () => {
  const [inviter, guest] = ["inviter", "guest"].map((name) =>
    readFileSync(`test/fixtures/format-2/${name}.jsonl`, "utf8"),
  );
  const ana = await running(`resume ${writeInHome("ana.jsonl", inviter)} --port 0`);
  await running(`resume ${writeInHome("bo.jsonl", guest.replace(/http:[^"]*/, ana.state().url))}`);
  expect((await ana.say("b5", ({ shots }) => shots.length > 0)).shots[0].result).toBe("hit");
});
