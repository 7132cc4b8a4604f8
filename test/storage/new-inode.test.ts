import { expect, test, vi } from "vitest";
import { bingoGame, play } from "../support/games.ts";

// As macOS is reported to do on FAT, a file gets a new inode with its first bytes, and keeps its lock.
vi.mock("node:fs", async (original) => {
  const fs = await original();
  const renumbered =
    (stat) =>
    (...args) => {
      const stats = stat(...args);
      if (stats?.size === 0n) stats.ino += 1n;
      return stats;
    };
  return { ...fs, statSync: renumbered(fs.statSync), fstatSync: renumbered(fs.fstatSync) };
});

vi.mock("../../src/storage/lock.ts", () => {
  const held = new Set();
  return { lock: async (path) => !held.has(path) && held.add(path) && (() => held.delete(path)) };
});

test("a new save whose inode changes does not collide with its own lock", async () => {
  const game = await bingoGame();
  await play(game, "7", "22");
  expect(game.view.calls).toEqual([7, 22]);
});
