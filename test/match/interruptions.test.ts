import { expect, test, vi } from "vitest";
import { firstScreen } from "../../src/games/bingo/screens/setup.ts";
import { bingoGame } from "../support/games.ts";
import { KEY } from "../support/keys.ts";
import { show, useFakeClock } from "../support/screen.tsx";

test("Esc on a host's first screen asks nothing, as there is no screen to go back to", async () => {
  const { type, farewell } = await show(() => firstScreen({ host: true, goal: "line" }));
  await type("7\r");
  expect(await type(KEY.escape)).not.toContain("Quit the evening?");
  expect(farewell()).toBeUndefined();
  expect(await type("q\r")).toContain("Quit the evening?");
});

test("a window that is too small pauses the automatic draw", async () => {
  useFakeClock();
  const match = await bingoGame({ goal: "blackout" });
  const { type, resize } = await show(() => match.screen());
  await type(KEY.tab);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(await resize({ columns: 40, rows: 10 })).toContain("too small");
  const drawn = match.count;
  expect(drawn).toBeGreaterThan(1);
  await vi.advanceTimersByTimeAsync(60_000);
  await resize({ columns: 80, rows: 24 });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(match.count).toBe(drawn);
});
