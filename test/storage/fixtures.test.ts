import { expect, test } from "vitest";
import { openRecording } from "../../src/games/saved.ts";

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
  expect(definition.json(last)).toMatchObject(state);
});
